"""Duplicate games: each run of shuffles is played twice, with the seats swapped."""

import numpy as np

from bot.rules.ruleset import GAME_POINTS
from bot.strategy.batch import MASK, Array, Deals
from bot.strategy.playout import play_out, shuffled
from tools.strength.common import Mean
from tools.strength.players import Player

PAIRS_AT_ONCE = 4096


def match(first: Player, second: Player, pairs: int, seed: int, *, parlour: bool = False) -> Mean:
    """The share of the games that the first player wins."""
    shares = []
    for start in range(0, pairs, PAIRS_AT_ONCE):
        size = min(PAIRS_AT_ONCE, pairs - start)
        leading = _games((first, second), size, [seed, start], parlour=parlour)
        dealing = _games((second, first), size, [seed, start], parlour=parlour)
        shares.append((leading + 1 - dealing) / 2)
    return Mean.of(np.concatenate(shares))


def _games(players: tuple[Player, Player], size: int, seed: list[int], *, parlour: bool) -> Array:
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
        # For finished games too, to keep the two runs of shuffles in step.
        deals, piles = shuffled(list(np.maximum(needs, 1)), shuffles, parlour=parlour)
        needs[:, running] = play_out(deals[running], piles, decide, declares).needs_after()
        needs, players, swapped = needs[::-1], players[::-1], not swapped
    return np.asarray(needs[int(swapped)] == 0, float)
