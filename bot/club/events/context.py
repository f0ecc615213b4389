"""What a game's panel says of the event around it."""

from typing import NamedTuple

from bot.club.events.bracket import bracket_of
from bot.model.event import Event, Stage
from bot.rules.seats import BySeat, Seat


class EventContext(NamedTuple):
    rubber: BySeat[int] | None = None  # the games that each seat has won, if this is one of a rubber
    rubber_winner: Seat | None = None
    next_game: int | None = None  # the player's own, from when it is called until it is dealt


def context_of(event: Event, game_id: int, seat: Seat) -> EventContext:
    pairing = next((each for each in event.pairings if each.game_id == game_id), None)
    if pairing is None or not (event.stage.live or event.stage is Stage.FINISHED):
        return EventContext()
    called = (
        each for each in event.live_pairings if pairing.numbers[seat] in each.numbers and not each.dealt
    )
    following = next((each.game_id for each in called), None) if pairing.decision else None
    bouts = (bout for each in bracket_of(event) for bout in each) if event.rubbers else ()
    if (bout := next((each for each in bouts if pairing in each.pairings), None)) is None:
        return EventContext(next_game=following)
    winner: Seat | None = None if bout.winner is None else 0 if bout.winner == pairing.numbers[0] else 1
    return EventContext(bout.score, winner, following)
