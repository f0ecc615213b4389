"""What the mover sees of each deal, as the inputs of a network, and the choices that they have.

Side suits are sorted, longest first, so that a hand always fits 13 places: five for trumps, five for the
longest side suit, two for the next and one for the last. A card is described by how many higher and lower
cards of its suit are out, that is, may still be in the opponent's hand. Nothing here reads the opponent's
hand or discards.
"""

import numpy as np

from bot.rules.deal import HAND_SIZE
from bot.strategy.batch import CARDS, EXCHANGE, KING, MASK, PLAY, SUIT_SIZE, Array, Deals, DecisionKind, count

PLACE_SUIT = np.array([0] * 5 + [1] * 5 + [2] * 2 + [3])  # (PLACES,)
PLACE_DEPTH = np.array([0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0, 1, 0])  # (PLACES,): 0 for a suit's highest card
PLACES = len(PLACE_SUIT)
SIZES = np.arange(HAND_SIZE + 1, dtype=MASK)[:, None]  # (6, 1): comparing with it gives a row for each

WHOLE_SUIT = 0xFF
SUIT_HOLDINGS = 2**SUIT_SIZE
DISCARDS = 2**HAND_SIZE

# Parlour exchanges can go on far longer than any under club rules, so a network is shown a middling one.
PARLOUR_LEAST_STOCK, PARLOUR_MOST_DRAWN = 7, 9


def _highest_first(holding: int) -> list[int]:
    cards = [1 << bit for bit in reversed(range(SUIT_SIZE)) if holding >> bit & 1]
    return (cards + [0] * HAND_SIZE)[:HAND_SIZE]


# Lookup tables, by a suit's byte.
_NTH_HIGHEST = np.array(
    [_highest_first(each) for each in range(SUIT_HOLDINGS)], np.uint8
).T.copy()  # (5, 256)
_LOWEST_STRENGTH = np.array(
    [(each & -each).bit_length() for each in range(SUIT_HOLDINGS)], np.uint8
)  # (256,)
_DEPTH_OFFSET = (PLACE_DEPTH[:, None] * SUIT_HOLDINGS).astype(np.uint16)  # (PLACES, 1), into the first
_SIDE_SHIFTS = np.arange(SUIT_SIZE, CARDS, SUIT_SIZE, dtype=MASK)[:, None]  # (3, 1)

# A discard is numbered by which of the five cards it throws, a bit for each in the order of the places.
_THROWS = (np.arange(DISCARDS)[:, None] >> np.arange(HAND_SIZE) & 1).astype(np.float32)  # (DISCARDS, 5)
_THROWN = count(np.arange(DISCARDS, dtype=MASK))  # (DISCARDS,): how many
# (DISCARDS, 16): given which of the four pairs of neighbours share a suit, whether it throws from the bottom
_FROM_BELOW = np.array(
    [[not thrown & ~(thrown >> 1) & same for same in range(DISCARDS // 2)] for thrown in range(DISCARDS)]
)


class Features:
    def __init__(self, deals: Deals) -> None:
        self.deals = deals
        me, them = deals.me, deals.them
        self._out = ~(me.hand | me.discarded | me.played | them.played | them.lacks | deals.turn_up)
        self._shifts = _suit_order(deals, self._out)
        self._out_by_suit = self._by_suit(self._out)
        # All of these are (PLACES, deals).
        bits = _NTH_HIGHEST.take(self._by_suit(me.hand)[PLACE_SUIT] + _DEPTH_OFFSET)
        out = self._out_by_suit[PLACE_SUIT]
        self.cards = np.left_shift(bits, self._shifts[PLACE_SUIT], dtype=MASK)  # 0 in an empty place
        self._held = bits != 0
        self._higher = count(out & -bits)
        self._lower = count(out & (bits - 1)) * self._held

    def _by_suit(self, cards: Array) -> Array:
        """(4, deals), uint8: each suit's byte, in the order of the places."""
        return np.right_shift(cards, self._shifts).astype(np.uint8)

    def inputs(self) -> Array:
        """(inputs, deals), uint8. Their order is that of the trained weights, so it must not change."""
        named = self._of_every_step()
        if self.deals.step >= DecisionKind.LEADING:
            named |= self._of_card_play()
        if self.deals.step is DecisionKind.REPLYING:
            named["suit_led"] = self._by_suit(self.deals.lead) != 0
            named["suit_playable"] = self._by_suit(self.deals.playable()) != 0
        rows = [each.reshape(-1, len(self.deals)) for each in named.values()]
        return np.concatenate(rows, dtype=np.uint8, casting="unsafe")

    def _of_every_step(self) -> dict[str, Array]:
        """`card_` has a row for each place, and `suit_` one for each suit."""
        deals, me, them, held = self.deals, self.deals.me, self.deals.them, self._held
        stock = np.maximum(deals.stock, deals.parlour * PARLOUR_LEAST_STOCK)
        my_drawn, their_drawn = (
            np.where(deals.parlour, np.minimum(side.drawn, PARLOUR_MOST_DRAWN), side.drawn)
            for side in (me, them)
        )
        return {
            "card_held": held,
            "card_height": (SUIT_SIZE - 1 - self._higher) * held,
            "card_is_master": held & (self._higher == 0),
            "card_is_master_or_next": held & (self._higher <= 1),
            "card_lower_ones_out": self._lower,
            "suit_cards_out": count(self._out_by_suit),
            "suit_cards_i_discarded": count(self._by_suit(me.discarded)),
            "i_need_1_to_5": me.needs == SIZES[1:],
            "they_need_1_to_5": them.needs == SIZES[1:],
            "i_deal": me.deals,
            "i_hold_the_king": (me.hand & KING) != 0,
            "the_king_is_out": (self._out & KING) != 0,
            "exchanges_over_0_to_2": deals.exchanges > SIZES[:3],
            "stock": stock,
            "stock_at_most_0_2_4_6_8_10": stock <= 2 * SIZES,
            "they_last_drew_over_0_to_4": them.last_drawn > SIZES[:5],
            "they_drew_earlier": their_drawn - them.last_drawn,
            "i_last_drew_over_0_to_3": me.last_drawn > SIZES[:4],
            "i_drew_earlier": my_drawn - me.last_drawn,
        }

    def _of_card_play(self) -> dict[str, Array]:
        deals, me, them = self.deals, self.deals.me, self.deals.them
        they_played = self._by_suit(them.played)
        i_am_liable, they_are_liable = deals.liable(me), deals.liable(them)
        return {
            "suit_none_out": self._out_by_suit == 0,
            "suit_cards_they_played": count(they_played),
            "suit_lowest_they_played": _LOWEST_STRENGTH.take(they_played),
            "suit_they_led": self._by_suit(them.led) != 0,
            "suit_cards_i_played": count(self._by_suit(me.played)),
            "suit_i_am_known_to_lack": self._by_suit(me.lacks) == WHOLE_SUIT,
            "my_tricks_over_0_to_2": me.tricks > SIZES[:3],
            "their_tricks_over_0_to_2": them.tricks > SIZES[:3],
            "i_stood_or_refused": me.closed,
            "they_stood_or_refused": them.closed,
            "i_declared": me.declared,
            "they_still_hold_a_declared_king": (them.declared != 0) & ((self._out & KING) != 0),
            "they_are_liable": they_are_liable,
            "my_vole_would_count": (me.needs > 1) & (them.tricks == 0) & ~they_are_liable,
            "i_am_liable": i_am_liable,
            "their_vole_would_count": (them.needs > 1) & (me.tricks == 0) & ~i_am_liable,
        }

    def choices(self, outputs: Array) -> tuple[Array, Array]:
        """Each choice as a mask, and its merit: both (choices, deals). Minus infinity if not on offer.

        `outputs` is (outputs, deals). A call has one: what exchanging gains. Card play has one for each
        place. A discard has one for each place, and one for each number of cards thrown.
        """
        if self.deals.step <= DecisionKind.ANSWERING:
            calls = np.array([[PLAY], [EXCHANGE]], MASK).repeat(len(self.deals), 1)
            return calls, np.concatenate((np.zeros_like(outputs), outputs))
        if self.deals.step is DecisionKind.DISCARDING:
            return self._discards(outputs)
        return self._runs(outputs)

    def weights(self, choice: Array) -> Array:
        """(outputs, deals), float32: what each output of the network adds to the merit of this choice."""
        if self.deals.step <= DecisionKind.ANSWERING:
            return choice[None].astype(np.float32)
        among = (self.cards & choice) != 0
        if self.deals.step is DecisionKind.DISCARDING:
            return np.concatenate((among, count(choice) == SIZES), dtype=np.float32)
        return np.asarray(among & (self.cards > choice >> 1), np.float32)  # a run's top card

    def _discards(self, outputs: Array) -> tuple[Array, Array]:
        """Nobody gains by throwing a card and keeping a lower one of its suit, so that is not offered."""
        size = len(self.deals)
        places = np.nonzero(self._held.T)[1].reshape(size, HAND_SIZE).T  # (5, deals): where the cards are
        flat = places * size + np.arange(size)
        discards = np.zeros((DISCARDS, size), MASK)
        for nth, card in enumerate(self.cards.take(flat)):
            discards[1 << nth : 2 << nth] = discards[: 1 << nth] | card
        same_suit = ((PLACE_DEPTH[places[1:]] > 0) << np.arange(HAND_SIZE - 1)[:, None]).sum(0)
        fewest, most = self.deals.discard_sizes()
        offered = _FROM_BELOW.take(same_suit, axis=1) & (_THROWN[:, None] <= most)
        offered[0] = fewest == 0
        merits = _THROWS @ outputs.take(flat) + outputs[PLACES:][_THROWN]
        return discards, np.where(offered, merits, -np.inf)

    def _runs(self, outputs: Array) -> tuple[Array, Array]:
        """Cards with none of the opponent's between them are equals: such a run is one choice."""
        runs = self.cards & self.deals.playable()
        offered = runs != 0
        joins = offered[1:] & offered[:-1] & (self._higher[1:] == self._higher[:-1])  # the place before it
        joins[PLACE_DEPTH[1:] == 0] = False
        for place in np.flatnonzero(PLACE_DEPTH)[::-1]:
            runs[place - 1] |= runs[place] * joins[place - 1]
        offered[1:] &= ~joins
        return runs, np.where(offered, outputs, -np.inf)


def _suit_order(deals: Deals, out: Array) -> Array:
    """(4, deals): the shift that reaches each suit's byte. Trumps come first, then the side suits.

    Those are sorted by one packed key: length, holding, what the opponent played, what is out, shift.
    """
    hand, theirs, rest = (
        cards >> _SIDE_SHIFTS & WHOLE_SUIT for cards in (deals.me.hand, deals.them.played, out)
    )
    keys = count(hand).astype(MASK)
    for byte in (hand, theirs, rest):
        keys = keys << SUIT_SIZE | byte
    one, two, three = keys * CARDS | _SIDE_SHIFTS
    first, last = np.maximum(np.maximum(one, two), three), np.minimum(np.minimum(one, two), three)
    middle = one ^ two ^ three ^ first ^ last
    return np.asarray(np.stack((np.zeros_like(one), first, middle, last)) & (CARDS - 1))
