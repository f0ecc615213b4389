"""The club rules on thousands of deals at once, for training and for playing out imagined deals.

A set of cards is a 32-bit mask with a byte for each suit, trumps in the lowest, and the seven in each
byte's lowest bit. An action is a mask too: the card, the discard, or `EXCHANGE` or `PLAY` for a call.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.rules.deal import HAND_SIZE
from bot.rules.scoring import TRICKS_FOR_THE_POINT, VOLE

Array = NDArray[Any]

MASK = np.uint32
BITS = MASK(1) << np.arange(32, dtype=MASK)
TRUMPS = MASK(0xFF)
KING = MASK(0x80)
STOCK = 21
PLAY, EXCHANGE = 0, 1  # stand or refuse; propose or accept

count = np.bitwise_count


class DecisionKind(IntEnum):
    PROPOSING = 0
    ANSWERING = 1
    DISCARDING = 2
    LEADING = 3
    REPLYING = 4


class Side:
    """One player's part of each deal."""

    FIELDS = 12

    def __init__(self, rows: Array) -> None:
        self.hand, self.discarded, self.played, self.led = rows[:4]
        self.lacks = rows[4]  # the cards that their play says they do not hold
        self.needs, self.tricks = rows[5:7]  # points short of the game; tricks won
        self.deals, self.closed, self.declared = rows[7:10]  # they are the dealer; stood or refused; the king
        self.last_drawn, self.drawn = rows[10:12]  # how many cards, in their last exchange and in all


class Deals:
    """Deals side by side, a column each. `me` is whoever is to move. To decide, all must be at one step."""

    FIELDS = 2 * Side.FIELDS + 7

    def __init__(self, columns: Array) -> None:
        self.columns = columns
        self.me, self.them = Side(columns), Side(columns[Side.FIELDS :])
        shared = columns[2 * Side.FIELDS :]
        self.steps, self.turn_up, self.stock, self.exchanges, self.lead = shared[:5]
        self.pile, self.tag = shared[5:]  # which stock it draws from; the caller's own number for it

    @staticmethod
    def blank(size: int) -> "Deals":
        return Deals(np.zeros((Deals.FIELDS, size), MASK))

    @staticmethod
    def start(hands: Sequence[Array], turn_up: Array, needs: Sequence[Array | int]) -> "Deals":
        """New deals. The non-dealer comes first in `hands` and `needs`."""
        deals = Deals.blank(len(turn_up))
        deals.me.hand[:], deals.them.hand[:] = hands
        deals.me.needs[:], deals.them.needs[:] = needs
        deals.them.needs -= turn_up == KING
        deals.them.deals[:], deals.turn_up[:], deals.stock[:] = 1, turn_up, STOCK
        deals.pile[:] = deals.tag[:] = np.arange(len(turn_up))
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

    def by_role(self) -> tuple[Side, Side]:
        """Copies of the non-dealer's side and the dealer's."""
        mine, theirs = self.columns[: Side.FIELDS], self.columns[Side.FIELDS : 2 * Side.FIELDS]
        return Side(np.where(self.me.deals, theirs, mine)), Side(np.where(self.me.deals, mine, theirs))

    def liable(self, side: Side) -> Array:
        return np.asarray((side.closed != 0) & (self.exchanges == 0))

    def playable(self) -> Array:
        hand: Array = self.me.hand
        if self.step is DecisionKind.LEADING:
            return hand
        suit = suit_of(self.lead)
        for duty in (TRUMPS, suit, suit & -(self.lead << 1)):  # the weakest duty first
            allowed = self.me.hand & duty
            hand = np.where(allowed != 0, allowed, hand)
        return hand

    def king_is_idle(self) -> Array:
        """Whether the king's point cannot matter to the mover: the tricks decide the game either way."""
        return np.asarray(self.liable(self.them) & (self.me.needs == 2) & (self.them.needs == 1))

    def would_declare(self) -> Array:
        """Where the mover may declare the king and gains by it. An idle king is better kept secret."""
        may = ((self.me.hand & KING) != 0) & ((self.me.played | self.me.declared) == 0)
        return np.asarray(may & ~self.king_is_idle())

    def declare(self, where: Array) -> None:
        self.me.declared |= where
        self.me.needs -= where
        self.them.lacks |= where * KING

    def after(self, actions: Array, drawn: Array | None = None) -> "Deals":
        """The deals once each mover has acted. `drawn` replaces a discard."""
        sides, old = Side.FIELDS, self.columns
        new = Deals(np.concatenate((old[sides : 2 * sides], old[:sides], old[2 * sides :])))
        mover, step = new.them, self.step
        if step <= DecisionKind.ANSWERING:
            mover.closed[:] = actions == PLAY
            new.steps[:] = np.where(actions == PLAY, DecisionKind.LEADING, step + 1)
            if step is DecisionKind.PROPOSING:
                new._move_again(actions == PLAY)
        elif step is DecisionKind.DISCARDING:
            assert drawn is not None
            mover.hand ^= actions | drawn
            mover.discarded |= actions
            mover.last_drawn[:] = count(actions)
            mover.drawn += mover.last_drawn
            new.stock -= mover.last_drawn
            empty = new.stock == 0
            new.exchanges += mover.deals | empty
            new.steps[:] = np.where(
                empty, DecisionKind.LEADING, np.where(mover.deals, DecisionKind.PROPOSING, step)
            )
            new._move_again(empty & (mover.deals == 0))
        else:
            silent = ((mover.played | mover.declared) == 0) & ~self.king_is_idle()
            mover.lacks |= silent * KING
            mover.hand ^= actions
            mover.played |= actions
            if step is DecisionKind.LEADING:
                mover.led |= actions
                new.lead[:], new.steps[:] = actions, DecisionKind.REPLYING
            else:
                new._take_trick(actions)
        return new

    def _take_trick(self, reply: Array) -> None:
        suit = suit_of(self.lead)
        higher = suit & -(self.lead << 1)
        followed, trumped = (reply & suit) != 0, ((reply & TRUMPS) != 0) & (suit != TRUMPS)
        won = ((reply & higher) != 0) | trumped
        self.them.lacks |= ~followed * suit | ~won * higher | ~(followed | trumped) * TRUMPS
        self.them.tricks += won
        self.me.tricks += ~won
        self.lead[:], self.steps[:] = 0, DecisionKind.LEADING
        self._move_again(won)

    def _move_again(self, where: Array) -> None:
        mine, theirs = self.columns[: Side.FIELDS], self.columns[Side.FIELDS : 2 * Side.FIELDS]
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

        def needs(side: Side, rival: Side) -> Array:
            points = (side.tricks >= TRICKS_FOR_THE_POINT) * (
                1 + ((side.tricks == VOLE) | self.liable(rival))
            )
            return np.asarray(np.maximum(side.needs - points, 0))

        return needs(first, dealer), needs(dealer, first)


def suit_of(cards: Array) -> Array:
    return np.asarray(TRUMPS << (count(cards - 1) & 24))


class Piles:
    """The stocks behind a batch of deals. The non-dealer draws from the top and the dealer from the bottom.

    That changes no odds, and one player's choice then leaves the other's luck alone, so that two
    choices compared on one deal differ by less noise.
    """

    def __init__(self, stocks: Array, drawn: tuple[int, int] = (0, 0)) -> None:
        size, depth = stocks.shape
        self._sums = np.zeros((2, size, STOCK + 1), MASK)
        for deals, cards in enumerate((stocks, stocks[:, ::-1])):
            self._sums[deals, :, drawn[deals] + 1 : drawn[deals] + 1 + depth] = cards.cumsum(1, MASK)

    def draw(self, deals: Deals, discards: Array) -> Array:
        top = (deals.me.deals * self._sums.shape[1] + deals.pile) * (STOCK + 1) + deals.me.drawn
        return np.asarray(self._sums.take(top + count(discards)) - self._sums.take(top))


def shuffled(needs: Sequence[Array], rng: np.random.Generator) -> tuple[Deals, Piles]:
    """A fresh deal at each of these scores."""
    size = len(needs[0])
    turn_up = BITS[rng.integers(8, size=size)]
    order = np.where(turn_up[:, None] == BITS, 2, rng.random((size, 32))).argsort(1)
    first, second, stocks, _ = np.split(BITS[order], [HAND_SIZE, 2 * HAND_SIZE, 31], axis=1)
    return Deals.start((first.sum(1), second.sum(1)), turn_up, needs), Piles(stocks)


Decide = Callable[[Deals], tuple[Deals, Array]]
"""Given deals at one step, returns them, or more of them, with an action for each."""

_ROUNDS = (
    (DecisionKind.PROPOSING, DecisionKind.ANSWERING, DecisionKind.DISCARDING, DecisionKind.DISCARDING),
    (DecisionKind.LEADING, DecisionKind.REPLYING),
)


def play_out(
    deals: Deals, piles: Piles, decide: Decide, declares: Callable[[Deals], Array] = Deals.would_declare
) -> Deals:
    """Play every deal until it is settled. They come back in the order of their tags."""
    waiting: dict[int, list[Deals]] = defaultdict(list)
    finished = len(DecisionKind)

    def sort_out(batch: Deals) -> None:
        places = np.where(batch.settled(), finished, batch.steps)
        for place, size in enumerate(np.bincount(places)):
            if size:
                waiting[place].append(batch if size == len(batch) else batch[places == place])

    sort_out(Deals(deals.columns.copy()))
    for steps in _ROUNDS:
        while any(waiting[step] for step in steps):
            for step in filter(waiting.get, steps):
                batch = Deals.join(waiting.pop(step))
                if step >= DecisionKind.LEADING:
                    batch.declare(declares(batch))
                batch, actions = decide(batch)
                sort_out(
                    batch.after(
                        actions, piles.draw(batch, actions) if step is DecisionKind.DISCARDING else None
                    )
                )
    ended = Deals.join(waiting[finished])
    return ended[ended.tag.argsort()]
