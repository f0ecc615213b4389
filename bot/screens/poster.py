"""The poster, which is an event's one public message."""

from collections.abc import Iterator

from bot.club.draws import bracket_of, pool_games, still_in
from bot.club.steward import FEWEST
from bot.rules.seats import SEATS, other
from bot.screens import bracket
from bot.screens.narration import lacks_line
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
    lines,
    row,
    screen,
    small,
)
from bot.screens.voice import Voice, relative
from bot.store.event import Event, Kind, Pairing, Stage

MOST_GAMES_NAMED = 4  # of those under way in a knockout
MOST_GAMES_TOLD = 10  # of a pool or a rubber; the latest


def poster_screen(
    voice: Voice, event: Event, lacks: tuple[str, ...] = (), *, more: Row | None = None
) -> Screen:
    """`more` holds the buttons that only a private copy has."""
    heading = lines(f"### {title(voice, event)}", ending_line(voice, event))
    print_ = lines(small(_terms_line(voice, event)), lacks_line(voice, lacks))
    if event.stage is Stage.SIGN_UP:
        buttons = row(
            event_button(voice, "join", event, Style.GO),
            event_button(voice, "leave", event),
            event_button(voice, "start", event) if event.kind is Kind.KNOCKOUT else None,
            event_button(voice, "cancel", event),
        )
        return screen(lines(heading, *_sign_up(voice, event)), print_, buttons, more, accent=Accent.YOUR_TURN)
    if not event.pairings:  # it never began
        return screen(heading, print_, more, accent=Accent.QUIET)
    text_form = None
    if event.kind is Kind.KNOCKOUT:
        body = _knockout(voice, event)
        text_form = event_button(voice, "rounds", event)
    else:
        body = (lines(*_pool(voice, event)) if event.kind is Kind.POOL else _rubber(voice, event),)
    if not event.stage.live:
        return screen(heading, *body, print_, row(text_form), more, accent=Accent.QUIET)
    buttons = row(
        event_button(voice, "game", event, Style.PRIMARY),
        text_form,
        event_button(voice, "leave", event),
        event_button(voice, "cancel", event),
    )
    return screen(heading, *body, print_, _watch(voice, event), buttons, more)


def event_button(voice: Voice, action: str, event: Event, style: Style = Style.PLAIN) -> Button:
    return Button(voice(f"event-button.{action}"), click_id(f"event-{action}", event.id), style)


def title(voice: Voice, event: Event) -> str:
    if event.kind is not Kind.RUBBER:
        return kind_name(voice, event)
    first, second = bracket_of(event)[0][0].score
    score = voice(
        "score", first=event.player(1), second=event.player(2), first_score=first, second_score=second
    )
    return voice("rubber-title", score=score)


def kind_name(voice: Voice, event: Event) -> str:
    of_rubbers = event.kind is Kind.KNOCKOUT and event.rubbers
    return voice("event-kind.rubbers" if of_rubbers else f"event-kind.{event.kind}")


def ending_line(voice: Voice, event: Event) -> str | None:
    if event.stage.live:
        return None
    if event.winner:
        return voice(f"event-won.{event.kind}", name=event.player(event.winner))
    return voice(f"event-ended.{event.stage}", fewest=FEWEST.get(event.kind, 2))


def _terms_line(voice: Voice, event: Event) -> str:
    terms = event.terms
    return dotted(
        voice("event-number", event=event.id),
        None if event.kind is Kind.RUBBER else voice("organised-by", name=event.organiser),
        voice(f"rules.{terms.rules.code}"),
        voice(f"pace.{terms.pace}"),
        voice(
            "event-games.unrated" if terms.casual or terms.rules.has_house_options else "event-games.rated"
        ),
    )


def _sign_up(voice: Voice, event: Event) -> Iterator[str]:
    yield voice("event-pitch.rubbers" if event.rubbers else f"event-pitch.{event.kind}")
    yield voice(f"sign-up.{event.kind}", when=relative(event.deadline), fewest=FEWEST[event.kind])
    names = ", ".join(voice.name(entrant.player) for entrant in event.entrants) or voice("sign-up.nobody")
    yield voice("sign-up.entrants", count=len(event.entrants), places=event.places, names=names)


def _knockout(voice: Voice, event: Event) -> tuple[Part | None, ...]:
    live = event.live_pairings if event.stage.live else []
    now = lines(*(_game_line(voice, event, pairing) for pairing in live))
    if len(live) > MOST_GAMES_NAMED:
        now = voice("bracket.games-under-way", count=len(live))
    return bracket.picture(voice, event), bracket.key(voice, event), now


def _rubber(voice: Voice, event: Event) -> str:
    return lines(voice("event-pitch.rubber") if event.stage.live else None, *_story(voice, event))


def _pool(voice: Voice, event: Event) -> Iterator[str | None]:
    cuts = ", ".join(
        f"{voice.name(each.player)} {voice.card(each.cut)}" for each in event.entrants if each.cut
    )
    yield small(voice("pool.cut", cuts=cuts))
    yield from _story(voice, event)
    if event.stage.live:
        games, seated = pool_games(event), event.live_pairings[0].numbers
        if games and games[-1].winner in seated:
            yield voice("pool.one-away", name=event.player(games[-1].winner or 0))
        for number in still_in(event) - set(seated):
            yield voice("pool.waits", name=event.player(number))


def _story(voice: Voice, event: Event) -> Iterator[str]:
    told = [
        pairing
        for pairing in event.pairings
        if pairing.game_id and (pairing.counts or (pairing.decision is None and event.stage.live))
    ]
    if len(told) > MOST_GAMES_TOLD:
        yield "…"
    yield from (_game_line(voice, event, pairing) for pairing in told[-MOST_GAMES_TOLD:])
    yield from (voice("has-withdrawn", name=event.player(number)) for number in sorted(event.withdrawn))


def _game_line(voice: Voice, event: Event, pairing: Pairing) -> str:
    first, second = players = tuple(map(event.player, pairing.numbers))
    if pairing.decision is None:
        what = voice("decided.not-yet", first=first, second=second)
    elif pairing.winner is None:
        what = voice("decided.neither", first=first, second=second)
    else:
        seat = SEATS[pairing.numbers.index(pairing.winner)]
        what = voice(f"decided.{pairing.decision}", winner=players[seat], loser=players[other(seat)])
    return voice("event-game", game=pairing.game_id, what=what)


def _watch(voice: Voice, event: Event) -> Select | None:
    options = []
    for pairing in event.live_pairings:
        first, second = (voice.label(event.player(number)) for number in pairing.numbers)
        game = voice("game-number", game=pairing.game_id)
        options.append(Option(f"{first} – {second}", str(pairing.game_id), game))
    return Select(click_id("watch"), voice("choose-game-to-watch"), tuple(options)) if options else None
