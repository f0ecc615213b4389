"""Every turn and result is told once to a player who is away, and panels say what their opponent does."""

import pytest

from tests.positions import layout

SLOW = ["relaxed", "daily", "friendly"]


@pytest.fixture(autouse=True)
def _the_host_speaks_first(server):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))


def told(server, member, words):
    return sum(words in ping for ping in server.pings(member))


@pytest.mark.parametrize("pace", SLOW)
@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("news", ["your turn", "is over"])
async def test_a_quick_reply_is_told_once_when_the_player_has_been_away_two_minutes(
    server, pace, restart, news
):
    await server.start(pace=pace)
    await server.ada.play("propose")
    await server.env.advance_time(60)
    await (server.bea.play("refuse") if news == "your turn" else server.bea.resign())
    await server.env.advance_time(59)
    assert server.pings(server.ada) == []
    if restart:
        await server.restart()
    await server.env.advance_time(2)
    assert told(server, server.ada, news) == 1

    await server.restart(after=30)
    await server.env.advance_time(150)
    assert (len(server.pings(server.ada)), told(server, server.bea, news)) == (1, 0)


async def test_a_player_who_has_seen_the_result_is_not_told(server):
    await server.win(server.ada, server.bea)
    await server.ada.click(server.ada.panel(), "Replay")
    await server.restart()
    await server.env.advance_time(3600)
    assert server.pings(server.ada) == []


async def test_a_ping_waits_for_the_permission_to_send_it(server):
    await server.start(pace="daily")
    await server.ada.play("propose")
    await server.restart(after=10)
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await server.bea.play("refuse", await server.bea.slash("hand"))
    await server.env.advance_time(3600)
    server.env.backend.faults.clear()
    await server.env.advance_time(3600)
    assert sum("your turn to lead" in seen.text for seen in server.public()) == 1


async def test_pressing_ready_and_moving_first_brings_a_panel_and_no_ping(server):
    table = await server.ada.slash("challenge", opponent=server.bea)
    await server.env.advance_time(130)
    await server.bea.click(table, "Accept")
    assert (await server.ada.click(server.public()[-1], "Ready")).moves
    assert told(server, server.ada, "your turn") == 0


async def test_hand_shows_a_challenge_with_accept(server):
    await server.ada.slash("challenge", opponent=server.bea)
    assert (await server.ada.slash("hand")).labels == ["Cancel"]
    panel = await server.bea.slash("hand")
    assert "ada challenges bea" in panel.text
    await server.bea.click(panel, "Accept")
    assert await server.play_out(most=2) == 2


async def test_a_panel_says_that_a_rematch_is_offered_and_takes_it(server):
    await server.win(server.ada, server.bea)
    await server.env.advance_time(90)
    offer = await server.bea.click(server.bea.panel(), "Rematch")
    assert "to a rematch" in offer.text
    assert "bea offers a rematch" in server.ada.panel().text
    await server.bea.click(offer, "Cancel")
    assert "offers a rematch" not in server.ada.panel().text

    await server.bea.click(server.bea.panel(), "Rematch")
    await server.restart()
    await server.ada.click(await server.ada.forge(offer, "hand:1"), "Accept")
    assert server.sql("SELECT status FROM games WHERE id = 3") == [("seating",)]


async def test_a_panel_says_that_time_was_given_for_that_move(server):
    await server.start()
    await server.bea.click(server.bea.panel(), "Give 2 min")
    assert "bea has given you more time" in server.ada.panel().text
    await server.ada.play("stand")
    assert "more time" not in server.ada.panel().text


async def test_next_game_appears_when_a_turn_comes_in_another_game(server):
    for opponent in (server.bea, server.cy):
        await server.start(server.ada, opponent, pace="friendly")
        await server.ada.play("propose")
    assert "Next game" not in server.ada.panel(2).labels
    await server.bea.play("refuse")
    assert "Game 1" in (await server.ada.click(server.ada.panel(2), "Next game")).text


async def test_nothing_pairs_a_member_who_is_in_a_timed_game_until_it_ends(server):
    await server.ada.click(await server.ada.slash("help"), "Play")
    await server.start()
    await server.cy.click(await server.cy.slash("help"), "Play")
    await server.env.advance_time(20)
    assert server.sql("SELECT status FROM games") == [("offered",), ("playing",), ("offered",)]
    await server.bea.resign()
    await server.env.advance_time(2)
    assert server.status(1) == "seating"


async def test_taking_the_seat_of_a_member_who_is_in_a_timed_game_deals_them_no_cards(server):
    seat = await server.ada.slash("challenge")
    await server.start()
    await server.cy.click(seat, "Accept")
    assert server.status(1) == "seating"
