"""The processor time of a move, over whole games, beside the floor."""

import asyncio
import itertools
import pickle
from collections import deque
from collections.abc import AsyncIterator
from pathlib import Path

from tests.support.loopback.fake import Call, FakeDiscord
from tests.support.loopback.messages import UPDATE
from tests.support.loopback.players import FIRST_MEMBER, Crowd, Sitting
from tests.support.loopback.process import Bot, until
from tests.support.loopback.shapes import Message
from tools.bench.figures import Figure
from tools.bench.floor import CALLS
from tools.bench.pace import LATENCY, at_pace
from tools.bench.running import running

GAMES, AT_ONCE, FLOOR_CLICKS = 40, 20, 1200


async def _whole_games(crowd: Crowd) -> None:
    idle: deque[Sitting | None] = deque([None] * AT_ONCE)
    begun = finished = 0

    async def click() -> None:
        nonlocal begun, finished
        if not idle:
            return
        if (sitting := idle.popleft()) is None:
            begun += 1
            sitting = await crowd.seat()
        await sitting.step()
        finished += sitting.over
        if not sitting.over or begun + idle.count(None) < GAMES:
            idle.append(None if sitting.over else sitting)

    await at_pace(click, lambda: finished == GAMES)


async def _floor(folder: Path, calls: list[Call]) -> float:
    answers = [call.upload for call in calls if call.upload.json.get("type") == UPDATE]
    edits = [call.upload for call in calls if call.route.startswith("PATCH")]
    (folder / CALLS).write_bytes(
        pickle.dumps([[(answer.json["data"], answer.files) for answer in answers], list(map(tuple, edits))])
    )
    async with FakeDiscord(latency=LATENCY, limited=False) as fake, Bot(fake, folder) as bot:
        await bot.launch(module="tools.bench.floor")
        await bot.wait_for(fake.gateway.connected.is_set, "the floor to connect")
        clicks, before = 0, bot.usage().cpu
        panels = itertools.cycle(answer.json["data"]["components"] for answer in answers)

        async def click() -> None:
            nonlocal clicks
            clicks += 1
            panel = Message(clicks, fake.channels[0], FIRST_MEMBER, next(panels))
            await fake.click(panel, FIRST_MEMBER, panel.controls[0])

        await at_pace(click, lambda: clicks >= FLOOR_CLICKS)
        await until(lambda: fake.calls["PATCH /webhooks/*/*/messages/*"] >= 2 * clicks, "the floor's edits")
        return 1000 * (bot.usage().cpu - before) / clicks


async def measure(folder: Path) -> AsyncIterator[Figure]:
    # With no rate limits, no edit is saved by merging it with the next.
    async with running(fake := FakeDiscord(latency=LATENCY, limited=False), folder) as bot:
        crowd, calls = Crowd(fake), list[Call]()
        warming = [await crowd.seat() for _ in range(8)]  # each card is drawn once, when first shown
        await asyncio.gather(*(sitting.finish() for sitting in warming))
        crowd.moves, fake.fault = 0, calls.append
        before = bot.usage().cpu
        await _whole_games(crowd)
        await asyncio.sleep(0.3)
        spent = 1000 * (bot.usage().cpu - before) / crowd.moves
    yield Figure(f"Bot CPU for a move, all in ({GAMES} whole games, {crowd.moves:,} moves)", spent, "ms")
    floor = await _floor(folder, calls)
    yield Figure("The floor: bare discord.py, making the same three calls", floor, "ms")
    yield Figure("The bot against the floor", spent / floor, "times", 2)
    yield Figure("Calls to Discord for a move", len(calls) / crowd.moves, "")
    yield Figure(
        "Uploaded for a move",
        sum(len(file) for call in calls for file in call.upload.files.values()) / crowd.moves / 1000,
        "kB",
    )
