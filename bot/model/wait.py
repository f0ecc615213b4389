"""What a match waits for, or why it ended. Only `bot.model.transitions` makes these. Values are stored."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.terms import Status
from bot.rules.seats import Seat


class State(StrEnum):
    OFFERED = "offered"  # an answer to the challenge
    SEATING = "seating"  # Ready; at friendly pace, from either player
    TURN = "turn"  # a move
    WARNED = "warned"  # a move, whose time is running out
    OVERDUE = "overdue"  # at friendly pace: a move, or the opponent's claim
    LAPSING = "lapsing"  # the same, in the last days before the game ends unrated
    INTERRUPTED = "outage"  # both players, since the clock ran out while the bot was away
    CALLED_BACK = "called"  # after an outage one player is back, and the other must return or lose
    RECALLED = "recalled"  # a player who sat down or came back first, and has since gone quiet
    NO_CHANNEL = "no-channel"  # either player, to move the game to another channel
    OVER = "over"

    @property
    def clock_runs(self) -> bool:
        return self in (State.TURN, State.WARNED)

    @property
    def is_overdue(self) -> bool:
        return self in (State.OVERDUE, State.LAPSING)

    @property
    def is_late(self) -> bool:
        return self is State.WARNED or self.is_overdue

    @property
    def is_call(self) -> bool:
        """Whether someone is called to the table, and forfeits by staying away."""
        return self in (State.SEATING, State.CALLED_BACK, State.RECALLED)


class Wait(NamedTuple):
    state: State
    seats: tuple[Seat, ...] = ()  # from whom; nobody's in particular for an open seat
    until: float | None = None
    wake_at: float | None = None  # when the clock next has something to do, such as to warn
    number: int = 0  # goes up whenever a ping about the wait before would no longer be true


class EndReason(StrEnum):
    PLAYED = "played"  # the game has an outcome: by points, by resignation or on time
    DECLINED = "declined"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    ABSENT = "absent"  # someone did not sit down
    WITHDREW = "withdrew"  # before the deal
    UNOPENED = "unopened"  # someone never opened their cards
    UNTOLD = "untold"  # someone did not move, but word of their turn never reached them
    TIMED_OUT = "timed-out"  # by a moderator, for too long to wait
    UNFINISHED = "unfinished"  # through nobody's fault in particular
    VOID = "void"

    @property
    def status(self) -> Status:
        return _STATUS_OF.get(self, Status.ABANDONED)


_STATUS_OF = {
    EndReason.PLAYED: Status.FINISHED,
    EndReason.DECLINED: Status.DECLINED,
    EndReason.CANCELLED: Status.CANCELLED,
    EndReason.EXPIRED: Status.EXPIRED,
    EndReason.ABSENT: Status.UNATTENDED,
    EndReason.WITHDREW: Status.UNATTENDED,
    EndReason.VOID: Status.VOID,
}


class End(NamedTuple):
    reason: EndReason
    at: float
    blamed: tuple[Seat, ...] = ()  # for a game with no outcome; in an event, the other player goes through
