"""The chance of winning from each score, and from each public situation, as self-play finds them."""

from collections.abc import Iterable
from itertools import product

import numpy as np

from bot.rules.ruleset import GAME_POINTS
from bot.strategy.batch import Array, Deals
from bot.strategy.master import PUBLIC_SCALE, Master
from bot.strategy.playout import play_out, shuffled
from bot.strategy.situations import SHAPE, situations

NEEDS = GAME_POINTS + 1
SCORES = sorted(product(range(1, NEEDS), repeat=2), key=sum)  # those nearest the end first
BORROWED = 30  # deals' worth of trust in the coarser situation
SCORE_FACTS = 3  # the first facts of a situation, which start from the chance at its score
FIRST_GUESS = 50  # deals' worth of belief that a deal is a coin toss for one point
LEAST_ODDS, FLATTENING = 0.002, 0.7  # so that rare and lopsided scores are trained too


class Tally:
    """How often a deal leads from one score to another: what the non-dealer and the dealer need."""

    def __init__(self) -> None:
        self.counts = np.zeros((NEEDS,) * 4)  # by the two needs before, and the two after
        for first, second in SCORES:
            self.counts[first, second, first - 1, second] = self.counts[first, second, first, second - 1] = (
                FIRST_GUESS
            )

    def _shares(self, score: tuple[int, ...]) -> Array:
        """The chance of each next score, once the deal has passed."""
        return np.asarray(self.counts[score].T / self.counts[score].sum())

    def opening(self) -> Array:
        chances = np.zeros((NEEDS, NEEDS))
        chances[0] = 1
        for score in SCORES:
            chances[score] = 1 - (self._shares(score) * chances).sum()
        return chances

    def draw(self, size: int, rng: np.random.Generator) -> tuple[Array, Array]:
        """Scores to play at: more of those that come up often, and of those where a point counts most."""
        visits, opening = np.zeros((NEEDS, NEEDS)), self.opening()
        visits[GAME_POINTS, GAME_POINTS] = 1
        for score in reversed(SCORES):
            visits += visits[score] * self._shares(score)
        odds = (
            visits[1:, 1:] * np.abs(opening[:-1, 1:] - opening[1:, :-1]).T + LEAST_ODDS
        ).ravel() ** FLATTENING
        first, second = np.divmod(rng.choice(odds.size, size, p=odds / odds.sum()), GAME_POINTS)
        return first + 1, second + 1


def counted(before: tuple[Array, Array], ended: Deals) -> Array:
    """What these deals add to a tally's counts."""
    counts = np.zeros((NEEDS,) * 4)
    np.add.at(counts, (*before, *ended.needs_after()), 1)
    return counts


def survey(master: Master, tally: Tally, batches: Iterable[int], rng: np.random.Generator) -> Master:
    """The master with both of its tables of chances taken from its own play, without slips."""
    fresh = Tally()
    fresh.counts /= 2 * FIRST_GUESS
    visits, wins = np.zeros((2, np.prod(SHAPE)), np.float32)
    seen: list[tuple[Array, Array]] = []

    def decide(deals: Deals) -> tuple[Deals, Array]:
        running = deals.me.needs > 0
        seen.append((situations(deals)[running], deals.tag[running]))
        return deals, master.act(deals, rng)

    def declares(deals: Deals) -> Array:
        declaring = deals.would_declare()
        if declaring.any():
            seen.append((situations(deals[declaring]), deals.tag[declaring]))  # as it looked a moment before
        return declaring

    for size in batches:
        needs = tally.draw(size, rng)
        ended = play_out(*shuffled(needs, rng), decide, declares)
        fresh.counts += counted(needs, ended)
        where, tags = map(np.concatenate, zip(*seen, strict=True))
        np.add.at(visits, where, np.float32(1))
        np.add.at(wins, where, master.final_chance(ended)[tags].astype(np.float32))
        seen.clear()
    public = _smoothed(visits.reshape(SHAPE), wins.reshape(SHAPE), fresh.opening())
    return Master(master.networks, fresh.opening(), np.round(public * PUBLIC_SCALE).astype(np.uint8))


def _smoothed(visits: Array, wins: Array, opening: Array) -> Array:
    """(situations,), from two arrays of `SHAPE`: each fact's estimate is shrunk toward the coarser one."""
    chances = opening[1:, 1:, None]
    for depth in range(SCORE_FACTS + 1, len(SHAPE) + 1):
        finer = tuple(range(depth, len(SHAPE)))
        chances = (wins.sum(finer) + BORROWED * chances[..., None]) / (visits.sum(finer) + BORROWED)
    return chances.ravel()
