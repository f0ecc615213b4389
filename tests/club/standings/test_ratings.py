"""The rating model, and rebuilding from the stored results."""

import random
import statistics
from unittest.mock import AsyncMock

import pytest

from bot.club import challenges, disqualifying, moderation, privacy
from bot.club.club import Caller, Club
from bot.club.games import backing, moves
from bot.club.standings import recording, rerating
from bot.club.standings.ratings import Rating, rate
from bot.model.terms import DAY, Place, Player, Terms
from bot.store import games
from bot.store.database import Database
from tools.league import COIN, SPREADS, league, run_elo, run_ours


@pytest.mark.parametrize("spread", SPREADS)
def test_ratings_predict_better_than_a_coin_and_than_elo_and_a_win_stays_visible(spread):
    leagues = [league(seed, spread) for seed in range(3)]
    ours, elo = (statistics.fmean(run(games).log_loss for games in leagues) for run in (run_ours, run_elo))
    assert ours < min(COIN, elo)
    assert run_ours(leagues[0]).last_gain > 3


def test_beating_one_account_again_and_again_gains_ever_less():
    farmer, stooge, gains = Rating(), Rating(), []
    for _ in range(300):
        before, (farmer, stooge) = farmer, rate(farmer, stooge)
        gains.append(farmer.mu - before.mu)
    assert gains == sorted(gains, reverse=True)
    assert gains[-1] < gains[0] / 8


async def season_of_games(path, *, without=()):
    """Sixty resigned games among eight members over three months, with a backer on each."""
    rng, now = random.Random(0), [0.0]
    club = Club(Database(path), lambda: now[0])
    await club.database.open()
    for number in range(1, 61):
        now[0] += 1.5 * DAY
        host, guest, backer = (
            Caller(1, Player(user, "m"), str(number)) for user in rng.sample(range(1, 9), 3)
        )
        loser, backed = rng.choice((host, guest)), rng.choice((0, 1))
        terms = Terms(casual=number in without or number % 10 == 0)
        match = await challenges.offer(club, host, Place(1, 1, "en"), guest.player, terms)
        await challenges.accept(club, guest, match.id, (True, True))
        await backing.back(club, backer, match.id, backed)
        await moves.resign(club, loser, match.id, knowing_dealt=True)
    return club


async def standing(club):
    """Every rating and every line of every board. Closes the database."""
    ratings = "SELECT user_id, game_id, mu, sigma, change FROM results WHERE mu NOT NULL ORDER BY 1, 2"
    found = [
        list(map(tuple, await club.database.read.rows(query))) for query in (ratings, "SELECT * FROM scores")
    ]
    await club.database.close()
    return found


@pytest.fixture(autouse=True)
def _same_cards(monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda _: "seed")


@pytest.mark.slow
async def test_voiding_games_leaves_all_as_if_they_had_never_been_rated(tmp_path):
    club = await season_of_games(tmp_path / "voided.db")
    for game in (31, 2, 59):
        await moderation.void(club, 1, game, 0)
    voided = await standing(club)
    assert voided == await standing(await season_of_games(tmp_path / "never.db", without=(2, 31, 59)))
    assert voided != await standing(await season_of_games(tmp_path / "kept.db"))


async def test_everything_can_be_rebuilt_from_the_results_even_after_two_erasures(tmp_path):
    clubs = [await season_of_games(tmp_path / name) for name in ("kept.db", "rebuilt.db")]
    for club in clubs:
        for user in (3, 5):
            await privacy.erase(club, Caller(1, Player(user, "m"), "0"))
    async with clubs[1].change() as change:
        await change.sql.run("DELETE FROM scores")
        await change.sql.run("UPDATE results SET mu = 0, sigma = 1, change = 0 WHERE mu NOT NULL")
        mark = 0
        while mark is not None:
            mark = await rerating.advance(change.sql, 1, mark, 7)
        for user in await change.sql.values("SELECT user_id FROM members"):
            await recording.recount(change.sql, 1, user)
    assert await standing(clubs[1]) == await standing(clubs[0])


async def test_a_disqualification_reads_each_game_once(tmp_path, monkeypatch):
    club, moderator = await season_of_games(tmp_path / "club.db"), Caller(1, Player(99, "m"), "0")
    preview = await disqualifying.preview(club, moderator, 3)
    monkeypatch.setattr(games, "load", load := AsyncMock(wraps=games.load))
    await disqualifying.disqualify(club, moderator, 3, preview.season, preview.last_game)
    await club.database.close()
    assert load.await_count == preview.games > 1
