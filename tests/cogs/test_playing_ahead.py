"""Plain replies, an order for one's cards, and what a player is told on their return."""

import json

import pytest

from bot.model.terms import HOUR, MINUTE
from tests.positions import layout

FIRST = layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H", "AH TH QH")
SECOND = layout("7C 8C 9C 7D 8D", "KC QC JC AC TC", "7S")


@pytest.fixture
def pace_chosen():
    return None


@pytest.fixture(autouse=True)
def _the_host_speaks_first(server):
    server.stack(FIRST, SECOND)


def actions(server, deal=0):
    ((text,),) = server.sql(f"SELECT json_extract(record, '$.deals[{deal}].actions') FROM games")
    return " ".join(json.loads(text))


async def ada_comes(server, *moves):
    await server.env.advance_time(HOUR)
    panel = await server.ada.slash("hand")
    for move in moves:
        await server.ada.play(move, panel)
    return panel


@pytest.mark.parametrize(("pace", "played"), [("friendly", True), ("daily", True), ("relaxed", False)])
async def test_by_turns_the_lowest_legal_card_replies_for_a_player_who_is_away(server, pace, played):
    await server.start(pace=pace)
    await server.restart(after=1)
    for move in ("stand", "KS"):
        await server.ada.play(move, await server.ada.slash("hand"))
    assert actions(server) == ("stand KS king 8S" if played else "stand KS")


async def test_someone_who_is_there_plays_their_own_until_they_leave_and_is_not_pinged_for_it(server):
    await server.start()
    for move in ("stand", "KS"):
        await server.ada.play(move)
    await server.env.advance_time(2 * MINUTE - 1)
    assert actions(server) == "stand KS"
    await server.env.advance_time(2)
    assert (actions(server), server.pings(server.bea)[1:]) == ("stand KS king 8S", [])


async def test_nothing_is_played_for_someone_who_has_not_opened_their_cards(server):
    table = await server.bea.slash("challenge", opponent=server.ada)
    server.stack(layout("KH 8H JS 8S 9C", "KS QS 7S 9H 8D", "7H"), dealer=0)
    await server.env.advance_time(HOUR)
    await server.ada.click(table, "Accept")
    await ada_comes(server, "stand", "KS")
    assert actions(server) == "stand KS"


async def test_throwing_a_card_of_another_suit_waits(server):
    server.stack(layout("KD QS 7S 9H 8D", "KC 8C JS 8S 9C", "7H"))
    await server.start()
    await ada_comes(server, "stand", "KD")
    assert actions(server) == "stand KD"
    assert "ada leads `K♦︎`. <@" in server.pings(server.bea)[-1]


async def test_the_king_can_be_hidden_ahead(server):
    await server.start()
    await server.bea.click(server.bea.panel(), "Hide king")
    await server.restart()
    await ada_comes(server, "stand", "KS")
    assert actions(server) == "stand KS 8S"


async def test_the_first_plain_reply_is_explained_once_and_one_tap_turns_them_off(server):
    await server.start()
    await ada_comes(server, "stand", "KS")
    panel = await server.bea.slash("hand")
    assert "Played for you: `8♠︎`" in panel.text
    assert "you play your own replies" in (await server.bea.click(panel, "Play my own")).text
    await ada_comes(server, "QS")
    assert actions(server) == "stand KS king 8S QS"

    await server.bea.click(await server.bea.slash("preferences"), "Plain replies: you play them")
    assert actions(server) == "stand KS king 8S QS JS"
    assert "Play my own" not in (await server.bea.slash("hand")).labels
    export = await server.bea.click(await server.bea.slash("privacy"), "Export")
    assert b'"plain_replies_explained":1' in export.files["ecarte-data.json"]
    await server.bea.forge(export, "erase-sure")
    await server.env.advance_time(MINUTE)
    assert server.sql("SELECT visit_hours, plain_replies_explained FROM members WHERE user_id < 0") == [
        ("", 0)
    ]


@pytest.mark.parametrize("style", ["pictures", "emojis", "text"])
async def test_cards_are_led_in_their_order_after_a_restart_and_a_tap_takes_one_back(server, style):
    await server.bea.press("prefer:cards", [style])
    await server.start()
    await server.env.advance_time(HOUR)
    panel = await server.bea.slash("hand")
    assert "tap your cards in the order" in panel.text
    await server.bea.order(panel, "8H", "KH", "9C", "8H")
    assert (
        "You will lead: 1." in panel.text,
        " 2." in panel.text,
        " 3." in panel.text.split("lead:")[1],
    ) == (True, True, False)
    export = await server.bea.click(await server.bea.slash("privacy"), "Export")
    assert json.loads(export.files["ecarte-data.json"])["games"][0]["plan"]["order"] == ["KH", "9C"]
    await server.restart()
    await ada_comes(server, "stand", "7S", "9H")
    assert actions(server) == "stand 7S king 8S KH 9H 9C"
    assert json.loads(server.sql("SELECT record FROM games")[0][0])["deals"][0]["ahead"] == [2, 3, 4, 6]


@pytest.mark.parametrize(("order", "thrown"), [("JS 8S 9C KC 8C", " 8C"), ("JS 8S 9C KC", "")])
async def test_once_all_are_in_order_the_last_is_thrown(server, order, thrown):
    server.stack(layout("KD QS 7S 9H 8D", "KC 8C JS 8S 9C", "7H"))
    await server.start()
    await server.bea.order(server.bea.panel(), *order.split())
    await ada_comes(server, "stand", "KD")
    assert actions(server) == "stand KD" + thrown


@pytest.mark.parametrize("answer", ["refuse", "accept"])
async def test_a_proposers_order_is_for_a_refusal_and_lapses_with_their_hand(server, answer):
    await server.start()
    panel = await server.ada.discard(await server.ada.play("propose"), "8D", "7S")
    assert "After a refusal" in (await server.ada.order(panel, "QS")).text
    await server.env.advance_time(HOUR)
    await server.bea.play(answer, await server.bea.slash("hand"))
    if answer == "accept":
        await server.bea.click(server.bea.panel(), "Keep all")
        back = await ada_comes(server)
        assert "bea accepts. You throw `7♠︎` `8♦︎` and draw `A♥︎` `10♥︎`. bea keeps all five." in back.text
        await server.ada.play("stand", back)
    assert actions(server).endswith("refuse QS" if answer == "refuse" else "discard stand")


async def test_an_order_is_refused_for_an_earlier_hand_on_ones_turn_and_at_a_live_pace(server):
    await server.start()
    await server.start(server.cy, server.bea, pace="normal")
    before = server.dump()
    for member, custom_id in (
        (server.bea, "order:1:3:1:KH"),
        (server.ada, "order:1:0:1:KS"),
        (server.bea, "order:2:0:1:KH"),
    ):
        assert "out of date" in (await member.press(custom_id)).text
    await server.bea.press("order:1:0:1:KS")  # it is ada's
    assert server.dump() == before


@pytest.mark.parametrize("style", ["pictures", "emojis", "text"])
async def test_a_returning_player_is_shown_all_that_they_missed_once(server, style):
    await server.bea.press("prefer:cards", [style])
    await server.start()
    await server.bea.order(await server.bea.slash("hand"), "KH", "8H", "JS", "8S", "9C")
    await ada_comes(server, "stand", "KS", "QS", "7S", "9H")
    ping = server.pings(server.bea)[-1]
    assert "bea takes 3 tricks, and leads 3–0. <@" in ping
    assert "your turn to stand or propose" in ping
    await server.restart(after=HOUR)
    for _ in range(2):  # a double tap
        text = (await server.bea.slash("hand")).text
        assert all(
            words in text
            for words in (
                "Since you left",
                "You **+2** for 3 tricks, as ada stood",
                "You **+1** for the king",
                "Played for you",
                "**Deal 2** · ada deals.",
            )
        )
    await server.env.advance_time(HOUR)
    assert "Since you left" not in (await server.bea.slash("hand")).text


async def test_the_panel_says_when_the_other_player_is_here_but_not_when_they_tap_an_order(server):
    await server.start()
    await server.env.advance_time(10 * MINUTE)
    beas = await server.bea.slash("hand")
    await server.env.advance_time(3 * MINUTE)
    adas = await server.ada.slash("hand")
    assert ("ada is here now" in beas.text, "here now" in adas.text) == (True, False)
    await server.bea.order(beas, "KH")
    await server.env.advance_time(3 * MINUTE)
    assert "here now" not in beas.text + adas.text


async def test_an_order_is_still_shown_while_its_discard_is_changed(server):
    await server.start()
    await server.ada.play("propose")
    panel = server.ada.panel()
    await server.ada.discard(panel, "8D")
    await server.ada.order(panel, "7S", "9H")
    await server.ada.click(panel, "Change")
    assert "After a refusal, you will lead: 1." in panel.text
    await server.ada.click(panel, "Clear")
    await server.bea.play("refuse")
    assert actions(server) == "propose refuse"


@pytest.mark.parametrize("cleared", [False, True])
async def test_an_order_is_shown_and_can_be_cleared_on_the_turn_that_would_set_it_off(server, cleared):
    await server.start()
    await server.ada.play("propose")
    await server.bea.play("accept")
    await server.ada.discard(server.ada.panel(), "8D")
    await server.ada.order(server.ada.panel(), "7S")
    await server.bea.play("discard 9C")
    panel = await ada_comes(server)
    assert "You will lead: 1." in panel.text
    if cleared:
        await server.ada.click(panel, "Clear")
    await server.ada.play("stand", panel)
    assert ("stand 7S" in actions(server)) != cleared


async def test_an_order_is_invited_only_while_the_opponent_is_away(server):
    await server.start()
    assert "Save a wait" not in (await server.bea.slash("hand")).text
    await server.env.advance_time(HOUR)
    assert "Save a wait" in (await server.bea.slash("hand")).text


async def test_a_gift_takes_the_kings_button_only_once_the_opponent_is_late(server):
    await server.start()
    assert (await server.bea.slash("hand")).labels[-2:] == ["More", "Hide king"]
    await server.env.advance_time(60 * HOUR)
    assert (await server.bea.slash("hand")).labels[-2:] == ["More", "Give a week"]


@pytest.mark.parametrize(
    ("optional", "when", "reply"),
    [(False, "If you must throw a card", " king 8H"), (True, "If you cannot follow suit", " king 9C")],
)
async def test_a_whole_order_says_when_its_last_card_goes(server, optional, when, reply):
    server.stack(layout("KD QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))
    await server.start(optional_trumping=optional)
    panel = await server.bea.order(server.bea.panel(), "JS", "8S", "KH", "8H", "9C")
    assert f"{when}, the last goes." in panel.text
    await ada_comes(server, "stand", "KD")
    assert actions(server).startswith("stand KD" + reply)
