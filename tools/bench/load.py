"""A thousand live games: how soon a click is answered, and whether memory grows."""

import asyncio
import itertools
import os
import shutil
import time
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.messages import ANSWER_WITHIN
from tests.support.loopback.players import FIRST_MEMBER, Crowd, Sitting
from tests.support.loopback.process import Bot, until
from tests.support.loopback.shapes import Message
from tools.bench.figures import Figure, milliseconds
from tools.bench.pace import LATENCY, at_pace
from tools.bench.running import counts_of, running

GAMES, CLUBHOUSES = 1000, 1000  # one of each to a server
USUAL, OVERLOAD = 0.6, 1.2  # of the ceiling
DELETE = "DELETE /channels/*/messages/*"
QUICK_GAMES = 50  # these get half of all moves, so that games also end and begin during the run
CHATTY_EVERY = 5  # in one channel of so many, a member says something before every move
FEW_FINISHED, MANY_FINISHED = 500, 5000
ENDED_A_SECOND, _ENDED_AT_ONCE = 2, 25  # a game has some 40 moves, so that is 80 moves a second
_AT_ONCE = 24  # players who click as soon as they are answered, where nothing is timed


@asynccontextmanager
async def _full_house(folder: Path) -> AsyncIterator[tuple[Bot, Crowd, list[Sitting]]]:
    shutil.copy(Path(__file__).parents[2] / ".env.example", folder / ".env")
    async with running(fake := FakeDiscord(servers=CLUBHOUSES, limited=False), folder) as bot:
        # A slow machine takes longer to go round the games than a normal clock allows.
        crowd, gate = Crowd(fake, pace="relaxed"), asyncio.Semaphore(_AT_ONCE)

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


class _Traffic:
    """Moves in a full house, and what is seen of the tables and the clubhouses meanwhile."""

    def __init__(self, bot: Bot, crowd: Crowd, sittings: list[Sitting]) -> None:
        self.peak_megabytes, self.table_waits = 0.0, list[float]()
        self.clubhouse_edits = Counter[int]()  # by the second
        self._bot, self._crowd, self._behind_since = bot, crowd, dict[int, float]()
        self._slow = deque(sittings[:-QUICK_GAMES])
        self._queues = itertools.cycle((self._slow, deque(sittings[-QUICK_GAMES:])))
        crowd.fake.messages.watchers.append(self._see)

    def _see(self, message: Message) -> None:
        if message.id in self._behind_since:
            self.table_waits.append(time.monotonic() - self._behind_since.pop(message.id))
        if message.viewer is None and message.control("find-game"):
            self.clubhouse_edits[int(time.monotonic())] += 1

    async def _move(self) -> None:
        if not (queue := next(self._queues) or self._slow):
            return  # every game waits for the bot, so nobody has anything to click
        sitting = queue.popleft()
        if sitting.over:
            sitting = await self._crowd.seat(sitting.pair)
            self.peak_megabytes = max(self.peak_megabytes, self._bot.usage().megabytes)
        if sitting.pair.channel.id % CHATTY_EVERY == 0:
            self._crowd.fake.messages.say(sitting.pair.channel, FIRST_MEMBER - 1)
        self._behind_since.setdefault(sitting.table.id, time.monotonic())
        await sitting.step()
        queue.append(sitting)

    async def ceiling(self, seconds: float) -> float:
        """The moves a second that the bot takes from players who click as soon as they are answered."""
        began, moves = time.monotonic(), 0

        async def player() -> None:
            nonlocal moves
            while time.monotonic() < began + seconds:
                await self._move()
                moves += 1

        await asyncio.gather(*(player() for _ in range(_AT_ONCE)))
        return moves / (time.monotonic() - began)

    async def run(self, rate: float, seconds: float) -> list[float]:
        """How long each click waited for its answer."""
        self._crowd.waits = []
        self.table_waits.clear()
        self.clubhouse_edits.clear()
        end = time.monotonic() + seconds
        await at_pace(self._move, lambda: time.monotonic() > end, rate)
        return self._crowd.waits


async def measure(folder: Path) -> AsyncIterator[Figure]:
    async with _full_house(folder) as (bot, crowd, sittings):
        fake, traffic = crowd.fake, _Traffic(bot, crowd, sittings)
        fake.latency, fake.limited = LATENCY, True
        ceiling = await traffic.ceiling(15)
        yield Figure(f"The ceiling, with {GAMES:,} live games", ceiling, "moves a second")
        await asyncio.sleep(5)

        counted, deleted = await counts_of(bot), fake.calls[DELETE]
        began, before, stolen = time.monotonic(), bot.usage().cpu, _stolen()
        waits = await traffic.run(USUAL * ceiling, 60)
        seconds, usage, edits = time.monotonic() - began, bot.usage(), traffic.clubhouse_edits
        yield Figure(f"At {USUAL:.0%} of it for 60 s: click to answer, median", milliseconds(waits, 50), "ms")
        yield Figure("The same, p99", milliseconds(waits, 99), "ms", 150)
        yield Figure(
            "From the click until the table shows it, p99", milliseconds(traffic.table_waits, 99), "ms"
        )
        yield Figure("Calls refused, and players left waiting", fake.refusals.total() + crowd.stalls, "", 0)
        counts = await counts_of(bot)
        yield Figure("The longest pause for garbage collection", 1000 * counts.longest_pause, "ms")
        collecting = (counts.collecting - counted.collecting) / (usage.cpu - before)
        yield Figure("The collector's share of the processor time", 100 * collecting, "%")
        yield Figure(
            "Messages deleted, mostly tables that chatter had buried", fake.calls[DELETE] - deleted, ""
        )
        yield Figure(
            f"The most edits of the {CLUBHOUSES:,} clubhouses in a second",
            max(edits.values(), default=0),
            "",
            50,
        )
        yield Figure("Share of one core at that load", 100 * (usage.cpu - before) / seconds, "%")
        yield Figure(
            "Taken by the machine's host meanwhile", 100 * (_stolen() - stolen) / seconds, "% of a core"
        )
        yield Figure("Bot memory at that load", max(traffic.peak_megabytes, usage.megabytes), "MB", 200)
        yield Figure("The review worker's memory", bot.usage_of_children().megabytes, "MB", 100)

        waits = await traffic.run(OVERLOAD * ceiling, 30)
        late = sum(wait > ANSWER_WITHIN for wait in waits)
        yield Figure(
            f"At {OVERLOAD:.0%} for 30 s: clicks not acknowledged in time, of {len(waits):,}", late, "", 0
        )
        yield Figure("The same: click to acknowledgement, p99", milliseconds(waits, 99), "ms")
        await traffic.run(USUAL * ceiling, 15)
        waits = await traffic.run(USUAL * ceiling, 15)
        yield Figure(
            f"Back at {USUAL:.0%}, from the 15th second to the 30th: p99", milliseconds(waits, 99), "ms", 150
        )
        limited = fake.refusals.pop((429, 0), 0)
        yield Figure(
            f"Calls refused for a rate limit in the whole run, of {fake.calls.total():,}", limited, "", 0
        )
        others = ", ".join(f"error {code}" for _, code in fake.refusals) or "none"
        yield Figure(f"Calls refused otherwise ({others})", fake.refusals.total(), "")


async def measure_memory(folder: Path) -> AsyncIterator[Figure]:
    """Each game is resigned after one move and replaced, so that five thousand fit in minutes.

    The bot keeps a game for two minutes after its end. Its clock is therefore moved on, so that games end
    at a full house's rate, and as many linger at the first reading as at the second.
    """
    async with _full_house(folder) as (bot, crowd, sittings):
        queue, memory = deque(sittings), list[float]()

        async def replace_next() -> None:
            sitting = queue.popleft()
            await sitting.step()
            while not sitting.over:
                await sitting.resign()
                await asyncio.sleep(0.05)
            queue.append(await crowd.seat(sitting.pair))

        for finished in range(_ENDED_AT_ONCE, MANY_FINISHED + 1, _ENDED_AT_ONCE):
            await asyncio.gather(*(replace_next() for _ in range(_ENDED_AT_ONCE)))
            await until(lambda: bot.is_idle() and not crowd.fake.under_way, "the last edits")
            bot.skip(_ENDED_AT_ONCE / ENDED_A_SECOND)
            if finished in (FEW_FINISHED, MANY_FINISHED):
                memory.append(bot.usage().megabytes)
    few, many = memory
    yield Figure(f"Bot memory with {GAMES:,} live games and {FEW_FINISHED} finished", few, "MB", 200)
    yield Figure(f"The same with {MANY_FINISHED:,} finished", many, "MB", 200)
    yield Figure("Growth between the two", 100 * (many / few - 1), "%", 5)
