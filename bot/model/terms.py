"""The public vocabulary of a match. The values are stored, so they never change."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.rules.ruleset import CLUB, Rules

MINUTE, HOUR, DAY = 60, 3600, 86400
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
    ABANDONED = "abandoned"  # paused, and never taken up again
    VOID = "void"

    @property
    def live(self) -> bool:
        return self in (Status.OFFERED, Status.SEATING, Status.PLAYING)


class Pace(StrEnum):
    FAST = "fast"
    NORMAL = "normal"
    RELAXED = "relaxed"
    DAILY = "daily"

    @property
    def per_move(self) -> int:
        return {Pace.FAST: 30, Pace.NORMAL: 2 * MINUTE, Pace.RELAXED: 10 * MINUTE, Pace.DAILY: DAY}[self]

    @property
    def warning(self) -> int:
        """How long before the deadline the one reminder comes."""
        return 4 * HOUR if self is Pace.DAILY else self.per_move // 2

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
        return DAY if self is Pace.DAILY else 10 * MINUTE

    @property
    def to_sit_down(self) -> int:
        return DAY if self is Pace.DAILY else 5 * MINUTE

    @property
    def given_back_to_sit_down(self) -> int:
        return min(self.to_sit_down, HOUR)


class Unrated(StrEnum):
    CASUAL = "casual"
    HOUSE = "house"
    PRACTICE = "practice"
    PAIR_LIMIT = "pair-limit"


class Pause(StrEnum):
    OUTAGE = "outage"  # the clock ran out while the bot was away
    CALLED = "called"  # after an outage one player is back, and the other must return or lose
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
