"""An event's poster and calls, when its channel, its permissions or Discord fail it."""

import discord
import pytest
from simcord.backend.models.channel import Overwrite
from simcord.enums import OverwriteType

from bot.delivery.live.live_message import LiveMessage
from tests.cogs.event_steps import knockout, posters, sign_up, sit


async def test_an_event_is_unknown_to_whoever_cannot_see_its_channel(server):
    hidden = server.hidden_channel(server.ada)
    await server.ada.slash("event", kind="pool", channel=hidden)
    menu = await server.bea.slash("event")

    assert not menu.has("event-show")
    assert (await server.ada.slash("event")).has("event-show")
    for prefix in ("show", "join", "leave", "game", "rounds", "down", "start", "cancel"):
        assert "no such event" in (await server.bea.forge(menu, f"event-{prefix}:1")).text


async def test_an_event_needs_an_allowed_channel_in_which_the_bot_can_post(server):
    muted = {server.env.bot.user: discord.PermissionOverwrite(send_messages=False)}
    channel = server.guild.create_text_channel("muted", overwrites=muted)
    for command, options in (("event", {"kind": "pool"}), ("challenge", {"rubber": True})):
        assert "Send Messages" in (await server.ada.slash(command, channel=channel, **options)).text
    assert "Leave out `rubbers`" in (await server.ada.slash("event", kind="pool", rubbers=True)).text

    moderator = server.moderator()
    await moderator.forge(await moderator.slash("admin"), "admin-channels", [str(channel.id)])

    assert (
        f"played in <#{channel.id}>"
        in (await server.ada.click(await server.ada.slash("event"), "Knockout")).text
    )
    assert server.sql("SELECT * FROM events") == []


async def test_a_poster_is_brought_down_and_one_that_is_deleted_is_posted_again(server):
    first, _ = await sign_up(server, 2)
    copy = await server.cy.choose(await server.cy.slash("event"), "event-show", "1")
    await server.cy.click(copy, "Join")
    assert "ada, bea, cy" in copy.text

    second = await server.cy.click(copy, "Bring it down")
    assert first.text == "Event 1 is further down."
    server.env.backend.delete_message(server.channel.id, second.id)
    await server.cy.click(copy, "Leave")

    (third,) = posters(server)
    assert "2 of 32:** ada, bea" in third.text
    assert server.sql("SELECT poster_id FROM events") == [(third.id,)]


async def test_a_poster_that_a_stop_left_behind_catches_up(server, monkeypatch):
    poster, members = await knockout(server, 4)
    await sit(server, server.ada, members["m4"])
    with monkeypatch.context() as stopped:
        stopped.setattr(LiveMessage, "refresh", lambda message: None)
        await members["m4"].resign()
    assert "~~m4~~" not in poster.text

    await server.restart()

    assert "~~m4~~" in poster.text
    await server.env.advance_time(31)
    assert server.sql("SELECT revision - drawn FROM events") == [(0,)]


@pytest.mark.parametrize("loss", ["channel", "channel, unnoticed", "server"])
async def test_an_event_ends_with_its_channel_or_its_server(server, loss):
    _, members = await knockout(server, 4, rubbers=True)
    await sit(server, server.ada, members["m4"])

    if loss == "channel":
        server.env.backend.delete_channel(server.channel.id)
    elif loss == "server":
        server.env.backend.remove_guild(server.guild.id)
    else:
        await server.restart()
        server.env.inject_error("*", "/channels/*", status=404, code=10003, times=None)
    await server.env.settle()
    await server.env.advance_time(1000)

    assert server.sql("SELECT stage FROM events") == [("abandoned",)]
    assert server.sql("SELECT DISTINCT status FROM games") == [("abandoned",)]


async def test_an_erased_entrant_is_anonymous_on_the_poster(server):
    poster, _ = await knockout(server, 5)

    await server.ada.click(
        await server.ada.click(await server.ada.slash("privacy"), "Erase"), "Yes, erase it"
    )

    assert "ada" not in poster.text
    assert "~~Anonymous 1~~" in poster.text


async def test_the_poster_speaks_the_servers_language_and_a_private_copy_the_readers(server):
    server.locales[server.bea.id] = "fr"
    poster, _ = await knockout(server, 4)

    assert "Demi-finales" in (await server.bea.click(poster, "Rounds")).text
    assert "Tournoi" in (await server.bea.forge(poster, "event-show:1")).text
    assert poster.text.startswith("### Knockout")


async def test_a_call_that_discord_fails_to_take_is_made_again(server):
    poster, _ = await sign_up(server, 2, kind="pool")
    server.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await server.cy.click(poster, "Join")
    assert [seen.id for seen in server.public()] == [poster.id]

    server.env.backend.faults.clear()
    await server.env.advance_time(60)

    assert sum("is called" in seen.text for seen in server.public()) == 1


async def deny(server, user, **permissions):
    denied = discord.Permissions(**permissions).value
    server.env.backend.set_overwrite(server.channel.id, Overwrite(user.id, OverwriteType.MEMBER, deny=denied))
    await server.env.settle()


async def test_an_entrant_shut_out_of_the_channel_can_sit_down_from_another_or_else_forfeits(server):
    poster, members = await knockout(server, 4)
    for member in (server.bea, members["m4"]):
        await deny(server, member, view_channel=True)
    elsewhere = server.guild.create_text_channel("elsewhere")

    await server.bea.click(await server.bea.slash("hand", channel=elsewhere), "Ready")
    await sit(server, server.ada)
    await server.env.advance_time(300)

    assert "ada against bea, waiting for Ready" in poster.text


async def test_without_attach_files_the_bracket_is_in_text_until_that_is_given_back(server):
    await deny(server, server.env.bot.user, attach_files=True)
    poster, _ = await knockout(server, 4)
    assert (poster.files, "Attach Files" in poster.text) == ({}, True)

    await deny(server, server.env.bot.user)

    assert "ada (1) against m4 (4)" in (await server.cy.click(poster, "Rounds")).text
    assert (len(poster.files), "Attach Files" in poster.text) == (1, False)


async def test_whoever_has_not_sat_down_is_called_again_after_an_outage(server):
    await knockout(server, 4)
    await sit(server, server.ada)

    await server.restart(after=3600)

    assert [len(server.pings(member)) for member in (server.ada, server.bea)] == [1, 2]
