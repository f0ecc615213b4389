"""News reaches a member once, where they chose, and nobody loses a game of which they were not told."""

import pytest

from bot.model.terms import DAY, HOUR, MINUTE
from tests.positions import layout

POSTS = "/channels/*/messages"
SILENT = 1 << 12


@pytest.fixture
def pace_chosen():
    return None


@pytest.fixture(autouse=True)
def _the_host_speaks_first(server, weeks_pass):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))


def losers(server):
    return [user for (user,) in server.sql("SELECT user_id FROM results WHERE NOT won")]


def direct(server, member):
    return server.public(member.actor.user.dm_channel)


def sounds(server, member):
    """Whether each message that pinged a member made a sound."""
    bodies = (
        call.json.get("data") or call.json for call in server.env.http_requests if call.method == "POST"
    )
    return [
        not body.get("flags", 0) & SILENT
        for body in bodies
        if member.id in map(int, body.get("allowed_mentions", {}).get("users", ()))
    ]


async def bea_is_to_move_but_cannot_be_told(server, **options):
    await server.start(**options)
    await server.restart(after=HOUR)
    await server.deny("send_messages")
    await server.ada.play("propose", await server.ada.slash("hand"))


@pytest.mark.parametrize("pace", ["friendly", "daily"])
async def test_a_game_whose_turn_never_reached_its_player_can_only_be_called_off(server, pace):
    await bea_is_to_move_but_cannot_be_told(server, pace=pace)
    await server.env.advance_time(3 * DAY + HOUR)
    if pace == "friendly":
        panel = await server.ada.slash("hand")
        assert ("Claim the win" in panel.labels, "could not tell bea" in panel.text) == (False, True)
        await server.ada.forge(panel, "claim:1:1:1")
        await server.ada.click(panel, "Call it off, unrated")
    assert (server.status(), losers(server)) == ("abandoned", [])
    assert "could not reach them" in (await server.ada.press("hand:1")).text


async def test_a_first_word_that_comes_late_gives_a_whole_turn(server):
    await bea_is_to_move_but_cannot_be_told(server)
    await server.env.advance_time(4 * DAY)
    await server.deny()
    assert "your turn to accept" in server.pings(server.bea)[-1]
    await server.env.advance_time(3 * DAY - MINUTE)
    assert server.state() == "warned"
    await server.env.advance_time(2 * MINUTE)
    await server.ada.click(await server.ada.slash("hand"), "Claim the win")
    assert losers(server) == [server.bea.id]


async def test_a_player_who_turned_pings_off_can_be_claimed_against(server):
    await server.bea.press("prefer:pings:0")
    await bea_is_to_move_but_cannot_be_told(server)
    await server.env.advance_time(3 * DAY + 1)
    await server.ada.click(await server.ada.slash("hand"), "Claim the win")
    assert losers(server) == [server.bea.id]


async def test_cards_count_as_opened_only_once_they_were_sent(server):
    table = await server.ada.slash("challenge", opponent=server.bea)
    with server.failing("POST", "/webhooks/*"):
        await server.bea.click(table, "Accept")
        await server.env.advance_time(20 * MINUTE)
    assert (server.status(), server.ada.panel()) == ("playing", None)
    assert "no rating changes" in (await server.ada.slash("resign")).text


async def test_a_first_look_just_before_the_deadline_gives_a_whole_turn(server):
    table = await server.ada.slash("challenge", opponent=server.bea)
    await server.env.advance_time(HOUR)
    await server.bea.click(table, "Accept")
    await server.env.advance_time(3 * DAY - 10 * MINUTE)
    await server.ada.slash("hand")
    await server.env.advance_time(3 * DAY - 1)
    assert not table.has("claim")


async def test_withdrawing_unopened_is_a_loss_once_the_opponent_has_moved(server):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"), dealer=0)
    table = await server.ada.slash("challenge", opponent=server.bea)
    await server.env.advance_time(HOUR)
    await server.bea.click(table, "Accept")
    free = await server.ada.slash("resign")
    await server.bea.play("stand")
    asked_again = await server.ada.click(free, "Yes, resign")
    assert "rated loss" in asked_again.text
    await server.ada.click(asked_again, "Yes, resign")
    assert losers(server) == [server.ada.id]


async def test_a_retry_does_not_take_the_last_turns_ping_for_its_own(server):
    await server.start()
    await server.restart(after=HOUR)
    server.env.inject_error("DELETE", "*", status=503, times=None)  # so the first ping stays
    await server.ada.play("propose", await server.ada.slash("hand"))
    await server.bea.play("accept", await server.bea.slash("hand"))
    await server.ada.discard(server.ada.panel(), "8D")
    await server.bea.click(server.bea.panel(), "Keep all")
    await server.restart()
    server.env.inject_error("POST", POSTS, status=503, times=4)
    await server.ada.play("propose", await server.ada.slash("hand"))
    await server.env.advance_time(5 * MINUTE)
    assert len(server.posted("your turn to accept")) == 2


async def test_a_result_is_dropped_only_once_it_was_drawn(server):
    await server.start()
    with server.failing("PATCH"):
        await server.bea.press("resign-sure:1:1")
        await server.ada.slash("help")
        await server.env.advance_time(5 * MINUTE)
    assert len(server.posted("game 1 is over")) == 1


async def test_a_second_challenge_is_announced_late_and_not_never(server):
    await server.ada.click(await server.ada.slash("challenge", opponent=server.bea), "Cancel")
    await server.ada.slash("challenge", opponent=server.bea)
    assert len(server.pings(server.bea)) == 1
    await server.env.advance_time(11 * MINUTE)
    assert len(server.pings(server.bea)) == 2
    assert (await server.bea.click(server.public()[-1], "Accept")).has("order")
    assert not server.posted("challenges you")


@pytest.mark.parametrize("still_there", [False, True])
async def test_a_quick_refusal_is_told_unless_the_challenger_was_still_there(server, still_there):
    await server.bea.click(await server.ada.slash("challenge", opponent=server.bea), "Decline")
    if still_there:
        await server.ada.slash("help")
    await server.env.advance_time(5 * MINUTE)
    assert len(server.pings(server.ada)) == (not still_there)


async def test_whatever_asks_a_member_to_act_comes_where_they_chose(server):
    bea = server.bea
    await bea.press("prefer:direct:1")
    table = await server.ada.slash("challenge", opponent=bea, pace="normal")
    assert "ada challenges you" in direct(server, bea)[-1].text
    await bea.click(table, "Decline")
    table = await bea.slash("challenge", opponent=server.cy, pace="normal")
    await server.env.advance_time(5 * MINUTE)
    await server.cy.click(table, "Accept")
    assert ["Press **Ready**" in each.text for each in direct(server, bea)] == [True]
    poster = await server.ada.slash("event", kind="knockout", at="in 2 hours")
    await bea.click(poster, "Join")
    await server.env.advance_time(2 * HOUR - MINUTE)
    assert direct(server, bea)[-1].parts[-1]["url"].endswith(str(poster.id))
    assert server.pings(bea) == []


async def test_players_are_told_that_hand_would_save_a_game_whose_channel_is_gone(server):
    await server.bea.press("prefer:direct:1")
    thread = server.thread(server.ada, server.bea)
    await server.start(channel=thread)
    server.env.backend.delete_channel(thread.id)
    await server.env.advance_time(MINUTE)
    (ping,) = server.posted("is gone")
    assert ("`/hand` in another" in ping.text, "bea" in ping.text) == (True, False)
    assert "`/hand` in another" in direct(server, server.bea)[-1].text
    await server.ada.click(ping, "My hand")
    assert (server.state(), server.posted("is gone")) == ("turn", [])


async def test_a_stale_table_stays_dropped(server, weeks_pass):
    await server.start()
    await server.restart(after=HOUR)
    await server.deny("view_channel")
    await server.ada.press("resign-sure:1:1")
    await server.env.advance_time(31 * DAY)
    await server.restart(after=MINUTE)
    assert server.sql("SELECT kind FROM owed") == []


async def test_one_ping_makes_a_sound_until_the_member_is_back_and_so_does_a_warning(server):
    ada, bea, cy = server.ada, server.bea, server.cy
    for host in (ada, cy):
        await server.start(host, bea)
    await server.restart(after=HOUR)
    server.env.http_requests.clear()
    await ada.play("propose", await ada.slash("hand"))
    await server.restart(after=HOUR)
    await cy.play("propose", await cy.slash("hand"))
    assert sounds(server, bea) == [True, False]
    await server.env.advance_time(2 * DAY)
    assert sounds(server, bea)[2:] == [True, True]
    await bea.slash("help")
    await server.env.advance_time(HOUR)
    await ada.press("resign-sure:1:1")
    assert sounds(server, bea)[4:] == [True]
    await bea.press("prefer:sounds:0")
    await server.env.advance_time(HOUR)
    await cy.press("resign-sure:2:1")
    assert sounds(server, bea)[5:] == [False]


async def test_the_bots_own_warnings_come_at_an_hour_when_that_member_plays(server):
    def hour_of_last(member):
        (ping,) = (seen for seen in server.public() if f"<@{member.id}>" in seen.stored.content)
        return (ping.id >> 22) // 1000 // HOUR % 24  # Discord's epoch began at midnight

    """Bea has played at 19:00 alone, and ada at 03:00 too."""
    await server.env.advance_time(19 * HOUR)
    await server.start()
    await server.env.advance_time(8 * HOUR)
    await server.ada.play("propose", await server.ada.slash("hand"))
    await server.env.advance_time(2 * DAY)
    assert (server.state(), hour_of_last(server.bea)) == ("warned", 19)
    await server.env.advance_time(2 * DAY)
    assert (server.state(), hour_of_last(server.ada)) == ("overdue", 3)
    await server.env.advance_time(11 * DAY + 20 * HOUR)
    assert (server.state(), hour_of_last(server.ada), hour_of_last(server.bea)) == ("lapsing", 3, 19)


async def test_the_waiting_player_gives_a_week_also_in_the_place_of_a_claim(server):
    table = await server.start()
    await server.env.advance_time(3 * DAY + 1)
    assert "ada is late" in str((await server.moderator().admin("Games")).parts)
    await server.bea.click(server.public()[-1], "Give a week")
    await server.env.advance_time(7 * DAY - HOUR)
    assert (table.has("claim"), server.state()) == (False, "warned")
    await server.env.advance_time(2 * HOUR)
    assert table.has("claim")


async def test_a_results_ping_has_the_picture_the_scores_and_rematch_and_goes_once_it_is_read(server):
    await server.start(rubber=True)
    await server.env.advance_time(HOUR)
    await server.ada.press("resign-sure:1:1")
    assert "Rubber: 1–0" in server.posted("game 1 is over")[0].text
    await server.start(server.cy, server.bea)
    await server.env.advance_time(HOUR)
    await server.cy.press("resign-sure:3:1")
    (ping,) = server.posted("game 3 is over")
    assert ("Head to head: bea leads 1–0" in ping.text, len(ping.files)) == (True, 1)
    await server.env.advance_time(DAY)
    assert "rematch" in (await server.bea.click(ping, "Rematch")).text
    await server.env.advance_time(11 * MINUTE)
    assert server.posted("is over") == []


async def test_challenge_again_is_refused_once_its_game_has_begun(server):
    table = await server.ada.slash("challenge", opponent=server.bea, pace="fast")
    await server.env.advance_time(11 * MINUTE)
    await server.bea.click(await server.ada.click(table, "Challenge again"), "Accept")
    assert "started a game since: game 2" in (await server.bea.click(table, "Challenge again")).text


@pytest.mark.parametrize("named", [True, False])
async def test_a_newcomers_first_panel_says_how_to_win_and_where_to_learn(server, named):
    table = await server.ada.slash("challenge", pace="friendly", **{"opponent": server.bea} if named else {})
    await server.restart(after=HOUR)
    await server.bea.click(table, "Accept")
    assert all(words in server.bea.panel().text for words in ("First to 5", "`/learn`"))
