"""Discarding by tapping, early discards, and forced cards."""

import json

import pytest

from tests.positions import layout

OFFER = "Always play it"


@pytest.fixture(autouse=True)
def _the_host_speaks_first(server):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H", "AH TH QH"))


def actions(server):
    (text,) = server.sql("SELECT json_extract(record, '$.deals[0].actions') FROM games")[0]
    return ", ".join(json.loads(text))


async def tap_quickly(member, seen, *cards):
    taps = [member.start_click(seen, seen.marks[card]) for card in cards]
    await member.server.env.settle()
    assert all(tap.acknowledged for tap in taps)


async def to_discard(server, **options):
    await server.start(**options)
    await server.ada.play("propose")
    await server.bea.play("accept")
    return server.ada.panel()


@pytest.mark.parametrize("style", ["pictures", "emojis", "text"])
async def test_quick_taps_all_count_and_outlive_a_redraw_and_a_restart(server, style):
    await server.ada.press("prefer:cards", [style])
    panel = await to_discard(server)
    assert "Discard" not in panel.labels
    await tap_quickly(server.ada, panel, "7S", "8D", "8D", "QS")
    await server.ada.click(panel, custom_id=panel.marks["QS"])
    await server.bea.click(server.bea.panel(), "Give 2 min")
    assert (panel.marked, "To discard" in panel.text) == (["7S", "8D"], True)

    await server.restart()
    await server.ada.click(await server.ada.slash("hand"), "Discard 2")
    assert actions(server) == "propose, accept, discard 7S 8D"
    assert (await server.bea.slash("hand")).marked == []


async def test_a_confirmation_on_the_heels_of_a_tap_counts_it_and_acts_once(server):
    panel = await to_discard(server)
    await tap_quickly(server.ada, panel, "7S")
    for custom_id in (panel.marks["8D"], "discard:1:2", "discard:1:2"):
        server.ada.start_click(panel, custom_id)
    await server.env.settle()
    assert actions(server) == "propose, accept, discard 7S 8D"


async def test_marks_and_an_early_discard_reach_nobody_else(server):
    table = await server.start()
    await server.cy.click(table, "Watch")
    await server.ada.play("propose")
    before, calls = server.dump(), len(server.env.http_requests)
    await server.ada.discard(server.ada.panel(), "7S", "8D")
    assert [call.path.split("/")[1] for call in server.env.http_requests[calls:]] == ["interactions"] * 3
    assert server.dump() == before
    await server.bea.forge(table, "mark:discard:1:2:1:KH")
    await server.bea.forge(table, "discard:1:2")
    assert (server.bea.panel().marks, server.ada.panel().marked) == ({}, ["7S", "8D"])


@pytest.mark.parametrize(
    ("then", "answer", "recorded"),
    [
        ("", "accept", "propose, accept, discard 7S 8D"),
        ("", "refuse", "propose, refuse"),
        ("QS", "accept", "propose, accept"),
    ],
    ids=["accepted", "refused", "changed and not confirmed again"],
)
async def test_a_discard_can_be_confirmed_while_the_proposal_waits(server, then, answer, recorded):
    await server.start(pace="friendly")
    await server.ada.play("propose")
    assert "If bea accepts, you discard" in (await server.ada.discard(server.ada.panel(), "7S", "8D")).text
    await tap_quickly(server.ada, server.ada.panel(), *then.split())
    await server.restart(after=3600)
    await server.bea.play(answer, await server.bea.slash("hand"))
    assert actions(server) == recorded
    assert (await server.ada.slash("hand")).marked == (["QS", "7S", "8D"] if then else [])
    assert bool(server.bea.panel().moves) == ("discard" in recorded)


async def test_no_more_cards_can_be_confirmed_than_the_stock_holds(server):
    await server.start()
    for _ in range(2):
        await server.ada.play("propose")
        await server.ada.discard(server.ada.panel(), *server.ada.panel().marks)
        await server.bea.play("accept")
        await server.bea.discard(server.bea.panel(), *server.bea.panel().marks)
    await server.ada.play("propose")
    panel = server.ada.panel()
    await tap_quickly(server.ada, panel, *list(panel.marks)[:2])
    assert panel.id_of("1 at most")
    assert "more cards than the stock" in (await server.ada.forge(panel, panel.id_of("1 at most"))).text


async def test_a_released_menu_still_discards(server):
    await server.ada.forge(await to_discard(server), "discard:1:2", ["8D", "7S"])
    assert actions(server) == "propose, accept, discard 8D 7S"


async def test_a_card_that_is_not_held_cannot_be_marked(server):
    await server.ada.forge(await to_discard(server), "mark:discard:1:2:1:KH")
    assert server.sql("SELECT marked FROM games") == [("",)]


async def three_tricks(server, **options):
    """Three tricks with a choice in each. Bea then leads, and ada would have to trump a club."""
    await server.start(**options)
    for player, action in zip("aabba", ("stand", "7S", "JS", "8S", "QS"), strict=True):
        await (server.ada if player == "a" else server.bea).play(action)
    await server.ada.play("8D")
    await server.bea.play("8H")


async def test_playing_forced_cards_is_offered_once_and_is_off_until_chosen(server):
    await three_tricks(server, pace="friendly")
    assert OFFER not in server.ada.panel().labels + server.bea.panel().labels
    await server.bea.play("9C")
    assert "bea can then tell" in server.ada.panel().text
    await server.ada.play("9H")
    await server.restart()
    assert server.sql("SELECT forced_cards FROM members WHERE user_id = ?", server.ada.id) == [(0,)]
    assert "Forced cards: you play them" in (await server.ada.slash("preferences")).labels
    while server.status() == "playing":
        assert OFFER not in (await server.ada.slash("hand")).labels
        await server.bea.slash("hand")
        await server.play_out(most=1)


async def test_accepting_the_offer_plays_the_card_and_is_exported_and_erased(server):
    await three_tricks(server, pace="daily")
    await server.bea.play("9C")
    await server.ada.click(server.ada.panel(), OFFER)
    assert "9C, 9H" in actions(server)
    export = await server.ada.click(await server.ada.slash("privacy"), "Export")
    assert b'"forced_cards":1' in export.files["ecarte-data.json"]
    await server.ada.forge(export, "erase-sure")
    assert server.sql("SELECT 1 FROM members WHERE forced_cards") == []


@pytest.mark.parametrize(("pace", "played"), [("friendly", True), ("daily", True), ("relaxed", False)])
async def test_a_forced_card_is_played_for_one_who_asked_in_games_by_turns(server, pace, played):
    await server.ada.click(await server.ada.slash("preferences"), "Forced cards: you play them")
    await three_tricks(server, pace=pace)
    await server.restart()
    await server.bea.play("9C", await server.bea.slash("hand"))
    assert ("9C, 9H" in actions(server)) == played
