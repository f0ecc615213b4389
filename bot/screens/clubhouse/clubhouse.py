"""The clubhouse, what its buttons answer, and the weekly digest."""

from collections.abc import Sequence
from operator import attrgetter

from bot.club.clubhouse.contents import Clubhouse
from bot.club.clubhouse.matchmaking import A_FEW_HOURS, ALWAYS
from bot.club.clubhouse.news import Digest
from bot.club.standings.boards import is_provisional_score
from bot.model.clubhouse import OpenSeat
from bot.model.event import Event, Stage
from bot.model.terms import HOUR
from bot.screens.buttons import boards_button, help_button, practice_button
from bot.screens.coach.daily import daily_button
from bot.screens.coach.daily_result import on_the_clubhouse
from bot.screens.events.poster import event_button, kind_name
from bot.screens.localizer import Localizer, full_date, relative, signed
from bot.screens.parts import (
    Accent,
    Button,
    Option,
    Part,
    Screen,
    Separator,
    Style,
    beside,
    click_id,
    dotted,
    first_few,
    lines,
    notification,
    pick_one,
    row,
    screen,
    small,
)
from bot.screens.standings.friends import under_way, who_beats_whom
from bot.screens.standings.leaderboard import entry_line
from bot.screens.status import choices_line

MAX_NAMED = 3  # of the leaders, and of those who share a place in the digest


def clubhouse_screen(localizer: Localizer, shown: Clubhouse, *, copied_at: float | None = None) -> Screen:
    """A channel opens at its foot, so the list of pairs, which can be long, goes above the buttons.

    A private copy does not keep itself current, so it says when it was made.
    """
    board = shown.board
    leaders = lines(*(entry_line(localizer, board, entry) for entry in board.entries[:MAX_NAMED]))
    unsure = any(is_provisional_score(entry.score) for entry in board.entries[:MAX_NAMED])
    results = (
        small(
            dotted(localizer("decided.played", winner=game.winner, loser=game.loser), relative(game.ended_at))
        )
        for game in shown.results
    )
    ratings = lines(
        leaders or localizer("empty-board.idle" if board.leaves_out_idle else "clubhouse.empty"),
        small(localizer("clubhouse.provisional" if unsure else "clubhouse.ratings")) if leaders else None,
    )
    live, title = under_way(localizer, shown.live), f"**{localizer('friends.title')}**"
    return screen(
        f"### {localizer('clubhouse.title')}",
        who_beats_whom(localizer, shown.friends, title) if shown.friends else None,
        row(play_button(localizer), daily_button(localizer, Style.PRIMARY), boards_button(localizer)),
        *((*live, ratings) if shown.friends else (ratings, *live)),
        *open_seats(localizer, shown.seats),
        _event(localizer, shown.event) if shown.event else None,
        Separator(),
        lines(*results, on_the_clubhouse(localizer, shown.yesterday) if shown.yesterday else None),
        row(
            Button(localizer("clubhouse.notify"), click_id("notify")),
            practice_button(localizer),
            help_button(localizer),
        ),
        small(localizer("clubhouse.copy", when=relative(copied_at))) if copied_at else None,
    )


def play_button(localizer: Localizer) -> Button:
    return Button(localizer("clubhouse.play"), click_id("find-game"), Style.GO)


def _event(localizer: Localizer, event: Event) -> Part | None:
    is_scheduled = event.starts_at and event.stage is Stage.SIGN_UP
    key = "open" if event.ends_at else "scheduled" if is_scheduled else event.stage
    state = localizer(
        f"clubhouse.{key}",
        count=len(event.entrants),
        when=relative(event.ends_at or event.start),
        date=full_date(event.start),
    )
    return beside(f"**{kind_name(localizer, event)}** · {state}", event_button(localizer, "show", event))


def open_seats(localizer: Localizer, seats: Sequence[OpenSeat]) -> list[Part]:
    options = [
        Option(
            localizer("clubhouse.seat", name=localizer.label(seat.host)),
            str(seat.game_id),
            _seat_terms(localizer, seat),
        )
        for seat in seats
    ]
    return pick_one(
        "accept",
        options,
        localizer("clubhouse.take-one", count=len(options)),
        localizer("clubhouse.take-seat"),
    )


def _seat_terms(localizer: Localizer, seat: OpenSeat) -> str:
    return dotted(
        localizer("event-kind.rubber") if seat.rubber else None,
        choices_line(localizer, seat.terms.rules),
        localizer(f"pace.{seat.terms.pace}"),
        localizer("clubhouse.casual") if seat.terms.casual else None,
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
        listed = first_few(names, MAX_NAMED)
        return localizer(f"digest.{what}", names=listed, figure=most if what == "games" else signed(most))

    return notification(
        lines(
            localizer("digest.title", games=digest.games, players=digest.players),
            *map(best, ("points", "gain", "games")),
        ),
        row(play_button(localizer), boards_button(localizer)),
    )
