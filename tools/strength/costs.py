"""What the master costs the bot in time and memory, and how true its winning chances are."""

import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from bot.rules.views import seat_view
from bot.strategy.master import shipped
from bot.strategy.players import Level, policy
from bot.strategy.values import choice_values, public_chance
from tools.strength.common import Mean, self_played

# Run in a fresh interpreter, so that numpy's own share is counted.
_MEMORY = """
import random, sys
from bot.rules import ruleset, shuffle, views
def resident():
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024
before = resident()
from bot.strategy import players, values
for number in range(int(sys.argv[1])):
    cards, chance = shuffle.Shuffle(str(number), "memory"), random.Random(number)
    game = cards.start(ruleset.CLUB)
    while game.turn is not None:
        view = views.seat_view(game, game.turn)
        values.public_chance(view.public)
        if sys.argv[2] == "hints" and game.move_number % 3 == number % 3:
            values.choice_values(view)
        game = cards.play(game, players.choose(view, players.Level.MASTER, chance))
print(resident() - before)
"""


def memory_added(games: int, *, hints: bool) -> float:
    """Megabytes of peak resident memory. Linux only."""
    command = [sys.executable, "-c", _MEMORY, str(games), "hints" if hints else "moves"]
    root = Path(__file__).parents[2]
    return float(subprocess.run(command, cwd=root, capture_output=True, text=True, check=True).stdout)


def move_times(games: int, seed: int) -> dict[str, list[float]]:
    """Milliseconds of CPU for each call."""
    times = defaultdict(list)
    for number in range(games):
        for game in self_played(shipped(), f"{seed} {number}"):
            if game.turn is None or len((view := seat_view(game, game.turn)).legal) == 1:
                continue
            calls: dict[str, Callable[[], object]] = {
                "A move": partial(policy, view, Level.MASTER),
                "public_chance": partial(public_chance, view.public),
            }
            for name, call in calls.items():
                start = time.process_time()
                call()
                times[name].append(1000 * (time.process_time() - start))
    return times


def spread(times: list[float]) -> str:
    mean, p99, worst = np.mean(times), np.percentile(times, 99), max(times)
    return f"mean {mean:.2f} ms, p99 {p99:.2f} ms, worst {worst:.2f} ms of CPU, over {len(times)} calls"


def judge_values(games: int, every: int, seed: int) -> Iterator[str]:
    """Compare predictions with results in self-play. One decision in `every` is valued in full."""
    rng = np.random.default_rng(seed)
    predictions: dict[str, list[tuple[float, bool]]] = defaultdict(list)
    times, losses, mistakes = [], [], []
    for number in range(games):
        *positions, last = self_played(shipped(), f"{seed} {number}")
        assert last.outcome
        for game in positions:
            assert game.turn is not None
            view = seat_view(game, game.turn)
            predictions["public_chance"].append((public_chance(view.public), last.outcome.winner == 0))
            if len(view.legal) == 1 or rng.integers(every):
                continue
            start = time.process_time()
            values = choice_values(view)
            times.append(1000 * (time.process_time() - start))
            best = max(values.values(), key=lambda estimate: estimate.chance)
            own = [(values[action], share) for action, share in policy(view, Level.MASTER).items()]
            predicted = sum(share * value.chance for value, share in own)
            predictions["choice_values"].append((predicted, last.outcome.winner == view.seat))
            losses.append(best.chance - predicted)
            mistakes.append(
                sum(
                    share
                    for value, share in own
                    if best.chance - value.chance > 2 * best.error_against(value)
                )
            )
    yield f"choice_values: {spread(times)}"
    yield f"The master's choices lose {Mean.of(losses):.3%} each"
    yield f"Those that lose over two standard errors: {Mean.of(mistakes):.2%}"
    for name, pairs in predictions.items():
        said, won = np.array(pairs).T
        tenths = np.minimum(said * 10, 9).astype(int)
        gaps = (f"{100 * (won - said)[tenths == tenth].mean():+.1f}" for tenth in np.unique(tenths))
        yield f"{name}, result less prediction by tenth, {len(pairs)} positions: {' '.join(gaps)}"
