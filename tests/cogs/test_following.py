"""Scored deals, following on from game to game, and rubbers from the panel."""

import asyncio

import pytest

from bot.delivery.transport.transport import Transport
from tests.positions import layout


@pytest.fixture(autouse=True)
def _bea_deals(server):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H", "AH TH QH JH"))


async def play_a_deal(server, table, number=1):
    while f"**Deal {number + 1}**" not in table.text:
        await server.play_out(most=1)


async def test_a_scored_deal_opens_the_same_for_everyone_and_the_one_in_play_for_nobody(server):
    ada, bea, cy = server.ada, server.bea, server.cy
    table = await server.start(game_to=11)
    for player, action in zip(
        (ada, bea, ada, bea), ("propose", "accept", "discard 7S 8D", "discard 9C"), strict=True
    ):
        await player.play(action)
    await ada.play("stand")
    assert "Last deal" not in (await cy.more(table)).labels
    await play_a_deal(server, table)
    await server.restart()

    watched, own = (
        await cy.click(await cy.click(table, "Watch"), "Last deal"),
        await bea.more(bea.panel(), "Last deal"),
    )

    assert (watched.text, watched.files) == (own.text, own.files)
    text = watched.text.replace("\ufe0e", "")
    assert "Dealt to ada: `9♥` `K♠` `Q♠` `7♠` `8♦`" in text
    assert "bea throws `9♣` and draws `Q♥`" in text
    assert watched.labels == [], "no review, and no way on to the deal in play"
    for member in (ada, cy):
        assert "still secret" in (await member.forge(table, "deal:1:2")).text
        assert (await member.forge(table, "deal-turn:1:3")).files == {}
    await ada.slash("hand")
    await bea.slash("hand")
    await play_a_deal(server, table, 2)
    assert "Deal 1" in (await cy.click(await cy.more(table, "Last deal"), "Previous deal")).text


async def test_a_hidden_or_private_game_shows_neither_its_deals_nor_its_small_print_to_others(server):
    table = await server.start(channel=(back_room := server.hidden_channel(server.ada, server.bea)))
    while "**Deal 2**" not in table.text:
        await server.play_out(most=1, channel=back_room)
    practice, anchor = await server.ada.slash("practice"), await server.cy.slash("help")

    for custom_id in ("deal:1:1", "watch-next:1", table.id_of("More"), practice.id_of("More")):
        assert "no such game" in (await server.cy.forge(anchor, custom_id)).text


async def test_more_refuses_a_hash_that_is_not_the_games(server):
    challenge = await server.ada.slash("challenge")
    assert challenge.id_of("More").split(":")[2] in (await server.cy.more(challenge)).text
    assert "hash" not in (await server.cy.forge(challenge, f"more:1:{'0' * 64}")).text


async def test_a_view_follows_on_to_the_rematch_from_before_it_is_accepted(server):
    table = await server.start()
    view = await server.cy.click(table, "Watch")
    await server.start(server.join("di"), server.join("ed"))
    await server.bea.resign()
    offer = await server.bea.click(server.bea.panel(), "Rematch")

    await server.cy.click(view, "Next game")
    assert "bea against ada" in view.text
    await server.ada.click(offer, "Accept")

    assert "bea 0 – 0 ada" in view.text
    assert "Game 3" in view.text


async def test_a_view_goes_round_the_live_games_that_it_may_see_and_lets_go_of_the_last(server):
    cy, others = server.cy, [server.join(name) for name in ("di", "ed", "fi", "gus")]
    table = await server.start()
    view = await cy.click(table, "Watch")
    assert "No other game" in (await cy.click(view, "Next game")).text
    await server.start(*others[:2], channel=server.hidden_channel(*others[:2]))
    await server.start(*others[2:])

    await cy.click(view, "Next game")
    await server.ada.play("stand")

    assert "fi 0 – 0 gus" in view.text
    assert "watching" not in table.text
    await cy.click(view, "Next game")
    assert "ada stands" in view.text


async def test_a_view_left_by_a_restart_claims_nothing_and_its_buttons_show_the_result(server):
    table = await server.start()
    view, stopped = await server.cy.click(table, "Watch"), await server.join("di").click(table, "Watch")
    await server.restart()
    assert "follow" not in view.text + stopped.text
    await server.bea.resign()

    await server.cy.click(view, "Refresh")

    assert "**ada wins**" in view.text
    assert "Replay" in view.labels


async def test_only_onlookers_are_offered_a_backing_and_their_view_remembers_it(server):
    table = await server.start()
    for seen in (table, await server.ada.click(table, "Watch")):
        assert not seen.has("back")
    await server.cy.back(table, "bea")
    await server.restart()

    view = await server.cy.click(table, "Watch")

    assert "You back bea" in view.text
    assert not view.has("back")


async def test_a_rubbers_panel_keeps_its_score_and_comes_below_each_new_table(server):
    ada, bea = server.ada, server.bea
    await server.start(rubber=True)
    panels = ada.panel(), bea.panel()
    assert "Rubber: 0–0" in panels[0].text
    (poster,) = (seen for seen in server.public() if seen.text.startswith("### Rubber"))
    assert "ada is playing bea" in poster.text
    assert "Cancel" not in poster.labels

    await bea.resign()
    assert ["Rubber: 1–0" in panels[0].text, "Rubber: 0–1" in panels[1].text] == [True, True]
    assert "ada against bea, waiting for Ready" in poster.text
    assert "to press **Ready**" in (await server.cy.choose(poster, "watch", "2")).text
    await server.restart()
    panels = [await player.click(panel, "Ready") for player, panel in zip((ada, bea), panels, strict=True)]
    assert min(panel.id for panel in panels) > server.sql("SELECT table_id FROM games WHERE id = 2")[0][0]
    assert "ada is playing bea" in poster.text
    assert all("Game 2" in panel.text and panel.has("play") for panel in panels)
    await bea.resign()

    assert "You win the rubber,** 2–0" in panels[0].text
    assert "ada wins the rubber,** 2–0" in panels[1].text
    assert "Ready" not in panels[0].labels


async def test_a_moderator_can_still_cancel_a_rubber(server):
    table, moderator = await server.start(rubber=True), server.moderator()
    assert "Cancel" not in (await server.ada.more(table, "See the event")).labels
    copy = await moderator.more(table, "See the event")
    assert (
        "is cancelled"
        in (await moderator.click(await moderator.click(copy, "Cancel"), "Yes, cancel it")).text
    )


async def test_the_end_says_how_the_two_stand_and_keeps_saying_so_after_later_games(server):
    ada, bea = server.ada, server.bea
    await server.win(ada, bea)
    assert "you lead 1–0" in ada.panel().text
    level = await server.win(bea, ada)
    await server.win(bea, server.cy)
    last = await server.win(bea, ada)
    await server.restart()

    assert ["level at 1–1" in level.text, "bea leads 2–1" in last.text] == [True, True]
    assert "level at 1–1" in (await server.cy.slash("spectate", game=2)).text


async def test_a_void_is_announced_in_the_language_that_the_server_has_now(server):
    await server.start()
    moderator = server.moderator()
    await moderator.choose(await moderator.admin("Games"), "admin:language", "fr")
    await moderator.click(await moderator.slash("admin", void=1), "Yes, void it")
    assert "a invalidé la partie 1" in server.public()[-1].text


async def test_a_finished_panel_stops_asking_for_ready_once_the_next_game_is_dealt(server):
    await server.start(rubber=True)
    old = server.bea.panel()
    await server.bea.resign()
    await server.env.advance_time(40)
    assert "Ready" in old.labels

    for player in (server.ada, server.bea):
        await player.click(await player.slash("hand"), "Ready")

    assert "Ready" not in old.text + str(old.labels)


async def test_a_cancelled_rubber_is_no_longer_on_the_panel(server):
    table, moderator = await server.start(rubber=True), server.moderator()
    await moderator.forge(table, "event-cancel-sure:1")
    assert "Rubber" not in server.ada.panel().text


async def test_an_edit_under_way_does_not_undo_next_game(server, monkeypatch):
    view = await server.cy.click(await server.start(), "Watch")
    await server.start(server.join("di"), server.join("ed"))
    real, real_answer, answered, clicks = Transport.edit, Transport.respond_in_place, asyncio.Event(), []

    async def answering(*arguments):
        sent = await real_answer(*arguments)
        if "unwatch:2" in repr(arguments):
            answered.set()
        return sent

    async def overtaken(transport, address, draft):
        if "unwatch:1" in repr(draft) and not clicks:
            clicks.append(server.cy.start_click(view, "watch-next:1"))
            await answered.wait()
        return await real(transport, address, draft)

    monkeypatch.setattr(Transport, "edit", overtaken)
    monkeypatch.setattr(Transport, "respond_in_place", answering)
    await server.ada.play("stand")

    assert len(clicks) == 1
    assert "di 0 – 0 ed" in view.text


async def test_stop_on_an_older_view_leaves_the_newer_one_saying_that_it_has_stopped(server):
    table = await server.start()
    older = await server.cy.click(table, "Watch")
    await server.restart()
    newer = await server.cy.click(table, "Watch")
    await server.cy.click(older, "Stop")
    assert "has stopped following" in newer.text
