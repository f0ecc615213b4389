"""Games by turns whose pings meet an obstacle."""

import pytest
from simcord.backend.models import Overwrite

from bot.model.terms import DAY, HOUR, MINUTE
from tests.cogs.test_told_before_losing import POSTS, _the_host_speaks_first, pace_chosen  # noqa: F401

VIEW_CHANNEL = 1 << 10


async def ada_proposes_unheard(server):
    await server.env.advance_time(20 * MINUTE)
    await server.deny("send_messages")
    await server.ada.play("propose", await server.ada.slash("hand"))


def decisions(server):
    return server.sql("SELECT count(decision) FROM pairings")[0][0]


async def test_a_turn_that_never_reached_its_player_decides_no_game_of_a_rubber(server):
    await server.start(rubber=True, pace="daily")
    await ada_proposes_unheard(server)
    await server.env.advance_time(DAY + 2 * HOUR)
    assert (server.sql("SELECT state FROM games"), decisions(server)) == ([("no-channel",)], 0)
    await server.deny()
    await server.bea.play("refuse", await server.bea.slash("hand"))
    assert server.sql("SELECT state FROM games") == [("turn",)]


async def test_nor_does_a_call_to_sit_down_that_never_arrived(server):
    await server.start(rubber=True, pace="daily")
    await server.env.advance_time(20 * MINUTE)
    await server.deny("send_messages")
    await server.bea.press("resign-sure:1:1")
    await server.env.advance_time(20 * MINUTE)
    await server.ada.press("ready:2")
    await server.env.advance_time(DAY + HOUR)
    assert (server.sql("SELECT state FROM games WHERE id = 2"), decisions(server)) == ([("no-channel",)], 1)


@pytest.mark.parametrize("shut_out", [False, True])
async def test_a_ping_counts_only_in_a_channel_that_its_player_can_see(server, shut_out):
    channel = server.hidden_channel(server.ada, server.bea)
    await server.start(channel=channel)
    await server.env.advance_time(HOUR)
    if shut_out:
        server.env.backend.set_overwrite(channel.id, Overwrite(server.bea.id, 1, 0, VIEW_CHANNEL))
    await server.ada.play("propose", await server.ada.slash("hand", channel=channel))
    await server.env.advance_time(3 * DAY + HOUR)
    assert ("Claim the win" in (await server.ada.slash("hand", channel=channel)).labels) != shut_out


async def test_a_ping_is_not_taken_for_an_earlier_one_that_had_its_place_in_the_outbox(server):
    await server.start()
    await server.env.advance_time(HOUR)
    await server.ada.play("propose", await server.ada.slash("hand"))
    await server.env.advance_time(2)
    panel = await server.bea.slash("hand")
    server.env.inject_error("PATCH", "/webhooks/*", status=404, code=10008, times=None)
    with server.failing("POST", POSTS, status=503):
        await server.bea.play("refuse", panel)
        await server.env.advance_time(1)
    server.env.backend.faults.clear()
    await server.env.advance_time(12)
    await server.ada.play("8D", await server.ada.slash("hand"))
    await server.env.advance_time(HOUR)
    assert server.posted(f"<@{server.bea.id}>, your turn to lead")


async def test_both_hear_elsewhere_that_an_overdue_game_in_a_deleted_channel_will_lapse(server):
    await server.start()
    other = server.guild.create_text_channel("other")
    await server.ada.play("propose")
    await server.env.advance_time(4 * DAY)
    server.env.backend.delete_channel(server.channel.id)
    await server.env.advance_time(11.5 * DAY)
    assert len(server.posted("lapses", other)) == 2


async def test_one_players_blocked_ping_does_not_hold_up_the_others_direct_message(server):
    await server.start()
    await server.ada.press("prefer:direct:1")
    await ada_proposes_unheard(server)
    await server.env.advance_time(4 * DAY)
    assert server.posted("You may end it", server.ada.actor.user.dm_channel)


async def test_nobody_is_invited_to_end_a_game_whose_turn_has_just_begun_again(server):
    await server.start()
    await ada_proposes_unheard(server)
    await server.env.advance_time(4 * DAY)
    pings = len(server.pings(server.ada))
    await server.deny()
    await server.env.advance_time(5)
    assert (server.sql("SELECT state FROM games"), server.pings(server.ada)[pings:]) == ([("turn",)], [])


async def test_a_ping_that_automod_blocks_goes_without_names(server):
    await server.start()
    await server.env.advance_time(20 * MINUTE)
    await server.ada.play("propose", await server.ada.slash("hand"))
    await server.bea.play("refuse", await server.bea.slash("hand"))
    server.env.inject_error("POST", POSTS, status=400, code=200000, times=1)
    await server.env.advance_time(5 * MINUTE)
    assert server.posted(f"<@{server.ada.id}>, your turn in game 1.")


async def test_a_player_who_is_given_a_week_still_has_a_ping(server):
    await server.start()
    await server.ada.play("propose")
    await server.env.advance_time(4 * DAY)
    await server.ada.click(await server.ada.slash("hand"), "Give a week")
    await server.env.advance_time(HOUR)
    assert len(server.posted(f"<@{server.bea.id}>, your turn")) == 1
