"""`ecarte status`, on what the real bot stored. tests/process runs it beside a live one."""

import asyncio
import shutil
from types import SimpleNamespace

import pytest

from bot.cli import main
from bot.model.terms import DAY, HOUR
from bot.store import schema
from bot.store.lock import sole_user
from tests.positions import DATA
from tests.support.damage import damage


@pytest.fixture
def status(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ECARTE_DATABASE", raising=False)
    monkeypatch.setenv("ECARTE_BACKUPS", "backups")

    async def status(now=0):
        monkeypatch.setattr("bot.cli.status.time", SimpleNamespace(time=lambda: now))
        code = await asyncio.to_thread(main, ["status"])
        return code, " ".join(capsys.readouterr().out.split())

    return status


async def test_with_no_database_it_says_so_and_creates_nothing(status, tmp_path):
    code, said = await status()
    assert (code, "NOT RUNNING" in said, "There is none at" in said) == (1, True, True)
    assert list(tmp_path.iterdir()) == []


async def test_it_gives_the_week_and_the_last_move_a_minute_a_day_and_a_week_later(server, status):
    assert "games 0, daily deals 0, players 0 Last move none yet" in (await status(server.now))[1]
    await server.win(server.ada, server.bea)
    await server.cy.slash("practice")
    with sole_user(server.database):
        code, said = await status(server.now + 120)
    assert (code, said.endswith("Stuck nothing")) == (0, True)
    assert (
        "Bot running Servers 1 Last 7 days games 2, daily deals 0, players 3 Last move 2 minutes ago" in said
    )
    code, said = await status(server.now + 2 * DAY)
    assert (code, "NOT RUNNING; last known to be connected" in said) == (1, True)
    assert "Last move 2 days ago (2026-01-01 00:00 UTC)" in said
    assert "games 0, daily deals 0, players 0" in (await status(server.now + 8 * DAY))[1]


async def test_a_game_by_turns_counts_in_the_week_of_its_latest_move(server, status):
    await server.start(pace="friendly")
    await server.env.advance_time(2 * DAY)
    await server.ada.slash("hand")
    await server.play_out(most=1)
    said = (await status(server.now + 6 * DAY))[1]
    assert "games 1, daily deals 0, players 2 Last move 6 days ago" in said


async def test_a_bot_that_runs_but_has_lost_discord_is_told_from_one_that_works(server, status):
    await server.env.advance_time(HOUR)
    with sole_user(server.database):
        assert "Bot running Servers" in (await status(server.now))[1]
        await server.env.bot.on_shard_disconnect(0)
        await server.env.advance_time(3 * HOUR)
        assert "running; last known to be connected to Discord 3 hours ago" in (await status(server.now))[1]


async def test_it_names_what_is_stuck_until_it_is_cured(server, status):
    await server.start(pace="friendly")
    await server.deny("send_messages")
    await server.env.advance_time(2 * DAY + HOUR)  # the warning is due
    said = (await status(server.now))[1]
    assert f"Stuck pings, a game’s table in server {server.guild.id}, owed 60 minutes ago" in said
    assert f"the bot lacks Send Messages in channel {server.channel.id}" in said
    await server.deny()
    assert (await status(server.now))[1].endswith("Stuck nothing")


async def test_the_last_good_backup_is_the_newest_that_is_sound(status, tmp_path):
    schema.prepare(tmp_path / "ecarte.db")
    assert "no good one in" in (await status())[1]
    (tmp_path / "backups").mkdir()
    for day in (1, 2):
        schema.copy(tmp_path / "ecarte.db", newest := tmp_path / f"backups/ecarte-daily-2026-01-0{day}.db")
    assert "ecarte-daily-2026-01-02.db" in (await status())[1]
    damage(newest)
    damage(tmp_path / "ecarte.db")
    said = (await status())[1]
    assert ("is corrupt" in said, said.endswith("ecarte-daily-2026-01-01.db")) == (True, True)


async def test_a_database_of_an_earlier_release_is_left_as_it_is(status, tmp_path):
    shutil.copy(DATA / "schema-5.sqlite", tmp_path / "ecarte.db")
    assert "is of an earlier release" in (await status())[1]
    assert schema.inspect(tmp_path / "ecarte.db") == 5
