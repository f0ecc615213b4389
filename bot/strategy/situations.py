"""The public facts of an unsettled deal, boiled down to an index into the table of spectators' chances."""

import numpy as np

from bot.strategy.batch import KING, SUIT_SIZE, TRUMPS, Array, Deals, DecisionKind, place_of

# How many values each fact has, the coarsest first: a situation that is seldom met borrows from those
# that differ only in later facts.
FACTS = {
    "non_dealer_needs": 5,
    "dealer_needs": 5,
    "non_dealers_tricks": 5,
    "dealers_tricks": 5,
    "talk": 7,  # whether cards were exchanged; in play, also who ended the exchanges
    "king": 3,  # declared by nobody, the non-dealer or the dealer
    "moment": 5,  # the step of the exchange; in play, the kind of card that is led
    "detail": 2,  # whether a king was turned up; in play, whether the dealer is to move
    "draws": 6,  # how many more cards the non-dealer last drew than the dealer
}
SHAPE = tuple(FACTS.values())
_EVEN_DRAWS = 2  # also how many the dealer is expected to draw
_QUEEN = 6  # its place within a suit


def situations(deals: Deals) -> Array:
    first, dealer = deals.by_role()
    dealer_moves, unchanged = deals.me.deals, deals.exchanges == 0
    if deals.step >= DecisionKind.DECLARING:
        talk = 2 + first.closed + 2 * dealer.closed + 2 * unchanged
        honour = place_of(deals.lead) % SUIT_SIZE >= _QUEEN
        moment = (deals.lead != 0) * (1 + ((deals.lead & TRUMPS) != 0) + 2 * honour)
        detail, answer = dealer_moves, dealer.last_drawn
    else:
        to_draw = (deals.step is DecisionKind.DISCARDING) * dealer_moves
        talk, moment = ~unchanged, deals.steps + to_draw
        detail, answer = deals.turn_up == KING, np.where(to_draw, _EVEN_DRAWS, dealer.last_drawn)
    facts = (
        *(first.needs - 1, dealer.needs - 1, first.tricks, dealer.tricks),
        *(talk, first.declared + 2 * dealer.declared, moment, detail),
        first.last_drawn.astype(np.int64) - answer + _EVEN_DRAWS,
    )
    return np.asarray(np.ravel_multi_index(facts, SHAPE, mode="clip"))
