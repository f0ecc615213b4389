"""The poster, which is an event's one public message."""

from collections.abc import Iterator

from bot.club.events.formats import format_of
from bot.club.events.results import placings_of
from bot.club.events.schedule import MAX_EMPTY_NIGHTS, empty_nights
from bot.model.event import Decided, Event, Pairing, Ruling, Stage
from bot.model.terms import Pace
from bot.rules.seats import SEATS, other
from bot.screens.events import arena, bracket
from bot.screens.events.bracket import how_decided
from bot.screens.localizer import Localizer, full_date, relative
from bot.screens.parts import (
    Accent,
    Button,
    Option,
    Part,
    Row,
    Screen,
    Select,
    Style,
    click_id,
    dotted,
    first_few,
    lines,
    pick_one,
    row,
    screen,
    small,
)
from bot.screens.status import lacks_line

MAX_GAMES_NAMED = 4  # of those under way in a bracket
MAX_STANDING, MAX_STANDING_IN_A_COPY = 10, 32
MAX_NAMED = 32  # of the entrants, during a sign-up
MAX_GAMES_TOLD = 10  # where there is no bracket; the latest


def poster_screen(
    localizer: Localizer, event: Event, lacks: tuple[str, ...] = (), *, more: Row | None = None
) -> Screen:
    """`more` holds the buttons that only a private copy has."""
    heading = lines(f"### {title(localizer, event)}", ending_line(localizer, event))
    print_ = lines(small(_terms_line(localizer, event)), lacks_line(localizer, lacks))
    if event.stage is Stage.SIGN_UP:
        buttons = row(
            event_button(localizer, "join", event, Style.GO),
            event_button(localizer, "leave", event),
            event_button(localizer, "start", event) if not format_of(event).starts_when_full else None,
            event_button(localizer, "drop", event),
            event_button(localizer, "cancel", event),
        )
        return screen(
            lines(heading, *_sign_up(localizer, event)), print_, buttons, more, accent=Accent.YOUR_TURN
        )
    if format_of(event).has_standings and (event.pairings or event.stage.live):
        return _standings_poster(localizer, event, heading, print_, more)
    if not event.pairings:  # it never began
        return screen(heading, print_, more, accent=Accent.QUIET)
    text_form = None
    if format_of(event).has_bracket:
        body = _bracket(localizer, event)
        text_form = event_button(localizer, "rounds", event)
    else:
        body = (lines(*_game_list(localizer, event)),)
    body += (arena.stood_down(localizer, event),)
    if not event.stage.live:
        return screen(heading, *body, print_, row(text_form), more, accent=Accent.QUIET)
    buttons = row(
        event_button(localizer, "game", event, Style.PRIMARY),
        text_form,
        event_button(localizer, "leave", event),
        event_button(localizer, "drop", event) if format_of(event).has_sign_up else None,
        event_button(localizer, "cancel", event) if format_of(event).has_sign_up else None,
    )
    return screen(heading, *body, print_, *_watch(localizer, event), buttons, more)


def _standings_poster(
    localizer: Localizer, event: Event, heading: str, print_: str, more: Row | None
) -> Screen:
    table = arena.standings(localizer, event, MAX_STANDING_IN_A_COPY if more else MAX_STANDING)
    if not event.stage.live:
        ending = (
            (arena.podium(localizer, event), table, arena.best_moment(localizer, event))
            if event.winner
            else (table,)
        )
        return screen(
            heading, *ending, print_, row(arena.league_button(localizer, event)), more, accent=Accent.QUIET
        )
    clock = (
        localizer("arena.open", when=relative(event.ends_at))
        if event.ends_at
        else localizer("arena-state.bell")
    )
    return screen(
        lines(heading, clock if event.minutes else None),
        lines(table, arena.yet_to_play(localizer, event), *_notes(localizer, event)),
        lines(small(_pitch(localizer, event)), print_),
        *_watch(localizer, event),
        row(
            event_button(localizer, "join", event, Style.GO) if event.ends_at else None,
            event_button(localizer, "game", event, Style.PRIMARY),
            event_button(localizer, "leave", event),
        ),
        row(event_button(localizer, "drop", event), event_button(localizer, "cancel", event)),
        more,
    )


def event_button(localizer: Localizer, action: str, event: Event, style: Style = Style.PLAIN) -> Button:
    return Button(localizer(f"event-button.{action}"), click_id(f"event-{action}", event.id), style)


def title(localizer: Localizer, event: Event) -> str:
    if (games := format_of(event).score(event)) is None:
        return kind_name(localizer, event)
    score = localizer(
        "score", first=event.player(1), second=event.player(2), first_score=games[0], second_score=games[1]
    )
    return localizer(f"{event.kind}-title", score=score)


def kind_name(localizer: Localizer, event: Event) -> str:
    return localizer(f"event-kind.{format_of(event).name(rubbers=event.rubbers)}")


def numbered_name(localizer: Localizer, event: Event) -> str:
    return dotted(localizer("event-number", event=event.id), kind_name(localizer, event))


def _pitch(localizer: Localizer, event: Event) -> str:
    return localizer(f"event-pitch.{format_of(event).name(rubbers=event.rubbers)}")


def ending_line(localizer: Localizer, event: Event) -> str | None:
    if event.stage.live:
        return None
    cut_short = small(localizer("event-ended.cut-short")) if event.stage is not Stage.FINISHED else None
    if event.winner:
        return lines(localizer(f"event-won.{event.kind}", name=event.player(event.winner)), cut_short)
    if cut_short and placings_of(event):
        return lines(localizer("event-ended.finished"), cut_short)
    stops = event.weekly and event.stage is not Stage.CANCELLED and empty_nights(event) >= MAX_EMPTY_NIGHTS
    return lines(
        localizer(f"event-ended.{event.stage}", fewest=format_of(event).min_entrants),
        localizer("weekly.lapsed", count=MAX_EMPTY_NIGHTS) if stops else None,
    )


def _terms_line(localizer: Localizer, event: Event) -> str:
    terms = event.terms
    return dotted(
        localizer("event-number", event=event.id),
        localizer("organised-by", name=event.organiser) if format_of(event).has_sign_up else None,
        localizer("weekly.label") if event.weekly and event.stage.live else None,
        localizer("arena.minutes", count=event.minutes) if event.minutes else None,
        localizer(f"rules.{terms.rules.code}"),
        localizer(f"pace.{terms.pace}"),
        localizer(
            "event-games.unrated" if terms.casual or terms.rules.has_house_options else "event-games.rated"
        ),
    )


def _sign_up(localizer: Localizer, event: Event) -> Iterator[str]:
    yield _pitch(localizer, event)
    facts = {"when": relative(event.start), "fewest": format_of(event).min_entrants}
    if event.starts_at:
        yield localizer("scheduled.at", date=full_date(event.starts_at), **facts)
        yield localizer("scheduled.check-in" if event.reminded else "scheduled.reminder")
    else:
        yield localizer(f"sign-up.{event.kind}", **facts)
    names = [
        localizer.name(each.player) + " ✓" * (each.present and event.reminded) for each in event.entrants
    ]
    yield localizer(
        "sign-up.entrants",
        count=len(event.entrants),
        places=event.places,
        names=first_few(names, MAX_NAMED) or localizer("sign-up.nobody"),
    )


def _bracket(localizer: Localizer, event: Event) -> tuple[Part | None, ...]:
    live = event.live_pairings if event.stage.live else []
    now = lines(*(_game_line(localizer, event, pairing) for pairing in live))
    if len(live) > MAX_GAMES_NAMED:
        now = localizer("bracket.games-under-way", count=len(live))
    return (
        bracket.picture(localizer, event),
        bracket.key(localizer, event),
        lines(now, *(_notes(localizer, event) if event.stage.live else ())),
    )


def _game_list(localizer: Localizer, event: Event) -> Iterator[str | None]:
    if event.stage.live and not format_of(event).has_sign_up:  # No sign-up has shown the pitch.
        yield _pitch(localizer, event)
    if cuts := [
        f"{localizer.name(each.player)} {localizer.card(each.cut)}" for each in event.entrants if each.cut
    ]:
        yield small(localizer(f"{event.kind}.cut", cuts=", ".join(cuts)))
    yield from _story(localizer, event)
    if event.stage.live:
        yield from _notes(localizer, event)


def _notes(localizer: Localizer, event: Event) -> Iterator[str]:
    yield from (localizer(key, **details) for key, details in format_of(event).notes(event))
    if held_up := len(format_of(event).progress(event).due):
        yield localizer("event-held-up", count=held_up)


def _story(localizer: Localizer, event: Event) -> Iterator[str]:
    told = [
        pairing
        for pairing in event.pairings
        if pairing.game_id and (pairing.counts or (pairing.decision is None and event.stage.live))
    ]
    if len(told) > MAX_GAMES_TOLD:
        yield "…"
    yield from (_game_line(localizer, event, pairing) for pairing in told[-MAX_GAMES_TOLD:])
    for entrant in (
        each for each in event.entrants if each.withdrawn and each.ruling is not Ruling.STOOD_DOWN
    ):
        yield localizer("was-dropped" if entrant.dropped else "has-withdrawn", name=entrant.player)


def _game_line(localizer: Localizer, event: Event, pairing: Pairing) -> str:
    first, second = players = tuple(map(event.player, pairing.numbers))
    if pairing.decision is None:
        waits = "undealt" if event.terms.pace is Pace.FRIENDLY else "waits"
        what = localizer(
            "decided.not-yet" if pairing.dealt else f"decided.{waits}", first=first, second=second
        )
    elif pairing.winner is None:
        unfinished = pairing.decision is Decided.UNFINISHED
        what = localizer(
            "decided.neither-finished" if unfinished else "decided.neither", first=first, second=second
        )
    else:
        seat = SEATS[pairing.numbers.index(pairing.winner)]
        how = how_decided(event, pairing)
        what = localizer(f"decided.{how}", winner=players[seat], loser=players[other(seat)])
    return localizer("event-game", game=pairing.game_id, what=what)


def _watch(localizer: Localizer, event: Event) -> list[Part]:
    options = []
    for pairing in event.live_pairings:
        first, second = (localizer.label(event.player(number)) for number in pairing.numbers)
        game = localizer("game-number", game=pairing.game_id)
        options.append(Option(f"{first} – {second}", str(pairing.game_id), game))
    choose = localizer("choose-game-to-watch")
    more = [Select(click_id("watch-more"), choose, tuple(options[25:]))] if options[25:] else []
    return [*pick_one("watch", options, choose, localizer("button.watch")), *more]
