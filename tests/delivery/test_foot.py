"""When a deal ends, a buried table and its panels come to the foot of the channel."""

import discord
import pytest

from bot.club import public_messages


async def chat(server, channel=None):
    await server.cy.actor.send(channel or server.channel, "Anyone for lunch?")


async def end_the_deal(server, channel=None):
    deals = len((await server.club.load(1)).game.deals)
    while len((await server.club.load(1)).game.deals) == deals:
        assert await server.play_out(most=1, channel=channel)
    await server.env.advance_time(2)


def tables(server, channel=None):
    return [each for each in server.public(channel) if each.has("more")]


async def test_a_buried_table_comes_down_silently_with_its_panels_and_the_old_one_goes(server):
    old = await server.start()
    old_panels = server.ada.panel(), server.bea.panel()
    await chat(server)
    await server.play_out(most=3)
    assert [each.id for each in tables(server)] == [old.id], "it moves only when a deal ends"
    await end_the_deal(server)
    (table,) = tables(server)
    assert table.id == server.public()[-1].id != old.id
    assert table.text.startswith("### Deal 1 · ")
    assert discord.MessageFlags._from_value(table.stored.flags).suppress_notifications
    assert min(server.ada.panel().id, server.bea.panel().id) > table.id
    assert all("now shown in another message" in each.text for each in old_panels)
    await end_the_deal(server)
    assert [each.id for each in tables(server)] == [table.id]
    assert table.text.startswith("### Deal 2 · ")


async def test_a_resigned_game_ends_at_the_foot_and_a_restart_keeps_its_one_table(server):
    await server.start()
    await chat(server)
    await server.bea.resign()
    await server.restart(after=60)
    await server.env.advance_time(600)
    (table,) = tables(server)
    assert "**ada wins**" in table.text
    assert all(each.id < table.id for each in server.posted("lunch"))


async def test_my_hand_brings_a_panel_to_the_foot_at_any_time(server):
    table = await server.start()
    await chat(server)
    panel = await server.ada.click(table, "My hand")
    assert panel.id == server.ada.sees()[-1].id == server.ada.panel().id


async def test_moderators_can_turn_it_off_and_the_bot_then_looks_at_no_message(server):
    moderator = server.moderator()
    page = await moderator.click(await moderator.admin("Games"), "Buried tables come down: on")
    assert "Buried tables come down: off" in page.labels
    await server.restart()
    table = await server.start()
    await chat(server)
    server.env.http_requests.clear()
    await end_the_deal(server)
    assert [each.id for each in tables(server)] == [table.id]
    assert not [call for call in server.env.http_requests if call.method == "GET" and "messages" in call.path]


@pytest.mark.parametrize("permission", ["read_message_history", "send_messages"])
async def test_without_a_permission_the_table_stays_where_it_is_and_is_kept_current(server, permission):
    table = await server.start()
    await chat(server)
    await server.deny(permission)
    await end_the_deal(server)
    assert [each.id for each in tables(server)] == [table.id]
    assert table.text.startswith("### Deal 1 · ")


@pytest.mark.parametrize("down_for", [1, 3600])
async def test_a_crash_between_the_new_tables_post_and_its_note_leaves_one_table(
    server, monkeypatch, down_for
):
    async def lost(*_arguments, **_options):
        """The process dies before anything more is written."""

    old = await server.start(pace="daily")
    await chat(server)
    with monkeypatch.context() as dying:
        dying.setattr(public_messages, "set_message", lost)
        await end_the_deal(server)
        assert len(tables(server)) == 2
        await server.env.bot.close()
    # An item's delivery is stored after the note of its message, so the crash leaves the item owed.
    owed = (
        "REPLACE INTO owed (guild_id, kind, subject, detail, owed_at, due_at) VALUES (?, 'foot', 1, 0, ?, ?)"
    )
    server.sql(owed, server.guild.id, server.now - 1, server.now - 1)
    await server.restart(after=down_for)
    await server.env.advance_time(60)
    (table,) = tables(server)
    assert table.id != old.id
    assert server.sql("SELECT table_id FROM games") == [(table.id,)]


async def test_a_post_that_fails_for_a_while_leaves_one_table(server):
    old = await server.start(pace="daily")
    await chat(server)
    with server.failing("POST", "/channels/*/messages"):
        await end_the_deal(server)
        await server.env.advance_time(30)
    await server.env.advance_time(300)
    (table,) = tables(server)
    assert table.id != old.id


async def test_an_archived_thread_is_left_with_one_table(server):
    thread = server.thread()
    await server.env.settle()
    await server.start(pace="daily", channel=thread)
    for _ in range(2):
        await server.env.advance_time(1000)
        server.env.inject_error("PATCH", f"/channels/{thread.id}/messages/*", status=400, code=50083)
        for player in (server.ada, server.bea):
            await player.slash("hand", channel=thread)
        await server.play_out(most=1, channel=thread)
        await server.env.advance_time(10)
        assert [each.id for each in tables(server, thread)] == [
            server.sql("SELECT table_id FROM games")[0][0]
        ]
    await chat(server, thread)
    await end_the_deal(server, thread)
    assert len(tables(server, thread)) == 1
