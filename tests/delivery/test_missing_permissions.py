"""Play in a channel where the bot lacks a permission."""

import discord
import pytest

from tests.positions import layout

DEAL = layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H")


@pytest.fixture(autouse=True)
def _bea_deals(server):
    server.stack(DEAL)


def restricted(server, **permissions):
    overwrites = {server.env.bot.user: discord.PermissionOverwrite(**permissions)}
    server.channel = server.guild.create_text_channel("restricted", overwrites=overwrites)


async def test_without_attach_files_the_bot_says_so_and_play_goes_on_in_text(server):
    restricted(server, attach_files=False)
    table = await server.start()
    assert "Attach Files" in table.text
    assert "Attach Files" in server.ada.panel().text

    await server.play_out()

    assert server.status() == "finished"
    assert not any(seen.files for seen in server.ada.sees())
    assert "Attach Files" in (await server.ada.more(table, "Record")).text


async def test_pictures_that_are_refused_during_play_are_given_up(server):
    table = await server.start()
    await server.ada.play("stand")
    server.env.inject_error("PATCH", f"/webhooks/*/messages/{table.id}", status=403, code=50013)
    await server.ada.play("7S")
    assert "ada leads" in table.text
    assert "Attach Files" in table.text
    assert table.files == {}


async def test_without_channel_permissions_the_bot_names_them_and_never_tries_the_channel(server):
    restricted(server, view_channel=False, send_messages=False)
    table = await server.start(pace="daily")
    assert "View Channel, Send Messages" in table.text
    await server.env.advance_time(1000)
    for player in (server.ada, server.bea):
        await player.slash("hand")

    await server.play_out()

    assert server.status() == "finished"
    assert server.channel_calls() == []


async def test_a_permission_lost_during_play_is_named_and_not_retried(server):
    await server.start()
    await server.restart()
    server.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    await server.bea.slash("hand")
    await server.ada.play("stand")
    calls = len(server.channel_calls())

    await server.play_out()

    assert len(server.channel_calls()) == calls
    assert server.status() == "finished"
    assert "View Channel" in server.ada.panel().text
