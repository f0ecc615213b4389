"""The local best response over the whole game, with real hands.

At each of its turns it infers the master's hand from its true strategy, plays out every legal action,
and leaves the master's line where another looks better. Counting wins would take 100,000 games to see
a third of a point. Instead each departure is valued on fresh worlds. The master wins half its games
against itself, so a half plus a game's gains is an unbiased estimate of the responder's chance.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np

from bot.rules.actions import Action
from bot.rules.ruleset import Rules
from bot.rules.views import SeatView
from bot.strategy.batch import Array
from bot.strategy.encoding import master_policy, read_seat
from bot.strategy.master import Master
from bot.strategy.sampling import imagine
from bot.strategy.values import Trial, grouped, try_out
from tools.strength.common import self_played

FINALISTS = 4
MIN_EVIDENCE = 0.5  # standard errors by which a departure must seem to gain


class Result(NamedTuple):
    gains: Counter[str]  # winning chance gained, by step
    won: bool


def respond_for_a_game(
    master: Master, seed: str, worlds: int, rng: np.random.Generator, rules: Rules
) -> Result:
    gains: Counter[str] = Counter()

    def stray(view: SeatView) -> Action | None:
        if view.seat != 0 or len(view.legal) == 1 or not (found := departure(master, view, worlds, rng)):
            return None
        gains.update({read_seat(view).step.name.lower(): found[1]})
        return found[0]

    *_, last = self_played(master, seed, stray, rules)
    return Result(gains, last.outcome is not None and last.outcome.winner == 0)


def departure(
    master: Master, view: SeatView, size: int, rng: np.random.Generator
) -> tuple[Action, float] | None:
    """An action that seems better than the master's, and its gain measured afresh."""
    groups, _ = grouped(master, view)
    if len(groups) == 1 or read_seat(view).settled()[0]:
        return None
    policy = master_policy(master, view)
    shares = np.array([sum(policy.get(action, 0) for action in group) for group in groups])

    def leads(rows: Array, size: int) -> Array:
        """By how much each of these groups beats the master's mixture, world by world."""
        tried = np.union1d(rows, np.flatnonzero(shares))
        worlds, _ = imagine(master, view, 3 * size, rng, slips=1e-4).resampled(size, rng)
        outcomes = np.stack(try_out(master, view, worlds, [Trial(groups[row], size) for row in tried], rng))
        return np.asarray(outcomes[tried.searchsorted(rows)] - shares[tried] @ outcomes)

    rows = np.flatnonzero(shares < 1 - 1e-6)
    first_look = leads(rows, max(size // 10, 20))
    hope = first_look.mean(1) + 2 * first_look.std(1) / first_look.shape[1] ** 0.5
    rows = rows[[row for row in np.argsort(-first_look.mean(1)) if hope[row] > 1e-9][:FINALISTS]]
    if not len(rows):
        return None
    second_look = leads(rows, size)
    assured = second_look.mean(1) - MIN_EVIDENCE * second_look.std(1) / size**0.5
    if assured.max() <= 1e-9:
        return None
    row = rows[assured.argmax()]
    return groups[row][rng.integers(len(groups[row]))], float(leads(row[None], size).mean())
