"""How the real process starts, refuses to start, stops, and what it logs."""

import asyncio
import re
import signal
import sqlite3
from contextlib import closing

import pytest

from bot.cli.run import MISCONFIGURED
from bot.logins import FREE_FAILURES, Logins, count_file
from bot.store import schema
from tests.support.loopback.audit import audit
from tests.support.loopback.fake import Fault
from tests.support.loopback.limits import Refused
from tests.support.loopback.process import Bot
from tests.support.loopback.shapes import BOT_ID, BOT_TOKEN

PROMISED = 5  # seconds from a signal to the exit
LOOK_EVERY = 0.02


async def stop_promptly(bot, how):
    """Only the time that the bot chooses to wait is counted, since the rest depends on the machine."""
    stopping, waited = asyncio.create_task(bot.stop(how)), 0
    while not (await asyncio.wait([stopping], timeout=LOOK_EVERY))[0]:
        waited += LOOK_EVERY * bot.is_idle()
    assert stopping.result() == 0
    assert waited < PROMISED


async def test_sigterm_during_play_stops_it_cleanly_though_discord_hangs(fake, bot, crowd):
    await bot.start()
    sittings = await asyncio.gather(*(crowd.seat(moves=1) for _ in range(4)))
    fake.fault = lambda call: Fault(delay=60) if call.route == "PATCH /webhooks/*/*/messages/*" else None
    crowd.max_wait = 0.05
    playing = asyncio.gather(*(sitting.finish() for sitting in sittings))
    await bot.wait_for(lambda: crowd.moves >= 12, "some moves")

    await stop_promptly(bot, signal.SIGTERM)

    playing.cancel()
    assert bot.lines[-1].endswith("Stopped\n")
    assert " ERROR " not in bot.log
    assert not bot.database.with_name("ecarte.db-wal").exists()
    assert audit(bot.database, sittings) == []


@pytest.mark.parametrize(
    ("hanging", "how"),
    [
        ("GET /users/@me", signal.SIGINT),
        ("PUT /applications/*/commands", signal.SIGTERM),
        (None, signal.SIGINT),
    ],
    ids=["at the token", "at the commands", "at the gateway"],
)
async def test_a_signal_stops_a_login_that_hangs(fake, bot, hanging, how):
    fake.fault = lambda call: Fault(delay=60) if call.route == hanging else None
    fake.gateway.reachable.clear()
    await bot.launch("run")
    await bot.wait_for(lambda: fake.calls[hanging or "GET /gateway/bot"], "the call")
    await asyncio.sleep(0.1)
    await stop_promptly(bot, how)
    assert bot.lines[-1].endswith("Stopped\n")


async def test_the_log_has_the_invite_link_and_no_secret_even_at_debug(fake, crowd, tmp_path):
    async with Bot(fake, tmp_path, ECARTE_LOG_LEVEL="DEBUG") as bot:
        await bot.start()
        sitting = await crowd.seat(moves=8)
        fake.fault = lambda call: Fault(refusal=Refused(400, 50035, "Invalid Form Body"))
        move = asyncio.create_task(sitting.step())
        await bot.wait_for(
            lambda: f"table {sitting.id} of server" in bot.log, "a warning that names the game"
        )
        move.cancel()
        await stop_promptly(bot, signal.SIGINT)
    with closing(sqlite3.connect(bot.database)) as connection:
        (seed,) = connection.execute("SELECT seed FROM games").fetchone()

    assert f"https://discord.com/oauth2/authorize?client_id={BOT_ID}&" in bot.log
    assert "Invalid Form Body" in bot.log
    assert "Traceback" not in bot.log
    for secret in (seed, *BOT_TOKEN.split("."), "aW50ZXJhY3Rpb24", "loopbackloopback"):
        assert secret not in bot.log
    assert not re.search(r"\b[7-9TJQKA][SHDC]\b|[♠♥♦♣]|\b(spades|hearts|diamonds|clubs)\b", bot.log)


@pytest.mark.quick
async def test_a_second_process_refuses_to_start_and_a_token_reset_later_ends_the_first(fake, bot, crowd):
    await bot.start()
    async with Bot(fake, bot.folder) as second:
        await second.launch("run")
        assert await second.ended() == 1
    assert second.log == f"A bot is already running on {bot.database.resolve()}. Stop it first.\n"
    assert fake.calls["GET /users/@me"] == 1
    assert len((await crowd.seat(moves=2)).played) == 2

    await fake.gateway.drop(4004)
    assert await bot.ended() == MISCONFIGURED
    assert bot.lines[-1].startswith("Discord rejected DISCORD_TOKEN")


async def test_a_rejected_token_is_tried_once_and_not_printed(fake, tmp_path):
    async with Bot(fake, tmp_path, DISCORD_TOKEN=BOT_TOKEN + "x") as bot:
        await bot.launch("run")
        assert await bot.ended() == MISCONFIGURED
    assert bot.lines[-1].startswith("Discord rejected DISCORD_TOKEN")
    assert "loopback-only" not in bot.log
    assert "Traceback" not in bot.log
    assert fake.calls.total() == 1


async def test_a_bot_that_keeps_failing_waits_to_log_in_until_its_host_restarts_it(fake, bot):
    for _ in range(FREE_FAILURES - 1):
        await Logins(bot.database, BOT_TOKEN).wait_and_count()
    await bot.start()
    await fake.gateway.drop(4013)
    assert await bot.ended() == MISCONFIGURED
    # On a slow machine the first wait could pass during the start, so these failures make it longer.
    identity, last_login, failures = count_file(bot.database).read_text().split()
    assert int(failures) == FREE_FAILURES
    count_file(bot.database).write_text(f"{identity} {last_login} 20")

    await bot.launch("run")
    await bot.wait_for(lambda: "starts failed, so this one waits" in bot.log, "the wait")
    await stop_promptly(bot, signal.SIGTERM)
    assert (fake.gateway.identified, fake.calls["GET /users/@me"]) == (1, 1)

    await bot.start()
    assert "waits" not in bot.log


async def test_a_start_that_cannot_reach_discord_is_no_login(fake, bot):
    fake.fault = lambda call: Fault(refusal=Refused(503, 0, "Service Unavailable"))
    await bot.launch("run")
    assert await bot.ended() == 1
    assert not count_file(bot.database).exists()


def corrupt(path):
    schema.prepare(path)
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 4096 + data[12288:])


def foreign(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


def newer(path):
    schema.prepare(path)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 9999")


@pytest.mark.parametrize(
    ("make", "complaint"),
    [(corrupt, "is corrupt"), (foreign, "not an Écarté database"), (newer, "newer release")],
)
async def test_an_unusable_database_stops_the_bot_before_login_and_is_left_untouched(
    fake, bot, make, complaint
):
    make(bot.database)
    before = bot.database.read_bytes()
    await bot.launch("run")
    assert await bot.ended() == MISCONFIGURED
    (line,) = bot.lines
    assert complaint in line
    assert bot.database.read_bytes() == before
    assert not fake.calls
