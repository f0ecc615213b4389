"""Discarding by tapping, and early discards."""

import json

import pytest

from tests.positions import layout

PUBLIC = "SELECT revision, record, deadline FROM games"


@pytest.fixture(autouse=True)
def _the_host_speaks_first(server):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H", "AH TH QH"))


def actions(server):
    (text,) = server.sql("SELECT json_extract(record, '$.deals[0].actions') FROM games")[0]
    return ", ".join(json.loads(text))


async def tap_quickly(member, seen, *cards, acknowledged=True):
    taps = [member.start_click(seen, seen.marks[card]) for card in cards]
    await member.server.env.settle()
    assert all(tap.acknowledged == acknowledged for tap in taps)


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


async def test_discard_throws_the_cards_that_it_showed_or_none(server):
    panel = await to_discard(server)
    await tap_quickly(server.ada, panel, "7S")
    with server.failing():
        await tap_quickly(server.ada, panel, "8D", acknowledged=False)
    assert "nothing was played" in (await server.ada.click(panel, "Discard 1")).text
    for _ in range(2):
        server.ada.start_click(panel, panel.id_of("Discard 2"))
    await server.env.settle()
    assert actions(server) == "propose, accept, discard 7S 8D"


async def test_a_dealer_who_has_tapped_cards_does_not_keep_all_five(server):
    await server.ada.discard(await to_discard(server), "7S")
    panel = server.bea.panel()
    for custom_id in (panel.marks["9C"], panel.marks["8S"], panel.id_of("Keep all")):
        server.bea.start_click(panel, custom_id)
    await server.env.settle()
    assert (actions(server), panel.marked) == ("propose, accept, discard 7S", ["8S", "9C"])


@pytest.mark.parametrize("style", ["pictures", "text"])
async def test_a_marked_card_keeps_its_size_and_nothing_costly_lies_under_the_last_tap(server, style):
    def cards(panel):
        return [part.get("label") for part in panel.controls if part["custom_id"].startswith("mark:")]

    def under_the_calls(panel):
        rows = [part for part in panel.parts if part["type"] == 1]
        return [each["label"] for each in rows[-1]["components"][:2] if not each["disabled"]]

    for member in (server.ada, server.bea):
        await member.press("prefer:cards", [style])
    await server.start(pace="friendly")
    panel = await server.ada.play("propose")
    labels = cards(panel)
    await tap_quickly(server.ada, panel, "7S", "8D", "QS")
    assert cards(panel) == labels
    await server.ada.click(panel, "Discard 3")
    assert under_the_calls(panel) == ["My hand", "More"]
    dealers = await server.bea.play("accept")
    assert under_the_calls(dealers) == ["Keep all"]  # Accept was in the first place
    await server.bea.click(dealers, "Keep all")
    await server.ada.play("propose")
    await server.bea.play("refuse")
    assert (under_the_calls(dealers), "Hide king" in dealers.labels) == (["My hand", "More"], True)


@pytest.mark.parametrize(("seconds", "led"), [(0.3, False), (1, True)])
@pytest.mark.parametrize("meaning", ["mark", "order"])
async def test_a_card_tapped_just_after_the_opponent_changed_its_meaning_is_not_played(
    server, seconds, led, meaning
):
    await server.start(pace="friendly")
    panel = await server.ada.play("propose")
    if meaning == "order":
        await server.ada.discard(panel, "8D")
    await server.env.advance_time(5)
    await server.bea.play("refuse")
    await server.env.advance_time(seconds)
    await server.ada.play("7S")
    assert (actions(server).endswith("7S"), "just as you tapped" in panel.text) == (led, not led)


async def test_marks_and_an_early_discard_reach_nobody_else(server):
    table = await server.start()
    await server.cy.click(table, "Watch")
    await server.ada.play("propose")
    before, calls = server.sql(PUBLIC), len(server.env.http_requests)
    await server.ada.discard(server.ada.panel(), "7S", "8D")
    assert [call.path.split("/")[1] for call in server.env.http_requests[calls:]] == ["interactions"] * 3
    assert server.sql(PUBLIC) == before
    await server.bea.forge(table, "mark:1:2:1:KH")
    await server.bea.forge(table, "discard:1:2:KH")
    assert (server.bea.panel().marks, (await server.ada.click(server.ada.panel(), "Change")).marked) == (
        {},
        ["7S", "8D"],
    )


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
    if then:
        await tap_quickly(server.ada, await server.ada.click(server.ada.panel(), "Change"), then)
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
    assert ("The stock allows 1 at most" in panel.text, "Confirm" in panel.text) == (True, False)
    forged = panel.id_of("1 at most") + " ".join(panel.marked)
    assert "more cards than the stock" in (await server.ada.forge(panel, forged)).text


async def test_a_card_that_is_not_held_cannot_be_marked(server):
    await server.ada.forge(await to_discard(server), "mark:1:2:1:KH")
    assert "KH" not in server.sql("SELECT plans FROM games")[0][0]


async def test_the_row_of_an_early_discard_has_no_third_button_to_wrap_on_a_phone(server):
    await server.start()
    panel = await server.ada.play("propose")
    await tap_quickly(server.ada, panel, "8D")
    assert panel.labels[-2:] == ["Discard 1", "More"]
    await server.ada.click(panel, "Discard 1")
    assert panel.labels[-3:] == ["My hand", "More", "Give 2 min"]
