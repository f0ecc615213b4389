"""Barring a member, and dropping an entrant."""

import json

import pytest


@pytest.fixture
async def bars(server):
    server.mod = server.moderator()
    return await server.mod.click(await server.mod.slash("admin"), "Barred members")


async def test_one_who_is_barred_from_playing_gets_no_game_until_it_is_lifted(server, bars):
    ada, bea, cy = server.ada, server.bea, server.cy
    await server.start(bea, ada)
    await ada.slash("challenge", pace="fast")
    poster = await cy.slash("event", kind="knockout")
    await ada.click(poster, "Join")

    await server.mod.choose(bars, "admin-bar:playing", ada)
    await server.restart()

    assert "Barred from playing with others: ada" in bars.text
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

    await server.mod.choose(bars, "admin-bar:playing", ada)
    assert not (await ada.slash("challenge", opponent=bea)).private


async def test_one_who_is_barred_from_organising_can_still_enter(server, bars):
    await server.mod.choose(bars, "admin-bar:organising", server.ada)
    assert "barred you from opening events" in (await server.ada.slash("event", kind="pool")).text
    assert "ada" in (await server.ada.click(await server.bea.slash("event", kind="pool"), "Join")).text


async def test_a_bar_is_exported_outlives_an_erasure_and_can_still_be_lifted(server, bars):
    ada = server.ada
    await server.mod.choose(bars, "admin-bar:playing", ada)
    anchor = await ada.slash("privacy")
    (export,) = (await ada.forge(anchor, "export")).files.values()
    assert json.loads(export)["bars"][0]["activity"] == "playing"
    await ada.forge(anchor, "erase-sure")
    assert server.sql("SELECT user_id FROM bars") == [(-1,)]

    assert "barred you" in (await ada.slash("challenge")).text
    assert "others: ada" in (await server.mod.choose(bars, "admin-bar:playing", ada)).text
    await server.mod.choose(bars, "admin-bar:playing", ada)
    assert not (await ada.slash("challenge")).private


async def test_only_a_moderator_can_bar_or_change_the_rhythm(server):
    anchor = await server.ada.slash("help")
    for custom_id in (
        f"admin-bar:playing:{server.bea.id}",
        "admin-bars",
        "admin-rhythm",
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
    assert "Only its organiser" in (await bea.forge(poster, f"event-drop-sure:1:0:{ada.id}")).text

    await ada.choose(await ada.click(poster, "Drop an entrant"), "event-drop-sure", str(bea.id))
    await bea.forge(poster, "erase-sure")

    assert "bea" not in poster.text
    assert "has dropped you" in (await bea.click(poster, "Join")).text


async def test_dropping_ones_opponent_wins_no_rated_game(server):
    ada, members = server.ada, [server.bea, server.cy, server.join("di")]
    poster = await ada.slash("event", kind="knockout", places=4)
    for member in members:
        await member.click(poster, "Join")
    await ada.click(poster, "Start now")
    for member in (ada, members[2]):
        await member.click(await member.slash("hand"), "Ready")

    for dropped in members[1:]:
        await ada.choose(await ada.click(poster, "Drop an entrant"), "event-drop-sure", str(dropped.id))

    assert (server.status(1), server.status(2), server.sql("SELECT * FROM results")) == (
        "playing",
        "unattended",
        [],
    )
    assert "ada dropped di from event 1" in server.public()[-1].text
    await ada.resign()
    assert "bea wins the knockout" in poster.text
