"""Starts in the conditions that hosts meet, and calls that are slow on the way up."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import schema
from tests.support.loopback.fake import Fault
from tests.support.loopback.process import until

ROOT = Path(__file__).parents[2]


def test_a_panel_can_run_one_file_of_a_copy_that_is_not_installed(tmp_path):
    for name in ("bot", "cogs"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "main.py", tmp_path)
    hide = "import importlib.metadata as m; m.version = None; exec(open('main.py').read())"
    done = subprocess.run([sys.executable, "-c", hide], cwd=tmp_path, env={}, capture_output=True, text=True)
    assert (done.returncode, "DISCORD_TOKEN is not set" in done.stderr) == (78, True)


@pytest.mark.parametrize("version", [0, 3], ids=["first start", "restored"])
def test_a_start_that_was_killed_in_mid_write_is_repaired_by_the_next(tmp_path, version):
    live, killed = tmp_path / "live.db", tmp_path / "ecarte.db"
    with closing(sqlite3.connect(live, isolation_level=None)) as connection:
        stamp = f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = {version};"
        connection.executescript("".join(schema.migrations()[:version]) + stamp * bool(version))
        connection.executescript(
            "PRAGMA cache_size = 1; BEGIN; CREATE TABLE half AS SELECT zeroblob(999999);"
        )
        for ending in ("", "-journal"):
            shutil.copy(f"{live}{ending}", f"{killed}{ending}")
    (tmp_path / "ecarte.db.schema-3.bak.x.partial").touch()

    schema.prepare(killed)

    assert schema.inspect(killed, thorough=True) == len(schema.migrations())
    assert list(tmp_path.glob("*.partial")) == []


async def test_a_start_on_a_locked_database_waits_for_it(fake, bot, crowd):
    schema.prepare(bot.database)
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        await bot.start()
        await bot.wait_for(lambda: "database is unavailable" in bot.log, "the cause")
    assert (await crowd.seat(moves=2)).played


async def test_a_game_is_played_in_a_channel_hidden_from_the_bot_and_its_challenge_reaches_a_phone(
    fake, bot, crowd
):
    fake.hidden.add(fake.channels[0].id)
    await bot.start()
    pushed = []
    fake.messages.watchers.append(lambda _: pushed.extend(fake.messages.pushed.items()))
    sitting = await crowd.seat(moves=2)
    assert "challenges" in next(text for member, text in pushed if member == sitting.pair.guest)
    assert fake.refusals.total() == 0


async def test_one_slow_upload_is_given_up_for_a_deferral_and_the_next_is_made_only_once(fake, bot, crowd):
    await bot.start()
    sitting, uploads = await crowd.seat(), []
    await until(lambda: sitting.choices() and not fake.under_way and bot.is_idle(), "the table")

    def slowly(call):
        uploads.extend((name, "callback" in call.route) for name in call.upload.files)
        return Fault(delay=3.5 if "callback" in call.route else 2) if call.upload.files else None

    async def routes_of_next_picture():
        """For each upload of the picture that a click is answered with, whether it was the answer itself."""
        uploads.clear()
        player, control = sitting.choices()[0]
        shown = await (await fake.click(sitting.panels[player], player, control)).shown
        await sitting.invitation()
        return [is_answer for name, is_answer in uploads if name in shown.pictures]

    fake.fault, crowd.max_wait = slowly, 60
    assert await routes_of_next_picture() == [True, False]
    assert await routes_of_next_picture() == [False]
    assert (fake.refusals[404, 10062], bot.log.count("uploads take over a second")) == (0, 1)


async def test_an_upload_that_arrived_but_whose_reply_is_slow_is_not_sent_twice(fake, bot, crowd):
    await bot.start()
    sitting = await crowd.seat()
    fake.fault = lambda call: (
        Fault(reply_delay=30) if call.upload.files and "callback" in call.route else None
    )
    host, before = sitting.pair.host, set(fake.messages.all)
    panel = await crowd.answer_to(await fake.command(sitting.pair.channel, host, "hand"))
    edits = fake.calls["PATCH /webhooks/*/*/messages/*"]
    await until(lambda: fake.calls["PATCH /webhooks/*/*/messages/*"] > edits, "the panel to be confirmed")
    new = [each.id for each in fake.messages.all.values() if each.id not in before and each.viewer == host]
    assert new == [panel.id]
