"""A void with more games after it than one transaction should rate."""

import asyncio

import pytest

from bot.club import challenges, moderation
from bot.club.club import Caller, Club
from bot.club.games import moves
from bot.club.standings import rerating
from bot.model.terms import Place, Player, Terms
from bot.store import results
from bot.store.database import Database
from tests.club.standings.test_ratings import season_of_games, standing
from tests.support.settling import PATIENCE


@pytest.fixture(autouse=True)
def _small_steps(monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda _: "seed")
    monkeypatch.setattr(rerating, "AT_ONCE", 4)
    monkeypatch.setattr(rerating, "BATCH", 7)


async def one_more_game(club):
    host, guest = (Caller(1, Player(user, "m"), "61") for user in (1, 2))
    match = await challenges.offer(club, host, Place(1, 1, "en"), guest.player, Terms())
    await challenges.accept(club, guest, match.id, (True, True))
    await moves.resign(club, host, match.id, knowing_dealt=True)


async def finish(club):
    async with asyncio.timeout(PATIENCE):
        while await results.rerating_marks(club.database.read):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_rating_again_outlives_a_restart_other_voids_and_new_games(tmp_path):
    club = await season_of_games(tmp_path / "voided.db")
    for game in (31, 2, 59):
        await moderation.void(club, 1, game, 0)
    await one_more_game(club)
    assert await results.rerating_marks(club.database.read) == {1: 11}
    await club.database.close()

    restarted = Club(Database(club.database.path), club.now)
    await restarted.database.open()
    rerating.finish_in_background(restarted)
    restarted.loops[-1].start()
    await finish(restarted)
    await moderation.void(restarted, 1, 5, 0)
    await finish(restarted)
    await restarted.tasks.close(1)

    never = await season_of_games(tmp_path / "never.db", without=(2, 5, 31, 59))
    await one_more_game(never)
    assert await standing(restarted) == await standing(never)
