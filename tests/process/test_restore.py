"""A backup taken during play, and restored after a crash."""

import asyncio
import shutil
import signal
import sqlite3
from contextlib import closing

import pytest

from bot.store import schema
from tests.support.loopback.process import Bot


async def ecarte(bot, *arguments):
    async with Bot(bot.fake, bot.folder) as host:
        await host.launch(*arguments)
        return await host.ended(), host.log


def games_in(database):
    with closing(sqlite3.connect(database)) as connection:
        return dict(connection.execute("SELECT id, status FROM games"))


async def test_a_backup_taken_during_play_is_restored_after_a_crash_and_played_on(fake, bot, crowd):
    await bot.start()
    parked, backup = await crowd.seat(moves=3), bot.folder / "backups" / "monday.db"

    async def keep_playing():
        while True:
            await (await crowd.seat(moves=2)).resign()

    playing = asyncio.create_task(keep_playing())
    assert (await ecarte(bot, "backup", "backups/monday.db"))[0] == 0
    later = await crowd.seat()
    playing.cancel()
    status, said = await ecarte(bot, "status")
    assert (status, said.splitlines()[0].split()) == (0, ["Bot", "running"])
    status, said = await ecarte(bot, "restore", "backups/monday.db")
    assert (status, "Stop it first" in said) == (1, True)
    await bot.stop(signal.SIGKILL)
    calls = fake.calls.total()
    assert ((await ecarte(bot, "status"))[0], fake.calls.total()) == (1, calls)
    assert schema.inspect(backup, thorough=True)

    careless = shutil.copytree(bot.folder, bot.folder / "careless") / "ecarte.db"
    shutil.copy(backup, careless)
    with pytest.raises(schema.UnusableDatabase, match=r"ecarte\.db-wal is left from the database before"):
        schema.prepare(careless)
    assert careless.read_bytes() == backup.read_bytes()

    assert (await ecarte(bot, "restore", "backups/monday.db"))[0] == 0
    assert later.id in games_in(bot.folder / "ecarte.db.replaced.bak")
    assert games_in(bot.database) == games_in(backup)
    assert later.id not in games_in(bot.database)

    await bot.start()
    crowd.max_wait = 0.1
    await parked.finish()
    assert games_in(bot.database)[parked.id] == "finished"
