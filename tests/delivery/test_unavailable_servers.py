"""Discord lists servers as unavailable at each login and in an outage. What is owed to one waits for it."""

import pytest
from simcord.backend import serializers

from bot.model.owed import EVERY_SERVER, Owed
from bot.model.terms import DAY


async def withhold(server):
    """As after a login: the bot knows the server's id, and nothing more."""
    stub = {"id": str(server.guild.id), "unavailable": True}
    server.env.bot._connection._add_guild_from_data(stub)


async def go_down(server):
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id), "unavailable": True})
    await server.env.settle()


async def arrive(server):
    backend = server.env.backend
    payload = serializers.guild_create_payload(backend, backend.get_guild(server.guild.id))
    backend.emit("GUILD_CREATE", {**payload, "unavailable": False})
    await server.env.settle()


async def owe_in_a_second(server, kinds, *, age=0):
    for kind in kinds:
        server.sql(
            "INSERT INTO owed (guild_id, kind, subject, detail, owed_at, due_at) VALUES (?, ?, 1, 0, ?, ?)",
            *(server.guild.id, kind, server.now - age, server.now + 1),
        )
    await server.deny()  # a change of permissions makes the outbox read its table


def owed_kinds(server):
    return {kind for (kind,) in server.sql("SELECT kind FROM owed WHERE guild_id != ?", EVERY_SERVER)}


@pytest.mark.parametrize("lose", [withhold, go_down])
async def test_the_greeting_is_posted_as_soon_as_its_server_arrives(server, lose):
    await owe_in_a_second(server, [Owed.GREETING])
    await lose(server)
    await server.env.advance_time(4)
    assert server.public() == []
    await arrive(server)
    assert (len(server.public()), owed_kinds(server)) == (1, set())


async def test_no_kind_is_tried_or_dropped_until_the_server_is_known_to_be_gone(server):
    kinds = set(Owed) - {Owed.COMMANDS, Owed.EMOJIS}
    await owe_in_a_second(server, kinds, age=40 * DAY)
    await withhold(server)
    calls = len(server.env.http_requests)

    await server.env.advance_time(61)

    assert (owed_kinds(server), len(server.env.http_requests)) == (kinds, calls)
    assert server.sql("SELECT removed_at FROM servers") == [(None,)]
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    await server.env.settle()
    await server.env.advance_time(95)
    assert owed_kinds(server) == set()
