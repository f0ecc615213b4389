"""An event: a rubber, a pool, a knockout or an arena. All of it is public. The enums' values are stored."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot.model.terms import Place, Player, Terms
from bot.rules.cards import Card
from bot.rules.seats import BySeat, Seat

BYE = 0  # in place of an entrant's number


class Stage(StrEnum):
    OFFERED = "offered"  # a rubber whose challenge is still open; only that challenge shows it
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    LAPSED = "lapsed"  # too few had joined when the sign-up closed
    MISSED = "missed"  # its start fell in a long outage
    ABANDONED = "abandoned"  # its channel or its server is gone

    @property
    def live(self) -> bool:
        return self in (Stage.SIGN_UP, Stage.RUNNING)


class Decided(StrEnum):
    PLAYED = "played"
    ABSENCE = "absence"  # lost by whoever did not come, which may be both
    WITHDRAWAL = "withdrawal"  # lost by one who left it before the deal
    UNFINISHED = "unfinished"  # dealt, then lost unrated by whoever could not go on, which may be both
    WALKOVER = "walkover"  # no game was called, as one had withdrawn, or both
    VOID = "void"  # it decided nothing


class Stake(StrEnum):
    """What losing a game would cost in its event."""

    GAME = "game"  # that game alone
    RUBBER = "rubber"
    RUBBER_GAME = "rubber-game"
    EVENT = "event"


class Ruling(StrEnum):
    """The latest decision about a member's part in an event. All but the last take them out of it."""

    ORGANISER = "organiser"  # dropped by its organiser
    MODERATOR = "moderator"  # dropped by a moderator
    BAR = "bar"  # until it is lifted
    DISQUALIFIED = "disqualified"
    STOOD_DOWN = "stood-down"  # they made a decision that could have improved their own place
    LET_BACK = "let-back"  # by a moderator, so the organiser cannot drop them again


class Entrant(NamedTuple):
    number: int  # from 1
    player: Player
    cut: Card | None = None
    withdrawn: bool = False
    present: bool = True  # has checked in, and is not resting
    waiting_since: float = 0
    ruling: Ruling | None = None

    @property
    def dropped(self) -> bool:
        return self.ruling not in (None, Ruling.LET_BACK)


class Pairing(NamedTuple):
    numbers: BySeat[int]
    game_id: int | None
    decision: Decided | None = None  # None while the game is live
    winner: int | None = None
    dealt: bool = False
    value: int = 0  # single, double or treble, if it was played
    comeback: int = 0  # the most points by which its winner trailed
    rated: bool = False
    voided: bool = False  # perhaps too late to change what it decided

    @property
    def counts(self) -> bool:
        return self.decision not in (None, Decided.VOID)


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    id: int = 0  # until it is stored
    place: Place
    poster_id: int | None = None
    kind: str  # names its format
    stage: Stage
    organiser: Player
    places: int
    rubbers: bool
    terms: Terms
    deadline: float | None = None  # when it next has something to do
    minutes: int | None = None  # how long it runs, if it is against the clock
    ends_at: float | None = None  # the bell; None before the start, and once it has rung
    starts_at: float | None = None  # if it was scheduled
    reminded: bool = False  # and so checking in has begun
    weekly: datetime | None = None  # this week's local date and time, if it repeats
    empty_nights: int = 0  # in a row, before this one
    series_id: int | None = None  # the first event of its series, unless it is that one
    next_channel_id: int | None = None  # where next week's is to be, if not here
    season: int | None = None  # in which it ended
    winner: int | None = None
    announced: int | None = None  # the winner whom its result last named, or 0; None until that is posted
    result_ids: tuple[int, ...] = ()  # the message of its result, and then each correction
    revision: int = 0
    entrants: tuple[Entrant, ...] = ()  # by number
    pairings: tuple[Pairing, ...] = ()  # in the order in which they were called

    @property
    def message_id(self) -> int | None:
        return self.poster_id

    @property
    def deserves_message(self) -> bool:
        """Whether its poster is worth posting, if it has none."""
        return self.stage.live or (self.stage is Stage.FINISHED and self.announced is None)

    @property
    def start(self) -> float | None:
        """When the event is to start, while it is open for sign-up."""
        return self.starts_at or self.deadline

    @property
    def checking_in(self) -> bool:
        """Whether one who joins now counts as present."""
        return self.starts_at is None or self.reminded or self.stage is Stage.RUNNING

    def player(self, number: int) -> Player:
        return self.entrants[number - 1].player

    def number_of(self, user_id: int) -> int | None:
        return next((entrant.number for entrant in self.entrants if entrant.player.id == user_id), None)

    @property
    def withdrawn(self) -> set[int]:
        return {entrant.number for entrant in self.entrants if entrant.withdrawn}

    @property
    def series(self) -> int:
        return self.series_id or self.id

    @property
    def places_taken(self) -> int:
        return len(self.entrants) - len(self.withdrawn)

    @property
    def live_pairings(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.decision is None]

    @property
    def decided_pairings(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.counts]

    def game_of(self, number: int | None) -> int | None:
        """An entrant's live game."""
        return next((pairing.game_id for pairing in self.live_pairings if number in pairing.numbers), None)


class EventPlan(NamedTuple):
    """What an organiser asks for."""

    kind: str
    terms: Terms
    rubbers: bool = False
    places: int | None = None
    sign_up: float | None = None  # seconds
    minutes: int | None = None
    at: datetime | None = None  # in the server's time zone
    weekly: bool = False


class Due(NamedTuple):
    """A game to call now. With `BYE` as the second number, the first has a round off."""

    numbers: BySeat[int]
    first_dealer: Seat | None = None


class NextStep(NamedTuple):
    due: tuple[Due, ...] = ()
    over: bool = False
    winner: int | None = None


class Placing(NamedTuple):
    place: int
    number: int  # the entrant's
    points: int | None = None  # in a format that has them
    medal: bool = False
