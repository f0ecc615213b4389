"""A week of the daily deals, played by the league's players: does it rank them by skill?"""

import random
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from bot.club.coach.daily_standings import WEEK, week_table
from bot.model.coaching import Finisher
from bot.model.terms import Player
from bot.rules.game import Game
from bot.rules.ruleset import CLUB
from bot.rules.views import seat_view
from bot.strategy.batch import Array
from bot.strategy.coach import duplicate
from bot.strategy.players import Level, choose
from tools.coach.figures import Figure
from tools.coach.league import PLAYERS, WORST, spearman


def play_day(seed: str) -> tuple[Array, float]:
    """(players, 3): the chance given away, the points and the seconds to judge; and the seconds to deal."""
    started = time.process_time()
    deals = duplicate.set_deals(seed, CLUB)
    dealing, results = time.process_time() - started, np.zeros((PLAYERS, 3))
    for deal in deals:
        known: dict[tuple[object, ...], tuple[float, int, float]] = {}  # the same play has the same result
        for player in range(PLAYERS):
            game = _played(deal, WORST * player / (PLAYERS - 1), random.Random(f"{deal.seed} {player}"))
            if game.deal.moves not in known:
                started = time.process_time()
                lost = sum(decision.loss for decision in duplicate.players_decisions(game))
                known[game.deal.moves] = (
                    lost,
                    duplicate.points_made(game.deal.points),
                    time.process_time() - started,
                )
            results[player] += known[game.deal.moves]
    return results, dealing


def _played(deal: duplicate.SetDeal, error_rate: float, rng: random.Random) -> Game:
    game = deal.start
    while game.turn is not None:
        view = seat_view(game, game.turn)
        action = rng.choice(view.legal) if rng.random() < error_rate else choose(view, Level.MASTER, rng)
        game = duplicate.play(deal.seed, game, action)
    return game


def _weeks_points(given_away: Array) -> list[float]:
    """Each player's in the week's table, from (days, players)."""
    finishes = [
        Finisher(Player(player, ""), day, round(lost, 3))
        for (day, player), lost in np.ndenumerate(given_away)
    ]
    return [line.figure for line in sorted(week_table(finishes), key=lambda line: line.player.id)]


def _spread(figures: list[float]) -> str:
    return f"{np.mean(figures):.2f} ({min(figures):.2f} to {max(figures):.2f})"


def figures(seed: str, weeks: int, jobs: int) -> Iterator[Figure]:
    with ProcessPoolExecutor(jobs) as pool:
        results, dealing = zip(
            *pool.map(play_day, (f"{seed} day {day}" for day in range(weeks * WEEK))), strict=True
        )
    skill, by_week = -np.arange(PLAYERS), np.reshape(results, (weeks, WEEK, PLAYERS, 3))
    by_loss = [spearman(skill, -week[..., 0].sum(0)) for week in by_week]
    by_table = [spearman(skill, _weeks_points(week[..., 0])) for week in by_week]
    by_points = [spearman(skill, week[..., 1].sum(0)) for week in by_week]
    yield Figure(
        f"Spearman with skill, a week of daily deals, mean of {weeks}",
        f"week's table {_spread(by_table)}, given away {_spread(by_loss)}, points {_spread(by_points)}",
        bool(np.mean(by_table) >= 0.8),
    )
    judging = np.array(results)[..., 2]
    yield Figure(
        f"A daily result, seconds of processor time, {judging.size} times",
        f"median {np.median(judging):.2f}, longest {judging.max():.2f}",
        bool(judging.max() <= 2),
    )
    yield Figure(
        "Choosing a day's deals, seconds", f"median {np.median(dealing):.2f}, longest {max(dealing):.2f}"
    )
