"""The hands that the opponent may hold, each as likely as what they said, drew and played makes it.

Cards are dealt to them at random and the deal is replayed. Each world is weighted by the chance that the
master, holding those cards, would have done what was seen. Club rules only.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bot.rules.actions import Action, Call
from bot.rules.deal import HAND_SIZE
from bot.rules.seats import Seat, other
from bot.rules.views import SeatView
from bot.strategy.batch import BITS, KING, MASK, Array, Deals, DecisionKind, Piles, count
from bot.strategy.encoding import action_mask, mask, own_side, read_seat
from bot.strategy.master import Master, draw_rows

SLIPS = 0.02  # how often the opponent is taken to stray from the master's choice
_ENOUGH, _TOO_FEW = 0.04, 0.008  # worlds that count, as a share of those dealt
_CARELESS = 1.0  # the temperature of a player who has little idea

# A rough chance that a card is kept through an exchange. It steers the dealing and is weighted out again.
_KEPT = np.array([1.0] * 8 + [0.1, 0.1, 0.1, 0.12, 0.15, 0.3, 0.6, 1] * 3)


class Worlds(NamedTuple):
    deals: Deals  # the position as it is now, with both hands filled in
    weights: Array

    def resampled(self, size: int, rng: np.random.Generator) -> tuple[Deals, Array]:
        """This many equally likely worlds in random order, and which of ours each one copies."""
        sums = self.weights.cumsum()
        marks = (np.arange(size) + rng.random()) * sums[-1] / size
        parents = rng.permutation(np.minimum(sums.searchsorted(marks), len(sums) - 1))
        return self.deals[parents], parents


class Evidence(NamedTuple):
    """What the seat knows for certain about the opponent's cards."""

    unseen: int  # every card that can have passed through their hand
    shown: int  # played or declared
    lacks: int  # not among their last five, by the duty to follow and to win
    draws: list[int]  # how many cards they took each time, starting with the five dealt


def imagine(
    master: Master, view: SeatView, size: int, rng: np.random.Generator, slips: float = SLIPS
) -> Worlds:
    """Worlds from `size` random deals, or from a few times as many if hardly any fit."""
    facts = evidence(view)

    def weighed(model: Master) -> tuple[Array, ...]:
        found = replay(model, view, *_deal_to_opponent(facts, size, rng), rng, slips)
        if _effective(found[2]) > _ENOUGH * size:
            return found
        more = replay(model, view, *_deal_to_opponent(facts, size, rng), rng, slips)
        return tuple(map(np.concatenate, zip(found, more, strict=True)))

    hands, discards, weights = weighed(master)
    if slips >= SLIPS and _effective(weights) < _TOO_FEW * size:  # they play nothing like the master
        hands, discards, weights = weighed(replace(master, temperature=_CARELESS))
    if not weights.any():  # nothing explains their play: go by the rules alone
        received, weights = _deal_to_opponent(facts._replace(draws=[HAND_SIZE]), size, rng)
        hands = received[0]
        spare = random_order(MASK(facts.unseen) & ~hands, rng)
        discards = spare[:, : sum(facts.draws[1:])].sum(1, MASK)
    return Worlds(filled_in(view, hands, discards), weights)


def _effective(weights: Array) -> float:
    """How many equally likely worlds these are worth."""
    return float(weights.sum() ** 2 / (weights @ weights)) if weights.any() else 0


def filled_in(view: SeatView, hands: Array, discards: Array) -> Deals:
    """The position with each of these hands, less the cards played, given to the opponent."""
    deals = read_seat(view)[np.zeros(len(hands), int)]
    opponent = deals.them if own_side(view, deals) is deals.me else deals.me
    opponent.hand[:], opponent.discarded[:] = hands & ~opponent.played, discards
    return deals


def evidence(view: SeatView) -> Evidence:
    deals = read_seat(view)
    own = own_side(view, deals)
    opponent = deals.them if own is deals.me else deals.me
    unseen = ~(own.hand | own.discarded | own.played | deals.turn_up)
    shown = opponent.played | opponent.declared * KING
    lacks = opponent.lacks & ~shown
    if not _shut_out_of_trumps(view):
        lacks &= ~KING  # they may have concealed it
    draws = [what for seat, what in view.public.deal.said if seat != view.seat and isinstance(what, int)]
    return Evidence(int(unseen[0]), int(shown[0]), int(lacks[0]), [HAND_SIZE, *filter(None, draws)])


def _shut_out_of_trumps(view: SeatView) -> bool:
    """Whether the opponent has lost a trick that the king of trumps would have had to take."""
    trump = view.public.deal.trump
    return any(
        leader == winner == view.seat and (lead.suit == trump or reply.suit != lead.suit)
        for leader, lead, reply, winner in view.public.deal.tricks
    )


def stocks(deals: Deals, rng: np.random.Generator) -> Piles:
    """A shuffled stock for each of these worlds of one position, which are numbered to draw from it."""
    deals.pile[:] = np.arange(len(deals))
    if deals.step >= DecisionKind.LEADING:
        return Piles(np.zeros((0, 0), MASK))
    me, them = deals.me, deals.them
    left = ~(me.hand | me.discarded | them.hand | them.discarded | deals.turn_up)
    first, second = (them, me) if me.deals[0] else (me, them)
    return Piles(random_order(left, rng), (int(first.drawn[0]), int(second.drawn[0])))


def random_order(sets: Array, rng: np.random.Generator) -> Array:
    """The cards of each of these equally large sets, shuffled: a row for each."""
    keys = rng.random((len(sets), 32), np.float32) + 2 * ((sets[:, None] & BITS) == 0)
    return np.asarray(BITS[keys.argsort(1)[:, : count(sets[0])]])


def _deal_to_opponent(facts: Evidence, size: int, rng: np.random.Generator) -> tuple[list[Array], Array]:
    """The cards of each of their draws, and weights that undo the steering towards what they have shown."""
    late, early = facts.draws[-1], sum(facts.draws[:-1])
    weights, free_late, free_early = np.ones(size), np.full(size, late), np.full(size, early)
    last = np.zeros(size, MASK)
    for place in np.flatnonzero(BITS & facts.shown):
        room = free_late + _KEPT[place] * free_early
        is_late = rng.random(size) * room < free_late
        weights *= room / np.where(is_late, 1, _KEPT[place])
        last |= is_late * BITS[place]
        free_late, free_early = free_late - is_late, free_early - ~is_late
    unknown = facts.unseen & ~facts.shown
    allowed = random_order(np.full(size, unknown & ~facts.lacks, MASK), rng)
    for nth in range(late):
        odds = max(allowed.shape[1] - nth, 0) / (unknown.bit_count() - nth)
        weights *= np.where(nth < free_late, odds, 1)
        if odds:
            last |= (nth < free_late) * allowed[:, nth]
    if not early:
        return [last], weights
    keys = rng.random((size, 32), np.float32) - ((BITS & facts.shown) != 0)
    keys += 4 * (((MASK(facts.unseen) & ~last)[:, None] & BITS) == 0)
    earlier = rng.permuted(BITS[keys.argsort(1)[:, :early]], axis=1)
    parts = np.split(earlier, np.cumsum(facts.draws[:-2], dtype=int), axis=1)
    return [*(part.sum(1, MASK) for part in parts), last], weights


def _events(view: SeatView) -> Iterator[tuple[Seat, Action | int]]:
    deal = view.public.deal
    yield from (said for said in deal.said if said.what is not Call.KING)
    for trick in deal.tricks:
        yield from ((trick.leader, trick.lead), (other(trick.leader), trick.reply))
    if deal.lead and view.public.turn is not None:
        yield other(view.public.turn), deal.lead


def _opening(view: SeatView, theirs: Array) -> Deals:
    deal, trump = view.public.deal, view.public.deal.trump
    hand = mask(view.hand, trump) | int(own_side(view, now := read_seat(view)).played[0])
    for discarded, drawn in view.exchanges:
        hand ^= mask(discarded + drawn, trump)
    seats = other(deal.dealer), deal.dealer
    hands = [np.full(len(theirs), hand) if seat == view.seat else theirs for seat in seats]
    needs = [view.public.rules.target - view.public.score[seat] + deal.points[seat] for seat in seats]
    return Deals.start(hands, now.turn_up.repeat(len(theirs)), needs)


def replay(
    master: Master,
    view: SeatView,
    received: list[Array],
    weights: Array,
    rng: np.random.Generator,
    slips: float,
) -> tuple[Array, Array, Array]:
    """The opponent's last five cards, their discards and the weight, in each world that fits the deal."""
    deal, facts, trump = view.public.deal, evidence(view), view.public.deal.trump
    deals, own_exchanges, draws = _opening(view, received[0]), iter(view.exchanges), 0
    for seat, what in _events(view):
        deals, weights = deals[weights > 0], weights[weights > 0]
        if not len(deals):
            return deals.me.hand, deals.me.hand, weights
        if deals.step >= DecisionKind.LEADING and not deals.me.played[0]:
            if (seat, Call.KING) in deal.said:
                deals.declare(np.ones(len(deals), bool))
            elif seat != view.seat:
                weights = weights * np.where(deals.would_declare(), slips, 1)
        drawn = np.zeros(len(deals), MASK)
        if not isinstance(what, int):
            actions = np.full(len(deals), action_mask(what, trump), MASK)
            if seat != view.seat:
                weights = weights * _likelihood(master, deals, actions, slips)
        elif seat == view.seat:
            discarded, taken = next(own_exchanges)
            actions, drawn = drawn + mask(discarded, trump), drawn + mask(taken, trump)
        else:
            draws += what > 0
            must_go = facts.lacks if draws == len(received) - 1 else 0
            actions, likelihood = _some_discard(master, deals, what, facts.shown, must_go, rng, slips)
            weights, drawn = weights * likelihood, received[draws][deals.tag] if what else drawn
        deals = deals.after(actions, drawn)
        if slips and seat != view.seat and weights.any():
            weights = _thinned(weights, rng)
    opponent = deals.them if view.public.turn == view.seat else deals.me
    alive = weights > 0
    return (opponent.hand | opponent.played)[alive], opponent.discarded[alive], weights[alive]


def _likelihood(master: Master, deals: Deals, actions: Array, slips: float) -> Array:
    choices = master.judge(deals)
    chances = master.chances(choices, slips)
    if deals.step < DecisionKind.LEADING:
        return np.asarray((chances * (choices.masks == actions)).sum(0))
    return np.asarray(
        (chances * ((choices.masks & actions) != 0) / np.maximum(count(choices.masks), 1)).sum(0)
    )


def _some_discard(
    master: Master,
    deals: Deals,
    size: int,
    kept: int,
    must_go: int,
    rng: np.random.Generator,
    slips: float,
) -> tuple[Array, Array]:
    """A discard that fits the facts, and the chance of their making any such."""
    choices = master.judge(deals)
    fits = (count(choices.masks) == size) & ((choices.masks & kept) == 0)
    fits &= (deals.me.hand & ~choices.masks & must_go) == 0
    chances = master.chances(choices, slips) * fits
    return choices.at(draw_rows(chances, rng)), chances.sum(0)


def _thinned(weights: Array, rng: np.random.Generator) -> Array:
    """Drop most of the light worlds, and make the rest of them heavier to match."""
    least = 0.5 * weights.mean()
    return np.where(weights >= least, weights, least * (rng.random(len(weights)) * least < weights))
