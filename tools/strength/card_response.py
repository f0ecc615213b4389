"""The best response in card play: what a player gains who knows the master's strategy, but not its cards.

The whole tree is searched against every hand that the master may hold. If no cards were exchanged,
those hands are listed in full and the result is exact. After an exchange its discards make them too many,
so the response is fitted to a sample: its gain on that sample errs high, and on a second sample low.
"""

from collections.abc import Iterator
from itertools import combinations, count
from typing import NamedTuple

import numpy as np

from bot.rules.deal import HAND_SIZE, Phase
from bot.rules.seats import SEATS
from bot.rules.views import SeatView, seat_view
from bot.strategy import batch
from bot.strategy.batch import BITS, CARDS, MASK, Array, Deals
from bot.strategy.evidence import evidence
from bot.strategy.master import Master
from bot.strategy.sampling import filled_in, imagine, replay
from tools.strength.common import self_played
from tools.strength.open_cards import settle_early

_MAX_BATCH = 60_000


class Gain(NamedTuple):
    """In points, where a point is the winning chance that it is worth at that score."""

    at_least: float
    at_most: float
    exact: bool


def openings(master: Master, seed: int) -> Iterator[SeatView]:
    """Views of the master's own games as card play is about to start, the seats in turn."""
    for number in count():
        before = None
        for game in self_played(master, f"{seed} {number}"):
            if game.turn is not None and game.deal.phase is Phase.PLAYING and before is not Phase.PLAYING:
                yield seat_view(game, SEATS[number % 2])
            before = game.deal.phase


def gain(
    master: Master, view: SeatView, sample: int, rng: np.random.Generator, *, exact: bool = True
) -> Gain:
    exact = exact and not view.public.deal.exchanges
    if exact:
        unseen = BITS[(BITS & evidence(view).unseen) != 0].tolist()
        every_hand = np.array(list(map(sum, combinations(unseen, HAND_SIZE))), MASK)
        hands, discards, weights = replay(master, view, [every_hand], np.ones(len(every_hand)), rng, 0)
        deals, fitted, held_out = filled_in(view, hands, discards), weights, weights
    else:
        (first, fitted), (second, held_out) = (_sample(master, view, sample, rng) for _ in range(2))
        deals = Deals.join([first, second])
        fitted, held_out = np.pad(fitted, (0, len(second))), np.pad(held_out, (len(first), 0))
    best, own = respond(master, deals, fitted, dealer=view.seat == view.public.deal.dealer)
    gains = (best - own) / master.point_worth(deals)
    return Gain(float(np.average(gains, weights=held_out)), float(np.average(gains, weights=fitted)), exact)


def _sample(master: Master, view: SeatView, size: int, rng: np.random.Generator) -> tuple[Deals, Array]:
    worlds = imagine(master, view, 8 * size, rng, slips=0)
    parents, copies = np.unique(worlds.resampled(size, rng)[1], return_counts=True)
    return worlds.deals[parents], copies.astype(float)


def respond(master: Master, deals: Deals, weights: Array, *, dealer: bool) -> tuple[Array, Array]:
    """The responder's winning chance in each world, by the best response and by the master's own play.

    The responder declares the king as the master does; the local best response tests that choice.
    """

    def search(deals: Deals, weights: Array, paths: Array) -> Array:
        """`paths` numbers what the responder has seen: they must choose alike in worlds with one number.

        Expectimax over information sets. It returns (2, deals): by the best response, and by the master.
        """
        values = np.empty((2, len(deals)))
        settled = settle_early(deals)
        chances = master.final_chance(deals[settled])
        values[:, settled] = 1 - chances if dealer else chances
        for rows in _parts(np.flatnonzero(~settled), paths):
            values[:, rows] = branch(deals[rows], weights[rows], paths[rows])
        return values

    def branch(deals: Deals, weights: Array, paths: Array) -> Array:
        declaring = deals.would_declare()
        deals.declare(declaring)
        responds = deals.me.deals == dealer
        _, firsts, nodes = np.unique(2 * paths + declaring, return_index=True, return_inverse=True)
        asked, copies = np.unique(
            np.where(responds, firsts[nodes], np.arange(len(deals))), return_inverse=True
        )
        cards, odds = (part[:, copies] for part in card_chances(master, deals[asked]))
        nth, parents = np.nonzero((cards != 0) & (responds | (odds > 0)))
        cards, odds = cards[nth, parents], odds[nth, parents]
        edges = nodes[parents] * CARDS + batch.place_of(cards)
        reach = weights[parents] * np.where(responds[parents], 1, odds)
        best, own = search(deals[parents].after(cards), reach, edges)

        # Where no weighted world tells the cards apart, the master's favourite is played.
        totals = np.bincount(edges, reach * best + 1e-12 * (1 + odds), CARDS * len(firsts)).reshape(-1, CARDS)
        picked = totals.argmax(1)[nodes[parents]] == edges % CARDS
        shares = np.where(responds[parents], picked, odds)
        return np.stack((np.bincount(parents, shares * best), np.bincount(parents, odds * own)))

    best, own = search(Deals(deals.columns.copy()), weights, np.zeros(len(deals), np.int64))
    return best, own


def card_chances(master: Master, deals: Deals) -> tuple[Array, Array]:
    """Each playable card, or 0, and the chance that the master plays it: both (up to 5, deals)."""
    choices = master.judge(deals)
    shares = master.chances(choices) / np.maximum(batch.count(choices.masks), 1)
    left, cards = deals.playable(), []
    while left.any():
        cards.append(left & -left)
        left = left ^ cards[-1]
    odds = np.stack([(shares * ((choices.masks & card) != 0)).sum(0, float) for card in cards])
    return np.stack(cards), odds / odds.sum(0)


def _parts(rows: Array, paths: Array) -> list[Array]:
    """The rows in batches that fit in memory, with no path split between two."""
    if len(rows) <= _MAX_BATCH:
        return [rows] if len(rows) else []
    rows = rows[paths[rows].argsort(kind="stable")]
    cuts = np.unique(paths[rows].searchsorted(paths[rows[::_MAX_BATCH]]))
    return np.split(rows, cuts[1:])
