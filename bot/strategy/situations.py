"""The public facts of an unsettled deal, boiled down to an index into the table of spectators' chances."""

import numpy as np

from bot.strategy.batch import KING, TRUMPS, Array, Deals, DecisionKind, count

# Coarsest first: a situation that is seldom met borrows from those that differ only in later facts.
SHAPE = (5, 5, 5, 5, 7, 3, 5, 2, 6)


def situations(deals: Deals) -> Array:
    first, dealer = deals.by_role()
    dealer_moves, unchanged = deals.me.deals, deals.exchanges == 0
    if deals.step >= DecisionKind.LEADING:
        talk = 2 + first.closed + 2 * dealer.closed + 2 * unchanged  # who ended it, and any liability
        court = (count(deals.lead - 1) & 7) >= 6
        moment = (deals.lead != 0) * (1 + ((deals.lead & TRUMPS) != 0) + 2 * court)
        detail, answer = dealer_moves, dealer.last_drawn
    else:
        to_draw = (deals.step is DecisionKind.DISCARDING) * dealer_moves
        talk, moment = ~unchanged, deals.steps + to_draw
        detail, answer = deals.turn_up == KING, np.where(to_draw, 2, dealer.last_drawn)
    facts = (
        *(first.needs - 1, dealer.needs - 1, first.tricks, dealer.tricks),
        *(talk, first.declared + 2 * dealer.declared, moment, detail),
        first.last_drawn.astype(np.int64) - answer + 2,
    )
    return np.asarray(np.ravel_multi_index(facts, SHAPE, mode="clip"))
