import json
import random
from functools import cache

import pytest

from bot.club.days import GRACE
from bot.model.terms import DAY
from bot.rules.views import seat_view
from bot.strategy.book import book_choice
from bot.strategy.coach import puzzles
from bot.strategy.coach.choices import ranked
from tests.delivery.test_secrets import redealt

generate = cache(puzzles.generate)


@pytest.mark.parametrize("day", [0, 1, 3])
def test_a_puzzle_has_one_clearly_best_choice_that_the_book_misses(day):
    puzzle = generate(day)
    assert puzzle.game.deal.phase is puzzles.PHASES[day]
    assert not puzzle.is_solved_by(book_choice(puzzle.view))
    other = redealt(puzzle.game, puzzle.view.seat, random.Random(0))
    best, *rest = ranked(seat_view(other, other.turn), 1.3)
    assert puzzle.is_solved_by(best.actions[0])
    assert all(choice.is_mistake for choice in rest)
    assert puzzles.read_puzzle(json.loads(json.dumps(puzzles.write_puzzle(puzzle)))) == puzzle


def test_a_day_always_gives_the_same_puzzle():
    assert puzzles.generate(1) == generate(1) != generate(3)


@pytest.fixture
def _one_puzzle(monkeypatch):
    monkeypatch.setattr("bot.club.coach.puzzles.generate", lambda day: generate(1))


async def answer(member, *, right):
    shown = await member.slash("puzzle")
    action = next(each for each in generate(1).view.legal if generate(1).is_solved_by(each) == right)
    return await member.click(shown, action.capitalize())


async def test_everyone_has_the_same_puzzle_also_after_a_restart_and_sees_no_answer(server, monkeypatch):
    first = await server.ada.slash("puzzle")
    await server.restart()
    monkeypatch.setattr("bot.club.coach.puzzles.generate", None)
    second = await server.bea.slash("puzzle")
    assert first.private
    assert first.text.replace("ada", "bea") == second.text
    assert (first.files, first.labels) == (second.files, second.labels)
    assert "%" not in first.text


@pytest.mark.usefixtures("_one_puzzle")
async def test_there_is_one_try_and_then_the_explanation(server):
    spare = await server.ada.slash("puzzle")
    shown = await answer(server.ada, right=False)
    best = generate(1).answer.best
    assert f"**Best: {best}.**" in shown.text
    assert "Chance of winning the game" in shown.text
    assert (await server.ada.click(spare, best.capitalize())).text == shown.text
    assert (await server.ada.slash("puzzle")).text == shown.text


@pytest.mark.usefixtures("_one_puzzle")
async def test_a_streak_grows_day_by_day_and_ends_with_a_miss_or_a_gap(server):
    streaks = []
    for days, right in ((0, True), (1, True), (1, False), (1, True), (2, True)):
        await server.env.advance_time(days * DAY)
        shown = await answer(server.ada, right=right)
        streaks.append(shown.text.split("Streak: ")[1].splitlines()[0])
    assert streaks == [
        f"**{now}** · Longest: {most}" for now, most in ((1, 1), (2, 2), (0, 2), (1, 2), (1, 2))
    ]


@pytest.mark.usefixtures("_one_puzzle")
async def test_a_shared_result_gives_nothing_away(server):
    shown = await answer(server.ada, right=True)
    share = shown.id_of("Share")
    await server.ada.click(shown, "Share")
    await server.restart(after=60)
    assert "shared already" in (await server.ada.forge(shown, share)).text
    (posted,) = server.public()
    assert "Share" not in shown.labels
    assert posted.text.splitlines()[1:] == ["✅ ada solved it."]
    assert posted.files == {}
    assert "One try" in (await server.bea.click(posted, "Try today’s puzzle")).text


@pytest.mark.usefixtures("_one_puzzle")
async def test_another_days_puzzle_an_illegal_answer_and_an_unearned_share_are_refused(server):
    shown = await server.ada.slash("puzzle")
    today = int(shown.controls[0]["custom_id"].split(":")[2])
    for custom_id, refusal in (
        (f"exercise-move:puzzle:{today - 2}:stand", "is over"),
        (f"exercise-move:puzzle:{today + 1}:stand", "is over"),
        (f"exercise-move:puzzle:{today}:refuse", "no longer works"),
        (f"share:{today}", "not tried"),
    ):
        assert refusal in (await server.ada.forge(shown, custom_id)).text
    assert server.sql("SELECT * FROM puzzle_tries") == []
    assert server.sql("SELECT day FROM puzzles") == [(today,)]


@pytest.mark.usefixtures("_one_puzzle")
async def test_the_puzzle_keeps_the_servers_day_with_the_daily_deals_grace(server):
    await server.moderator().slash("admin", time_zone="Los Angeles")
    await server.env.advance_time(23.9 * 3600)  # 15:54 there
    adas, beas, cys = [await member.slash("puzzle") for member in (server.ada, server.bea, server.cy)]
    answer = adas.controls[0]["custom_id"]
    for member, shown, wait, over in (
        (server.ada, adas, 600, False),
        (server.bea, beas, 8 * 3600, False),
        (server.cy, cys, GRACE, True),
    ):
        await server.env.advance_time(wait)
        assert ("is over" in (await member.click(shown, custom_id=answer)).text) == over
    assert ("Next puzzle" in adas.text, "Try today’s puzzle" in adas.labels) == (True, False)
    assert ("Next puzzle" in beas.text, "Try today’s puzzle" in beas.labels) == (False, True)
