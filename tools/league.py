"""Chooses the rating parameters by simulated leagues:  python -m tools.league [--search]

Each league has players of evenly spread strength who meet at random. Every game is first predicted
from the ratings so far, and the predictions are scored by log-loss, first games included.
"""

import argparse
import math
import random
import statistics
from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.club.standings.ratings import MODEL, Rating, rate

PLAYERS, GAMES_EACH = 30, 200
SPREADS = (0.65, 0.80)  # how often the best player beats the worst
COIN = math.log(2)

Games = list[tuple[int, int]]  # winner, loser


class Run(NamedTuple):
    log_loss: float
    last_gain: float  # what a win was worth toward the end, on average


def league(seed: int, spread: float) -> Games:
    rng, widest = random.Random(f"{seed} {spread}"), math.log(spread / (1 - spread))
    games = []
    for _ in range(PLAYERS * GAMES_EACH // 2):
        first, second = rng.sample(range(PLAYERS), 2)
        first_wins = rng.random() < _logistic(widest * (first - second) / (PLAYERS - 1))
        games.append((first, second) if first_wins else (second, first))
    return games


def _logistic(advantage: float) -> float:
    return 1 / (1 + math.exp(-advantage))


def run_ours(games: Games, model: PlackettLuce = MODEL) -> Run:
    ratings, losses, gains = [Rating()] * PLAYERS, [], []
    for winner, loser in games:
        first, second = ratings[winner], ratings[loser]
        noise = math.sqrt(2 * model.beta**2 + first.sigma**2 + second.sigma**2)  # as in the model's update
        losses.append(-math.log(_logistic((first.mu - second.mu) / noise)))
        ratings[winner], ratings[loser] = rate(first, second, model)
        gains.append(ratings[winner].mu - first.mu)
    return Run(statistics.fmean(losses), statistics.fmean(gains[-300:]))


def run_elo(games: Games, k: float = 32) -> Run:
    ratings, losses, gains = [1500.0] * PLAYERS, [], []
    for winner, loser in games:
        expected = 1 / (1 + 10 ** ((ratings[loser] - ratings[winner]) / 400))
        losses.append(-math.log(expected))
        gains.append(k * (1 - expected))
        ratings[winner] += gains[-1]
        ratings[loser] -= gains[-1]
    return Run(statistics.fmean(losses), statistics.fmean(gains[-300:]))


def _summary(run: Callable[[Games], Run], seeds: range) -> Iterator[str]:
    for spread in SPREADS:
        losses, gains = zip(*(run(league(seed, spread)) for seed in seeds), strict=True)
        margin = 1.96 * statistics.stdev(losses) / math.sqrt(len(seeds))
        yield f"{statistics.fmean(losses):.4f} ± {margin:.4f}, a win {statistics.fmean(gains):+.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--search", action="store_true", help="try a grid of parameters, on other seeds")
    print("| Model |", " | ".join(f"Best beats worst {spread:.0%}" for spread in SPREADS), "|")
    print(f"| A coin | {COIN:.4f} | {COIN:.4f} |")
    if parser.parse_args().search:
        for beta, tau in product((200, 300, 400, 500, 700), (2, 5, 10)):
            model = PlackettLuce(mu=Rating().mu, sigma=Rating().sigma, beta=beta, tau=tau)
            results = _summary(lambda games: run_ours(games, model), range(1000, 1010))  # noqa: B023
            print(f"| beta {beta}, tau {tau} |", " | ".join(results), "|", flush=True)
    else:
        for name, run in (("Elo, K = 32", run_elo), ("Ours", run_ours)):
            print(f"| {name} |", " | ".join(_summary(run, range(40))), "|")


if __name__ == "__main__":
    main()
