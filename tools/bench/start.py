"""From the command to ready, with ten thousand unfinished games whose clocks all ran out."""

import shutil
import statistics
import time
from collections.abc import AsyncIterator
from pathlib import Path

from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.players import FIRST_MEMBER
from tests.support.loopback.process import Bot, give_emojis
from tools.bench.figures import Figure
from tools.bench.stock import add_live_games

GAMES, STARTS = 10_000, 3


async def measure(folder: Path) -> AsyncIterator[Figure]:
    async with FakeDiscord(servers=50, channels_each=4, latency=0.04) as fake:
        give_emojis(fake)
        await add_live_games(folder / "stock.db", fake.channels, GAMES, FIRST_MEMBER, time.time() - 3600)
        ready, answered = [], []
        for number in range(STARTS):
            (own := folder / str(number)).mkdir()
            async with Bot(fake, own) as bot:
                shutil.copy(folder / "stock.db", bot.database)
                began = time.monotonic()
                await bot.start()
                ready.append(time.monotonic() - began)
                panel = await (await fake.command(fake.channels[0], FIRST_MEMBER, "hand")).shown
                answered.append(time.monotonic() - began)
                assert panel.control("more"), panel.texts
                await bot.stop()
    yield Figure(f"Start to ready with {GAMES:,} unfinished games", statistics.median(ready), "s", 3)
    yield Figure("Start to the first hand shown", statistics.median(answered), "s")
