"""What a match waits for, from whom and until when. docs/architecture.md has the table of transitions."""

from enum import StrEnum
from typing import NamedTuple

from bot.rules.seats import Seat


class State(StrEnum):
    OFFERED = "offered"  # an answer to the challenge
    SEATING = "seating"  # Ready; at friendly pace, from either player
    TURN = "turn"  # a move
    WARNED = "warned"  # a move, whose time is running out
    OVERDUE = "overdue"  # at friendly pace: a move, or the opponent's claim
    INTERRUPTED = "outage"  # both players, since the clock ran out while the bot was away
    CALLED_BACK = "called"  # after an outage one player is back, and the other must return or lose
    NO_CHANNEL = "no-channel"  # either player, to move the game to another channel
    OVER = "over"

    @property
    def clock_runs(self) -> bool:
        return self in (State.TURN, State.WARNED)

    @property
    def after_outage(self) -> bool:
        return self in (State.INTERRUPTED, State.CALLED_BACK)


class Wait(NamedTuple):
    state: State
    seats: tuple[Seat, ...]  # from whom; nobody's in particular for an open seat
    until: float | None
    move_number: int

    def ends(self, before: "Wait") -> bool:
        """Whether a ping about the earlier wait has been answered, or is no longer true."""
        return (self.state, self.move_number) != (before.state, before.move_number) or any(
            seat not in before.seats for seat in self.seats
        )

    def is_news(self, before: "Wait") -> bool:
        """Whether there is something to tell. More time for the same move is not worth a ping."""
        extended = (before.state, self.state) == (State.WARNED, State.TURN)
        return self.ends(before) and not (extended and self.move_number == before.move_number)
