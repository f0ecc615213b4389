"""A match: one game of Écarté with its players, place and clock, from the challenge on."""

from dataclasses import dataclass, field

from bot.model.terms import Pace, Pause, Place, Player, RatingChange, Status, Terms, Unrated
from bot.model.wait import State, Wait
from bot.rules.cards import Cards
from bot.rules.game import Game
from bot.rules.seats import SEATS, BySeat, Seat
from bot.rules.shuffle import Shuffle, new_seed

HOST: Seat = 0
GUEST: Seat = 1  # also the computer's seat
MAX_GIFTS_IN_AN_EVENT = 3  # for one game


@dataclass(frozen=True, slots=True, kw_only=True)
class Match:
    id: int = 0  # until it is stored
    place: Place
    table_id: int | None = None
    ping_id: int | None = None  # of the message that calls a player, until it is answered
    ping_channel_id: int | None = None  # if that is a direct message
    status: Status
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
    ready: BySeat[bool] = (False, False)  # who is at the table, before the deal or after an outage
    looked: BySeat[bool] = (True, True)  # who has been shown their cards; at a timed pace both are
    recalls: int = 0  # how often a player who had sat down was called back
    left_by: Seat | None = None  # who withdrew before the deal
    gifts: int = 0  # how often a player gave the other more time
    shows_hand: BySeat[bool] = (False, False)
    backers: BySeat[int] = (0, 0)
    deadline: float | None = None
    reminded: bool = False
    paused: Pause | None = None
    created_at: float
    ended_at: float | None = None
    revision: int = 0  # counts the changes that anyone else can see
    buttons_from: int = 0  # a Discord id: no message last written before it is about this match
    ratings: BySeat[RatingChange] | None = None
    head_to_head: BySeat[int] | None = None  # the games that each has won of the other, up to this one
    shared: bool = False  # its result was posted with Share
    went_back_in: int | None = None  # the deal to which a restore took it back; 0 if none was dealt
    click: str | None = None
    # Secrets, kept out of the repr and so out of logs.
    seed: str = field(default_factory=new_seed, repr=False)
    game: Game | None = field(default=None, repr=False)
    king_hidden_in: int = field(default=0, repr=False)
    marked: Cards = field(default=(), repr=False)  # for the next discard
    marks_confirmed: bool = field(default=False, repr=False)  # so they go if the proposal is accepted

    @property
    def is_practice(self) -> bool:
        return self.level is not None

    @property
    def message_id(self) -> int | None:
        return self.table_id

    @property
    def deserves_message(self) -> bool:
        """Whether its table is worth posting, if it has none."""
        return not self.tableless and (self.status.live or self.status is Status.FINISHED)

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
        return self.game.turn if self.game and self.status is Status.PLAYING else None

    @property
    def wait(self) -> Wait:
        """Pings, panels and the clock read this, and not the columns from which it derives."""
        state, seats = self._state, tuple[Seat, ...]()
        if state in (State.SEATING, State.CALLED_BACK):
            seats = tuple(seat for seat in SEATS if not self.ready[seat])
        elif state in (State.INTERRUPTED, State.NO_CHANNEL):
            seats = SEATS
        elif state is State.OFFERED and self.guest:
            seats = (GUEST,)
        elif self.turn is not None:
            seats = (self.turn,)
        return Wait(state, seats, self.deadline, self.game.move_number if self.game else 0)

    @property
    def _state(self) -> State:
        if not self.status.live:
            return State.OVER
        if self.paused:
            return State(self.paused)
        if self.status is Status.PLAYING:
            return State.WARNED if self.reminded else State.TURN
        return State(self.status)

    @property
    def is_friendly(self) -> bool:
        return self.terms.pace is Pace.FRIENDLY

    @property
    def needs_presence(self) -> bool:
        """Whether its players have sat down to a clock of minutes, and so are not free for another."""
        timed = self._state.clock_runs or self._state in (State.SEATING, State.CALLED_BACK)
        return timed and not self.terms.pace.by_turns

    @property
    def lapsed(self) -> bool:
        """Whether a challenge came to nothing because somebody was not there."""
        return self.status is Status.EXPIRED or (self.status is Status.UNATTENDED and not self.event_id)

    def waits_for(self, user_id: int) -> bool:
        """Whether another member is waiting for this one to act."""
        return not self.is_practice and self.seat_of(user_id) in self.wait.seats

    def can_be_lost_by(self, seat: Seat) -> bool:
        """Leaving costs nothing until a player has seen their cards."""
        return self.game is not None and self.looked[seat]

    @property
    def went_back(self) -> bool:
        """Whether its screens are still to say that a restore took it back."""
        return self.status.live and self.went_back_in == (len(self.game.deals) if self.game else 0)

    @property
    def allows_gift(self) -> bool:
        """Whether the waiting player may give more time. In an event, others are waiting too."""
        running = self._state.clock_runs and not (self.is_practice or self.is_friendly)
        return running and (self.event_id is None or self.gifts < MAX_GIFTS_IN_AN_EVENT)

    @property
    def shuffle(self) -> Shuffle:
        if self.click is None:
            raise ValueError(f"game {self.id} has not been dealt")
        return Shuffle(self.seed, self.click, self.first_dealer)

    @property
    def wake_at(self) -> float | None:
        """When the clock next has something to do here."""
        if self.deadline is not None and self._state is State.TURN and not self.is_practice:
            return self.deadline - self.terms.pace.warning
        return self.deadline
