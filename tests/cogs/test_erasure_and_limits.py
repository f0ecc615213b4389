"""An erasure removes a person, and resets no limit. Titles come from results."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from bot.model.terms import DAY


async def erase(member):
    await member.server.env.advance_time(20)
    return await member.forge(await member.slash("help"), "erase-sure")


def rated(server):
    return server.sql("SELECT count(*) FROM results WHERE won AND mu NOT NULL")[0][0]


def rating_line(server, member):
    return server.sql(
        "SELECT extra, score < 0 FROM scores WHERE (period, board, user_id) = ('all', 'rating', ?)", member.id
    )[0]


async def test_an_erasure_unrates_no_bystander(server):
    for _ in range(10):
        await server.win(server.bea, server.cy)
    await erase(server.cy)
    await server.win(server.ada, server.bea)
    assert rated(server) == 11
    await server.win(server.bea, server.cy)
    assert rated(server) == 11


async def test_the_pair_limit_counts_games_by_when_they_were_played(server):
    ada, bea = server.ada, server.bea
    offers = [await ada.slash("challenge", pace="daily") for _ in range(4)]
    await server.env.advance_time(DAY - 60)
    for game, table in enumerate(offers, 1):
        await bea.click(table, "Accept")
        await ada.click(table, "Ready")
        await bea.forge(table, f"resign-sure:{game}:1")
    await server.env.advance_time(120)
    for _ in range(7):
        await server.win(ada, bea)
    assert rated(server) == 10
    await server.env.advance_time(DAY)
    await server.win(ada, bea)
    assert rated(server) == 11


async def test_a_second_account_that_erases_itself_is_one_opponent_with_one_rating(server):
    dan = server.join("dan")
    for number in range(10):
        await server.win(server.ada, server.bea)
        await server.win(server.cy, dan)
        await server.env.advance_time(10)
        if number < 4:
            await erase(server.bea)
    assert rating_line(server, server.ada) == rating_line(server, server.cy)
    assert rating_line(server, server.ada)[1], "still provisional"

    moderator = server.moderator()
    for game in (19, 20):
        await moderator.forge(await moderator.slash("help"), f"void-sure:{game}")
    assert rating_line(server, server.ada) == rating_line(server, server.cy)


async def test_a_rating_above_a_newcomers_is_not_carried(server):
    await server.win(server.ada, server.bea)
    await erase(server.ada)
    await server.win(server.ada, server.cy)
    assert rating_line(server, server.ada)[0] == 1515
    assert server.sql("SELECT * FROM first_ratings") == []


async def test_backing_and_the_puzzle_stay_one_try(server):
    table = await server.start(pace="daily")
    await server.cy.back(table, "ada")
    puzzle = await server.cy.slash("puzzle")
    answer = puzzle.controls[0]["custom_id"]
    await server.cy.click(puzzle, custom_id=answer)
    await erase(server.cy)
    await server.restart()

    assert "already backed ada" in (await server.cy.back(table, "bea")).text
    assert "had your try" in (await server.cy.forge(puzzle, answer)).text


async def test_a_moderators_decision_is_carried_and_the_hash_is_shown_exported_and_gone_in_30_days(server):
    await server.win(server.ada, server.bea)
    await server.moderator().slash("admin", hide="ada")
    await erase(server.ada)
    await erase(server.ada)
    assert "keyed hash" in (await server.ada.slash("privacy")).text
    assert str(server.ada.id) not in str(server.sql("SELECT * FROM erasures"))

    await server.win(server.ada, server.cy)
    assert "ada" not in (await server.bea.slash("leaderboard")).text
    (export,) = (await server.ada.click(await server.ada.slash("privacy"), "Export")).files.values()
    assert len(json.loads(export)["erasures"]) == 1

    await server.restart(after=29 * DAY)
    await server.env.advance_time(DAY + 60)
    assert server.sql("SELECT * FROM erasures") == []


async def test_an_erased_name_is_never_sent_again_and_leaves_the_files_even_during_a_backup(server):
    zed = server.join("Zebulon")
    table, panel = await server.start(zed, server.bea), server.bea.panel()
    question = await zed.click(await zed.slash("privacy"), "Erase")
    server.env.http_requests.clear()
    with closing(sqlite3.connect(server.database, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT count(*) FROM games").fetchall()
        await zed.click(question, "Yes, erase it")
    assert "Anonymous 1 resigned" in table.text
    await server.bea.forge(panel, "table:1")
    await server.env.advance_time(61)

    assert "Zebulon" not in json.dumps([call.json for call in server.env.http_requests])
    assert b"Zebulon" not in server.database.with_name("ecarte.db-wal").read_bytes()
    await server.env.bot.close()
    assert b"Zebulon" not in server.database.read_bytes()


@pytest.mark.parametrize("how", ["hidden", "erased"])
async def test_a_title_stays_with_a_champion_who_is_hidden_or_erased_and_is_announced_if_it_moves(
    server, how
):
    moderator, dan = server.moderator(), server.join("dan")
    for winner in (server.ada, server.ada, server.bea, server.cy):
        await server.win(winner, dan)
    await moderator.forge(await moderator.slash("admin"), "season-sure:1")
    await (moderator.slash("admin", hide="ada") if how == "hidden" else erase(server.ada))
    holder = server.sql("SELECT user_id FROM titles")

    await moderator.click(await moderator.slash("admin", void=4), "Yes, void it")
    assert server.sql("SELECT user_id FROM titles") == holder
    assert not any("changes its title" in seen.text for seen in server.public())

    await moderator.click(await moderator.slash("admin", void=1), "Yes, void it")
    (notice,) = (seen.text for seen in server.public() if "changes its title" in seen.text)
    assert ("bea" in notice, "share season 1" in notice, "ada" in notice) == (True, True, False)


async def test_the_void_question_shows_the_game_or_refuses_at_once(server):
    moderator = server.moderator()
    await server.win(server.ada, server.bea)
    question = await moderator.slash("admin", void=1)
    assert re.search(r"ada \d – \d bea", question.text)
    assert "bea resigned" in question.text
    await moderator.click(question, "Yes, void it")
    assert "already void" in (await moderator.slash("admin", void=1)).text

    await server.cy.click(await server.cy.slash("challenge"), "Cancel")
    assert "no result to void" in (await moderator.slash("admin", void=2)).text
    await server.cy.slash("practice")
    assert "cy" not in (await moderator.slash("admin", void=3)).text


async def test_an_export_has_the_record_of_a_void_game(server):
    await server.win(server.ada, server.bea)
    moderator = server.moderator()
    await moderator.click(await moderator.slash("admin", void=1), "Yes, void it")
    (export,) = (await server.ada.click(await server.ada.slash("privacy"), "Export")).files.values()
    assert json.loads(export)["games"][0]["record"]["deals"]
