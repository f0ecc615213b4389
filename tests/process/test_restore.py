"""A backup taken during play, and restored by the commands that docs/hosting.md gives."""

import asyncio
import re
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import schema
from tests.support.loopback.process import Bot

GUIDE = Path(__file__).parents[2] / "docs" / "hosting.md"


def games_in(database):
    with closing(sqlite3.connect(database)) as connection:
        return dict(connection.execute("SELECT id, status FROM games"))


async def test_a_backup_taken_during_play_is_restored_after_a_crash_and_played_on(fake, bot, crowd):
    await bot.start()
    parked, backup = await crowd.seat(moves=3), bot.folder / "backups" / "monday.db"
    backup.parent.mkdir()

    async def keep_playing():
        while True:
            await (await crowd.seat(moves=2)).resign()

    playing = asyncio.create_task(keep_playing())
    async with Bot(fake, bot.folder) as host:
        await host.launch("backup", "backups/monday.db")
        assert await host.ended() == 0
    later = await crowd.seat()
    playing.cancel()
    await bot.stop(signal.SIGKILL)
    assert schema.inspect(backup, thorough=True)

    careless = shutil.copytree(bot.folder, bot.folder / "careless") / "ecarte.db"
    shutil.copy(backup, careless)
    with pytest.raises(schema.UnusableDatabase, match=r"ecarte\.db-wal is left from the database before"):
        schema.prepare(careless)
    assert careless.read_bytes() == backup.read_bytes()

    commands = re.search(r"## Restore\n.*?```sh\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1]
    shell = await asyncio.create_subprocess_exec("sh", "-ec", commands, cwd=bot.folder)
    assert await shell.wait() == 0
    assert games_in(bot.database) == games_in(backup)
    assert later.id not in games_in(bot.database)

    await bot.start()
    crowd.max_wait = 0.1
    await parked.finish()
    assert games_in(bot.database)[parked.id] == "finished"
