"""Each command of the `ecarte` program, the demo's start, and an upgrade."""

import time
from collections.abc import AsyncIterator
from pathlib import Path

from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.players import FIRST_MEMBER
from tests.support.loopback.process import Bot, give_emojis
from tools.bench.figures import Figure
from tools.bench.stock import copy_as_of, exported, write_history

SIZES = {30: 3, 10_000: 1000, 100_000: 10_000}  # members, by games
OLDER_SCHEMA = 12

WITHOUT_DATABASE = (
    ("--version",),
    ("replay", "game.json"),
    ("verify", "game.json"),
    ("advise", "position.json"),
    ("review", "game.json"),
    ("odds", "7H KC QC JC 7S", "--turn-up", "8C"),
    ("demo", "--no-browser"),
)
WITH_DATABASE = (
    ("run",),
    ("status",),
    ("doctor", "--offline"),
    ("doctor",),
    ("backup", "copy.db"),
    ("restore", "copy.db"),
)
_IS_READY = {"run": "Ready as", "demo": "The demo is at"}  # the others end by themselves


async def _time(bot: Bot, arguments: tuple[str, ...]) -> tuple[float, float]:
    """Seconds until its first line, and until it is ready or has ended."""
    began, ready = time.monotonic(), _IS_READY.get(arguments[0])
    await bot.launch(*arguments)
    await bot.wait_for(lambda: bot.log, "its first line")
    first_line = time.monotonic() - began
    if ready:
        await bot.wait_for(lambda: ready in bot.log, "its start")
    else:
        status = await bot.ended()
        assert status == (arguments[0] == "status")  # which finds the bot stopped
    took = time.monotonic() - began
    if arguments[0] == "run":  # so that `status` has a backup to check, as it usually has
        await bot.wait_for(lambda: "Backed up" in bot.log, "the daily backup")
    if ready:
        await bot.stop()
    return first_line, took


def _figure(about: str, times: list[tuple[float, float]]) -> Figure:
    first_line, took = times[-1]
    sizes = f", at each size: {' / '.join(f'{each:.2f}' for _, each in times)} s" * (len(times) > 1)
    return Figure(f"{about}{sizes} (first line after {first_line:.2f} s)", took, "s")


async def measure(folder: Path) -> AsyncIterator[Figure]:
    (folder / "game.json").write_text(exported(1000))
    (folder / "position.json").write_text(exported(2))
    async with FakeDiscord() as fake:
        give_emojis(fake)
        async with Bot(fake, folder) as bot:
            for arguments in WITHOUT_DATABASE:
                yield _figure(f"`ecarte {arguments[0]}`", [await _time(bot, arguments)])
        times = {arguments: list[tuple[float, float]]() for arguments in WITH_DATABASE}
        for games, members in SIZES.items():
            async with Bot(fake, folder / str(games)) as bot:
                write_history(bot.database, fake.channels[0], FIRST_MEMBER, members, games, time.time())
                for arguments in WITH_DATABASE:
                    times[arguments].append(await _time(bot, arguments))
        for arguments, each in times.items():
            yield _figure(f"`ecarte {' '.join(arguments)}`", each)
        yield Figure(f"The database of {games:,} games", bot.database.stat().st_size / 1e6, "MB")
        copy_as_of(OLDER_SCHEMA, bot.database, folder / "ecarte.db")
        async with Bot(fake, folder) as bot:
            yield _figure(
                f"`ecarte run`, upgrading it from schema {OLDER_SCHEMA}", [await _time(bot, ("run",))]
            )
