"""Rate limits, failing calls and a dropped gateway, against the real process."""

import asyncio
import itertools
import random
import signal
import sqlite3
import time
from contextlib import closing

from tests.support.loopback.audit import audit, tables_behind
from tests.support.loopback.fake import Fault
from tests.support.loopback.limits import Refused, too_many
from tests.support.loopback.process import PROCESS_TIMEOUT, until


async def tables_catch_up(bot, sittings):
    async with asyncio.timeout(PROCESS_TIMEOUT):
        while await tables_behind(bot.database, sittings):  # noqa: ASYNC110
            await asyncio.sleep(0.1)


def rows(bot, query, *parameters):
    with closing(sqlite3.connect(bot.database)) as connection, connection:
        return connection.execute(query, parameters).fetchall()


async def test_ten_games_in_one_channel_stay_playable_and_their_tables_catch_up_also_after_a_kill(
    fake, bot, crowd
):
    fake.limited, fake.latency = True, 0.02
    await bot.start()
    crowd.max_wait *= bot.slowness
    sittings = await asyncio.gather(*(crowd.seat(moves=4) for _ in range(10)))
    await tables_catch_up(bot, sittings)
    assert crowd.stalls == 0
    assert fake.calls["PATCH /channels/*/messages/*"] == 0

    # One more move each, which no table hears of. The tokens die with the process.
    fake.fault = lambda call: Fault(refusal=Refused(502, 0, "")) if call.route.startswith("PATCH") else None
    await asyncio.gather(*(sitting.step() for sitting in sittings))
    await bot.stop(signal.SIGKILL)
    assert len(await tables_behind(bot.database, sittings)) == 10

    fake.fault = lambda call: None
    await bot.start()
    crowd.max_wait = 0.2
    await asyncio.gather(*(sitting.reach(6) for sitting in sittings))
    await tables_catch_up(bot, sittings)
    assert fake.calls["PATCH /channels/*/messages/*"] >= 10
    # A new process cannot know what its buckets had left, and a slow one misjudges when they refill.
    assert fake.refusals[429, 0] <= 5 * bot.slowness
    assert audit(bot.database, sittings) == []


async def test_games_go_on_through_429s_server_errors_and_slow_calls(fake, bot, crowd):
    await bot.start()
    broken = Refused(502, 0, "Bad Gateway")
    faults = [
        Fault(refusal=too_many(0.2, {})),
        Fault(refusal=broken),
        Fault(refusal=broken, takes_effect=True),
        Fault(delay=0.6),
    ]
    kinds, rng, spared = itertools.cycle(faults), random.Random(1), []

    def now_and_then(call):
        if rng.random() < 0.15 and call not in spared:  # its second try gets through
            spared.append(call)
            return next(kinds)
        return None

    fake.fault, fake.latency, crowd.max_wait = now_and_then, 0.02, 1.5
    sittings = await asyncio.gather(*(crowd.seat(moves=5) for _ in range(8)))
    fake.fault = lambda call: None
    await tables_catch_up(bot, sittings)
    assert min(fake.refusals[429, 0], fake.refusals[502, 0]) >= 3
    assert audit(bot.database, sittings) == []


async def leave_seconds(bot, gateway, seconds):
    """The bot reads its deadlines anew whenever it resumes."""
    deadline, resumed = time.time() + seconds * bot.slowness, gateway.resumed
    rows(bot, "UPDATE games SET deadline = ?1, wake_at = ?1, state = 'warned'", deadline)
    await gateway.drop()
    await until(lambda: bot.log.count("RESUMED") > resumed, "the bot to resume")
    return deadline


async def test_nobody_forfeits_while_the_gateway_is_open_but_silent(fake, bot, crowd):
    await bot.start()
    await crowd.seat(moves=1)
    await leave_seconds(bot, fake.gateway, 4)  # discord.py may wait two seconds before it resumes
    fake.gateway.silent = True

    def state():
        return rows(bot, "SELECT status, state FROM games")

    await until(lambda: state() != [("playing", "warned")], "the clock to run out")
    assert state() == [("playing", "outage")]
    await bot.wait_for(lambda: "gateway is silent" in bot.log, "the cause")


async def test_a_clock_waits_while_the_gateway_is_down_and_runs_when_it_is_back(fake, bot, crowd):
    gateway = fake.gateway
    await bot.skip_greetings()
    await bot.start()
    sitting = await crowd.seat(moves=1)
    deadline = await leave_seconds(bot, gateway, 1.5)
    await asyncio.sleep(0.1)
    gateway.reachable.clear()
    await gateway.drop()
    await asyncio.sleep(deadline + 0.3 - time.time())
    assert rows(bot, "SELECT status, state FROM games") == [("playing", "warned")]

    move = asyncio.create_task(sitting.step())  # Discord keeps the click for the resumed session
    await asyncio.sleep(0.05)
    gateway.reachable.set()
    await move
    assert len(sitting.played) == 2
    assert (gateway.identified, gateway.resumed) == (1, 2)
    assert fake.calls["POST /channels/*/messages"] == 0

    await leave_seconds(bot, gateway, 1.5)
    await until(lambda: sitting.over, "a forfeit, now that the player could have moved")


async def test_a_post_whose_reply_was_lost_is_not_made_twice(fake, bot, crowd):
    await bot.skip_greetings()
    await bot.start()
    sitting = await crowd.seat(moves=1)
    await tables_catch_up(bot, [sitting])
    deleted = fake.messages.all.pop(sitting.table.id)
    lost = [Fault(refusal=Refused(503, 0, "Service Unavailable"), takes_effect=True)]
    fake.fault = lambda call: lost.pop() if lost and call.route == "POST /channels/*/messages" else None

    await sitting.step()
    await until(lambda: rows(bot, "SELECT table_id FROM games") != [(deleted.id,)], "a new table")

    assert fake.calls["POST /channels/*/messages"] == 2
    assert [message for message in fake.messages.all.values() if not message.viewer] == [sitting.table]
