"""What the coach takes in time and memory."""

import asyncio
import json
import random
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from bot.club.coach.worker import Worker
from bot.rules.cards import PACK
from bot.rules.game import Game
from bot.rules.record import write_record
from bot.strategy.coach.count import open_count
from bot.strategy.coach.hints import hint
from bot.strategy.coach.odds import odds
from bot.strategy.coach.puzzles import generate
from bot.strategy.coach.review import history, moves_of
from bot.strategy.master import shipped
from tools.coach.figures import Figure
from tools.strength.common import self_played

HANDS, GAMES, DAYS = 40, 4, 30


def _timed(name: str, works: Iterable[Callable[[], object]], most: float | None) -> Figure:
    times = []
    for work in works:
        started = time.process_time()
        work()
        times.append(1000 * (time.process_time() - started))
    return Figure(
        f"{name}, ms of processor time, {len(times)} times",
        f"median {np.median(times):.0f}, longest {max(times):.0f}",
        max(times) <= most if most else None,
    )


def figures(seed: str) -> Iterator[Figure]:
    rng = random.Random(seed)
    hands = [(tuple(cards[:5]), cards[5]) for cards in (rng.sample(PACK, 6) for _ in range(HANDS))]
    games = [list(self_played(shipped(), f"{seed} {number}"))[-1] for number in range(GAMES)]
    views = (view for game in games for _, view, _ in moves_of(history(game)))
    yield _timed("A hint", (partial(hint, view) for view in views), 300)
    yield _timed("The classical count", (partial(open_count, *hand) for hand in hands), 300)
    yield _timed("All the odds of a hand", (partial(odds, *hand) for hand in hands), 300)
    yield _timed("Making a day's puzzle", (partial(generate, day) for day in range(DAYS)), None)
    if (peak := asyncio.run(_workers_peak(games))) is not None:
        yield Figure("The worker's peak memory, MB", f"{peak:.0f}", peak <= 100)


async def _workers_peak(games: list[Game]) -> float | None:
    """Linux alone tells it."""
    worker = Worker()
    try:
        for game in games:
            await worker.ask(json.dumps(write_record(game)))
        assert worker.process is not None
        return _peak_of(worker.process.pid)
    finally:
        await worker.stop()


def _peak_of(process_id: int) -> float | None:
    status = Path(f"/proc/{process_id}/status")
    return int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6 if status.exists() else None
