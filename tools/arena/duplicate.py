"""Duplicate games: each run of shuffles is played twice, with the seats swapped."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.rules.cards import Cards
from bot.rules.ruleset import GAME_POINTS
from bot.strategy import book
from bot.strategy.batch import EXCHANGE, KING, MASK, PLAY, Array, Deals, DecisionKind, play_out, shuffled
from bot.strategy.encoding import bits, mask
from bot.strategy.master import Master
from tools.arena.common import Mean

PAIRS_AT_ONCE = 4096
TRUMP = "S"  # what a batch's first suit is called when the book is asked


class Player(NamedTuple):
    act: Callable[[Deals, np.random.Generator], Array]
    declares: Callable[[Deals], Array]


def master_player(master: Master) -> Player:
    return Player(master.act, Deals.would_declare)


def always_declares(deals: Deals) -> Array:
    return np.asarray(((deals.me.hand & KING) != 0) & ((deals.me.played | deals.me.declared) == 0))


def _by_the_book(deals: Deals, _: np.random.Generator) -> Array:
    step = deals.step
    cards = deals.playable() if step is DecisionKind.REPLYING else deals.me.hand
    facts = (
        column.tolist() for column in (cards, deals.me.deals, np.minimum(deals.stock, 5), deals.me.tricks)
    )
    return np.array([_book_action(step, *row) for row in zip(*facts, strict=True)], MASK)


@lru_cache(maxsize=1 << 18)
def _cards(held: int) -> Cards:
    return tuple(card for card, bit in bits(TRUMP).items() if held & bit)


def _book_action(step: DecisionKind, held: int, deals: int, most: int, tricks: int) -> int:
    cards = _cards(held)
    match step:
        case DecisionKind.PROPOSING:
            return PLAY if book.stands(cards, TRUMP) else EXCHANGE
        case DecisionKind.ANSWERING:
            return PLAY if book.refuses(cards, TRUMP) else EXCHANGE
        case DecisionKind.DISCARDING:
            return mask(book.discards(cards, TRUMP, 1 - deals, most), TRUMP)
        case DecisionKind.LEADING:
            return bits(TRUMP)[book.leads(cards, TRUMP, tricks)]
    return bits(TRUMP)[book.cheapest(cards, TRUMP)]


CLUB_PLAYER = Player(_by_the_book, always_declares)


def match(first: Player, second: Player, pairs: int, seed: int) -> Mean:
    """The share of the games that the first player wins."""
    shares = []
    for start in range(0, pairs, PAIRS_AT_ONCE):
        size = min(PAIRS_AT_ONCE, pairs - start)
        leading = _games((first, second), size, [seed, start])
        dealing = _games((second, first), size, [seed, start])
        shares.append((leading + 1 - dealing) / 2)
    return Mean.of(np.concatenate(shares))


def _games(players: tuple[Player, Player], size: int, seed: list[int]) -> Array:
    """1 for each game won by the first of the players, who does not deal first."""
    shuffles, rng = np.random.default_rng(seed).spawn(2)
    needs, swapped = np.full((2, size), GAME_POINTS), False

    def decide(deals: Deals) -> tuple[Deals, Array]:
        actions = np.zeros(len(deals), MASK)
        for role, player in enumerate(players):
            if (moves := deals.me.deals == role).any():
                actions[moves] = player.act(deals[moves], rng)
        return deals, actions

    def declares(deals: Deals) -> Array:
        return np.where(deals.me.deals, players[1].declares(deals), players[0].declares(deals))

    while (running := np.asarray(needs.all(0))).any():
        deals, piles = shuffled(
            list(np.maximum(needs, 1)), shuffles
        )  # for finished games too, to keep in step
        needs[:, running] = play_out(deals[running], piles, decide, declares).needs_after()
        needs, players, swapped = needs[::-1], players[::-1], not swapped
    return np.asarray(needs[int(swapped)] == 0, float)
