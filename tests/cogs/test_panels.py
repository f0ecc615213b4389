"""What the panel offers, and what each click on it does."""

import pytest

from tests.positions import layout

# Hearts are trumps, bea deals and holds their king.
DEAL = layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H", "AH TH QH JH")


@pytest.fixture
async def table(server):
    server.stack(DEAL)
    return await server.start()


def cards(panel):
    """Each card button in order, with a minus if it is disabled."""
    buttons = (part for part in panel.controls if part["custom_id"].startswith("play"))
    return " ".join("-" * bool(part.get("disabled")) + part["custom_id"][-2:] for part in buttons)


async def test_standing_and_refusing_say_what_they_risk_until_cards_are_exchanged(server, table):
    ada, bea = server.ada, server.bea
    assert "bea scores 2, not 1" in ada.panel().text
    await ada.play("propose")
    assert "ada scores 2, not 1" in bea.panel().text
    await bea.play("accept")
    assert "Keep all" not in ada.panel().labels
    await ada.play("discard 7S 8D")
    await bea.click(bea.panel(), "Keep all")

    assert "no penalty" in ada.panel().text
    assert "ada proposes. bea accepts. ada swaps 2. bea keeps all five." in table.text
    assert "Stock: 19" in table.alt


@pytest.mark.parametrize(
    ("lead", "buttons", "why"),
    [
        ("7S", "-KH -8H JS 8S -9C", "You must follow suit."),
        ("9H", "KH -8H -JS -8S -9C", "You must follow suit and beat it."),
        ("8D", "KH 8H -JS -8S -9C", "You must trump."),
    ],
)
async def test_illegal_cards_are_disabled_in_place_and_a_line_says_why(server, table, lead, buttons, why):
    await server.ada.play("stand")
    assert cards(server.bea.panel()) == "-KH -8H -JS -8S -9C"
    await server.ada.play(lead)
    assert cards(server.bea.panel()) == buttons
    assert why in server.bea.panel().text


async def test_the_king_is_declared_with_the_first_card(server, table):
    await server.ada.play("stand")
    await server.ada.play("7S")
    await server.bea.play("JS")
    assert "ada 0 – 1 bea" in table.text
    assert "bea **+1** for the king" in table.text
    assert "bea declares the king: **+1**" in server.ada.panel().text


async def test_hiding_the_king_reaches_nobody_else_and_outlives_a_restart(server, table):
    ada, bea = server.ada, server.bea
    await ada.play("stand")
    await ada.play("7S")
    before, card = len(server.env.http_requests), bea.panel().moves[0]["custom_id"]

    await bea.click(bea.panel(), "Hide king")

    assert len(server.env.http_requests) == before + 1
    assert bea.panel().moves[0]["custom_id"] == card
    await server.restart()
    assert "hiding the king" in (await bea.slash("hand")).text
    await bea.play("JS")
    assert "ada 0 – 0 bea" in table.text
    assert "king" not in table.text + ada.panel().text


async def test_only_the_holder_of_the_king_can_hide_it(server, table):
    await server.ada.play("stand")
    await server.ada.forge(server.ada.panel(), "king:1:1:1")
    assert not any(plan.hides_king for plan in (await server.club.load(1)).plans)


async def test_an_illegal_first_card_does_not_declare_the_king(server, table):
    await server.ada.play("stand")
    await server.ada.play("7S")
    before = server.dump()
    assert "must follow suit" in (await server.bea.forge(server.bea.panel(), "play:1:2:9C")).text
    assert server.dump() == before


async def test_only_the_fifth_trick_plays_itself_and_the_next_deal_shows_how_it_ended(server, table):
    ada, bea = server.ada, server.bea
    for player, action in zip(
        (ada, ada, bea, ada, bea, ada, bea), ["stand", "KS", "8S", "QS", "JS", "7S", "8H"], strict=True
    ):
        await player.play(action)
    await bea.play("KH")
    assert cards(ada.panel()) == "9H -KS -QS -7S -8D", "a forced card waits for its click"
    await ada.play("9H")

    for seen, winner, scored in (
        (ada.panel(), "bea", "bea **+2** for 3 tricks, as you stood."),
        (bea.panel(), "you", "You **+2** for 3 tricks, as ada stood."),
    ):
        assert f"`K♥` `9♥` to {winner} · `9♣` `8♦` to {winner}" in seen.text.replace("\ufe0e", "")
        assert scored in seen.text
    assert "bea **+2** for 3 tricks, as ada stood." in table.text
    assert "nine of hearts, king of hearts; eight of diamonds, nine of clubs" in table.alt
    assert "**Deal 2**" in table.text
    await bea.play("stand")
    await bea.move()
    assert "as you stood" in ada.panel().text, "until she has acted in the new deal"
    assert "as ada stood" not in bea.panel().text


async def test_a_winning_card_clicked_twice_does_not_lead_to_the_next_trick(server, table):
    await server.ada.play("stand")
    await server.ada.play("7S")
    panel = server.bea.panel()
    clicks = [server.bea.start_click(panel, "play:1:2:JS") for _ in range(2)]
    clicks.append(server.bea.start_click(panel, "play:1:2:8S"))
    await server.env.settle()

    assert all(click.acknowledged for click in clicks)
    assert cards(panel) == "KH 8H -JS 8S 9C"
    assert server.ada.panel().moves == []


async def test_a_stale_click_changes_nothing_and_repairs_its_panel(server, table):
    old = server.ada.panel()
    await server.restart()  # so that the bot cannot retire it
    new = await server.ada.click(table, "My hand")
    await server.ada.play("stand", new)
    before = server.dump()

    await server.ada.click(old, "Propose")

    assert server.dump() == before
    assert "out of date" in old.text
    assert cards(old) == "9H KS QS 7S 8D"


@pytest.mark.parametrize(
    "custom_id",
    [
        "play:1:0:stand", "discard:1:0", "hand:1", "resign:1", "resign-sure:1:1", "king:1:1:1", "show:1:1",
        "table:1", "deal:1:1", "share-result:1", "ready:1", "rematch:1",
        "record:1", "replay:1", "step:1:0:x", "post:1:1", "void-sure:1",
    ],
)  # fmt: skip
async def test_an_onlooker_pressing_a_players_button_changes_and_sees_nothing(server, table, custom_id):
    before = server.dump()
    answer = await server.cy.forge(table, custom_id)
    assert answer.private
    assert (answer.files, answer.controls) == ({}, [])
    assert server.dump() == before


async def test_forged_ids_are_answered_and_change_nothing(server, table):
    before = server.dump()
    for custom_id in (
        "", "nonsense", "play", "play:1", "play:1:0", "play:1:0:stand:more", "play:x:0:stand",
        "play:-1:0:stand", "play:1:0:accept", "play:١:0:stand",
        "play:99:0:stand", f"play:{10**30}:0:stand", "play:1:0:ZZ", "play:1:0:KS",
        "back:1:2", "board:none:all:0", "board:wins:never:0", "rules:none", "prefer:name:1", "step:1",
    ):  # fmt: skip
        answer = await server.ada.forge(table, custom_id)
        assert answer.private, custom_id
        assert answer.controls == [], custom_id
    assert "not your turn" in (await server.bea.forge(table, "play:1:0:stand")).text
    assert server.dump() == before


async def test_a_move_forged_on_the_public_table_never_puts_a_hand_there(server, table):
    answer = await server.ada.forge(table, "play:1:0:stand")
    assert answer.private
    assert table.moves == []


async def test_a_game_cannot_be_reached_from_another_server(server, table):
    elsewhere = server.env.create_guild("elsewhere")
    channel = elsewhere.create_text_channel("cards")
    visitor = type(server.ada)(server, elsewhere.add_member(server.ada.actor.user))
    await server.env.settle()
    anchor, before = await visitor.slash("help", channel=channel), server.dump()

    for custom_id in ("play:1:0:stand", "hand:1", "watch:1", "resign-sure:1:1", "back:1:0", "accept:1"):
        assert "no such game" in (await visitor.forge(anchor, custom_id)).text
    assert "no game here" in (await visitor.slash("hand", channel=channel)).text
    assert "No game is being played" in (await visitor.slash("spectate", channel=channel)).text
    assert server.dump() == before


async def test_resigning_asks_once_and_is_a_loss_even_out_of_turn(server, table):
    question = await server.bea.slash("resign")
    await server.bea.click(question, "Never mind")
    assert server.status() == "playing"

    await server.bea.resign()

    assert "**ada wins** a treble: bea resigned" in table.text
    assert server.sql("SELECT won, change > 0 FROM results ORDER BY won") == [(0, 0), (1, 1)]


async def test_with_several_games_each_panel_names_its_own_and_hand_asks_which(server, table):
    await server.start(server.ada, server.cy)
    chooser = await server.ada.slash("hand")
    panel = await server.ada.choose(chooser, "hand", "2")
    assert "cy** · Game 2" in panel.text

    question = await server.ada.choose(await server.ada.slash("resign"), "resign", "1")
    await server.ada.click(question, "Yes, resign")
    assert (server.status(1), server.status(2)) == ("finished", "playing")


async def test_hand_is_enough_to_play_on_from_another_channel(server, table):
    lounge = server.guild.create_text_channel("lounge")
    panel = await server.ada.slash("hand", channel=lounge)
    await server.ada.play("stand", panel)
    assert "ada stands" in table.text
    assert "table is in" in (await server.ada.more(panel, "Bring the table down")).text
    assert server.public(lounge) == []


async def test_a_button_brings_the_table_down(server, table):
    lower = await server.bea.more(server.bea.panel(), "Bring the table down")
    await server.ada.play("stand")
    assert "further down" in table.text
    assert "ada stands" in lower.text
    assert server.sql("SELECT table_id FROM games") == [(lower.id,)]


async def test_a_panel_older_than_its_token_is_repaired_by_a_click(server):
    server.stack(DEAL)
    table = await server.start(pace="daily")
    await server.env.advance_time(1000)
    await server.ada.play("propose")
    assert "ada proposes" in table.text
    assert server.bea.panel().moves == []

    await server.bea.click(server.bea.panel(), "My hand")

    await server.bea.play("refuse")
    assert cards(server.ada.panel()) == "9H KS QS 7S 8D"


async def test_under_parlour_rules_the_dealer_is_asked_about_the_king_either_way(server):
    server.stack(DEAL)
    table = await server.start(rules="parlour")
    await server.ada.play("stand")
    assert server.bea.panel().labels[:2] == ["Declare king", "Ready"]
    assert "is asked about the king" in table.text
    await server.bea.play("ready")
    await server.ada.play("7S")
    await server.bea.play("JS")
    assert "ada 0 – 0 bea" in table.text


async def test_a_flood_is_refused_in_private_and_slows_nobody_else(server, table):
    answers = [await server.cy.slash("help") for _ in range(31)]
    assert "Wait a few seconds" in answers[-1].text
    assert answers[-1].private
    await server.ada.play("stand")
    await server.env.advance_time(2)
    assert "in a minute" in (await server.cy.click(await server.cy.slash("help"), "How to play")).text


async def test_after_a_rematch_is_taken_on_the_old_panel_the_new_one_is_below_the_table(server):
    await server.win(server.ada, server.bea)
    table = await server.ada.click(server.ada.panel(1), "Rematch")
    panel = await server.bea.click(server.bea.panel(1), "Accept")
    assert (panel.id > table.id, "Game 2" in panel.text) == (True, True)


async def test_a_long_exchange_is_read_page_by_page(server):
    await server.start(rules="parlour")
    for _ in range(5):
        for member, action in ((server.ada, "propose"), (server.bea, "accept")):
            await member.play(action)
        for member in (server.ada, server.bea):
            await member.move()
    assert "still secret" in (await server.cy.press("exchanges:1:1")).text
    await server.ada.resign()
    page = await server.cy.click(await server.cy.press("step:1:999:next"), "Read them")
    assert page.text.count("throws") == 8
    assert (await server.cy.click(page, "Next")).text.count("throws") == 2
