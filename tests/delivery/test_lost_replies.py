"""Calls whose outcome the bot never learns, and outages that are Discord's."""

import itertools

import aiohttp
import pytest
from discord.webhook.async_ import AsyncWebhookAdapter

from bot.delivery.transport.transport import Address, Transport
from bot.interactions.reply import Reply
from tests.positions import layout

DEAL = layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H")


@pytest.fixture(autouse=True)
def _bea_deals(server):
    server.stack(DEAL)


def lose_replies(monkeypatch, count):
    """The next answer arrives, but that try and some more end in a broken connection."""
    real, tries = AsyncWebhookAdapter.create_interaction_response, itertools.count(1)

    async def callback(*arguments, **options):
        if (number := next(tries)) == 1:
            await real(*arguments, **options)
        if number <= count:
            raise aiohttp.ServerDisconnectedError
        return await real(*arguments, **options)

    monkeypatch.setattr(AsyncWebhookAdapter, "create_interaction_response", callback)


def hands_in_public(server):
    edits = (call for call in server.env.http_requests if "The hand:" in str(call.json))
    assert any(edits)
    return [seen.text for seen in server.public() if "The hand:" in seen.alt or seen.has("play")]


@pytest.mark.parametrize("lost", [1, 2, 3, 4])
async def test_an_acceptance_whose_reply_is_lost_never_puts_a_hand_on_the_table(server, monkeypatch, lost):
    table = await server.ada.slash("challenge", opponent=server.bea)
    lose_replies(monkeypatch, lost)
    server.bea.start_click(table, "accept:1")
    await server.env.settle()
    await server.env.advance_time(7)

    await server.ada.play("propose")

    assert hands_in_public(server) == []
    assert "ada proposes" in table.text
    assert server.bea.panel().moves


async def test_a_challenge_whose_reply_is_lost_has_one_table(server, monkeypatch):
    lose_replies(monkeypatch, 1)
    await server.ada.actor.slash(server.channel, "challenge", opponent=server.bea.actor)
    (table,) = server.public()
    assert server.sql("SELECT table_id FROM games") == [(table.id,)]


async def test_a_panel_never_follows_a_message_that_is_not_known_to_be_private(server, monkeypatch):
    real = Reply.send

    async def misaddressed(reply, draft, *, private):
        sent = await real(reply, draft, private=private)
        return (
            sent._replace(address=Address(reply.token, reply.clicked.id), private=False)
            if reply.clicked
            else sent
        )

    monkeypatch.setattr(Reply, "send", misaddressed)
    await server.start()
    server.env.inject_error("PATCH", "/channels/*", times=None)
    shown, edit = [], Transport.edit

    async def watched(*arguments):
        sent = await edit(*arguments)
        shown.extend(hands_in_public(server))
        return sent

    monkeypatch.setattr(Transport, "edit", watched)
    await server.ada.play("propose")
    assert shown == []
    assert "your turn" in server.pings(server.bea)[-1]


async def test_nobody_loses_on_time_while_discord_answers_only_errors(server):
    await server.start()
    server.env.inject_error("*", "*", status=503, times=None)
    server.ada.start_click(server.ada.panel(), "play:1:0:propose")
    await server.env.settle()
    for _ in range(13):
        await server.env.advance_time(10)
    assert server.sql("SELECT status, state FROM games") == [("playing", "outage")]


async def test_nobody_loses_on_time_while_their_server_is_unavailable(server):
    await server.start()
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id), "unavailable": True})
    await server.env.settle()
    await server.env.advance_time(121)
    assert server.sql("SELECT status, state FROM games") == [("playing", "outage")]


async def test_a_restart_pings_the_mover_who_never_heard_of_their_turn_and_no_other(server):
    await server.start(pace="daily")
    idle = server.join("dee")
    await server.start(idle, server.cy)
    server.env.inject_error("PATCH", "*", times=None)
    await server.ada.play("propose")
    await server.env.bot.close()
    server.env.backend.faults.clear()

    await server.restart(after=20)

    assert ["your turn" in ping for ping in server.pings(server.bea)] == [False, True]
    assert server.pings(idle) == []


async def test_erasing_themselves_after_each_loss_does_not_make_an_opponent_new(server):
    ada, bea = server.ada, server.bea
    for number in range(11):
        await server.win(ada, bea)
        if number in (4, 9):
            await bea.click(await bea.click(await bea.slash("privacy"), "Erase"), "Yes, erase it")
    assert "nrated" in (await bea.slash("challenge", opponent=ada)).text
    assert server.sql("SELECT count(*) FROM games WHERE unrated IS NULL") == [(10,)]
