"""A knockout's bracket, as a picture with its key, and as text, a round at a time."""

from bot.club.events.bracket import Bout, bracket_of
from bot.club.events.formats import still_in
from bot.model.event import Decided, Event, Pairing, Stage
from bot.rules.seats import SEATS, other
from bot.screens.art.brackets import Box, Look, bracket_picture
from bot.screens.localizer import Localizer
from bot.screens.parts import Button, Picture, Screen, click_id, dotted, lines, row, screen, small

MAX_IN_A_COLUMN = 8  # a longer key runs on, to spare a phone the scrolling


def picture(localizer: Localizer, event: Event) -> Picture | None:
    if not localizer.pictures:
        return None
    rounds, left = bracket_of(event), still_in(event)
    columns = [
        [box for bout in bouts for box in _boxes(localizer, event, bout, first=bouts is rounds[0])]
        for bouts in rounds
    ]
    empty = Look.OPEN if event.stage.live else Look.NOBODY
    columns.append([_box(localizer, event, Look.IN if event.winner else empty, event.winner)])
    numbers = ", ".join(map(str, sorted(left))) or "—"
    return bracket_picture(columns, localizer("bracket.alt", count=len(event.entrants), numbers=numbers))


def _box(localizer: Localizer, event: Event, look: Look, number: int | None) -> Box:
    return Box(look, number, (localizer.drawable(event.player(number)) if number else None) or "")


def _boxes(localizer: Localizer, event: Event, bout: Bout, *, first: bool) -> list[Box]:
    boxes = []
    for number in bout.numbers:
        if number is None:
            look = Look.ABSENT if first else Look.OPEN if bout.waits else Look.NOBODY
        elif number != bout.winner and (bout.over or number in event.withdrawn):
            look = Look.OUT
        else:
            look = Look.PLAYING if bout.live and event.stage.live else Look.IN
        boxes.append(_box(localizer, event, look, number))
    return boxes


def key(localizer: Localizer, event: Event) -> str | None:
    """Who has which number, with those who are out struck through.

    Beside a picture it is small print, for names that are cut short or not drawn.
    """
    left = still_in(event)
    entries = [
        f"**{number}**\u00a0"
        + (localizer.name(player) if number in left else f"~~{localizer.name(player)}~~")
        for number, player, *_ in event.entrants
    ]
    if localizer.pictures:
        return small(dotted(*entries))
    return lines(*entries) if len(entries) <= MAX_IN_A_COLUMN else dotted(*entries)


def current_round(event: Event) -> int:
    """The earliest round that is not over, from 1."""
    rounds = bracket_of(event)
    unfinished = (number for number, bouts in enumerate(rounds, 1) if not all(bout.over for bout in bouts))
    return next(unfinished, len(rounds))


def round_screen(localizer: Localizer, event: Event, number: int) -> Screen:
    rounds = bracket_of(event)
    bouts = rounds[number - 1]
    tabs = (
        Button(
            localizer(f"round.of{len(each)}"), click_id("event-round", event.id, tab), disabled=tab == number
        )
        for tab, each in enumerate(rounds, 1)
    )
    return screen(
        lines(
            f"### {localizer(f'round.of{len(bouts)}')}",
            *(f"- {_bout_line(localizer, event, bout)}" for bout in bouts),
            small(localizer("event-number", event=event.id)),
        ),
        row(*tabs),
    )


def how_decided(event: Event, pairing: Pairing) -> str:
    """The attribute of the message `decided` that says how a pairing was won."""
    losers = (event.entrants[number - 1] for number in pairing.numbers if number != pairing.winner)
    if pairing.decision in (Decided.WALKOVER, Decided.WITHDRAWAL) and any(each.dropped for each in losers):
        return "dropped"
    return "voided" if pairing.voided else str(pairing.decision)


def _bout_line(localizer: Localizer, event: Event, bout: Bout) -> str:
    names = [
        f"{localizer.name(event.player(number))} ({number})" if number else localizer("bout.unknown")
        for number in bout.numbers
    ]
    pair = {"first": names[0], "second": names[1]}
    score = "{}–{}".format(*bout.score) if event.rubbers and any(bout.score) else None
    if not bout.over:
        playing = bout.live if event.stage is Stage.RUNNING else None
        game = localizer("game-number", game=playing.game_id) if playing else None
        return (
            dotted(localizer("versus", **pair), score, game)
            if any(bout.numbers)
            else localizer("bout.undecided")
        )
    if bout.winner is None:
        return localizer("bout.both-out", **pair) if any(bout.numbers) else localizer("bout.empty")
    seat = SEATS[bout.numbers.index(bout.winner)]
    winner, loser = names[seat], names[other(seat)]
    if not bout.pairings:
        return localizer("bout.bye", winner=winner)
    last = bout.pairings[-1]
    if event.rubbers and last.decision is not Decided.WALKOVER:
        return localizer("bout.rubber", winner=winner, loser=loser, won=max(bout.score), lost=min(bout.score))
    how = localizer(f"decided.{how_decided(event, last)}", winner=winner, loser=loser)
    return dotted(
        how, localizer("game-number", game=last.game_id) if last.decision is Decided.PLAYED else None
    )
