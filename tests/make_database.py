"""Makes the database that every later schema must open:  python -m tests.make_database

Run it once for each new schema, before a release. An earlier schema's file is never made again.
"""

import asyncio
import sys
import tempfile
from pathlib import Path

import pytest

from bot.store import schema
from tests.positions import DATA
from tests.support.server import running_server


async def fill(server):
    ada, bea, cy, moderator, gone = server.ada, server.bea, server.cy, server.moderator(), server.join("gone")
    table = await server.start()
    await cy.back(table, "ada")
    await server.play_out()
    await cy.click(table, "Review")
    await server.env.advance_time(10)
    await server.win(bea, gone)
    await gone.forge(table, "erase-sure")
    await server.win(cy, ada)
    for custom_id in ("void-sure:3", "season-sure:1", "admin:pace:daily"):
        await moderator.forge(table, custom_id)
    await cy.forge(table, "prefer:cards:text")
    for options, moves in (({}, 15), ({"rules": "parlour", "game_to": 7}, 4)):
        await server.start(**options)
        await server.play_out(most=moves)
    await server.start(pace="friendly")
    await cy.slash("practice")
    await cy.slash("challenge")
    await ada.slash("daily")
    pool = await cy.slash("event", kind="pool")
    for entrant in (server.join("di"), moderator):
        await entrant.click(pool, "Join")


async def main():
    target = DATA / f"schema-{len(schema.migrations())}.sqlite"
    if target.exists():
        sys.exit(f"{target.name} exists already.")
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
        async with running_server(Path(folder), monkeypatch) as server:
            await fill(server)
        schema.copy(server.database, target)


if __name__ == "__main__":
    asyncio.run(main())
