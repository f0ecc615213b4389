"""Transactions, signals and the loop for due rows: none of them half works."""

import asyncio

import pytest

from bot.club.due import DueLoop
from bot.club.tasks import BackgroundTasks
from tests.support.settling import PATIENCE


@pytest.mark.parametrize("how", ["run", "value", "rows", "run_each"])
async def test_a_transaction_is_all_or_nothing_however_it_begins(local, how):
    async def write_and_fail(club):
        async with club.change() as change:
            returning, values = ("", [()]) if how == "run_each" else ("RETURNING key", ())
            await getattr(change.sql, how)(f"INSERT INTO notes VALUES ('half', 'done') {returning}", values)
            raise RuntimeError("planted")

    with pytest.raises(RuntimeError, match="planted"):
        await write_and_fail(local.club)
    assert await local.club.note("half") is None


async def test_a_listener_that_raises_harms_neither_the_others_nor_the_player(server, caplog):
    table = await server.start()
    server.club.match_changed._listeners.insert(0, lambda *_: 1 / 0)
    mover, before = next(each for each in (server.ada, server.bea) if each.panel().moves), table.text

    answer = await mover.play("propose")

    assert ("went wrong" in answer.text, table.text == before) == (False, False)
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_rows_that_wait_for_discord_wait_side_by_side():
    rows, asking, all_asking = dict.fromkeys(range(16), 0.0), set(), asyncio.Event()

    async def upcoming(_):
        return list(rows.items())

    async def ask(key):
        asking.add(key)
        if len(asking) == 16:
            all_asking.set()
        await all_asking.wait()
        del rows[key]

    tasks = BackgroundTasks(lambda: 1.0)
    DueLoop(tasks, "asking", upcoming, ask).start()
    async with asyncio.timeout(PATIENCE):
        await all_asking.wait()
    await tasks.close(PATIENCE)
    assert rows == {}
