"""The bot as a section runs it: started as on any day but its first, and watched from outside."""

import asyncio
import json
import os
import signal
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.process import PROCESS_TIMEOUT, Bot, give_emojis
from tools.bench import counting
from tools.bench.counting import MARK, Counts

STEP = 28  # seconds


@asynccontextmanager
async def running(fake: FakeDiscord, folder: Path, **settings: str) -> AsyncIterator[Bot]:
    async with fake, Bot(fake, folder, **settings) as bot:
        give_emojis(fake)
        await bot.skip_greetings()
        await bot.start(counting.__name__)
        yield bot


async def counts_of(bot: Bot) -> Counts:
    first = len(bot.lines)

    def printed() -> list[str]:
        return [line.partition(MARK)[2] for line in bot.lines[first:] if MARK in line]

    os.kill(bot.pid, signal.SIGUSR2)
    await bot.wait_for(printed, "its counts")
    return Counts(*json.loads(printed()[0]))


async def settled(bot: Bot, max_wait: float) -> None:
    """Wait until the bot and its review worker have nothing left to do just now."""
    quiet, until = 0, time.monotonic() + max_wait
    while quiet < 3 and time.monotonic() < until:
        await asyncio.sleep(0.002)
        quiet = quiet + 1 if bot.is_idle(bot.children()) and not bot.fake.under_way else 0


async def pass_time(bot: Bot, seconds: float, max_wait: float = PROCESS_TIMEOUT) -> None:
    """In short steps with a word from the gateway between them, or the bot would see an outage."""
    await settled(bot, max_wait)
    while seconds > 0:
        bot.skip(min(seconds, STEP))
        await bot.fake.gateway.dispatch("NOTHING_NEW", {})
        await settled(bot, max_wait)
        seconds -= STEP
