"""What players see after a restore, and after a move to another machine."""

import shutil

import pytest

from bot.client import create_bot
from bot.model.terms import DAY, HOUR
from bot.store import restoring, schema


@pytest.fixture
def pace_chosen():
    return None


async def restart(server, folder=None):
    await server.env.bot.close()
    await server.env.restart_bot(create_bot(server.database, backups=folder))
    await server.env.advance_time(5)


def back_up(server, *, stopped_at=0):
    schema.copy(server.database, backup := server.database.with_name("monday.db"), stopped_at=stopped_at)
    return backup


async def restore(server, backup, folder=None):
    await server.env.bot.close()
    restoring.restore(backup, server.database)
    await restart(server, folder)


def wipe(server):
    for file in server.database.parent.glob("ecarte.db*"):
        file.unlink()


async def mover_of(server, game=1):
    return (server.ada, server.bea)[(await server.club.load(game)).turn]


def names(server):
    return {name for (name,) in server.sql("SELECT name FROM members WHERE user_id > 0")}


@pytest.mark.parametrize("pace", ["friendly", "fast"])
async def test_a_game_that_went_back_is_unrated_says_so_and_waits_a_whole_turn_for_its_mover(server, pace):
    table = await server.start(pace=pace)
    backup, mover = back_up(server), await mover_of(server)
    await server.bea.resign()
    await server.env.advance_time(2 * DAY)
    told = len(server.pings(mover))
    await restore(server, backup)
    assert "this game went back" in table.text
    assert ("now unrated" in table.text, "wins" in table.text) == (True, False)
    (ping,) = server.pings(mover)[told:]
    assert "went back" in ping
    await server.env.advance_time(23 * HOUR)
    await restart(server)
    assert "went back" in (await mover.slash("hand")).text
    assert len(server.pings(mover)) == told + 1
    await server.ada.slash("hand")
    await server.bea.slash("hand")
    await server.play_out()
    assert server.sql("SELECT count(*), count(mu) FROM results") == [(2, 0)]


async def test_a_challenge_that_went_back_gets_a_new_seed_and_stays_rated(server):
    table = await server.ada.slash("challenge", opponent=server.bea)
    backup, seed = back_up(server), server.sql("SELECT seed FROM games")
    await server.bea.click(table, "Accept")
    await server.bea.resign()
    await restore(server, backup)
    assert "went back" in table.text
    await server.bea.click(table, "Accept")
    assert server.sql("SELECT seed FROM games WHERE unrated IS NULL") not in ([], seed)
    assert "went back" not in table.text


async def test_what_was_posted_since_the_backup_is_corrected_and_the_rest_is_left(server):
    kept = await server.win(server.ada, server.bea)
    backup = back_up(server)
    await server.env.advance_time(HOUR)
    lost = await server.start(server.ada, server.cy)
    await server.env.advance_time(HOUR)
    assert server.posted("your turn")
    await restore(server, backup)
    assert ("no longer stands" in lost.text, lost.controls, server.posted("your turn")) == (True, [], [])
    assert "ada wins" in kept.text


async def test_a_move_to_another_machine_changes_nothing_for_anyone(server):
    table = await server.start()
    await server.env.advance_time(HOUR)
    await server.env.bot.close()
    backup, before = back_up(server, stopped_at=server.now), (table.text, len(server.public()))
    wipe(server)
    await restore(server, backup)
    assert (table.text, len(server.public())) == before
    assert server.sql("SELECT unrated, went_back_in FROM games") == [(None, None)]


@pytest.mark.parametrize("evidence", ["the replaced database", "the ledger", "its age"])
async def test_a_stopped_bots_copy_is_no_move_once_the_bot_may_have_run_since(server, tmp_path, evidence):
    await server.start()
    folder = tmp_path / "backups" if evidence == "the ledger" else None
    backup = back_up(server, stopped_at=server.now)
    await restart(server, folder)
    await server.bea.resign()
    await server.env.bot.close()
    if evidence != "the replaced database":
        wipe(server)
    await server.env.advance_time(4 * DAY if evidence == "its age" else 1)
    await restore(server, backup, folder)
    assert server.sql("SELECT status, unrated FROM games") == [("playing", "restored")]


async def test_a_plain_copy_of_the_file_put_back_by_hand_is_found_out(server, tmp_path):
    await server.start()
    await server.env.bot.close()
    copy = shutil.copy(server.database, tmp_path / "copy")
    await restart(server, tmp_path / "backups")
    await server.env.bot.close()
    shutil.copy(copy, server.database)
    await restart(server, tmp_path / "backups")
    assert server.sql("SELECT unrated FROM games") == [("restored",)]


@pytest.mark.parametrize("days", [0, 40], ids=["by the hash", "after the hash has expired"])
async def test_a_restore_repeats_the_erasures_that_the_replaced_database_knows(server, days):
    await server.win(server.ada, server.bea)
    table = await server.start(server.ada, server.cy)
    backup = back_up(server)
    await server.ada.press("erase-sure")
    await server.env.advance_time(days * DAY)
    told = len(server.pings(server.ada))
    await restore(server, backup)
    assert names(server) == {"bea", "cy"}
    assert "ada" not in (await server.cy.slash("leaderboard")).text + table.text
    assert ("Anonymous" in table.text, len(server.pings(server.ada))) == (True, told)
    assert str(server.ada.id) not in str(
        server.sql("SELECT * FROM notes") + server.sql("SELECT * FROM games")
    )


async def test_an_erasure_outlives_the_database_and_spares_a_member_who_came_back(server, tmp_path, caplog):
    folder = tmp_path / "backups"
    await server.win(server.ada, server.bea)
    await restart(server, folder)
    await server.win(server.cy, server.bea)
    for member in (server.ada, server.cy):
        await member.press("erase-sure")
    await server.env.bot.close()
    wipe(server)
    await restart(server, folder)
    assert names(server) == {"bea"}
    assert "To start afresh" in caplog.text
    assert str(server.ada.id) not in (folder / "ecarte-ledger.json").read_text()

    await server.win(server.ada, server.cy)
    await server.env.advance_time(DAY)
    await server.env.bot.close()
    wipe(server)
    await restart(server, folder)
    assert names(server) == {"ada", "bea", "cy"}
