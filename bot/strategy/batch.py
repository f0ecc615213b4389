"""The fast rules: thousands of deals at once, for training and for playing out imagined deals.

A set of cards is a 32-bit mask with a byte for each suit, trumps in the lowest, and the seven in each
byte's lowest bit. An action is a mask too: the card, the discard, or `EXCHANGE` or `PLAY` for a call.
Unless a comment gives another shape, an `Array` in this package is `(deals,)`.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.rules.deal import HAND_SIZE, MAX_EXCHANGES
from bot.rules.scoring import TRICKS_FOR_THE_POINT, VOLE

Array = NDArray[Any]

MASK = np.uint32
CARDS, SUIT_SIZE = 32, 8
BITS = MASK(1) << np.arange(CARDS, dtype=MASK)  # (32,): each card alone
TRUMPS = MASK(0xFF)
KING = MASK(0x80)  # of trumps
STOCK = CARDS - 2 * HAND_SIZE - 1
PLAY, EXCHANGE = 0, 1  # stand, refuse or ready; propose or accept

count = np.bitwise_count


class DecisionKind(IntEnum):
    PROPOSING = 0
    ANSWERING = 1
    DISCARDING = 2
    DECLARING = 3  # parlour rules: the dealer answers king or ready
    LEADING = 4
    REPLYING = 5


class SeatRows:
    """One player's part of each deal. Each field is a view of one row of `rows`: (FIELDS, deals), uint32."""

    FIELDS = 13

    def __init__(self, rows: Array) -> None:
        fields = iter(rows)
        self.hand = next(fields)
        self.discarded = next(fields)  # and not since shuffled back into the stock
        self.last_discarded = next(fields)
        self.played = next(fields)
        self.led = next(fields)
        self.lacks = next(fields)  # the cards that their play says they do not hold
        self.needs = next(fields)  # points short of the game
        self.tricks = next(fields)
        self.deals = next(fields)  # 1 for the dealer
        self.closed = next(fields)  # 1 if they stood or refused
        self.declared = next(fields)  # 1 if they declared the king
        self.last_drawn = next(fields)  # how many cards, in their last exchange
        self.drawn = next(fields)  # and in all


class Deals:
    """Deals side by side, a column each. `me` is whoever is to move. To decide, all must be at one step."""

    FIELDS = 2 * SeatRows.FIELDS + 8

    def __init__(self, columns: Array) -> None:
        self.columns = columns  # (FIELDS, deals), uint32
        self.me, self.them = SeatRows(columns), SeatRows(columns[SeatRows.FIELDS :])
        shared = iter(columns[2 * SeatRows.FIELDS :])
        self.parlour = next(shared)  # 1 under parlour rules
        self.steps = next(shared)  # a `DecisionKind`
        self.turn_up = next(shared)
        self.stock = next(shared)  # how many cards
        self.exchanges = next(shared)
        self.lead = next(shared)  # 0 between tricks
        self.pile = next(shared)  # which of the `Piles` it draws from
        self.tag = next(shared)  # the caller's own number for it

    @staticmethod
    def blank(size: int) -> "Deals":
        return Deals(np.zeros((Deals.FIELDS, size), MASK))

    @staticmethod
    def start(
        hands: Sequence[Array], turn_up: Array, needs: Sequence[Array | int], *, parlour: bool = False
    ) -> "Deals":
        """New deals. The non-dealer comes first in `hands` and `needs`."""
        deals = Deals.blank(len(turn_up))
        deals.me.hand[:], deals.them.hand[:] = hands
        deals.me.needs[:], deals.them.needs[:] = needs
        deals.them.needs -= turn_up == KING
        deals.them.deals[:], deals.turn_up[:], deals.stock[:] = 1, turn_up, STOCK
        deals.pile[:] = deals.tag[:] = np.arange(len(turn_up))
        deals.parlour[:] = parlour
        return deals

    @staticmethod
    def join(parts: Sequence["Deals"]) -> "Deals":
        return parts[0] if len(parts) == 1 else Deals(np.concatenate([part.columns for part in parts], 1))

    def __len__(self) -> int:
        return int(self.columns.shape[1])

    def __getitem__(self, which: Array) -> "Deals":
        """A copy of the deals at these indices, or where this is true."""
        return Deals(self.columns.take(np.flatnonzero(which) if which.dtype == bool else which, axis=1))

    @property
    def step(self) -> DecisionKind:
        return DecisionKind(self.steps[0])

    def by_role(self) -> tuple[SeatRows, SeatRows]:
        """Copies of the non-dealer's side and the dealer's."""
        mine, theirs = self.columns[: SeatRows.FIELDS], self.columns[SeatRows.FIELDS : 2 * SeatRows.FIELDS]
        return SeatRows(np.where(self.me.deals, theirs, mine)), SeatRows(
            np.where(self.me.deals, mine, theirs)
        )

    def liable(self, side: SeatRows) -> Array:
        return np.asarray((side.closed != 0) & (self.exchanges == 0))

    def playable(self) -> Array:
        hand: Array = self.me.hand
        if self.step is DecisionKind.LEADING:
            return hand
        for duty in (TRUMPS, suit_of(self.lead), above(self.lead)):  # the weakest duty first
            allowed = self.me.hand & duty
            hand = np.where(allowed != 0, allowed, hand)
        return hand

    def king_is_idle(self) -> Array:
        """Whether the king's point cannot matter to the mover: the tricks decide the game either way."""
        return np.asarray(self.liable(self.them) & (self.me.needs == 2) & (self.them.needs == 1))

    def king_wins(self) -> Array:
        """Whether the mover is one point short, and holds the king."""
        return np.asarray((self.me.needs == 1) & ((self.me.hand & KING) != 0))

    def may_declare(self) -> Array:
        may = ((self.me.hand & KING) != 0) & ((self.me.played | self.me.declared) == 0)
        was_asked = (self.parlour & self.me.deals != 0) & (self.steps != DecisionKind.DECLARING)
        return np.asarray(may & ~was_asked)

    def would_declare(self) -> Array:
        """Where the mover may declare the king and gains by it. An idle king is better kept secret."""
        return np.asarray(self.may_declare() & ~self.king_is_idle())

    def discard_sizes(self) -> tuple[Array, Array]:
        """The fewest and the most cards that the mover may discard."""
        most = np.where(self.parlour, HAND_SIZE, np.minimum(self.stock, HAND_SIZE))
        return self.parlour | (1 - self.me.deals), most

    def in_stock(self) -> Array:
        """The cards of the stock. Both hands must be filled in, and no card played."""
        me, them = self.me, self.them
        return np.asarray(~(me.hand | me.discarded | them.hand | them.discarded | self.turn_up))

    def old_discards(self) -> Array:
        """What a reshuffle for the mover would take: the discards of every exchange but this one."""
        return np.asarray(
            self.me.discarded | self.them.discarded & ~(self.them.last_discarded * self.me.deals)
        )

    def declare(self, where: Array) -> None:
        self.me.declared |= where
        self.me.needs -= where
        self.them.lacks |= where * KING

    def after(self, actions: Array, drawn: Array | None = None) -> "Deals":
        """The deals once each mover has acted. `drawn` replaces a discard."""
        sides, old = SeatRows.FIELDS, self.columns
        new = Deals(np.concatenate((old[sides : 2 * sides], old[:sides], old[2 * sides :])))
        mover, step = new.them, self.step
        if step <= DecisionKind.ANSWERING:
            mover.closed[:] = actions == PLAY
            new.steps[:] = step + 1
            new._start_play(actions == PLAY)
        elif step is DecisionKind.DISCARDING:
            assert drawn is not None
            if (short := count(actions) > self.stock).any():
                new._reshuffle(self.old_discards() * short)
            new._exchange(actions, drawn)
        else:
            silent = ((mover.played | mover.declared) == 0) & ~self.king_is_idle()
            mover.lacks |= silent * KING
            mover.hand ^= actions
            mover.played |= actions
            if step is DecisionKind.REPLYING:
                new._take_trick(actions)
            else:
                mover.led |= actions
                new.lead[:], new.steps[:] = actions, step + 1
        return new

    # In the methods below the turn has already passed, so the player who has just moved is `them`.

    def _reshuffle(self, cards: Array) -> None:
        self.stock += count(cards)
        self.me.discarded &= ~cards
        self.them.discarded &= ~cards

    def _exchange(self, discards: Array, drawn: Array) -> None:
        mover = self.them
        mover.hand ^= discards | drawn
        mover.discarded |= discards
        mover.last_discarded[:], mover.last_drawn[:] = discards, count(discards)
        mover.drawn += mover.last_drawn
        self.stock -= mover.last_drawn
        run_out = (self.stock | self.parlour) == 0
        self.exchanges += mover.deals | run_out
        self.steps[:] = np.where(mover.deals, DecisionKind.PROPOSING, DecisionKind.DISCARDING)
        self._start_play(run_out | (self.exchanges == MAX_EXCHANGES))

    def _start_play(self, where: Array) -> None:
        asks_dealer = (self.parlour != 0) & (self.turn_up != KING)
        first_step = np.where(asks_dealer, DecisionKind.DECLARING, DecisionKind.LEADING)
        self.steps[:] = np.where(where, first_step, self.steps)
        self._move_again(where & (self.them.deals == asks_dealer))

    def _take_trick(self, reply: Array) -> None:
        suit = suit_of(self.lead)
        higher = above(self.lead)
        followed, trumped = (reply & suit) != 0, ((reply & TRUMPS) != 0) & (suit != TRUMPS)
        won = ((reply & higher) != 0) | trumped
        self.them.lacks |= ~followed * suit | ~won * higher | ~(followed | trumped) * TRUMPS
        self.them.tricks += won
        self.me.tricks += ~won
        self.lead[:], self.steps[:] = 0, DecisionKind.LEADING
        self._move_again(won)

    def _move_again(self, where: Array) -> None:
        mine, theirs = self.columns[: SeatRows.FIELDS], self.columns[SeatRows.FIELDS : 2 * SeatRows.FIELDS]
        change = (mine ^ theirs) * where
        mine ^= change
        theirs ^= change

    def settled(self) -> Array:
        """Where no card still to be played can change the score."""
        done: Array = np.zeros(len(self), bool)
        for side, rival in ((self.me, self.them), (self.them, self.me)):
            no_vole_at_stake = (rival.tricks > 0) | self.liable(rival) | (side.needs == 1)
            done |= (side.tricks >= TRICKS_FOR_THE_POINT) & no_vole_at_stake
            done |= (side.tricks == VOLE) | (side.needs == 0)
        return done

    def needs_after(self) -> tuple[Array, Array]:
        """What the non-dealer and the dealer still need once these settled deals are scored."""
        first, dealer = self.by_role()

        def needs(side: SeatRows, rival: SeatRows) -> Array:
            points = (side.tricks >= TRICKS_FOR_THE_POINT) * (
                1 + ((side.tricks == VOLE) | self.liable(rival))
            )
            return np.asarray(np.maximum(side.needs - points, 0))

        return needs(first, dealer), needs(dealer, first)


def place_of(cards: Array) -> Array:
    """The number of each single card's bit."""
    return np.asarray(count(cards - 1))


def suit_of(cards: Array) -> Array:
    """The whole suit of each single card."""
    return np.asarray(TRUMPS << (place_of(cards) & (CARDS - SUIT_SIZE)))


def above(cards: Array) -> Array:
    """The higher cards of each single card's suit."""
    return np.asarray(suit_of(cards) & -(cards << 1))
