"""The clubhouse, what its buttons answer, and the weekly digest."""

from collections.abc import Sequence
from operator import attrgetter

from bot.club.clubhouse.contents import Clubhouse
from bot.club.clubhouse.matchmaking import A_FEW_HOURS, ALWAYS
from bot.club.clubhouse.news import Digest
from bot.club.standings.boards import ALL_TIME, Board, is_provisional_score
from bot.club.standings.league import League
from bot.model.clubhouse import OpenSeat
from bot.model.event import Event, Stage
from bot.model.terms import HOUR
from bot.screens.coach.daily import on_the_clubhouse
from bot.screens.events.arena import league_button, league_lines
from bot.screens.events.poster import event_button, kind_name
from bot.screens.localizer import Localizer, relative, signed
from bot.screens.notices import game_label
from bot.screens.parts import (
    Accent,
    Button,
    Option,
    Part,
    Screen,
    Select,
    Separator,
    Style,
    beside,
    click_id,
    dotted,
    lines,
    notification,
    row,
    screen,
    small,
)
from bot.screens.standings.leaderboard import entry_line, podium_of
from bot.screens.status import choices_line

MAX_NAMED = 3  # of the live games, and of the open seats; their menus hold more


def clubhouse_screen(localizer: Localizer, shown: Clubhouse, *, copied_at: float | None = None) -> Screen:
    """A private copy does not keep itself current, so it says when it was made."""
    board = shown.board
    top_ten = lines(*(entry_line(localizer, board, entry) for entry in board.entries))
    unsure = any(is_provisional_score(entry.score) for entry in board.entries)
    results = (
        small(
            dotted(localizer("decided.played", winner=game.winner, loser=game.loser), relative(game.ended_at))
        )
        for game in shown.results
    )
    return screen(
        f"### {localizer('clubhouse.title')}",
        podium_of(localizer, board.board, board.entries),
        lines(
            top_ten or localizer("clubhouse.empty"),
            small(localizer("clubhouse.provisional")) if unsure else None,
        ),
        lines(f"**{localizer('clubhouse.results')}**", *results) if shown.results else None,
        Separator(),
        _event(localizer, shown.event) if shown.event else None,
        _league(localizer, shown.league) if shown.league and shown.league.lines else None,
        on_the_clubhouse(localizer, shown.yesterday) if shown.yesterday else None,
        *_live(localizer, shown),
        *open_seats(localizer, shown.seats),
        row(
            play_button(localizer),
            Button(localizer("clubhouse.notify"), click_id("notify")),
            Button(localizer("button.practice"), click_id("practice")),
        ),
        row(boards_button(localizer), Button(localizer("button.help"), click_id("help"))),
        small(localizer("clubhouse.copy", when=relative(copied_at))) if copied_at else None,
    )


def play_button(localizer: Localizer) -> Button:
    return Button(localizer("clubhouse.play"), click_id("find-game"), Style.GO)


def boards_button(localizer: Localizer) -> Button:
    return Button(localizer("clubhouse.boards"), click_id("board", Board.RATING, ALL_TIME, 0))


def _event(localizer: Localizer, event: Event) -> Part | None:
    key = (
        "open"
        if event.ends_at
        else "scheduled"
        if event.starts_at and event.stage is Stage.SIGN_UP
        else event.stage
    )
    state = localizer(
        f"clubhouse.{key}", count=len(event.entrants), when=relative(event.ends_at or event.start)
    )
    return beside(f"**{kind_name(localizer, event)}** · {state}", event_button(localizer, "show", event))


def _league(localizer: Localizer, league: League) -> Part | None:
    title = f"**{localizer('league.title', season=league.season)}**"
    return beside(lines(title, league_lines(localizer, league.lines[:MAX_NAMED])), league_button(localizer))


def _live(localizer: Localizer, shown: Clubhouse) -> list[Part | None]:
    if not shown.live:
        return []
    named = (localizer("versus", first=game.host, second=game.guest) for game in shown.live[:MAX_NAMED])
    options = tuple(
        Option(game_label(localizer, game.game_id, game.host, game.guest), str(game.game_id))
        for game in shown.live
    )
    return [
        lines(f"**{localizer('live-games')}**", *named, "…" * (len(shown.live) > MAX_NAMED)),
        Select(click_id("watch"), localizer("choose-game-to-watch"), options),
    ]


def open_seats(localizer: Localizer, seats: Sequence[OpenSeat]) -> list[Part | None]:
    if not seats:
        return []
    named = (dotted(localizer.name(seat.host), _seat_terms(localizer, seat)) for seat in seats[:MAX_NAMED])
    options = tuple(
        Option(localizer.label(seat.host), str(seat.game_id), _seat_terms(localizer, seat)) for seat in seats
    )
    return [
        lines(f"**{localizer('clubhouse.seats')}**", *named, "…" * (len(seats) > MAX_NAMED)),
        Select(click_id("accept"), localizer("clubhouse.take-seat"), options),
    ]


def _seat_terms(localizer: Localizer, seat: OpenSeat) -> str:
    return dotted(
        localizer("event-kind.rubber") if seat.rubber else None,
        choices_line(localizer, seat.terms.rules),
        localizer(f"pace.{seat.terms.pace}"),
        localizer("clubhouse.casual") if seat.terms.casual else None,
    )


def waiting_screen(localizer: Localizer, game_id: int, *, pings: bool) -> Screen:
    return screen(
        lines(
            localizer("seat-open.opened", game=game_id),
            localizer("seat-open.told" if pings else "seat-open.muted"),
        ),
        row(
            Button(localizer("clubhouse.meanwhile"), click_id("meanwhile"), Style.GO),
            Button(localizer("clubhouse.give-up"), click_id("cancel", game_id)),
        ),
    )


def notify_screen(localizer: Localizer, until: float | None, *, pings: bool) -> Screen:
    state = "off" if until is None else "always" if until >= ALWAYS else "until"

    def choice(name: str, *, chosen: bool) -> Button:
        label = localizer(f"notify-choice.{name}", hours=A_FEW_HOURS // HOUR)
        return Button(label, click_id("notify-for", name), Style.PLAIN if name == "off" else Style.GO, chosen)

    return screen(
        lines(
            f"**{localizer(f'notify-state.{state}', when=relative(until))}**",
            localizer("notify-state.about"),
            None if pings else localizer("notify-state.muted"),
        ),
        row(
            choice("hours", chosen=False),
            choice("always", chosen=state == "always"),
            choice("off", chosen=state == "off"),
        ),
        accent=Accent.QUIET if until is None else Accent.FELT,
    )


def digest_screen(localizer: Localizer, digest: Digest) -> Screen:
    def best(what: str) -> str | None:
        figure = attrgetter(what)
        if (most := max(map(figure, digest.named), default=0)) <= 0:
            return None
        names = [localizer.name(week.player) for week in digest.named if figure(week) == most]
        listed = ", ".join(names[:MAX_NAMED]) + "…" * (len(names) > MAX_NAMED)
        return localizer(f"digest.{what}", names=listed, figure=most if what == "games" else signed(most))

    return notification(
        lines(
            localizer("digest.title", games=digest.games, players=digest.players),
            *map(best, ("points", "gain", "games")),
        ),
        row(play_button(localizer), boards_button(localizer)),
    )
