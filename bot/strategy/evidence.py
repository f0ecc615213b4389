"""What a seat knows for certain of the opponent's cards, and random hands that fit it."""

from typing import NamedTuple

import numpy as np

from bot.rules.deal import HAND_SIZE
from bot.rules.views import SeatView
from bot.strategy.batch import BITS, KING, MASK, Array
from bot.strategy.encoding import own_side, read_seat, since_reshuffle
from bot.strategy.playout import random_order

# (32,): a rough chance that each card is kept through an exchange.
# It steers the dealing, and is weighted out again.
KEPT = np.array([1.0] * 8 + [0.1, 0.1, 0.1, 0.12, 0.15, 0.3, 0.6, 1] * 3)


class Evidence(NamedTuple):
    unseen: int  # every card that can have passed through their hand
    shown: int  # played or declared
    lacks: int  # not among their last five, by the duty to follow and to win
    draws: list[int]  # how many cards they took each time, starting with the five dealt


def evidence(view: SeatView) -> Evidence:
    deals = read_seat(view)
    own = own_side(view, deals)
    opponent = deals.them if own is deals.me else deals.me
    unseen = ~(own.hand | own.discarded | own.played | deals.turn_up)
    shown = opponent.played | opponent.declared * KING
    lacks = opponent.lacks & ~shown
    if not _shut_out_of_trumps(view):
        lacks &= ~KING  # they may have concealed it
    draws = [
        what
        for seat, what in since_reshuffle(view.public.deal)
        if seat != view.seat and isinstance(what, int)
    ]
    return Evidence(int(unseen[0]), int(shown[0]), int(lacks[0]), [HAND_SIZE, *filter(None, draws)])


def _shut_out_of_trumps(view: SeatView) -> bool:
    """Whether the opponent has lost a trick that the king of trumps would have had to take."""
    trump, must_trump = view.public.deal.trump, not view.public.rules.trumping_optional
    return any(
        leader == winner == view.seat and (lead.suit == trump or (must_trump and reply.suit != lead.suit))
        for leader, lead, reply, winner in view.public.deal.tricks
    )


def deal_to_opponent(facts: Evidence, size: int, rng: np.random.Generator) -> tuple[list[Array], Array]:
    """The cards of each of their draws, and weights that undo the steering towards what they have shown."""
    late, early = facts.draws[-1], sum(facts.draws[:-1])
    weights, free_late, free_early = np.ones(size), np.full(size, late), np.full(size, early)
    last = np.zeros(size, MASK)
    for place in np.flatnonzero(BITS & facts.shown):
        room = free_late + KEPT[place] * free_early
        is_late = rng.random(size) * room < free_late
        weights *= room / np.where(is_late, 1, KEPT[place])
        last |= is_late * BITS[place]
        free_late, free_early = free_late - is_late, free_early - ~is_late
    unknown = facts.unseen & ~facts.shown
    possible = unknown & ~facts.lacks
    allowed = random_order(rng, np.full(size, possible, MASK))  # (worlds, 32)
    for nth in range(late):
        odds = max(possible.bit_count() - nth, 0) / (unknown.bit_count() - nth)
        weights *= np.where(nth < free_late, odds, 1)
        if odds:
            last |= (nth < free_late) * allowed[:, nth]
    if not early:
        return [last], weights
    order = random_order(rng, MASK(facts.shown) & ~last, MASK(unknown) & ~last)
    earlier = rng.permuted(order[:, :early], axis=1)  # (worlds, early)
    parts = np.split(earlier, np.cumsum(facts.draws[:-2], dtype=int), axis=1)
    return [*(part.sum(1, MASK) for part in parts), last], weights
