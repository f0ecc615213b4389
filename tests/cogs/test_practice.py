"""Games against the computer."""

import pytest

from tests.positions import layout


async def play_the_computer(server, panel, game=1):
    while server.status(game) == "playing":
        await (server.ada.move(panel) if panel.moves else server.env.advance_time(2))


@pytest.mark.parametrize(
    "options",
    [
        {"level": "novice"},
        {},
        {"level": "master"},
        {"level": "master", "rules": "parlour", "optional_trumping": True, "game_to": 7},
    ],
    ids=["novice", "club", "master", "master with every option"],
)
async def test_a_practice_game_starts_at_once_stays_private_and_is_unrated(server, options):
    panel = await server.ada.slash("practice", **options)
    assert panel.files

    await play_the_computer(server, panel)

    assert "**You win**" in panel.text or "**Computer wins**" in panel.text
    assert server.cy.sees() == []
    assert server.sql("SELECT * FROM scores") == []
    assert "no such game" in (await server.cy.slash("replay", game=1)).text
    assert "Deal 1 of" in (await server.ada.click(panel, "Replay")).text
    await server.ada.click(panel, "Rematch")
    await play_the_computer(server, panel, 2)


async def test_challenging_the_bot_starts_a_practice_game(server):
    itself = server.bot_as_member()
    assert "Computer** · Game 1" in (await server.ada.slash("challenge", opponent=itself)).text


async def test_a_public_practice_game_has_a_table_that_can_be_watched(server):
    table = await server.ada.slash("practice", public=True)
    view = await server.cy.click(table, "Watch")
    await play_the_computer(server, server.ada.panel())
    assert "🏆" in table.text
    assert "🏆" in view.text


@pytest.mark.parametrize("hand", ["KH QH JH AH TH", "7S 8C 9D 7D 8D"])
async def test_the_computer_takes_the_same_time_whatever_it_holds(server, hand):
    server.stack(layout("KS QS 9S 9H TD", hand, "7H"))
    panel = await server.ada.slash("practice", level="master")
    await server.ada.play("propose")
    await server.env.advance_time(1.4)
    assert panel.moves == []
    await server.env.advance_time(0.2)
    assert panel.moves


async def test_the_computer_goes_on_after_a_restart_and_never_hurries_a_learner(server):
    server.stack(layout("KS QS 9S 9H TD", "7S 8C 9D 7D 8D", "7H"))
    await server.ada.slash("practice")
    await server.ada.play("propose")
    await server.restart(after=3600)
    await server.env.advance_time(7200)
    assert server.public() == []
    assert (await server.ada.slash("hand")).moves


async def test_practice_games_have_their_own_limit(server):
    for _ in range(5):
        await server.ada.slash("practice")
    assert "5 practice games" in (await server.ada.slash("practice")).text
    assert not (await server.ada.slash("challenge")).private
