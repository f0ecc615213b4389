"""Hidden channels, voice chats, threads, time-outs, notifications, and the errors that each have a cure."""

import discord
import pytest
from simcord.backend.models.channel import Overwrite
from simcord.enums import OverwriteType

from tests.positions import layout
from tests.support.strict_discord import DeadControl

DEAL = layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H")
ANY_EDIT, CALLBACK = ("PATCH", "*"), ("POST", "/interactions/*")


@pytest.fixture(autouse=True)
def _bea_deals(server):
    server.stack(DEAL)


def fallbacks(caplog):
    return [record.getMessage() for record in caplog.records if record.getMessage().startswith("Fallback:")]


def requests(server, method, part=""):
    return [call for call in server.env.http_requests if call.method == method and part in call.path]


def deny(server, member, **permissions):
    denied = discord.Permissions(**permissions).value
    overwrite = Overwrite(target_id=member.id, type=OverwriteType.MEMBER, allow=0, deny=denied)
    server.env.backend.set_overwrite(server.channel.id, overwrite)


def hidden_from_the_bot(server, *members):
    overwrites = {server.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    overwrites |= {member.actor: discord.PermissionOverwrite(view_channel=True) for member in members}
    return server.guild.create_text_channel("back-room", overwrites=overwrites)


async def test_a_game_in_a_channel_hidden_from_the_bot_is_played_and_found_there_and_nowhere_else(
    server, caplog
):
    ada, bea, cy = server.ada, server.bea, server.cy
    room = hidden_from_the_bot(server, ada, bea)
    await server.env.settle()
    assert server.env.bot.get_channel(room.id).name == "___hidden___"
    assert "cy cannot see" in (await ada.slash("challenge", opponent=cy, channel=room)).text

    table = await server.start(channel=room)
    assert "Game 1" in (await bea.slash("spectate", channel=room)).text
    await server.play_out(channel=room)

    assert (await ada.slash("replay", channel=room)).has("replay")
    assert "challenges" in (await ada.click(table, "Rematch")).text
    for outsider in (ada, cy):
        assert "no such game" in (await outsider.slash("replay", game=1)).text
    assert sum("are shown only there" in line for line in fallbacks(caplog)) == 1


async def test_a_challenge_and_a_reminder_are_plain_messages_and_the_challenge_becomes_the_table(server):
    table = await server.ada.slash("challenge", opponent=server.bea)
    assert table.stored.content.startswith(f"**ada challenges <@{server.bea.id}>")
    await server.bea.click(table, "Accept")
    assert (bool(table.stored.content), len(table.files)) == (False, 1)
    await server.env.advance_time(61)
    assert "unless you move" in server.public()[-1].stored.content


async def test_a_member_who_wants_no_pings_is_named_and_not_mentioned(server):
    for member in (server.ada, server.bea):
        await member.forge(await member.slash("preferences"), "prefer:pings:0")
    table = await server.ada.slash("challenge", opponent=server.bea)
    assert "ada challenges bea" in table.text
    await server.bea.click(table, "Accept")
    await server.env.advance_time(61)
    assert "ada, you lose game 1" in server.public()[-1].text


async def test_in_a_voice_chat_connect_is_named_and_required(server):
    lounge, server.channel = server.channel, server.guild.create_voice_channel("snug")
    for member in (server.env.bot.user, server.cy):
        deny(server, member, connect=True)
    assert "cy cannot see" in (await server.ada.slash("challenge", opponent=server.cy)).text
    assert "Connect" in (await server.ada.slash("event", kind="pool")).text

    table = await server.start()

    assert "permissions here: Connect." in table.text
    assert "no such game" in (await server.cy.slash("spectate", game=1, channel=lounge)).text
    assert (await server.join("di").slash("spectate", game=1, channel=lounge)).has("unwatch")


@pytest.mark.parametrize("noticed", [True, False], ids=["at once", "while the bot is down"])
async def test_a_locked_thread_is_as_a_deleted_one(server, noticed):
    thread = server.thread()
    table = await server.start(channel=thread)
    await server.env.advance_time(70)
    if not noticed:
        await server.env.bot.close()
    server.env.backend.edit_channel(thread.id, {}, thread_metadata={"locked": True})
    if not noticed:
        await server.restart()
    await server.env.advance_time(125)
    with pytest.raises(DeadControl):
        server.ada.start_click(table, "hand:1")
    assert server.sql("SELECT status, state FROM games") == [("playing", "no-channel")]

    for player in (server.ada, server.bea):
        await player.slash("hand")
    await server.play_out()
    assert server.status() == "finished"


async def test_an_event_needs_the_bot_inside_its_private_thread(server):
    deny(server, server.env.bot.user, manage_threads=True)
    thread = server.thread(server.ada, private=True)
    assert "mention the bot" in (await server.ada.slash("event", kind="pool", channel=thread)).text
    server.env.backend.add_thread_member(thread.id, server.env.bot.user.id)
    assert "Join" in (await server.ada.slash("event", kind="pool", channel=thread)).labels


async def test_nobody_is_invited_who_is_timed_out_or_gone(server):
    table = await server.win(server.ada, server.bea)
    server.time_out(server.bea, 600)
    assert "bea is in a time-out" in (await server.ada.slash("challenge", opponent=server.bea)).text
    assert "bea is in a time-out" in (await server.ada.click(table, "Rematch")).text
    server.guild.remove_member(server.bea.actor)
    assert "bea is not in this server" in (await server.ada.click(table, "Rematch")).text
    assert server.sql("SELECT count(*) FROM games") == [(1,)]


async def test_a_short_time_out_costs_the_mover_no_time_and_frees_nobody(server):
    await server.start()
    server.time_out(server.ada, 300)
    await server.env.advance_time(415)
    assert server.status() == "playing"
    await server.env.advance_time(10)
    assert server.status() == "finished"


async def test_a_long_time_out_ends_the_game_unrated(server):
    await server.start()
    server.time_out(server.ada, 3600)
    await server.env.advance_time(121)
    assert (server.status(), server.sql("SELECT * FROM results")) == ("abandoned", [])


async def test_a_new_name_reaches_live_screens_and_boards_with_the_members_next_click(server):
    await server.win(server.ada, server.cy)
    table, poster = await server.start(), await server.ada.slash("event", kind="pool")
    server.env.backend.edit_member(server.guild.id, server.ada.id, {"nick": "Countess"})
    await server.ada.slash("help")
    for seen in (table, poster, server.bea.panel(), await server.cy.slash("leaderboard")):
        assert "Countess" in seen.text
        assert "ada" not in seen.text


async def test_a_member_who_only_looks_is_not_stored(server):
    await server.cy.slash("profile", member=server.bea)
    assert server.sql("SELECT * FROM members") == []


async def test_too_many_edits_of_an_old_table_are_waited_out_without_a_second_table(server):
    table = await server.start(pace="daily")
    await server.restart()
    server.env.inject_error("PATCH", "/channels/*", status=429, code=30046, times=2)
    await server.ada.play("stand")
    assert "ada stands" not in table.text
    await server.env.advance_time(19)
    assert "ada stands" in table.text
    assert [seen.id for seen in server.public() if seen.has("watch")] == [table.id]


async def test_text_that_automod_blocks_is_not_sent_again_and_the_member_is_told(server, caplog):
    server.env.inject_error(*CALLBACK, status=400, code=200000)
    assert "AutoMod blocked" in (await server.cy.slash("challenge")).text
    assert requests(server, "POST", "/channels") == []

    table = await server.start()
    await server.restart()
    server.env.inject_error("PATCH", f"/channels/*/messages/{table.id}", status=400, code=200000)
    before = len(requests(server, "PATCH", str(table.id)))
    await server.ada.play("stand")
    await server.env.advance_time(50)
    assert len(requests(server, "PATCH", str(table.id))) == before + 1
    assert sum("AutoMod" in line for line in fallbacks(caplog)) >= 1
    await server.ada.play("7S")
    assert "ada leads" in table.text


async def test_limited_uploads_stop_pictures_for_a_while_and_blame_no_permission(server, caplog):
    table = await server.start(pace="daily")
    server.env.inject_error(*CALLBACK, status=403, code=400001)
    await server.ada.play("stand")
    await server.ada.play("7S")
    for seen in (table, server.ada.panel(), server.bea.panel()):
        assert (seen.files, "Attach Files" in seen.text) == ({}, False)
    (line,) = fallbacks(caplog)
    assert "400001" in line
    await server.env.advance_time(601)
    await server.bea.move()
    assert table.files


async def test_a_missing_permission_is_logged_once_and_a_clean_game_logs_no_fallback(server, caplog):
    await server.start()
    await server.play_out()
    assert fallbacks(caplog) == []
    overwrites = {server.env.bot.user: discord.PermissionOverwrite(attach_files=False)}
    server.channel = server.guild.create_text_channel("plain", overwrites=overwrites)
    for _ in range(2):
        await server.win(server.ada, server.bea)
    (line,) = fallbacks(caplog)
    assert "Attach Files" in line


@pytest.mark.parametrize(
    ("message", "fallback"),
    [("Invalid emoji", "text labels"), ("Invalid Form Body", "pictures are left out")],
)
async def test_whatever_is_given_up_to_get_a_message_through_is_logged(server, caplog, message, fallback):
    await server.start()
    server.env.inject_error(*CALLBACK, status=400, code=50035, message=message)
    await server.ada.play("stand")
    (line,) = fallbacks(caplog)
    assert fallback in line
    assert message in line
