"""What the mover sees of each deal, as the inputs of a network, and the choices that they have.

Side suits are sorted, longest first, so that a hand always fits 13 places. A card is described by how
many higher and lower cards of its suit the opponent might still hold. Nothing here reads the
opponent's hand or discards.
"""

import numpy as np

from bot.strategy.batch import EXCHANGE, KING, MASK, PLAY, Array, Deals, DecisionKind, count

PLACE_SUIT = np.array([0] * 5 + [1] * 5 + [2] * 2 + [3])
PLACE_DEPTH = np.array([0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0, 1, 0])
PLACES = len(PLACE_SUIT)
SIZES = np.arange(6, dtype=MASK)[:, None]

# For a suit's byte: its highest card, its second highest and so on; and its lowest card's strength.
_NTH = np.array(
    [
        [([1 << bit for bit in range(7, -1, -1) if byte >> bit & 1] + [0] * 5)[nth] for byte in range(256)]
        for nth in range(5)
    ],
    np.uint8,
)
_LOWEST = np.array([(byte & -byte).bit_length() for byte in range(256)], np.uint8)
_NTH_ROW = (PLACE_DEPTH[:, None] * 256).astype(np.uint16)
_SIDE_SHIFTS = np.array([[8], [16], [24]], MASK)

# Which of five cards each of the 32 discards throws; and, given which neighbours share a suit, whether
# it takes from the bottom of each suit.
_THROWS = (np.arange(32)[:, None] >> np.arange(5) & 1).astype(np.float32)
_THROWN = count(np.arange(32, dtype=MASK))
_FROM_BELOW = np.array([[not thrown & ~(thrown >> 1) & same for same in range(16)] for thrown in range(32)])


class Features:
    def __init__(self, deals: Deals) -> None:
        self.deals = deals
        me, them = deals.me, deals.them
        self._out = ~(me.hand | me.discarded | me.played | them.played | them.lacks | deals.turn_up)
        self._shifts = _suit_order(deals, self._out)
        self._out_by_suit = self._by_suit(self._out)
        bits = _NTH.take(self._by_suit(me.hand)[PLACE_SUIT] + _NTH_ROW)
        out = self._out_by_suit[PLACE_SUIT]
        self.cards = np.left_shift(bits, self._shifts[PLACE_SUIT], dtype=MASK)  # 0 in an empty place
        self._held = bits != 0
        self._higher = count(out & -bits)
        self._lower = count(out & (bits - 1)) * self._held

    def _by_suit(self, cards: Array) -> Array:
        return np.right_shift(cards, self._shifts).astype(np.uint8)

    def inputs(self) -> Array:
        """Small whole numbers, a row for each fact."""
        deals, me, them = self.deals, self.deals.me, self.deals.them
        held, higher, out = self._held, self._higher, count(self._out_by_suit)
        facts = [
            *(held, (7 - higher) * held, held & (higher == 0), held & (higher <= 1), self._lower),
            *(out, count(self._by_suit(me.discarded))),
            *(me.needs == SIZES[1:], them.needs == SIZES[1:], me.deals),
            *((me.hand & KING) != 0, (self._out & KING) != 0),
            *(deals.exchanges > SIZES[:3], deals.stock, deals.stock <= 2 * SIZES),
            *(them.last_drawn > SIZES[:5], them.drawn - them.last_drawn),
            *(me.last_drawn > SIZES[:4], me.drawn - me.last_drawn),
        ]
        if deals.step >= DecisionKind.LEADING:
            theirs = self._by_suit(them.played)
            facts += [
                *(out == 0, count(theirs), _LOWEST.take(theirs), self._by_suit(them.led) != 0),
                *(count(self._by_suit(me.played)), self._by_suit(me.lacks) == 0xFF),
                *(me.tricks > SIZES[:3], them.tricks > SIZES[:3], me.closed, them.closed),
                *(me.declared, (them.declared != 0) & ((self._out & KING) != 0)),
            ]
            for side, rival in ((me, them), (them, me)):
                liable = deals.liable(rival)
                facts += [liable, (side.needs > 1) & (rival.tricks == 0) & ~liable]  # a vole would count
        if deals.step is DecisionKind.REPLYING:
            facts += [self._by_suit(deals.lead) != 0, self._by_suit(deals.playable()) != 0]
        rows = [fact.reshape(-1, len(deals)) for fact in facts]
        return np.concatenate(rows, dtype=np.uint8, casting="unsafe")

    def choices(self, outputs: Array) -> tuple[Array, Array]:
        """Each choice as a mask, and its merit by the network's outputs: minus infinity if not on offer."""
        if self.deals.step <= DecisionKind.ANSWERING:
            calls = np.array([[PLAY], [EXCHANGE]], MASK).repeat(len(self.deals), 1)
            return calls, np.concatenate((np.zeros_like(outputs), outputs))
        if self.deals.step is DecisionKind.DISCARDING:
            return self._discards(outputs)
        return self._runs(outputs)

    def weights(self, choice: Array) -> Array:
        """What each output of the network adds to the merit of this choice."""
        if self.deals.step <= DecisionKind.ANSWERING:
            return choice[None].astype(np.float32)
        among = (self.cards & choice) != 0
        if self.deals.step is DecisionKind.DISCARDING:
            return np.concatenate((among, count(choice) == SIZES), dtype=np.float32)
        return np.asarray(among & (self.cards > choice >> 1), np.float32)  # a run's top card

    def _discards(self, outputs: Array) -> tuple[Array, Array]:
        """Nobody gains by throwing a card and keeping a lower one of its suit, so that is not offered."""
        size = len(self.deals)
        places = np.nonzero(self._held.T)[1].reshape(size, 5).T
        flat = places * size + np.arange(size)
        discards = np.zeros((32, size), MASK)
        for nth, card in enumerate(self.cards.take(flat)):
            discards[1 << nth : 2 << nth] = discards[: 1 << nth] | card
        same_suit = ((PLACE_DEPTH[places[1:]] > 0) << np.arange(4)[:, None]).sum(0)
        offered = _FROM_BELOW.take(same_suit, axis=1) & (_THROWN[:, None] <= self.deals.stock)
        offered[0] = self.deals.me.deals
        merits = _THROWS @ outputs.take(flat) + outputs[PLACES:][_THROWN]
        return discards, np.where(offered, merits, -np.inf)

    def _runs(self, outputs: Array) -> tuple[Array, Array]:
        """Cards with none of the opponent's between them are equals: such a run is one choice."""
        runs = self.cards & self.deals.playable()
        offered = runs != 0
        joins = offered[1:] & offered[:-1] & (self._higher[1:] == self._higher[:-1])
        joins[PLACE_DEPTH[1:] == 0] = False
        for place in np.flatnonzero(PLACE_DEPTH)[::-1]:
            runs[place - 1] |= runs[place] * joins[place - 1]
        offered[1:] &= ~joins
        return runs, np.where(offered, outputs, -np.inf)


def _suit_order(deals: Deals, out: Array) -> Array:
    """The shift that reaches each suit's byte: trumps, then the longest and strongest suit first."""
    hand, rest, theirs = (cards >> _SIDE_SHIFTS & 0xFF for cards in (deals.me.hand, out, deals.them.played))
    one, two, three = count(hand).astype(MASK) << 29 | hand << 21 | theirs << 13 | rest << 5 | _SIDE_SHIFTS
    first, last = np.maximum(np.maximum(one, two), three), np.minimum(np.minimum(one, two), three)
    return np.asarray(np.stack((np.zeros_like(one), first, one ^ two ^ three ^ first ^ last, last)) & 31)
