"""Whether two hundred spectators slow the players of a game."""

import asyncio
import time
from collections.abc import AsyncIterator
from pathlib import Path

from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.players import FIRST_MEMBER, Crowd, Sitting
from tests.support.loopback.process import until
from tests.support.loopback.shapes import Message
from tools.bench.figures import Figure, milliseconds
from tools.bench.pace import LATENCY
from tools.bench.running import running

SPECTATORS, MOVES, THINKING = 200, 30, 0.4


async def _watch(crowd: Crowd, sitting: Sitting, spectators: int) -> list[Message]:
    fake, views, button = crowd.fake, [], sitting.table.control("watch")
    assert button is not None
    for first in range(1, spectators, 20):
        users = range(FIRST_MEMBER - first, FIRST_MEMBER - first - 20, -1)
        for click in [await fake.click(sitting.table, user, button) for user in users]:
            views.append(fake.messages.all[(await click.shown).id])
    return views


def _shows(view: Message, table: Message) -> bool:
    """Whether a view has the table's last text, which tells of the deal in play and its clock."""
    return table.texts[-1] in view.texts


async def _play(crowd: Crowd, spectators: int) -> tuple[list[float], float]:
    """Seconds from each click until the next move is on offer, and until the last view shows the last."""
    turns: list[float] = []
    sitting: Sitting | None = None
    while sitting is None or sitting.over or len(turns) < MOVES:
        if sitting is None or sitting.over:
            sitting = await crowd.seat()
            views = await _watch(crowd, sitting, spectators)
        await asyncio.sleep(THINKING)
        clicked = time.monotonic()
        await sitting.step()
        await sitting.invitation()
        turns.append(time.monotonic() - clicked)
    await asyncio.sleep(THINKING)
    await until(lambda: all(_shows(view, sitting.table) for view in views), "the spectators")
    return turns, time.monotonic() - clicked


async def measure(folder: Path) -> AsyncIterator[Figure]:
    async with running(fake := FakeDiscord(limited=False), folder):
        crowd = Crowd(fake)
        for _ in range(6):  # each card is drawn once, when first shown
            await (await crowd.seat()).finish()
        fake.latency, fake.limited = LATENCY, True
        alone, _ = await _play(crowd, 0)
        watched, lag = await _play(crowd, SPECTATORS)
    yield Figure(
        "One game: from a click until the next move is on offer, median", milliseconds(alone, 50), "ms"
    )
    yield Figure(
        f"The same with {SPECTATORS} spectators",
        milliseconds(watched, 50),
        "ms",
        round(1.2 * milliseconds(alone, 50)),
    )
    yield Figure("Until the last of them sees the move", lag, "s")
