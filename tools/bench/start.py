"""From the command to ready, with thousands of unfinished games whose clocks all ran out."""

import asyncio
import shutil
import statistics
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

from bot.store import schema
from bot.store.database import RAN_UNTIL
from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.players import FIRST_MEMBER
from tests.support.loopback.process import Bot, give_emojis
from tools.bench.figures import Figure
from tools.bench.pace import LATENCY
from tools.bench.stock import add_live_games

GAMES, STARTS = (1000, 10_000), 3


class _Start(NamedTuple):
    """In seconds."""

    ready: float
    made_up: float  # every game has had its time back, so clocks and pings run again
    slowest_hand: float  # meanwhile


def _has_made_up(bot: Bot) -> bool:
    with schema.read_only(bot.database) as connection:
        return schema.note(connection, RAN_UNTIL) is not None


async def _start(bot: Bot, games: int) -> _Start:
    began, hands, channels = time.monotonic(), list[float](), bot.fake.channels
    await bot.start()
    ready = time.monotonic() - began
    while not (hands and _has_made_up(bot)):
        number = games - 1 - len(hands)  # these games are the last to get their time back
        hand = await bot.fake.command(channels[number % len(channels)], FIRST_MEMBER + 2 * number, "hand")
        assert (await hand.shown).control("more")
        hands.append(time.monotonic() - hand.began)
        await asyncio.sleep(0.1)
    return _Start(ready, time.monotonic() - began, max(hands))


async def measure(folder: Path) -> AsyncIterator[Figure]:
    async with FakeDiscord(servers=50, channels_each=4, latency=LATENCY) as fake:
        give_emojis(fake)
        for games in GAMES:
            stock, starts = folder / f"{games}.db", list[_Start]()
            await add_live_games(stock, fake.channels, games, FIRST_MEMBER, time.time() - 3600)
            for number in range(STARTS):
                (own := folder / f"{games}-{number}").mkdir()
                async with Bot(fake, own) as bot:
                    shutil.copy(stock, bot.database)
                    starts.append(await _start(bot, games))
                    await bot.stop()
            usual = _Start(*map(statistics.median, zip(*starts, strict=True)))
            yield Figure(f"Start to ready with {games:,} unfinished games", usual.ready, "s", 3)
            yield Figure("Start until all have their time back, and pings go out", usual.made_up, "s")
            yield Figure("The slowest `/hand` meanwhile", 1000 * usual.slowest_hand, "ms")
