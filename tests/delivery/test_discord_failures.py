"""Calls that fail, and messages and channels that vanish."""

import asyncio
import sqlite3

import pytest

from bot.club import privacy
from tests.positions import layout

DEAL = layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H")
CALLBACK, CHANNEL_EDIT = ("POST", "/interactions/*"), ("PATCH", "/channels/*/messages/*")


@pytest.fixture(autouse=True)
def _bea_deals(server):
    server.stack(DEAL)


def fail_call(env, number, **error):
    """Make the bot's call of that number, counted from now, fail."""

    class Tripwire(list):
        def append(self, call):
            if len(self) == number:
                env.backend.faults.append({"method": call.method, "path": call.path, "message": "", **error})
            super().append(call)

    env.backend.http_requests = Tripwire()


def newest_table(server, channel=None):
    return [seen for seen in server.public(channel) if seen.has("more")][-1]


@pytest.mark.parametrize("failing", range(10))
@pytest.mark.parametrize(
    "error", [(500, 0, 1), (500, 0, 2), (404, 10015, 1)], ids=["once", "twice", "dead token"]
)
async def test_whichever_call_fails_nobody_is_stuck_and_the_screens_catch_up(server, failing, error):
    ada, bea, (status, code, times) = server.ada, server.bea, error
    fail_call(server.env, failing, status=status, code=code, times=times)

    await ada.actor.slash(server.channel, "challenge", opponent=bea.actor)
    await server.env.advance_time(7)
    bea.start_click(newest_table(server), "accept:1")
    await server.env.advance_time(7)
    for player, action in ((ada, "0:propose"), (bea, "1:refuse")):
        if player.panel() is None or not player.panel().moves:
            assert server.pings(player), "a player with no panel is told so"
            await player.actor.slash(server.channel, "hand")
        player.start_click(player.panel(), f"play:1:{action}")
        await server.env.advance_time(7)

    assert "ada proposes. bea refuses." in newest_table(server).text
    assert ada.panel().moves or "your turn" in server.pings(ada)[-1]
    assert server.sql("SELECT status FROM games") == [("playing",)]


async def test_a_click_answered_too_late_still_reaches_every_screen(server):
    table = await server.start()
    server.env.inject_error(*CALLBACK, status=404, code=10062)
    await server.ada.actor.click(server.ada.panel().message, label="Stand")
    assert "ada stands" in table.text
    assert len(server.ada.panel().moves) == 5


async def test_slow_work_is_deferred_and_then_answered(server, monkeypatch):
    table = await server.start()
    preferences = server.club.preferences

    async def slowly(*member):
        await asyncio.sleep(5)
        return await preferences(*member)

    monkeypatch.setattr(server.club, "preferences", slowly)
    click = server.ada.start_click(server.ada.panel(), "play:1:0:stand")
    public = await server.cy.actor.slash(server.channel, "challenge")
    private = await server.bea.actor.slash(server.channel, "hand")
    await server.env.advance_time(2)
    assert [result.deferred for result in (click, public, private)] == [True] * 3
    await server.env.advance_time(4)

    assert "ada stands" in table.text
    assert len(server.ada.panel().moves) == 5
    assert "Accept" in server.public()[-1].labels
    assert server.bea.panel().id == private.response.id


@pytest.mark.parametrize(
    ("button", "work", "answer"),
    [("export", "export", "stored"), ("erase-sure", "erase", "erased")],
)
async def test_a_click_that_takes_long_shows_the_bot_thinking_and_that_message_takes_the_answer(
    server, monkeypatch, button, work, answer
):
    await server.start()
    asked, quickly = await server.ada.slash("privacy"), getattr(privacy, work)

    async def slowly(*arguments):
        await asyncio.sleep(1)
        return await quickly(*arguments)

    monkeypatch.setattr(privacy, work, slowly)
    before = asked.text
    click = server.ada.start_click(asked, button)
    await server.env.advance_time(0.2)
    assert click.deferred
    await server.env.advance_time(1)
    newest = server.ada.sees()[-1]
    assert (newest.private, newest.id != asked.id, asked.text) == (True, True, before)
    assert answer in newest.text


async def test_a_dead_token_is_never_tried_again(server):
    table = await server.start()
    server.env.inject_error("PATCH", f"/webhooks/*/messages/{table.id}", status=401, code=50027)
    await server.ada.play("stand")
    await server.ada.play("7S")
    edits = [call.path for call in server.env.http_requests if call.path.endswith(str(table.id))]
    assert [path.split("/")[1] for path in edits] == ["webhooks", "channels", "channels"]
    assert "ada leads" in table.text


@pytest.mark.parametrize("code", [10008, 50083])
async def test_a_table_that_cannot_be_edited_is_posted_again(server, code):
    await server.start()
    await server.restart()
    old_id = newest_table(server).id
    server.env.inject_error(*CHANNEL_EDIT, status=400, code=code)
    await server.ada.play("stand")
    await server.ada.play("7S")

    table = newest_table(server)
    assert table.id != old_id
    assert "ada leads" in table.text
    assert server.sql("SELECT table_id FROM games") == [(table.id,)]
    assert all(len(call.json["nonce"]) <= 25 for call in server.channel_calls() if call.method == "POST")


async def test_a_deleted_table_is_posted_again_with_its_picture(server):
    table = await server.start()
    server.env.backend.delete_message(server.channel.id, table.id)
    await server.ada.play("stand")
    (again,) = server.public()
    assert "ada stands" in again.text
    assert len(again.files) == 1


async def test_a_deleted_challenge_is_not_posted_again_just_to_expire(server):
    table = await server.ada.slash("challenge")
    server.env.backend.delete_message(server.channel.id, table.id)
    await server.env.advance_time(601)
    assert server.public() == []


async def test_hand_moves_a_game_whose_channel_was_deleted_to_one_that_both_can_see(server):
    ada, bea = server.ada, server.bea
    await server.start()
    lounge, back_room = server.guild.create_text_channel("lounge"), server.hidden_channel(ada)
    server.env.backend.delete_channel(server.channel.id)
    await server.env.advance_time(300)
    assert "bea cannot see this channel" in (await ada.slash("hand", channel=back_room)).text

    await ada.slash("hand", channel=lounge)
    await bea.slash("hand", channel=lounge)
    await server.play_out(channel=lounge)

    assert "wins" in newest_table(server, lounge).text


@pytest.mark.parametrize("code", [10003, 10004, 160005])
async def test_a_game_whose_channel_is_lost_ends_unrated_unless_it_is_moved(server, code):
    await server.start()
    await server.restart()
    server.env.inject_error("*", "/channels/*", status=404, code=code, times=None)
    await server.ada.play("stand")
    assert "channel is gone" in server.ada.panel().text
    calls = len(server.channel_calls())

    await server.env.advance_time(601)

    assert server.status() == "abandoned"
    assert server.sql("SELECT * FROM results") == []
    assert len(server.channel_calls()) == calls


async def test_games_end_unrated_when_the_bot_is_kicked(server):
    await server.start()
    await server.cy.slash("challenge")
    server.env.backend.remove_guild(server.guild.id)
    await server.env.advance_time(700)
    assert server.sql("SELECT DISTINCT status FROM games") == [("abandoned",)]
    assert server.sql("SELECT * FROM results") == []


async def test_buttons_fall_back_to_text_when_an_emoji_is_rejected(server):
    await server.start()
    await server.ada.play("stand")
    assert all("emoji" in part for part in server.ada.panel().moves)
    server.env.inject_error(*CALLBACK, status=400, code=50035, message="Invalid Form Body: Invalid emoji")

    await server.ada.play("7S")

    assert server.bea.panel().labels[:2] == ["J spades", "8 spades"]


@pytest.mark.first_start
async def test_emojis_and_commands_are_sent_to_discord_once(server):
    def uploads():
        return [
            call
            for call in server.env.http_requests
            if call.path.startswith("/applications") and call.method != "GET"
        ]

    first = len(uploads())
    await server.restart()
    assert first == len(uploads()) == 68 + 1


async def test_a_table_left_behind_by_a_crash_is_redrawn_after_the_restart(server):
    table = await server.start(pace="daily")
    server.env.inject_error("PATCH", "*", times=None)
    await server.ada.play("stand")
    assert "ada stands" not in table.text
    await server.env.bot.close()
    server.env.backend.faults.clear()

    await server.restart()

    assert "ada stands" in table.text


async def test_a_locked_database_refuses_the_move_in_words_and_leaves_the_game_as_it_was(server):
    table = await server.start()
    before = server.dump()
    intruder = sqlite3.connect(server.database)
    intruder.execute("BEGIN IMMEDIATE")
    answer = await server.ada.play("stand")
    intruder.close()

    assert "nothing has changed" in answer.text
    assert server.dump() == before
    assert "stands" not in table.text
    await server.ada.play("propose")
    assert "ada proposes" in table.text


async def test_a_full_disk_refuses_a_result_whole(server):
    table = await server.start()
    before = server.dump()
    async with server.club.change() as change:
        await change.sql.run("CREATE TABLE ballast (weight)")
        await change.sql.run(
            "CREATE TRIGGER fill AFTER INSERT ON scores BEGIN "
            "INSERT INTO ballast VALUES (zeroblob(99999)); END"
        )
        await change.sql.run("PRAGMA max_page_count = 1")

    answer = await server.ada.resign()

    assert "nothing has changed" in answer.text
    assert server.dump() == before
    async with server.club.change() as change:
        await change.sql.run("DROP TRIGGER fill")
    await server.bea.resign()
    assert "**ada wins**" in table.text


async def test_an_unexpected_error_gets_an_apology_whose_reference_is_in_the_log(server, monkeypatch, caplog):
    await server.start()
    monkeypatch.setattr("bot.club.games.moves.advance", None)
    answer = await server.ada.play("stand")

    (record,) = (record for record in caplog.records if record.levelname == "ERROR")
    assert answer.private
    assert f"reference {answer.text.split('`')[-2]}" in record.getMessage()
    assert "game 1" in record.getMessage()
    caplog.clear()


async def test_a_command_that_the_bot_no_longer_has_is_still_answered(server):
    server.env.bot.tree.remove_command("rules")
    assert "has changed" in (await server.ada.slash("rules")).text
    server.errors_expected = 1


async def test_a_player_who_has_left_the_server_does_not_escape_with_a_deleted_channel(server):
    await server.start()
    lounge = server.guild.create_text_channel("lounge")
    server.guild.remove_member(server.ada.actor)
    server.env.backend.delete_channel(server.channel.id)
    await server.env.settle()
    await server.bea.slash("hand", channel=lounge)
    await server.env.advance_time(121)
    assert "ada ran out of time" in newest_table(server, lounge).text
