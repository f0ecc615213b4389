"""How long a player waits for their card on a host whose uploads are slow."""

import asyncio
import time
from collections.abc import AsyncIterator
from pathlib import Path

from tests.support.loopback.fake import FakeDiscord, Fault
from tests.support.loopback.players import Crowd, Sitting
from tools.bench.figures import Figure, milliseconds
from tools.bench.pace import LATENCY
from tools.bench.running import running

UPLOAD, MOVES, THINKING = 2.0, 12, 0.3


async def _cards(crowd: Crowd) -> list[float]:
    """Seconds from each move's click until its player's panel shows it."""
    sitting, waits = await crowd.seat(), list[float]()
    fake = crowd.fake
    await asyncio.sleep(1)  # or the bot would learn of slow uploads from the edits that are under way
    fake.fault = lambda call: Fault(delay=UPLOAD) if call.upload.files else None
    while len(waits) < MOVES:
        await sitting.invitation()
        await asyncio.sleep(THINKING)
        if sitting.over:
            sitting = await crowd.seat()
        elif not await _play(crowd, sitting, waits):
            await sitting.step()
    return waits


async def _play(crowd: Crowd, sitting: Sitting, waits: list[float]) -> bool:
    moves = [each for each in sitting.choices() if each[1]["custom_id"].startswith("play:")]
    if moves:
        player, control = moves[0]
        click = await crowd.fake.click(sitting.panels[player], player, control)
        await click.shown
        waits.append(time.monotonic() - click.began)
    return bool(moves)


async def measure(folder: Path) -> AsyncIterator[Figure]:
    async with running(FakeDiscord(latency=LATENCY), folder) as bot:
        first, *later = await _cards(Crowd(bot.fake, max_wait=10))
    about = f"With uploads of {UPLOAD:.0f} s"
    yield Figure(f"{about}: click to card, for the click that finds it out", first, "s")
    yield Figure(f"The same for the next {len(later)}, median", milliseconds(later, 50) / 1000, "s")
    yield Figure("The slowest of those, against the upload", max(later) / UPLOAD, "times", 1.2)
    yield Figure("Lines in the log about it", bot.log.count("Fallback:"), "", 1)
