"""What a game's panel says of the event around it."""

from typing import NamedTuple

from bot.club.events.bracket import bracket_of
from bot.club.events.formats import format_of
from bot.club.events.results import placings_of
from bot.model.event import Event, Stage
from bot.model.terms import Pace
from bot.rules.seats import BySeat, Seat


class ArenaPlace(NamedTuple):
    """Where one entrant stands in an arena."""

    event_id: int
    place: int | None  # None until they have played
    entrants: int
    points: int
    state: str  # its name in the catalogue, under `arena-state`
    until: float | None  # the start, or the bell


def arena_place(event: Event, number: int) -> ArenaPlace:
    entrant, placings = event.entrants[number - 1], placings_of(event)
    own = next((each for each in placings if each.number == number), None)
    if not event.stage.live:
        state = "over"
    elif event.stage is Stage.SIGN_UP:
        state = "early" if entrant.present else "check-in" if event.checking_in else "entered"
    elif entrant.dropped:
        state = "dropped"
    elif event.ends_at is None:
        state = "bell"
    else:
        state = "left" if entrant.withdrawn else "waiting" if entrant.present else "resting"
    until = event.start if event.stage is Stage.SIGN_UP else event.ends_at if event.stage.live else None
    return ArenaPlace(
        event.id, own.place if own else None, len(placings), (own.points or 0) if own else 0, state, until
    )


class EventContext(NamedTuple):
    rubber: BySeat[int] | None = None  # the games that each seat has won, if this is one of a rubber
    rubber_winner: Seat | None = None
    next_game: int | None = None  # the player's own, while they have still to sit down to it
    arena: ArenaPlace | None = None

    @property
    def without_standings(self) -> "EventContext":
        return self._replace(
            arena=self.arena and self.arena._replace(place=bool(self.arena.place), entrants=0)
        )


def context_of(event: Event, game_id: int, seat: Seat) -> EventContext:
    pairing = next((each for each in event.pairings if each.game_id == game_id), None)
    if pairing is None or not (event.stage.live or event.stage is Stage.FINISHED):
        return EventContext()
    alone = event.terms.pace is Pace.FRIENDLY  # the opponent may have dealt it without them
    called = (
        each
        for each in event.live_pairings
        if pairing.numbers[seat] in each.numbers and (alone or not each.dealt)
    )
    following = next((each.game_id for each in called), None) if pairing.decision else None
    if not format_of(event).has_tables:
        return EventContext(next_game=following, arena=arena_place(event, pairing.numbers[seat]))
    bouts = (bout for each in bracket_of(event) for bout in each) if event.rubbers else ()
    if (bout := next((each for each in bouts if pairing in each.pairings), None)) is None:
        return EventContext(next_game=following)
    winner: Seat | None = None if bout.winner is None else 0 if bout.winner == pairing.numbers[0] else 1
    return EventContext(bout.score, winner, following)
