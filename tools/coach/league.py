"""A league of players with planted error rates: does accuracy rank them, and is luck blind to skill?"""

import random
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from bot.club.standings.ratings import Rating, rate
from bot.rules.actions import Action
from bot.rules.game import Game
from bot.rules.seats import SEATS
from bot.rules.views import SeatView
from bot.strategy.batch import Array
from bot.strategy.coach.review import Review, history, luck_of, review
from bot.strategy.master import shipped
from tools.coach.figures import Figure
from tools.strength.common import Mean, self_played

PLAYERS = 30
WORST = 0.3  # the worst player makes this share of their moves at random; the best, none


class Played(NamedTuple):
    players: tuple[int, int]  # a lower number errs less
    game: Game
    review: Review
    seconds: float  # of processor time, for the review


def _fixtures(seed: str, rounds: int) -> tuple[list[str], list[tuple[int, int]]]:
    """Each game's seed and players. In a round everyone has one game, with an opponent drawn by lot."""
    rng = random.Random(seed)
    order = [player for _ in range(rounds) for player in rng.sample(range(PLAYERS), PLAYERS)]
    pairs = list(zip(order[::2], order[1::2], strict=True))
    return [f"{seed} league {number}" for number in range(len(pairs))], pairs


def play_league(seed: str, rounds: int, jobs: int) -> list[Played]:
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(play, *_fixtures(seed, rounds)))


def play(seed: str, pair: tuple[int, int]) -> Played:
    game = _game(seed, pair)
    started = time.process_time()
    return Played(pair, game, review(game), time.process_time() - started)


def _game(seed: str, pair: tuple[int, int]) -> Game:
    rng = random.Random(f"{seed} errors")

    def stray(view: SeatView) -> Action | None:
        errs = rng.random() < WORST * pair[view.seat] / (PLAYERS - 1)
        return rng.choice(view.legal) if errs else None

    *_, game = self_played(shipped(), seed, stray)
    return game


def _lucks(seed: str, pair: tuple[int, int]) -> tuple[float, float]:
    """Over both seats luck is zero by definition, so it is taken for the sides that might be favoured."""
    game = _game(seed, pair)
    luck = 100 * luck_of(history(game))
    return (luck, -luck)[pair[1] < pair[0]], (luck, -luck)[game.deals[0].dealer]


def luck_figures(seed: str, rounds: int, jobs: int) -> Iterator[Figure]:
    """Luck swings by some 50 points a game and is cheap to count, so its league can be a longer one."""
    with ProcessPoolExecutor(jobs) as pool:
        lucks = list(pool.map(_lucks, *_fixtures(seed, rounds)))
    for whose, samples in zip(
        ("the better player", "the first dealer"), zip(*lucks, strict=True), strict=True
    ):
        luck = Mean.of(samples)
        yield Figure(
            f"Luck of {whose}, in points, {len(lucks)} games", f"{luck:.1f}", abs(luck.value) <= luck.margin
        )


def spearman(first: ArrayLike, second: ArrayLike) -> float:
    def ranks(values: ArrayLike) -> Array:
        array = np.asarray(values)
        return np.asarray((array[:, None] > array).sum(1) + (array[:, None] == array).sum(1) / 2)

    return float(np.corrcoef(ranks(first), ranks(second))[0, 1])


def figures(league: list[Played]) -> Iterator[Figure]:
    marks, ratings = np.zeros((PLAYERS, 2)), [Rating()] * PLAYERS
    for players, game, reviewed, _ in league:
        assert game.outcome is not None
        winner, loser = players[game.outcome.winner], players[1 - game.outcome.winner]
        ratings[winner], ratings[loser] = rate(ratings[winner], ratings[loser])
        for seat in SEATS:
            marks[players[seat]] += reviewed.marks(seat)
    skill, accuracy = -np.arange(PLAYERS), 100 * marks[:, 0] / marks[:, 1]
    by_accuracy, by_rating = spearman(skill, accuracy), spearman(skill, [rating.mu for rating in ratings])
    yield Figure(
        f"Spearman with skill, {2 * len(league) // PLAYERS} games each",
        f"accuracy {by_accuracy:.3f}, rating {by_rating:.3f}",
        by_accuracy >= 0.9,
    )
    yield Figure("Accuracy of the best and the worst player", f"{accuracy[0]:.1f}, {accuracy[-1]:.1f}")
    luckier_won = Mean.of(
        [100 * (each.review.luck[each.game.outcome.winner] > 0) for each in league if each.game.outcome]
    )
    yield Figure("Games won by the luckier player, %", f"{luckier_won:.0f}")
    seconds = [each.seconds for each in league]
    yield Figure(
        f"A review, seconds of processor time, {len(league)} games",
        f"median {np.median(seconds):.2f}, longest {max(seconds):.2f}",
        max(seconds) <= 3,
    )
