"""Games from challenge to result, by clicks alone."""

import json

import pytest

from bot.rules.record import read_record, verify_record


@pytest.mark.parametrize(
    "options",
    [{}, {"rules": "parlour"}, {"optional_trumping": True, "game_to": 7}],
    ids=["club", "parlour", "house"],
)
async def test_a_game_is_played_to_its_end_from_the_panels_alone(server, options):
    table = await server.start(**options)
    promised = table.id_of("More").split(":")[2]
    assert f"Shuffle hash: `{promised}`" in (await server.cy.more(table)).text

    await server.play_out()

    (file,) = (await server.cy.more(table, "Record")).files.values()
    record = json.loads(file)
    game = read_record(record)
    assert max(game.score) >= options.get("game_to", 5)
    assert verify_record(record) == promised
    winner = ("ada", "bea")[game.outcome.winner]
    for seen, reader in ((table, None), (server.ada.panel(), "ada"), (server.bea.panel(), "bea")):
        assert ("**You win**" if reader == winner else f"**{winner} wins**") in seen.text
        assert "Rematch" in seen.labels
    assert len(server.sql("SELECT * FROM results WHERE mu NOT NULL")) == (0 if "game_to" in options else 2)


async def test_a_move_costs_three_calls_and_none_through_the_channel(server):
    await server.start()
    calls, costs = server.env.http_requests, []
    while server.status() == "playing":
        before = len(calls)
        assert await server.play_out(most=1) == 1
        costs.append(sum(call.method != "GET" for call in list(calls)[before:]))
        await server.env.advance_time(8)

    assert max(costs) == 3
    deals = len((await server.club.load(1)).game.deals)  # each end looks whether the table is buried
    assert [call.method for call in calls if call.path.startswith("/channels")] == ["GET"] * deals


async def test_every_edit_lists_its_picture_even_if_that_has_not_changed(server):
    table = await server.start()
    waiting = server.bea if server.ada.panel().moves else server.ada
    before, pictures = len(server.env.http_requests), table.files

    await waiting.click(waiting.panel(), "Give 2 min")

    bodies = [call.json.get("data", call.json) for call in server.env.http_requests[before:]]
    assert [("attachments" in body) for body in bodies] == [True] * 3
    assert table.files == pictures != {}
