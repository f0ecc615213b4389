"""The public vocabulary of a match. The values are stored, so they never change."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.rules.ruleset import CLUB, Rules

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86400, 7 * 86400
COMPUTER_ID = 0


class Player(NamedTuple):
    id: int  # Discord's; COMPUTER_ID; or negative for a member who erased their data
    name: str  # as the member wrote it: `Localizer.name` makes it safe to show


COMPUTER = Player(COMPUTER_ID, "")
HIDDEN_PLAYER = Player(-(2**62), "")  # stands in public for a member who is hidden from the boards


class Status(StrEnum):
    OFFERED = "offered"
    SEATING = "seating"  # accepted, and waiting for Ready
    PLAYING = "playing"
    FINISHED = "finished"
    DECLINED = "declined"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    UNATTENDED = "unattended"  # a player did not press Ready
    ABANDONED = "abandoned"  # dealt or called, and ended unrated
    VOID = "void"

    @property
    def live(self) -> bool:
        return self in (Status.OFFERED, Status.SEATING, Status.PLAYING)


class Pace(StrEnum):
    FRIENDLY = "friendly"  # live while both are there, and by turns when they are not
    FAST = "fast"
    NORMAL = "normal"
    RELAXED = "relaxed"
    DAILY = "daily"

    @property
    def by_turns(self) -> bool:
        """Whether its players need not be at their screens together."""
        return self in (Pace.FRIENDLY, Pace.DAILY)

    @property
    def per_move(self) -> int:
        """At friendly pace this ends nothing: the opponent may then claim the win."""
        return _PER_MOVE[self]

    @property
    def warning(self) -> int:
        """How long before the deadline the one reminder comes."""
        return {Pace.FRIENDLY: DAY, Pace.DAILY: 4 * HOUR}.get(self, self.per_move // 2)

    @property
    def given_back(self) -> int:
        """The least that a clock has left once its player can act again."""
        return min(self.per_move, HOUR)

    @property
    def gift(self) -> int:
        """What one click adds to the opponent's clock."""
        return max(self.per_move, 2 * MINUTE)

    @property
    def to_answer(self) -> int:
        """How long a challenge stays open, or a game without a channel waits to be moved."""
        return {Pace.FRIENDLY: WEEK, Pace.DAILY: DAY}.get(self, 10 * MINUTE)

    @property
    def to_sit_down(self) -> int:
        return self.to_answer if self.by_turns else 5 * MINUTE

    @property
    def given_back_to_sit_down(self) -> int:
        return min(self.to_sit_down, HOUR)


_PER_MOVE = {
    Pace.FRIENDLY: 3 * DAY,
    Pace.FAST: 30,
    Pace.NORMAL: 2 * MINUTE,
    Pace.RELAXED: 10 * MINUTE,
    Pace.DAILY: DAY,
}
TIMED_PACES = tuple(pace for pace in Pace if pace is not Pace.FRIENDLY)


class Unrated(StrEnum):
    CASUAL = "casual"
    HOUSE = "house"
    PRACTICE = "practice"
    PAIR_LIMIT = "pair-limit"
    RESTORED = "restored"  # it went back to a backup, so its players may know its cards


class Pause(StrEnum):
    """Why a match's clock is not running, as it is stored. `Match.wait` says what that means."""

    OUTAGE = "outage"
    CALLED = "called"
    OVERDUE = "overdue"
    NO_CHANNEL = "no-channel"


@dataclass(frozen=True, slots=True)
class Terms:
    """What a challenge offers."""

    rules: Rules = CLUB
    pace: Pace = Pace.NORMAL
    casual: bool = False


class Place(NamedTuple):
    guild_id: int
    channel_id: int
    language: str  # of what is shown in public there


class RatingChange(NamedTuple):
    rating: int
    change: int
