"""Who may undo whose decision, and what a decision costs a member who would gain by it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.club import disqualifying, moderation
from bot.club.events import drops, entries, organising
from bot.model.event import Stage
from bot.model.settings import Activity
from bot.store.database import Database
from tests.club.events.night import reason
from tests.positions import DATA
from tests.support.club import GUILD, member

ORGANISER, MODERATOR = member(1), member(9)


def drop(night, by, number):
    return drops.drop(night.club, by, night.event_id, member(number).player.id, moderator=by != ORGANISER)


def undo(night, by, number):
    return drops.undo(night.club, by, night.event_id, member(number).player.id, moderator=by != ORGANISER)


def bar(night, by, number, activity=Activity.PLAYING, *, barred=True):
    return moderation.bar(night.club, by, member(number).player, activity, barred=barred)


async def disqualify(night, by, number):
    shown = await disqualifying.preview(night.club, by, member(number).player.id)
    await disqualifying.disqualify(night.club, by, shown.player.id, shown.season, shown.last_game)


async def places(night):
    return await night.rows("SELECT user_id - 100, place FROM placings ORDER BY place, user_id")


async def test_an_organiser_can_undo_neither_a_moderators_drop_nor_their_letting_back(night):
    await night.sign_up(3)
    await drop(night, MODERATOR, 2)
    await drop(night, ORGANISER, 3)
    assert await drops.dropped(night.club, await night.event(), moderator=False) == [member(3).player]
    assert await reason(undo(night, ORGANISER, 2)) == "moderator-decided"
    await undo(night, MODERATOR, 3)
    await night.restart()
    assert await reason(drop(night, ORGANISER, 3)) == "moderator-decided"


async def test_nobody_who_is_barred_lets_back_or_is_let_back(night):
    await night.sign_up(3)
    for number in (2, 3):
        await drop(night, ORGANISER, number)
    await bar(night, MODERATOR, 2)
    assert await reason(undo(night, ORGANISER, 2)) == "not-merely-dropped"
    await bar(night, MODERATOR, 1, Activity.ORGANISING)
    assert await reason(undo(night, ORGANISER, 3)) == "barred.organising"


async def test_letting_back_needs_a_free_place_and_can_start_a_pool(night):
    await night.sign_up(4, places=4)
    await drop(night, ORGANISER, 2)
    await entries.join(night.club, member(5), night.event_id)
    assert await reason(undo(night, ORGANISER, 2)) == "event-full"
    await night.sign_up(2, "pool")
    await drop(night, ORGANISER, 2)
    await entries.join(night.club, member(3), night.event_id)
    await undo(night, ORGANISER, 2)
    assert (await night.event()).stage is Stage.RUNNING


async def test_the_leader_of_an_arena_cannot_drop_a_pursuer_and_nobody_lets_themselves_back(night):
    await night.sign_up(2, "arena")
    await night.wait(5)
    await night.wins(1)
    assert await reason(drop(night, ORGANISER, 2)) == "drop-own-gain"
    await drop(night, MODERATOR, 2)
    assert await reason(undo(night, member(2), 2)) == "let-back-oneself"


async def test_a_disqualified_loser_is_not_called_again_or_let_back(night):
    await night.knockout(4)
    await night.wins(1)
    await disqualify(night, MODERATOR, 4)
    assert await reason(undo(night, MODERATOR, 4)) == "not-merely-dropped"
    await night.wins(2)
    assert await night.pairs() == [(1, 2)]


async def test_a_disqualification_counts_a_past_arena_once_for_all_its_games(night):
    await night.sign_up(2, "arena")
    for _ in range(3):
        await night.wait(10)
        await night.wins(1)
    before = await organising.cancel(night.club, MODERATOR, night.event_id, moderator=True)
    assert await places(night) == [(1, 1), (2, 2)]
    await disqualify(night, MODERATOR, 1)
    after = await night.event()
    assert (after.revision, after.winner, await places(night)) == (before.revision + 1, None, [])


@pytest.mark.parametrize("decision", ["bar", "void"])
async def test_a_moderator_does_not_win_a_knockout_by_their_own_decision(night, decision):
    await night.knockout(4)
    await night.wins(1, 2)
    final = await night.sit(await night.match_of(2), 0)
    if decision == "bar":
        await bar(night, member(2), 1)
    else:
        await moderation.void(night.club, GUILD, final.id, member(2).player.id)
    event = await night.event()
    assert (event.stage, event.winner) == (Stage.FINISHED, None if decision == "bar" else 1)
    assert 2 not in dict(await places(night))


async def test_a_moderator_keeps_their_place_after_a_void_that_does_not_improve_it(night):
    await night.knockout(4)
    await moderation.void(night.club, GUILD, (await night.wins(1)).id, member(2).player.id)
    final = await night.wins(4, 2, 4)
    await moderation.void(night.club, GUILD, final.id, member(2).player.id)
    assert await places(night) == [(2, 2), (1, 3), (3, 3)]


async def test_an_upgrade_gives_a_player_with_no_points_the_posters_place(tmp_path):
    path = shutil.copy(DATA / "schema-12.sqlite", tmp_path)
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE events SET kind = 'arena', stage = 'finished', winner = 1")
        old.execute("UPDATE pairings SET decision = 'played', first = 1, second = 2")
        old.execute(
            "INSERT INTO pairings SELECT NULL, 1, guild_id, 1, 2, NULL, 'played', 1, 3, 0 FROM pairings"
        )
        old.execute(
            "INSERT INTO placings SELECT guild_id, user_id, 1, 1, iif(number = 1, 1, 4), 0 FROM entrants"
        )
    await (database := Database(Path(path))).open()
    query = "SELECT number, place, medal FROM placings JOIN entrants USING (event_id, user_id) ORDER BY place"
    rows = [tuple(row) for row in await database.read.rows(query)]
    await database.close()
    assert rows == [(1, 1, 1), (3, 2, 0), (2, 3, 0)], "between equals, whoever played fewer games is ahead"
