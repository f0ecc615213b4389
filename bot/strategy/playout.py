"""Dealing a batch of deals, and playing it out."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from bot.rules.deal import HAND_SIZE
from bot.strategy.batch import BITS, CARDS, MASK, STOCK, SUIT_SIZE, Array, Deals, DecisionKind, count


def random_order(rng: np.random.Generator, *sets: Array) -> Array:
    """(deals, 32): the cards of the first set shuffled, then those of the next, and last all the others."""
    keys = rng.random((len(sets[0]), CARDS), np.float32)
    for nth, cards in enumerate(reversed(sets), 1):
        keys -= 2 * nth * ((cards[:, None] & BITS) != 0)
    return np.asarray(BITS[keys.argsort(1)])


class Piles:
    """The stocks behind a batch of deals. The non-dealer draws from the top and the dealer from the bottom.

    That changes no odds, and one player's choice then leaves the other's luck alone, so that two
    choices compared on one deal differ by less noise (common random numbers).
    """

    def __init__(self, stocks: Array, rng: np.random.Generator, drawn: tuple[int, int] = (0, 0)) -> None:
        """`stocks` is (piles, cards left), after the non-dealer and the dealer have `drawn` so many."""
        size, depth = stocks.shape
        self._rng = rng
        self._tops = np.zeros((2, size, STOCK + 1), MASK)  # [dealer, pile, n]: their first n cards
        for dealer, cards in enumerate((stocks, stocks[:, ::-1])):
            self._tops[dealer, :, drawn[dealer] + 1 : drawn[dealer] + 1 + depth] = cards.cumsum(1, MASK)

    def after(self, deals: Deals, actions: Array) -> Deals:
        """`Deals.after`, with any discard replaced from these stocks."""
        return deals.after(
            actions, self._draw(deals, actions) if deals.step is DecisionKind.DISCARDING else None
        )

    def _draw(self, deals: Deals, discards: Array) -> Array:
        wanted = count(discards)
        top = (deals.me.deals * self._tops.shape[1] + deals.pile) * (STOCK + 1) + deals.me.drawn
        drawn: Array = self._tops.take(top + wanted, mode="clip") - self._tops.take(top, mode="clip")
        if (reshuffled := deals.me.drawn + deals.them.drawn + wanted > STOCK).any():
            late = deals[reshuffled]
            order = random_order(self._rng, late.in_stock(), late.old_discards())
            drawn[reshuffled] = (order * (np.arange(CARDS) < wanted[reshuffled, None])).sum(1)
        return drawn


def shuffled(
    needs: Sequence[Array], rng: np.random.Generator, *, parlour: bool = False
) -> tuple[Deals, Piles]:
    """A fresh deal at each of these scores: what the non-dealer needs, and what the dealer does."""
    turn_up = BITS[rng.integers(SUIT_SIZE, size=len(needs[0]))]
    first, second, stocks, _ = np.split(random_order(rng, ~turn_up), [HAND_SIZE, 2 * HAND_SIZE, -1], axis=1)
    deals = Deals.start((first.sum(1), second.sum(1)), turn_up, needs, parlour=parlour)
    return deals, Piles(stocks, rng.spawn(1)[0])


def stocks(worlds: Deals, rng: np.random.Generator) -> Piles:
    """A shuffled stock for each of these worlds of one position, which are numbered to draw from it."""
    worlds.pile[:] = np.arange(len(worlds))
    first, dealer = worlds.by_role()
    drawn = int(first.drawn[0]), int(dealer.drawn[0])
    if worlds.step > DecisionKind.DISCARDING or sum(drawn) >= STOCK:
        return Piles(np.zeros((1, 0), MASK), rng)
    return Piles(random_order(rng, worlds.in_stock())[:, : worlds.stock[0]], rng, drawn)


Decide = Callable[[Deals], tuple[Deals, Array]]
"""Given deals at one step, returns them, or more of them, with an action for each."""

# All the exchanges are finished before any card is played, which keeps the batches large.
_ROUNDS = (
    (DecisionKind.PROPOSING, DecisionKind.ANSWERING, DecisionKind.DISCARDING, DecisionKind.DISCARDING),
    (DecisionKind.DECLARING, DecisionKind.LEADING, DecisionKind.REPLYING),
)
_SETTLED = len(DecisionKind)


def play_out(
    deals: Deals, piles: Piles, decide: Decide, declares: Callable[[Deals], Array] = Deals.would_declare
) -> Deals:
    """Play every deal until it is settled. They come back in the order of their tags."""
    waiting: dict[int, list[Deals]] = defaultdict(list)  # by step

    def sort_out(batch: Deals) -> None:
        places = np.where(batch.settled(), _SETTLED, batch.steps)
        for place, size in enumerate(np.bincount(places)):
            if size:
                waiting[place].append(batch if size == len(batch) else batch[places == place])

    sort_out(Deals(deals.columns.copy()))
    for steps in _ROUNDS:
        while any(waiting[step] for step in steps):
            for step in filter(waiting.get, steps):
                batch = Deals.join(waiting.pop(step))
                if step >= DecisionKind.DECLARING:
                    batch.declare(declares(batch))
                if step is DecisionKind.DECLARING:
                    sort_out(batch.after(np.zeros(len(batch), MASK)))
                else:
                    sort_out(piles.after(*decide(batch)))
    ended = Deals.join(waiting[_SETTLED])
    return ended[ended.tag.argsort()]
