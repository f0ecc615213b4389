"""A busy bot answers its players before it edits their tables."""

import asyncio

from bot.delivery.lull import Lull
from tests.positions import layout

DEAL = layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H")


async def test_moves_that_queue_are_all_answered_before_any_table_is_edited(server):
    server.stack(DEAL)
    hosts = [server.join(f"host{number}") for number in range(6)]
    tables = [await server.start(host, server.join(f"guest{host.id}")) for host in hosts]
    server.env.http_requests.clear()

    for game, host in enumerate(hosts, 1):
        host.start_click(host.panel(), f"play:{game}:0:stand")
    await server.env.settle()

    calls = [(call.path, str(call.json)) for call in server.env.http_requests]
    answers = [nth for nth, (path, _) in enumerate(calls) if path.endswith("/callback")]
    edits = [nth for nth, (_, body) in enumerate(calls) if "watch:" in body]
    assert (len(answers), len(edits)) == (6, 6)
    assert max(answers) < min(edits)
    assert all("stands" in table.text for table in tables)


async def test_an_edit_goes_ahead_in_the_end_though_the_queue_never_clears(monkeypatch):
    monkeypatch.setattr("bot.delivery.lull.MAX_WAIT", 0.01)
    idle = asyncio.Event()

    async with asyncio.timeout(30), Lull(idle):
        assert not idle.is_set()
