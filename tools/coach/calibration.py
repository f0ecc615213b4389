"""The master's own games: are the chances that we show true, and are its choices called mistakes?"""

import random
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from bot.rules.deal import Phase
from bot.rules.game import Game
from bot.rules.ruleset import GAME_POINTS, Rules
from bot.rules.seats import other
from bot.rules.views import public_view
from bot.strategy.coach.choices import choice_of, ranked
from bot.strategy.coach.review import history, is_open, moves_of
from bot.strategy.master import shipped
from bot.strategy.playout import shuffled
from bot.strategy.values import public_chance
from tools.coach.figures import Figure
from tools.strength.common import self_played

JUDGED = 0.2  # the share of decisions that are judged: those of one deal are much alike
DEALS_AT_EACH_SCORE = 8000


class Forecast(NamedTuple):
    game: int
    chance: float
    outcome: float


@cache
def _wins_from(non_dealer_needs: int, dealer_needs: int, rules: Rules) -> float:
    """How often the non-dealer wins from this score, by playing deals and not by the master's table."""
    if not (non_dealer_needs and dealer_needs):
        return float(non_dealer_needs == 0)
    master, rng = shipped(), np.random.default_rng([non_dealer_needs, dealer_needs])
    needs = [np.full(DEALS_AT_EACH_SCORE, points) for points in (non_dealer_needs, dealer_needs)]
    ended = master.play_out(*shuffled(needs, rng, parlour=rules.parlour), rng)
    scores = Counter(zip(*(side.tolist() for side in ended.needs_after()), strict=True))
    return sum(
        times * (1 - _wins_from(dealer, first, rules)) for (first, dealer), times in scores.items()
    ) / len(ended)


def _outcome(ended: Game) -> float:
    """Seat 0's share of the wins from the end of a deal. One real result would take far more games."""
    if ended.outcome:
        return float(ended.outcome.winner == 0)
    leads_next = ended.deal.dealer
    wins = _wins_from(
        GAME_POINTS - ended.score[leads_next], GAME_POINTS - ended.score[other(leads_next)], ended.rules
    )
    return 1 - wins if leads_next else wins


def figures(seed: str, games: int, rules: Rules) -> Iterator[Figure]:
    rng, players, spectators = random.Random(seed), list[Forecast](), list[Forecast]()
    mistakes = could_err = 0
    for number in range(games):
        *_, game = self_played(shipped(), f"{seed} {number}", rules=rules)
        positions = history(game)
        ends = {
            len(each.deals): _outcome(each)
            for each in positions
            if each.outcome or each.deal.phase is Phase.OVER
        }
        for place, view, action in moves_of(positions):
            outcome = ends[len(view.public.deals)]
            spectators.append(Forecast(number, public_chance(public_view(positions[place])), outcome))
            if is_open(view) and rng.random() < JUDGED:
                choices = ranked(view)
                made = choice_of(choices, action)
                players.append(Forecast(number, made.chance, 1 - outcome if view.seat else outcome))
                mistakes += made.is_mistake
                could_err += any(choice.is_mistake for choice in choices)
    yield Figure(
        "The master's choices called mistakes",
        f"{mistakes} of {could_err} marked ({mistakes / could_err:.2%})",
        mistakes / could_err < 0.02,
    )
    yield from _by_tenth("A player's", players)
    yield from _by_tenth("A spectator's", spectators)


def _by_tenth(whose: str, forecasts: list[Forecast]) -> Iterator[Figure]:
    games, chances, outcomes = map(np.array, zip(*forecasts, strict=True))
    tenths = np.minimum(chances * 10, 9).astype(int)
    for tenth in np.unique(tenths):
        among = tenths == tenth
        gaps = 100 * (outcomes - chances)[among]
        margin = 1.96 * np.linalg.norm(np.bincount(games[among], gaps - gaps.mean())) / len(gaps)
        yield Figure(
            f"{whose} chance, {10 * tenth} to {10 * tenth + 10}%: wins less forecast",
            f"{gaps.mean():+.1f} ± {margin:.1f} points, {len(gaps)} forecasts",
            bool(abs(gaps.mean()) <= 3),
        )
