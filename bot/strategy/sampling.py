"""The hands that the opponent may hold, each as likely as what they said, drew and played makes it.

This is sequential importance sampling. Cards are dealt to the opponent at random and the deal is replayed.
Each world is weighted by the chance that the master, holding those cards, would have done what was seen.
After a reshuffle only the exchanges since are replayed, from a hand that leans to the cards one keeps.
Unless a comment gives another shape, an `Array` here is `(worlds,)`.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bot.rules.actions import Action, Call
from bot.rules.deal import HAND_SIZE
from bot.rules.seats import Seat, other
from bot.rules.views import SeatView
from bot.strategy.batch import BITS, MASK, Array, Deals, DecisionKind, count
from bot.strategy.encoding import action_mask, mask, own_exchanges, own_side, read_seat, since_reshuffle
from bot.strategy.evidence import KEPT, deal_to_opponent, evidence
from bot.strategy.master import Master, draw_rows
from bot.strategy.playout import random_order

SLIPS = 0.02  # how often the opponent is taken to stray from the master's choice
_ENOUGH, _TOO_FEW = 0.04, 0.008  # the effective sample size, as a share of the worlds dealt
_LIGHT = 0.5  # a world with less than this share of the mean weight may be dropped
_CARELESS = 1.0  # the temperature of a player who has little idea


class Worlds(NamedTuple):
    deals: Deals  # the position as it is now, with both hands filled in
    weights: Array

    def resampled(self, size: int, rng: np.random.Generator) -> tuple[Deals, Array]:
        """Systematic resampling: this many equally likely worlds in random order, and which each copies."""
        sums = self.weights.cumsum()
        marks = (np.arange(size) + rng.random()) * sums[-1] / size
        parents = rng.permutation(np.minimum(sums.searchsorted(marks), len(sums) - 1))
        return self.deals[parents], parents


def imagine(
    master: Master, view: SeatView, size: int, rng: np.random.Generator, slips: float = SLIPS
) -> Worlds:
    """Worlds from `size` random deals, or from a few times as many if hardly any fit."""
    facts = evidence(view)

    def weighed(model: Master) -> tuple[Array, ...]:
        found = replay(model, view, *deal_to_opponent(facts, size, rng), rng, slips)
        if _effective(found[2]) > _ENOUGH * size:
            return found
        more = replay(model, view, *deal_to_opponent(facts, size, rng), rng, slips)
        return tuple(map(np.concatenate, zip(found, more, strict=True)))

    hands, discards, weights = weighed(master)
    if slips >= SLIPS and _effective(weights) < _TOO_FEW * size:  # they play nothing like the master
        hands, discards, weights = weighed(replace(master, temperature=_CARELESS))
    if not weights.any():  # nothing explains their play: go by the rules alone
        received, weights = deal_to_opponent(facts._replace(draws=[HAND_SIZE]), size, rng)
        hands = received[0]
        spare = random_order(rng, MASK(facts.unseen) & ~hands)
        discards = spare[:, : sum(facts.draws[1:])].sum(1, MASK)
    return Worlds(filled_in(view, hands, discards), weights)


def _effective(weights: Array) -> float:
    """Kish's effective sample size: how many equally likely worlds these are worth."""
    return float(weights.sum() ** 2 / (weights @ weights)) if weights.any() else 0


def filled_in(view: SeatView, hands: Array, discards: Array) -> Deals:
    """The position with each of these hands, less the cards played, given to the opponent."""
    deals = read_seat(view)[np.zeros(len(hands), int)]
    opponent = deals.them if own_side(view, deals) is deals.me else deals.me
    opponent.hand[:], opponent.discarded[:] = hands & ~opponent.played, discards
    return deals


def _events(view: SeatView) -> Iterator[tuple[Seat, Action | int]]:
    """Each turn that was taken: a call, a card, or how many cards were exchanged."""
    deal = view.public.deal
    for seat, what in since_reshuffle(deal):
        if what is not Call.KING:
            yield seat, what
        elif view.public.rules.parlour and seat == deal.dealer:
            yield seat, Call.READY  # `replay` declares the king, and this ends the dealer's turn
    for trick in deal.tricks:
        yield from ((trick.leader, trick.lead), (other(trick.leader), trick.reply))
    if deal.lead and view.public.turn is not None:
        yield other(view.public.turn), deal.lead


def _opening(view: SeatView, theirs: Array) -> Deals:
    deal, trump = view.public.deal, view.public.deal.trump
    hand = mask(view.hand, trump) | int(own_side(view, now := read_seat(view)).played[0])
    for discarded, drawn in own_exchanges(view):
        hand ^= mask(discarded + drawn, trump)
    seats = other(deal.dealer), deal.dealer
    hands = [np.full(len(theirs), hand) if seat == view.seat else theirs for seat in seats]
    needs = [view.public.rules.target - view.public.score[seat] + deal.points[seat] for seat in seats]
    deals = Deals.start(hands, now.turn_up.repeat(len(theirs)), needs, parlour=view.public.rules.parlour)
    for seat, what in deal.said[: len(deal.said) - len(since_reshuffle(deal))]:
        if isinstance(what, int):
            side = deals.them if seat == deal.dealer else deals.me
            side.last_drawn[:] = what
            side.drawn += what
            deals.exchanges += side.deals
    return deals


def _seasoned(view: SeatView, hands: Array) -> Array:
    """How likely each of these is to be a hand that has come through a whole stock's exchanges."""
    trump, earlier = view.public.deal.trump, view.exchanges[: len(view.exchanges) - len(own_exchanges(view))]
    thrown = mask({card for exchange in earlier for card in exchange.discarded}, trump)
    odds = np.where(BITS & thrown, KEPT.min(), KEPT)
    return np.asarray(np.where(hands[:, None] & BITS, odds, 1).prod(1))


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
    deals, own, draws = _opening(view, received[0]), iter(own_exchanges(view)), 0
    if deal.reshuffles:
        weights = weights * _seasoned(view, received[0])
    for seat, what in _events(view):
        deals, weights = deals[weights > 0], weights[weights > 0]
        if not len(deals):
            return deals.me.hand, deals.me.hand, weights
        if deals.step >= DecisionKind.DECLARING and not deals.me.played[0]:
            if (seat, Call.KING) in deal.said:
                deals.declare(deals.me.declared == 0)
            elif seat != view.seat:
                weights = weights * np.where(deals.would_declare(), slips, 1)
        drawn = np.zeros(len(deals), MASK)
        if not isinstance(what, int):
            actions = np.full(len(deals), action_mask(what, trump), MASK)
            if seat != view.seat:
                weights = weights * _likelihood(master, deals, actions, slips)
        elif seat == view.seat:
            discarded, taken = next(own)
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
    """Russian roulette: drop most of the light worlds, and make the rest of them heavier to match."""
    least = _LIGHT * weights.mean()
    return np.where(weights >= least, weights, least * (rng.random(len(weights)) * least < weights))
