"""A match: one game of Écarté with its players, place and clock, from the challenge on."""

from dataclasses import dataclass, field

from bot.model.plan import Plan
from bot.model.story import Milestones
from bot.model.terms import Pace, Place, Player, RatingChange, Status, Terms, Timing, Unrated
from bot.model.told import Told
from bot.model.wait import End, State, Wait
from bot.rules.game import Game
from bot.rules.seats import BySeat, Seat, other
from bot.rules.shuffle import Shuffle, new_seed

HOST: Seat = 0
GUEST: Seat = 1  # also the computer's seat
MAX_GIFTS_IN_AN_EVENT = 3  # for one game

_NOT_BEGUN = Wait(State.OFFERED)
_NO_MILESTONES = Milestones()


@dataclass(frozen=True, slots=True, kw_only=True)
class Match:
    id: int = 0  # until it is stored
    place: Place
    table_id: int | None = None
    host: Player
    guest: Player | None  # None for an open seat
    terms: Terms
    unrated: Unrated | None = None
    level: str | None = None  # the computer's, in a practice game
    private: bool = False  # it has no table, and only its host may see it
    tableless: bool = False  # anyone may watch it, but it posts no table
    event_id: int | None = None
    first_dealer: Seat | None = None
    rematch_of: int | None = None
    paired_into: int | None = None  # an open seat that was given up for that game
    wait: Wait = _NOT_BEGUN
    end: End | None = None
    gifts: int = 0  # how often a player gave the other more time
    shows_hand: BySeat[bool] = (False, False)
    backers: BySeat[int] = (0, 0)
    created_at: float
    revision: int = 0  # counts the changes that anyone else can see
    told: BySeat[Told] = (Told(), Told())
    ratings: BySeat[RatingChange] | None = None
    head_to_head: BySeat[int] | None = None  # the games that each has won of the other, up to this one
    milestones: Milestones = _NO_MILESTONES
    shared: bool = False  # its result was posted with Share
    went_back_in: int | None = None  # the deal to which a restore took it back; 0 if none was dealt
    click: str | None = None
    # Secrets, kept out of the repr and so out of logs.
    seed: str = field(default_factory=new_seed, repr=False)
    game: Game | None = field(default=None, repr=False)
    plans: BySeat[Plan] = field(default=(Plan(), Plan()), repr=False)

    @property
    def status(self) -> Status:
        if self.end:
            return self.end.reason.status
        if self.game:
            return Status.PLAYING
        return Status.OFFERED if self.wait.state is State.OFFERED else Status.SEATING

    @property
    def ended_at(self) -> float | None:
        return self.end.at if self.end else None

    @property
    def timing(self) -> Timing:
        return self.terms.pace.timing

    @property
    def is_practice(self) -> bool:
        return self.level is not None

    @property
    def is_friendly(self) -> bool:
        return self.terms.pace is Pace.FRIENDLY

    @property
    def by_turns(self) -> bool:
        """Whether it is between two members who need not be at their screens together."""
        return self.terms.pace.by_turns and not self.is_practice

    @property
    def message_id(self) -> int | None:
        return self.table_id

    @property
    def deserves_message(self) -> bool:
        """Whether its table is worth posting, if it has none."""
        return not self.tableless and (self.end is None or self.status is Status.FINISHED)

    @property
    def players(self) -> BySeat[Player]:
        if self.guest is None:
            raise ValueError(f"game {self.id} still has an open seat")
        return self.host, self.guest

    def player(self, seat: Seat) -> Player:
        """Unlike `players`, this also works while the other seat is open."""
        return self.host if seat == HOST else self.players[seat]

    def seat_of(self, user_id: int) -> Seat | None:
        if user_id == self.host.id:
            return HOST
        return GUEST if self.guest and user_id == self.guest.id else None

    @property
    def turn(self) -> Seat | None:
        return self.game.turn if self.game and self.end is None else None

    @property
    def move_number(self) -> int:
        return self.game.move_number if self.game else 0

    @property
    def needs_presence(self) -> bool:
        """Whether its players have sat down to a clock of minutes, and so are not free for another."""
        state = self.wait.state
        return (state.clock_runs or state.is_call) and not self.terms.pace.by_turns

    @property
    def is_interrupted(self) -> bool:
        """Whether an outage stopped its clock, which starts again when its players are back."""
        return self.game is not None and (self.wait.state is State.INTERRUPTED or self.wait.state.is_call)

    @property
    def lapsed(self) -> bool:
        """Whether a challenge came to nothing because somebody was not there."""
        return self.status is Status.EXPIRED or (self.status is Status.UNATTENDED and not self.event_id)

    def waits_for(self, user_id: int) -> bool:
        """Whether another member is waiting for this one to act."""
        return not self.is_practice and self.seat_of(user_id) in self.wait.seats

    def has_opened(self, seat: Seat) -> bool:
        """Only a friendly game is dealt without both players sitting down to it."""
        return self.game is not None and (not self.is_friendly or self.told[seat].seen >= 0)

    def can_be_lost_by(self, seat: Seat) -> bool:
        """Leaving is free until the player has opened their cards, or the opponent has moved or scored."""
        begun = self.game is not None and (self.move_number > 0 or self.game.score[other(seat)] > 0)
        return begun or self.has_opened(seat)

    @property
    def mover_was_told(self) -> bool:
        """Whether word of this turn has reached the player who is to move."""
        return self.turn is not None and self.told[self.turn].knows_of_turn(self.move_number)

    @property
    def lateness_loses(self) -> bool:
        """By turns, lateness loses only if the mover has opened their cards and heard of this turn."""
        if self.turn is None or not self.by_turns:
            return True
        return self.has_opened(self.turn) and self.mover_was_told

    @property
    def went_back(self) -> bool:
        """Whether its screens are still to say that a restore took it back."""
        return self.end is None and self.went_back_in == (len(self.game.deals) if self.game else 0)

    @property
    def allows_gift(self) -> bool:
        """Whether the waiting player may give more time. In an event, others are waiting too."""
        running = (self.wait.state.clock_runs or self.wait.state.is_overdue) and not self.is_practice
        return running and (self.event_id is None or self.gifts < MAX_GIFTS_IN_AN_EVENT)

    @property
    def shuffle(self) -> Shuffle:
        if self.click is None:
            raise ValueError(f"game {self.id} has not been dealt")
        return Shuffle(self.seed, self.click, self.first_dealer)
