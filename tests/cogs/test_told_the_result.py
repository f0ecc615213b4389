"""A spectator asks to be told a game's result."""

import json

import pytest

DAY = 86400


async def following(server, *members, **options):
    table = await server.start(pace="daily", **options)
    for member in members or (server.cy,):
        view = await member.click(await member.click(table, "Watch"), "Tell me the result")
        assert "You will be told the result" in view.text
    return table


async def bea_resigns(server):
    await server.bea.press("resign-sure:1:1")
    await server.env.advance_time(6)


def pings_of(server, member, channel=None):
    return server.posted(f"<@{member.id}>", channel)


async def test_it_is_told_once_through_restarts_and_the_ping_goes_when_its_member_is_back(server):
    table = await following(server)
    await server.cy.forge(table, "follow:1:1")
    await server.restart(after=3600)
    assert "Do not tell me" in (await server.cy.click(table, "Watch")).labels
    await server.env.advance_time(600)
    await server.bea.press("resign-sure:1:1")
    await server.restart(after=60)
    await server.env.advance_time(60)
    (ping,) = pings_of(server, server.cy)
    assert "game 1 is over: ada" in ping.text
    assert "**ada wins**" in ping.text
    await server.restart(after=60)
    await server.cy.click(ping, "Replay")
    await server.env.advance_time(700)
    assert pings_of(server, server.cy) == []
    await server.moderator().press("void-sure:1")
    await server.env.advance_time(60)
    assert len(server.pings(server.cy)) == 1
    assert server.sql("SELECT * FROM followers") == []


@pytest.mark.usefixtures("weeks_pass")
async def test_a_crowd_shares_its_pings_which_go_within_a_week(server):
    crowd = [server.join(f"fan{number}") for number in range(22)]
    await following(server, *crowd)
    await bea_resigns(server)
    await server.env.advance_time(11)
    assert [len(server.pings(each)) for each in crowd] == [1] * 22
    assert len({ping.id for each in crowd for ping in pings_of(server, each)}) == 2
    await server.env.advance_time(7 * DAY)
    assert len(server.public()) == 1


async def test_it_comes_by_direct_message_or_else_in_the_channel(server):
    cy, di = server.cy, server.join("di")
    server.locales[cy.id] = "fr"
    table = await following(server, di)
    for member in (cy, di):
        await member.press("prefer:direct:1")
    await cy.forge(table, "follow:1:1")
    server.env.inject_error("POST", f"/channels/{di.actor.user.dm_channel.id}/*", status=403, code=50007)
    await bea_resigns(server)
    (message,) = server.public(cy.actor.user.dm_channel)
    assert "cy, la partie 1 est finie" in message.text
    assert pings_of(server, cy) == []
    assert "could not reach you" in pings_of(server, di)[0].text


async def test_nobody_is_told_who_took_it_back_turned_pings_off_left_or_lost_sight_of_the_channel(server):
    changed, quiet, gone, shut_out, told = fans = [server.join(f"fan{number}") for number in range(5)]
    room = server.hidden_channel(server.ada, server.bea, *fans)
    table = await following(server, *fans, channel=room)
    await changed.click(await changed.click(table, "Watch"), "Do not tell me")
    await quiet.press("prefer:pings:0")
    await shut_out.press("prefer:direct:1")
    server.env.backend.remove_member(server.guild.id, gone.id)
    server.env.backend.delete_overwrite(room.id, shut_out.id)
    await bea_resigns(server)
    assert [len(server.pings(each)) for each in fans] == [0, 0, 0, 0, 1]
    assert server.public(shut_out.actor.user.dm_channel) == []
    assert pings_of(server, told, room)
    assert server.sql("SELECT * FROM followers") == []


async def test_it_is_neither_offered_nor_taken_where_it_could_not_be_kept(server):
    table = await server.start()
    await server.cy.press("prefer:pings:0")
    for member, cause in ((server.ada, "their own game"), (server.cy, "Your pings are off")):
        assert "Tell me the result" not in (await member.click(table, "Watch")).labels
        assert cause in (await member.forge(table, "follow:1:1")).text
    await server.bea.resign()
    assert "**ada wins**" in (await server.join("late").forge(table, "follow:1:1")).text
    assert server.sql("SELECT * FROM followers") == []


async def test_an_arenas_games_ping_no_spectator(server):
    table = await server.start()
    server.sql("UPDATE games SET tableless = 1")
    await server.restart()
    assert "Tell me the result" not in (await server.cy.slash("spectate", game=1)).labels
    assert "on its poster" in (await server.cy.forge(table, "follow:1:1")).text


async def test_it_waits_for_discord_and_a_lost_reply_does_not_tell_it_twice(server):
    await following(server)
    await server.bea.press("resign-sure:1:1")
    with server.strict.losing_replies():
        await server.env.advance_time(10)
    await server.restart(after=3600)
    await server.env.advance_time(3600)
    assert len(pings_of(server, server.cy)) == 1


async def test_a_voided_game_is_told_as_such(server):
    await following(server)
    await server.moderator().press("void-sure:1")
    await server.env.advance_time(6)
    assert "voided this game" in pings_of(server, server.cy)[0].text


async def test_the_request_is_exported_and_erased(server):
    cy = server.cy
    await following(server)
    export = await cy.click(await cy.slash("privacy"), "Export")
    assert [each["game_id"] for each in json.loads(export.files["ecarte-data.json"])["followers"]] == [1]
    await cy.press("erase-sure")
    await bea_resigns(server)
    assert (server.sql("SELECT * FROM followers"), server.pings(cy)) == ([], [])
