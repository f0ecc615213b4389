"""The public vocabulary of a match. The values are stored, so they never change."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.rules.ruleset import CLUB, Rules

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86400, 7 * 86400
AWAY_AFTER = 2 * MINUTE  # without an interaction, after which a member counts as away
COMPUTER_ID = 0


class Player(NamedTuple):
    id: int  # Discord's; COMPUTER_ID; or negative for a member who erased their data
    name: str  # as the member wrote it: `Localizer.name` makes it safe to show


COMPUTER = Player(COMPUTER_ID, "")
HIDDEN_PLAYER = Player(-(2**62), "")  # stands in public for a member who is hidden from the boards


class Status(StrEnum):
    """How far a match has got, as lists and queries need it. It follows from its wait and its end."""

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


class Timing(NamedTuple):
    """What a pace allows, in seconds, and what lateness costs."""

    per_move: int
    warning: int  # how long before the deadline the one warning comes, at the latest
    leeway: int  # how much sooner it may come, to fall at an hour when its player plays
    gift: int  # what one click adds to the opponent's time
    to_answer: int  # how long a challenge stays open, or a game without a channel waits to be moved
    to_sit_down: int
    to_claim: int = 0  # how long a late move can be claimed against; with 0, lateness loses at once

    @property
    def given_back(self) -> int:
        """The least that a clock has left once its player can act again."""
        return min(self.per_move, HOUR)

    @property
    def given_back_to_sit_down(self) -> int:
        return min(self.to_sit_down, HOUR)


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
    def timing(self) -> Timing:
        return _TIMINGS[self]


_TIMINGS = {
    Pace.FRIENDLY: Timing(3 * DAY, DAY, DAY, WEEK, WEEK, WEEK, to_claim=2 * WEEK),
    Pace.FAST: Timing(30, 15, 0, 2 * MINUTE, 10 * MINUTE, 5 * MINUTE),
    Pace.NORMAL: Timing(2 * MINUTE, MINUTE, 0, 2 * MINUTE, 10 * MINUTE, 5 * MINUTE),
    Pace.RELAXED: Timing(10 * MINUTE, 5 * MINUTE, 0, 10 * MINUTE, 10 * MINUTE, 5 * MINUTE),
    Pace.DAILY: Timing(DAY, 4 * HOUR, 12 * HOUR, DAY, DAY, DAY),
}
TIMED_PACES = tuple(pace for pace in Pace if pace is not Pace.FRIENDLY)


class Unrated(StrEnum):
    CASUAL = "casual"
    HOUSE = "house"
    PRACTICE = "practice"
    PAIR_LIMIT = "pair-limit"
    RESTORED = "restored"  # it went back to a backup, so its players may know its cards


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
