"""Barring a member, and dropping an entrant."""

import json

import pytest

from bot.model.terms import DAY
from tests.cogs.test_arenas import open_arena


@pytest.fixture
def mod(server):
    return server.moderator()


async def bar(mod, member):
    await mod.click(await mod.restrict(member, "Bar from playing"), "Yes, bar them")


async def test_one_who_is_barred_from_playing_gets_no_game_until_it_is_lifted(server, mod):
    ada, bea, cy = server.ada, server.bea, server.cy
    await server.start(bea, ada)
    await ada.slash("challenge", pace="fast")
    poster = await cy.slash("event", kind="knockout")
    await ada.click(poster, "Join")

    await bar(mod, ada)
    await server.restart()

    assert "Barred from playing with others: ada" in (await mod.admin("Members")).text
    assert (server.status(1), server.status(2), "ada" in poster.text) == ("playing", "cancelled", False)
    seat = await cy.slash("challenge")
    for attempt in (
        ada.slash("challenge", opponent=bea),
        ada.slash("challenge"),
        ada.click(seat, "Accept"),
        ada.forge(seat, "find-game"),
        ada.click(poster, "Join"),
        ada.slash("event", kind="pool"),
        ada.slash("practice", public=True),
    ):
        assert "barred you from playing" in (await attempt).text
    assert "not taking challenges" in (await bea.slash("challenge", opponent=ada)).text
    assert (await ada.slash("practice")).has("play")

    await mod.restrict(ada, "Let them play")
    assert not (await ada.slash("challenge", opponent=bea)).private


async def test_one_who_is_barred_from_organising_can_still_enter(server, mod):
    await mod.restrict(server.ada, "Bar from organising")
    assert "barred you from opening events" in (await server.ada.slash("event", kind="pool")).text
    assert "ada" in (await server.ada.click(await server.bea.slash("event", kind="pool"), "Join")).text


async def test_a_bar_is_exported_outlives_an_erasure_and_can_still_be_lifted(server, mod):
    ada = server.ada
    await bar(mod, ada)
    anchor = await ada.slash("privacy")
    (export,) = (await ada.forge(anchor, "export")).files.values()
    assert json.loads(export)["bars"][0]["activity"] == "playing"
    await ada.forge(anchor, "erase-sure")
    assert server.sql("SELECT user_id FROM bars") == [(-1,)]

    assert "barred you" in (await ada.slash("challenge")).text
    await mod.restrict(ada, "Let them play")
    assert not (await ada.slash("challenge")).private


async def test_only_a_moderator_can_bar_or_change_the_calendar(server):
    anchor = await server.ada.slash("help")
    for custom_id in (
        "admin-bars",
        "admin-games",
        "admin-export",
        "admin-disqualify",
        f"disqualify:0:{server.bea.id}",
        f"disqualify-sure:{server.bea.id}:1:1",
        f"admin-member:0:{server.bea.id}",
        f"admin-bar-ask:{server.bea.id}",
        f"admin-restrict:hidden:1:{server.bea.id}",
        "admin-calendar",
        "admin-role",
        "admin-take-down",
        "admin:digest:1",
    ):
        assert "Manage Server" in (await server.ada.forge(anchor, custom_id)).text


async def test_an_organiser_drops_an_entrant_who_cannot_join_again(server):
    ada, bea = server.ada, server.bea
    poster = await ada.slash("event", kind="knockout")
    await bea.click(poster, "Join")
    assert "Only its organiser" in (await bea.click(poster, "Drop an entrant")).text
    assert "Only its organiser" in (await bea.forge(poster, f"event-drop-sure:1:{ada.id}")).text

    await ada.drop(poster, bea)
    await bea.forge(poster, "erase-sure")

    assert "bea" not in poster.text
    assert "has dropped you" in (await bea.click(poster, "Join")).text


async def test_nobody_drops_their_own_rival_and_a_drop_wins_no_rated_game(server, mod):
    ada, members = server.ada, [server.bea, server.cy, server.join("di")]
    poster = await ada.slash("event", kind="knockout", places=4)
    for member in members:
        await member.click(poster, "Join")
    await ada.click(poster, "Start now")
    for member in (ada, members[2]):
        await member.click(await member.slash("hand"), "Ready")

    for dropped in members[1:]:
        assert "could improve your own place" in (await ada.drop(poster, dropped)).text
        await mod.drop(poster, dropped)

    assert (server.status(1), server.status(2), server.sql("SELECT * FROM results")) == (
        "playing",
        "unattended",
        [],
    )
    assert "mod dropped di from event 1" in server.public()[-1].text
    await ada.resign()
    assert "bea wins the knockout" in poster.text


async def test_hiding_a_member_twice_leaves_them_hidden(server, mod):
    await server.win(server.ada, server.bea)
    for _ in range(2):
        assert "Hidden from the boards." in (await mod.slash("admin", hide="ada")).text


async def test_a_bar_is_asked_first_and_lifting_it_gives_back_a_place_in_an_event(server, mod):
    poster = await server.cy.slash("event", kind="knockout")
    await server.ada.click(poster, "Join")
    question = await mod.restrict(server.ada, "Bar from playing")
    assert (server.sql("SELECT * FROM bars"), "ada" in poster.text) == ([], True)
    await mod.click(question, "Yes, bar them")
    assert "ada" not in poster.text
    await mod.restrict(server.ada, "Let them play")
    assert "ada" in poster.text


@pytest.mark.parametrize("activity", ["playing", "organising"])
async def test_a_barred_organisers_weekly_event_is_its_last_and_says_so(server, mod, activity):
    poster = await server.ada.slash("event", kind="arena", at="20:00", repeat="weekly")
    await server.bea.click(poster, "Join")
    await mod.press(f"admin-restrict:{activity}:1:{server.ada.id}")
    assert "every week" not in poster.text
    assert ["no longer repeats" in each for each in server.pings(server.bea)] == [True]
    assert "barred you" in (await server.ada.click(poster, "Cancel")).text
    await server.restart(after=2 * DAY)
    assert server.sql("SELECT stage FROM events") == [("missed",)]


async def test_a_moderator_is_warned_before_a_decision_that_costs_their_own_place(server, mod):
    poster, _ = await open_arena(server, mod)
    game = await server.arena_win(server.ada, mod)
    questions = (
        await mod.restrict(server.ada, "Bar from playing"),
        await mod.press(f"void:{game}"),
        await mod.slash("admin", disqualify="ada"),
    )
    assert ["in event 1, so **you give up that place" in each.text for each in questions] == [True] * 3
    assert "give up" not in (await server.moderator().press(f"void:{game}")).text
    await mod.click(questions[0], "Yes, bar them")
    assert "Not placed, after a decision of their own: mod" in poster.text


async def test_a_bot_cannot_be_barred(server, mod):
    robot = server.join("robot", bot=True)
    assert "is a bot" in (await mod.choose(await mod.admin("Members"), "admin-member:0", robot)).text
