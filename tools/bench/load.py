"""A thousand live games: how soon a click is answered, and whether memory grows."""

import asyncio
import gc
import itertools
import os
import time
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.locales import words
from tools.bench.figures import Figure, milliseconds
from tools.bench.pace import LATENCY, MOVES_A_SECOND, at_pace
from tools.loopback.fake import FakeDiscord
from tools.loopback.messages import ANSWER_WITHIN
from tools.loopback.players import FIRST_MEMBER, Crowd, Sitting
from tools.loopback.process import Bot, give_emojis
from tools.loopback.shapes import Message

GAMES, CLUBHOUSES, SECONDS = 1000, 1000, 60  # one of each to a server
TITLE = f"### {words('en', 'clubhouse.title')}"
QUICK_GAMES = 50  # these get half of all moves, so that games also end and begin during the run
FEW_FINISHED, MANY_FINISHED = 500, 5000
_AT_ONCE = 24  # players who click as soon as they are answered, where nothing is timed


@asynccontextmanager
async def _full_house(folder: Path) -> AsyncIterator[tuple[Bot, Crowd, list[Sitting]]]:
    async with FakeDiscord(servers=CLUBHOUSES, limited=False) as fake, Bot(fake, folder) as bot:
        give_emojis(fake)
        await bot.skip_greetings()
        await bot.start()
        crowd, gate = Crowd(fake), asyncio.Semaphore(_AT_ONCE)

        async def seat(number: int) -> Sitting:
            async with gate:
                return await crowd.seat(moves=max(0, number - GAMES + QUICK_GAMES))

        async def post_clubhouse(number: int) -> None:
            async with gate:
                fake.moderators.add(moderator := FIRST_MEMBER - 1 - number)
                assert await crowd.answer_to(
                    await fake.command(fake.channels[number], moderator, "clubhouse")
                )

        await asyncio.gather(*map(post_clubhouse, range(CLUBHOUSES)))
        yield bot, crowd, await asyncio.gather(*map(seat, range(GAMES)))


def _stolen() -> float:
    """The seconds for which a virtual machine's cores were given to others."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


async def measure(folder: Path) -> AsyncIterator[Figure]:
    async with _full_house(folder) as (bot, crowd, sittings):
        crowd.fake.latency, crowd.fake.limited = LATENCY, True
        queues = itertools.cycle((deque(sittings[:-QUICK_GAMES]), deque(sittings[-QUICK_GAMES:])))
        peak, behind_since, table_waits = 0.0, dict[int, float](), list[float]()

        async def click() -> None:
            nonlocal peak
            if not (queue := next(queues)):
                crowd.waits.append(float("inf"))  # fifty games all wait for the bot
                return
            sitting = queue.popleft()
            if sitting.over:
                sitting = await crowd.seat(sitting.pair)
                peak = max(peak, bot.usage().megabytes)
            behind_since.setdefault(sitting.table.id, time.monotonic())
            await sitting.step()
            queue.append(sitting)

        crowd.waits.clear()
        edits = Counter[int]()  # of clubhouses, by the second

        def count(message: Message) -> None:
            if message.id in behind_since:
                table_waits.append(time.monotonic() - behind_since.pop(message.id))
            if (
                message.components
                and message.components[0].get("components", [{}])[0].get("content") == TITLE
            ):
                edits[int(time.monotonic())] += 1

        crowd.fake.messages.watchers.append(count)
        began, before, clicks = time.monotonic(), bot.usage().cpu, itertools.count()
        stolen = _stolen()
        gc.disable()  # here, not in the bot: a pause of the fake would count as the bot's wait
        try:
            await at_pace(click, lambda: next(clicks) == SECONDS * MOVES_A_SECOND)
        finally:
            gc.enable()
        seconds, usage, waits = time.monotonic() - began, bot.usage(), crowd.waits
        worker = bot.usage_of_children()
        load = f"{GAMES:,} live games, {len(waits) / seconds:.0f} moves a second for {seconds:.0f} s"
        yield Figure(f"{load}: click to answer, median", milliseconds(waits, 50), "ms")
        yield Figure("The same, p99", milliseconds(waits, 99), "ms", 150)
        yield Figure("The same, slowest", milliseconds(waits, 100), "ms", 1000 * ANSWER_WITHIN)
        yield Figure(
            "From the click until the public table shows it, median", milliseconds(table_waits, 50), "ms"
        )
        yield Figure("The same, p99", milliseconds(table_waits, 99), "ms")
        yield Figure(
            "Calls refused, and players left waiting", crowd.fake.refusals.total() + crowd.stalls, "", 0
        )
        yield Figure(f"Edits of the {CLUBHOUSES:,} clubhouses meanwhile", edits.total(), "")
        yield Figure("The most of them in one second", max(edits.values()), "", 50)
        yield Figure("Share of one core at that load", 100 * (usage.cpu - before) / seconds, "%")
        yield Figure(
            "Taken by the machine's host meanwhile", 100 * (_stolen() - stolen) / seconds, "% of a core"
        )
        yield Figure("Bot memory at that load", max(peak, usage.megabytes), "MB", 200)
        yield Figure("The review worker meanwhile: share of one core", 100 * worker.cpu / seconds, "%")
        yield Figure("Its memory", worker.megabytes, "MB", 100)


async def measure_memory(folder: Path) -> AsyncIterator[Figure]:
    """Each game is resigned after one move and replaced, so that five thousand fit in minutes."""
    async with _full_house(folder) as (bot, crowd, sittings):
        queue, finished, memory = deque(sittings), 0, list[float]()

        async def churn() -> None:
            nonlocal finished
            while finished < MANY_FINISHED:
                sitting = queue.popleft()
                await sitting.step()
                while not sitting.over:
                    await sitting.resign()
                    await asyncio.sleep(0.05)
                finished += 1
                if finished in (FEW_FINISHED, MANY_FINISHED):
                    memory.append(bot.usage().megabytes)
                queue.append(await crowd.seat(sitting.pair))

        await asyncio.gather(*(churn() for _ in range(_AT_ONCE)))
    few, many = memory
    yield Figure(f"Bot memory with {GAMES:,} live games and {FEW_FINISHED} finished", few, "MB", 200)
    yield Figure(f"The same with {MANY_FINISHED:,} finished", many, "MB", 200)
    yield Figure("Growth between the two", 100 * (many / few - 1), "%", 5)
