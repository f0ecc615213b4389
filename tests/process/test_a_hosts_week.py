"""The real process with only its token set, on a disk that fails in each way."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

from bot.cli.run import MISCONFIGURED
from tests.support.damage import damage
from tests.support.loopback.audit import tables_behind
from tests.support.loopback.process import PROCESS_TIMEOUT

OWED = "SELECT 1 FROM owed WHERE kind != 'unping'"  # an unread result stays for days


def rows(database, query):
    with closing(sqlite3.connect(database)) as connection:
        return set(connection.execute(query))


def results(database):
    return rows(database, "SELECT game_id, won, value, mu FROM results WHERE mu NOT NULL")


async def erase(fake, crowd, channel, member):
    shown = await crowd.answer_to(await fake.command(channel, member, "privacy"))
    for prefix in ("erase", "erase-sure"):
        shown = await crowd.answer_to(await fake.click(shown, member, shown.control(prefix)))


async def test_a_week_of_games_survives_a_deleted_a_damaged_and_an_old_database(fake, bot, crowd):
    def backups():
        return sorted(bot.folder.glob("backups/*.db"))

    async def next_day():
        made = bot.log.count("Backed up")
        bot.skip_a_day()
        await bot.wait_for(lambda: bot.log.count("Backed up") > made, "the day's backup")

    async def start_and_check(newest):
        await bot.start()
        await bot.wait_for(lambda: "went back" in " ".join(live.table.texts), "the table to be redrawn")
        async with asyncio.timeout(PROCESS_TIMEOUT):
            while rows(bot.database, OWED) or await tables_behind(bot.database, [live, *finished[1:]]):
                bot.skip(3)  # what Discord has confirmed is stored half a minute late
                await asyncio.sleep(0.1)
        assert results(bot.database) == results(newest)
        assert (erased,) not in rows(bot.database, "SELECT user_id FROM members")
        assert "no longer stands" in " ".join(lost.table.texts)
        assert rows(bot.database, "SELECT unrated FROM games WHERE ended_at IS NULL") == {("restored",)}
        await bot.stop()

    await bot.start()
    finished = []
    for day in range(7):
        finished.append(await crowd.seat(moves=1))
        await finished[-1].resign()
        if day == 4:
            crowd.pace = "friendly"
            live = await crowd.seat()
            crowd.pace = "normal"
        await next_day()
    old, newest, erased = backups()[-2], backups()[-1], finished[0].pair.host
    assert (len(backups()), len(results(newest))) == (7, 14)
    lost = await crowd.seat()
    await live.resign()
    await erase(fake, crowd, live.pair.channel, erased)
    await bot.stop()

    bot.database.unlink()
    await start_and_check(newest)
    assert f"restored from {newest}. To start afresh" in bot.log

    damage(bot.database)
    await bot.launch("run")
    assert (await bot.ended(), "Rename it" in bot.log) == (MISCONFIGURED, True)
    bot.database.rename(bot.folder / "damaged")
    await start_and_check(newest)

    shutil.copy(old, bot.database)
    await bot.start()
    assert f"{newest} has games that the database lacks" in bot.log
    assert (erased,) not in rows(bot.database, "SELECT user_id FROM members")
    for _ in range(8):
        await next_day()
    await bot.stop()
    shutil.copy(newest, bot.database)  # rotation has kept it
    await start_and_check(newest)

    for path in (bot.database, *backups()):
        path.unlink()
    assert "the disk was not kept" not in "".join(bot.lines)
    await bot.start()
    assert "the disk was not kept" in bot.log
