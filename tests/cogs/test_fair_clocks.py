"""A clock runs only while its player could have moved, and nothing else stops it."""

import pytest

from tests.positions import layout

DEAL = layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H")


@pytest.fixture(autouse=True)
def _ada_moves_first(server):
    server.stack(DEAL)


def loser(server):
    return server.sql("SELECT user_id FROM results WHERE NOT won")


async def knockout(server):
    """Ada has seat 0 of game 1, against the member who is returned."""
    dan = server.join("dan")
    poster = await server.ada.slash("event", kind="knockout")
    for member in (server.bea, server.cy, dan):
        await member.click(poster, "Join")
    await server.ada.click(poster, "Start now")
    return poster, dan


async def test_a_bystanders_error_frees_no_idler(server):
    await server.start()
    await server.env.advance_time(70)
    server.env.inject_error("POST", "/interactions/*/callback", status=503, times=4)
    await server.cy.actor.slash(server.channel, "help")
    await server.env.advance_time(51)
    assert loser(server) == [(server.ada.id,)]


async def test_an_outage_that_ends_just_before_the_deadline_is_given_back(server):
    await server.start()
    await server.env.advance_time(70)
    server.env.inject_error("*", "*", status=503, times=None)
    await server.cy.actor.slash(server.channel, "help")
    await server.env.advance_time(41)
    server.env.backend.faults.clear()
    await server.env.advance_time(119)
    assert server.state() in ("turn", "warned")
    await server.env.advance_time(7)
    assert loser(server) == [(server.ada.id,)]


@pytest.mark.parametrize("trouble", ["database", "Discord"])
async def test_a_player_whose_click_failed_has_a_whole_move_from_then_and_no_more(server, trouble):
    await server.start()
    await server.env.advance_time(100)
    if trouble == "database":
        with server.locked_database():
            assert "nothing has changed" in (await server.ada.play("stand")).text
    else:
        server.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
        await server.ada.actor.slash(server.channel, "hand")
    await server.env.advance_time(119)
    assert server.state() in ("turn", "warned")
    await server.env.advance_time(2)
    assert loser(server) == [(server.ada.id,)]


async def test_the_waiting_players_trouble_gives_the_mover_nothing(server):
    await server.start()
    await server.env.advance_time(100)
    with server.locked_database():
        await server.bea.resign()
    await server.env.advance_time(21)
    assert loser(server) == [(server.ada.id,)]


async def test_a_player_who_could_not_be_shown_their_turn_has_a_whole_move_once_they_can(server):
    await server.start(pace="fast")
    server.env.inject_error("PATCH", "*", status=503, times=None)
    await server.ada.play("propose")
    await server.env.advance_time(7)
    server.env.backend.faults.clear()
    await server.env.advance_time(28)
    assert server.status() == "playing"


async def test_after_an_outage_the_one_who_is_back_calls_the_other_who_then_loses(server):
    table = await server.start()
    await server.restart(after=150)
    panel = await server.ada.slash("hand")
    await server.ada.click(panel, "Call bea back")
    assert "your opponent is waiting" in server.pings(server.bea)[-1]
    assert "bea is called back" in table.text

    await server.env.advance_time(200)
    await server.restart(after=60)
    await server.env.advance_time(299)
    assert server.state() == "called"
    await server.env.advance_time(2)
    assert loser(server) == [(server.bea.id,)]


async def test_a_caller_who_has_gone_quiet_is_called_in_turn_and_then_the_clock_runs(server):
    await server.start()
    await server.restart(after=150)
    await server.bea.click(await server.bea.slash("hand"), "Call ada back")
    await server.env.advance_time(280)
    assert "bea is called back" in (await server.ada.slash("hand")).text
    await server.env.advance_time(60)
    await server.bea.slash("hand")
    assert server.state() in ("turn", "warned")


async def test_in_a_knockout_the_only_one_to_return_goes_through_in_minutes(server):
    poster, dan = await knockout(server)
    for member in (server.ada, dan):
        await member.forge(poster, "ready:1")
    await server.restart(after=150)
    assert "the bot is back" in server.pings(server.ada)[-1]
    await server.ada.click(poster, "My game")
    await server.env.advance_time(301)
    assert server.sql("SELECT decision, winner FROM pairings WHERE game_id = 1") == [("played", 1)]


async def test_an_event_waits_half_an_hour_for_two_who_never_return(server):
    poster, dan = await knockout(server)
    for member in (server.ada, dan):
        await member.forge(poster, "ready:1")
    await server.restart(after=150)
    await server.env.advance_time(1801)
    assert server.sql("SELECT decision, winner FROM pairings WHERE game_id = 1") == [("unfinished", None)]


async def test_one_who_was_punctual_in_an_event_is_called_again_and_at_worst_forfeits_unrated(server):
    poster, dan = await knockout(server)
    await server.ada.forge(poster, "ready:1")
    await server.env.advance_time(280)
    await dan.forge(poster, "ready:1")
    assert (server.status(), len(server.pings(server.ada))) == ("seating", 2)
    await server.env.advance_time(301)
    assert (server.status(), loser(server)) == ("unattended", [])


async def test_two_players_cannot_keep_calling_each_other(server):
    poster, dan = await knockout(server)
    await server.ada.forge(poster, "ready:1")
    for member, wait in ((dan, 280), (server.ada, 280), (dan, 119)):
        await server.env.advance_time(wait)
        await member.forge(poster, "ready:1")
    assert server.status() == "playing"


async def test_a_game_that_neither_came_to_is_no_win_in_a_rubbers_score(server):
    await server.win(server.ada, server.bea, rubber=True)
    await server.env.advance_time(301)
    assert any("Rubber: ada 1 – 0 bea" in seen.text for seen in server.public())


async def test_the_question_before_resigning_says_what_an_event_stands_to_lose(server):
    table = await server.start(rubber=True)
    assert "The rubber goes on" in (await server.bea.slash("resign")).text
    await server.bea.resign()
    assert "lose the whole rubber" in (await server.bea.slash("resign")).text
    assert "The rubber goes on" in (await server.ada.slash("resign")).text
    await server.bea.forge(table, "resign-sure:2:0")
    await knockout(server)
    assert "out of event 2" in (await server.ada.slash("resign")).text


async def test_one_who_sat_down_and_withdrew_is_not_said_to_have_stayed_away(server):
    table = await server.ada.slash("challenge")
    await server.env.advance_time(130)
    await server.bea.click(table, "Accept")
    await server.bea.click(await server.bea.slash("resign"), "Yes, resign")
    assert "bea withdrew before the deal" in table.text

    poster, _ = await knockout(server)
    await server.ada.forge(poster, "ready:2")
    await server.ada.click(await server.ada.click(poster, "Leave"), "Yes, leave")
    assert "won, as ada (1) withdrew before the deal" in (await server.cy.click(poster, "Rounds")).text


@pytest.mark.parametrize(("pace", "move", "gift"), [("fast", 30, 120), ("relaxed", 600, 600)])
async def test_the_waiting_player_gives_more_time_once_for_each_tap_and_it_survives_a_restart(
    server, pace, move, gift
):
    await server.start(pace=pace)
    assert not server.ada.panel().has("time")
    (button,) = (part["custom_id"] for part in server.bea.panel().controls if "Give" in part.get("label", ""))
    await server.bea.click(server.bea.panel(), custom_id=button)
    assert "already given" in (await server.bea.forge(server.bea.panel(), button)).text
    await server.ada.forge(server.ada.panel(), "time:1:0:1")
    await server.restart()
    await server.env.advance_time(move + gift - 1)
    assert server.status() == "playing"
    await server.env.advance_time(2)
    assert server.status() == "finished"


async def test_gifts_of_time_are_bounded(server):
    await server.start()
    answers = [await server.bea.click(server.bea.panel(), "Give 2 min") for _ in range(4)]
    assert ["plenty of time" in answer.text for answer in answers] == [False, False, False, True]
    await server.bea.resign()

    await server.start(rubber=True)
    for _ in range(3):
        await server.env.advance_time(100)
        await server.bea.click(server.bea.panel(), "Give 2 min")
    assert not server.bea.panel().has("time")


async def test_nobody_is_backed_on_a_clock_that_is_running_out(server):
    table = await server.start()
    await server.env.advance_time(61)
    assert not (await server.cy.click(table, "Watch")).has("back")
    assert "running late" in (await server.cy.forge(table, "back:1:1")).text
    await server.ada.play("stand")
    await server.cy.back(table, "bea")
    assert server.sql("SELECT guest_backers FROM games") == [(1,)]
