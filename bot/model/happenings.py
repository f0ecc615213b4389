"""Everything that can happen to a match. Each carries the outside facts that its transition needs."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.model.terms import Player
from bot.model.wait import EndReason
from bot.rules.game import Game
from bot.rules.seats import BySeat, Seat


class Obstacle(NamedTuple):
    """What may have kept a player from acting, as found when a clock runs out."""

    outage: bool = False
    no_channel: bool = False
    timed_out_until: float = 0  # the end of the player's latest time-out, given by a moderator
    failed_at: float = 0  # when the bot, its database or Discord last failed them


@dataclass(frozen=True, slots=True)
class Offered:
    """A challenge is made."""


@dataclass(frozen=True, slots=True)
class Called:
    """An event pairs two entrants."""

    within: float | None = None  # seconds to sit down, if not those of the pace


@dataclass(frozen=True, slots=True)
class Accepted:
    guest: Player
    present: BySeat[bool]  # who can be dealt to without pressing Ready
    click: str  # the interaction's id, which goes into the shuffle


@dataclass(frozen=True, slots=True)
class SatDown:
    """A player comes to the table: before the deal, or again after an outage."""

    seat: Seat
    other_seen_at: float
    click: str
    calls_back: bool = False  # they ask that an absent opponent return or lose


@dataclass(frozen=True, slots=True)
class Moved:
    game: Game = field(repr=False)


@dataclass(frozen=True, slots=True)
class Reached:
    """Discord has confirmed that a player was sent a position, or word of their turn in it."""

    seat: Seat
    move_number: int
    on_panel: bool


@dataclass(frozen=True, slots=True)
class GaveTime:
    """The waiting player adds to the mover's time."""


@dataclass(frozen=True, slots=True)
class Claimed:
    """The waiting player ends an overdue game."""


@dataclass(frozen=True, slots=True)
class Left:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Stopped:
    """A moderator, an event or the bot's removal ends the match."""

    reason: EndReason


@dataclass(frozen=True, slots=True)
class ClockRang:
    obstacle: Obstacle = Obstacle()  # noqa: RUF009
    hours: frozenset[int] = frozenset()  # of the day, in UTC, at which the awaited player plays


@dataclass(frozen=True, slots=True)
class Outage:
    """The bot can be reached again."""

    seconds: float  # 0 for a gap too short to give anything back for


@dataclass(frozen=True, slots=True)
class ClockSetBack:
    """The system's clock had been ahead, so the deadline may be far too late."""


@dataclass(frozen=True, slots=True)
class ChannelLost:
    """Its channel was deleted, or its thread locked."""


@dataclass(frozen=True, slots=True)
class Rehoused:
    channel_id: int


@dataclass(frozen=True, slots=True)
class Restored:
    """The database went back to a backup, so the players may since have seen any card, and the seed."""

    new_seed: str = field(repr=False)


Happening = (
    Offered
    | Called
    | Accepted
    | SatDown
    | Moved
    | Reached
    | GaveTime
    | Claimed
    | Left
    | Stopped
    | ClockRang
    | Outage
    | ClockSetBack
    | ChannelLost
    | Rehoused
    | Restored
)
