"""A game has at most one ping standing, and it goes once it is answered."""

import pytest

from bot.club.club import Caller
from bot.club.games import moves
from bot.delivery.transport.transport import Transport
from bot.model.terms import Player
from tests.positions import layout


@pytest.fixture
async def table(server):
    """A game at daily pace, in which bea is away and has been called to her turn."""
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))
    table = await server.start(pace="daily")
    await server.env.advance_time(1000)
    await server.ada.play("propose")
    return table


def standing(server):
    return [seen for seen in server.public() if seen.stored.content and "is over" not in seen.text]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_ping_stays_until_the_move_is_made(server, table, restart):
    (ping,) = standing(server)
    if restart:
        await server.restart()
    panel = await server.bea.click(ping, "My hand")
    assert len(standing(server)) == 1

    await server.bea.play("refuse", panel)

    assert ping.id not in [seen.id for seen in server.public()]
    assert not [seen for seen in standing(server) if f"<@{server.bea.id}>" in seen.text]


async def test_a_reminder_takes_the_place_of_the_ping_and_goes_when_the_game_ends(server, table):
    await server.env.advance_time(20 * 3600 + 5)
    (reminder,) = standing(server)
    assert "unless you move" in reminder.text

    await server.env.advance_time(4 * 3600)

    assert (server.status(), standing(server)) == ("finished", [])


async def test_a_reminder_gives_way_to_the_turns_ping_when_more_time_makes_it_untrue(server, table):
    await server.env.advance_time(20 * 3600 + 5)
    await server.ada.click(server.ada.panel(), "Give a day")
    (ping,) = standing(server)
    assert ("your turn" in ping.text, "unless you move" in ping.text) == (True, False)


async def test_a_call_to_sit_down_is_removed_only_after_the_click_on_it_is_answered(server):
    challenge = await server.ada.slash("challenge", opponent=server.bea)
    await server.env.advance_time(400)
    await server.bea.click(challenge, "Accept")
    (ping,) = standing(server)
    before = len(server.env.http_requests)

    await server.ada.click(ping, "Ready")

    calls = [
        call.method if call.method == "DELETE" else call.path.split("/")[1]
        for call in server.env.http_requests[before:]
    ]
    assert calls.index("interactions") < calls.index("DELETE")
    assert (server.status(), standing(server)) == ("playing", [])


async def test_a_ping_that_is_answered_while_it_is_being_sent_is_removed_too(server, table, monkeypatch):
    real, panel = Transport.post, await server.bea.slash("hand")

    async def slow(transport, *arguments):
        monkeypatch.setattr(Transport, "post", real)
        sent = await real(transport, *arguments)
        caller = Caller(server.guild.id, Player(server.bea.id, "bea"), "1")
        await moves.resign(server.club, caller, 1, knowing_dealt=True)
        return sent

    monkeypatch.setattr(Transport, "post", slow)
    await server.env.advance_time(1000)
    await server.bea.play("refuse", panel)

    assert (server.status(), standing(server)) == ("finished", [])


async def test_a_ping_that_cannot_be_removed_is_logged_once_and_play_goes_on(server, table, caplog):
    server.env.inject_error("DELETE", "/channels/*", status=403, code=50013, times=None)
    await server.bea.play("refuse", await server.bea.slash("hand"))
    assert caplog.text.count("an answered ping stays") == 1
    assert "bea refuses" in table.text
