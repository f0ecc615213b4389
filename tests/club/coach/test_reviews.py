"""Reviews in the running bot, with the real worker process."""

import asyncio
import json
import os
import signal
import sys
import threading

import pytest

from bot.club.coach import reviews, worker
from tests.positions import layout

DIES = (sys.executable, "-c", "input()")
GARBLES = (sys.executable, "-c", "input(); print('hello', flush=True); input()")
HANGS = (sys.executable, "-c", "input(); input()")


@pytest.fixture(autouse=True)
def _reviews_unasked(server, monkeypatch):
    monkeypatch.setattr(reviews, "UNASKED_AFTER", 45)
    server.stack(layout("7D 8D 9H 7C 8C", "QS JS AS KH QH", "7S"))


async def short_game(server, call="stand", **options):
    """Ada makes one decision, of which standing is the wrong one, and resigns."""
    table = await server.start(**options)
    await server.ada.play(call)
    await server.ada.resign()
    return table


def process_of(server):
    return server.env.bot.services.reviews.worker.process


async def wait_for_reviews(server):
    """A review that failed is tried again some seconds later."""
    for _ in range(30):
        if not server.sql("SELECT 1 FROM review_queue WHERE requested"):
            return
        await server.env.advance_time(1)


def accuracies(server):
    return server.sql("SELECT user_id, period, extra, games FROM scores WHERE board = 'accuracy' ORDER BY 2")


async def test_anyone_can_ask_for_a_review_which_is_made_once_and_kept(server):
    table = await short_game(server)
    assert process_of(server) is None
    shown = await server.cy.click(table, "Review")
    await wait_for_reviews(server)

    assert shown.private
    assert "**Mistakes by ada**\n1. Deal 1: stand (**−" in shown.text
    assert "Luck, in hindsight" in shown.text
    assert [content[:4] for content in shown.files.values()] == [b"\x89PNG"]
    summary = shown.text
    await server.cy.click(shown, "Try them again")
    assert "in the place of ada" in shown.text
    assert "Q♠" not in shown.text
    assert (await server.cy.click(shown, "Summary")).text == summary

    process = process_of(server)
    await server.restart()
    assert process.returncode is not None
    assert (await server.cy.click(table, "Review")).text == summary
    assert process_of(server) is None


async def test_games_are_reviewed_unasked_and_only_rated_ones_that_stand_are_on_the_boards(server):
    await short_game(server, "propose")
    await short_game(server)
    await short_game(server, rated=False)
    assert accuracies(server) == []
    await server.restart()
    await server.env.advance_time(60)

    assert server.sql("SELECT game_id FROM reviews") == [(1,), (2,), (3,)]
    assert [(user, games) for user, _, _, games in accuracies(server)] == [(server.ada.id, 2)] * 3
    score = accuracies(server)[0][2]
    assert 50 < score < 60
    assert f"**{score:.1f}%?**" in (await server.cy.slash("leaderboard", board="accuracy")).text
    assert f"Accuracy: **{score:.1f}%?**" in (await server.ada.slash("profile")).text

    moderator = server.moderator()
    await moderator.click(await moderator.slash("admin", void=2), "Yes, void it")
    assert {row[2:] for row in accuracies(server)} == {(100, 1)}
    await moderator.click(await moderator.slash("admin", void=1), "Yes, void it")
    assert (accuracies(server), server.sql("SELECT game_id FROM reviews")) == ([], [(3,)])

    process = process_of(server)
    await server.env.advance_time(reviews.IDLE_FOR + 1)
    assert process.returncode is not None


async def test_an_accuracy_is_listed_after_the_others_until_five_games(server):
    for _ in range(5):
        await short_game(server)
    await server.start(server.cy, server.bea)
    await server.cy.play("propose")
    await server.cy.resign()
    await server.env.advance_time(60)
    _, first, second = (await server.bea.slash("leaderboard", board="accuracy")).text.splitlines()[:3]
    assert ("ada" in first, "?" in first, second) == (True, False, "` 2` cy · **100.0%?** · 1 game")
    assert "cy" not in (await server.bea.slash("leaderboard", board="accuracy")).alt, (
        "too little for a podium"
    )


async def test_a_requested_review_goes_first_and_an_unrated_one_gives_no_accuracy(server, monkeypatch):
    await short_game(server)
    casual = await short_game(server, rated=False)
    server.sql("UPDATE review_queue SET due_at = 0")
    asked, ask = [], worker.Worker.ask
    monkeypatch.setattr(
        worker.Worker, "ask", lambda *question: asked.append(accuracies(server)) or ask(*question)
    )
    monkeypatch.setattr(reviews, "UNASKED_AFTER", 0)
    await server.ada.click(casual, "Review")
    assert asked == [[], []], "the rated game's marks came only after both were asked for"
    assert {games for *_, games in accuracies(server)} == {1}


@pytest.mark.parametrize(
    "command", [DIES, GARBLES, HANGS, ("/no/such/python",)], ids=["dies", "garbles", "hangs", "cannot start"]
)
async def test_a_failing_worker_holds_up_nothing_and_the_game_is_tried_again_later(
    server, monkeypatch, command
):
    with monkeypatch.context() as broken:
        broken.setattr(worker, "COMMAND", command)
        if command is HANGS:
            broken.setattr(worker, "TIMEOUT", 0)  # the simulated clock stands still while the bot waits
        shown = await server.ada.click(await short_game(server), "Review")
        assert "Reviewing game 1" in shown.text
        assert "wins" in (await server.win(server.bea, server.cy)).text
        await wait_for_reviews(server)
    assert "failed. The result stands" in shown.text
    assert server.sql("SELECT attempts FROM review_queue") == [(3,)]
    assert process_of(server) is None
    if command is DIES:
        await server.restart(after=60)
        assert server.sql("SELECT count(*) FROM marks") == [(1,)]
    if command is HANGS:  # once is enough: a real worker takes a while to start
        await server.ada.click(shown, "Try again")
        await wait_for_reviews(server)
        assert "1. Deal 1: stand" in shown.text


async def test_there_is_no_review_of_a_running_game_a_hidden_one_or_house_options(server):
    running = await server.start()
    assert "still secret" in (await server.ada.forge(running, "review:1")).text
    await server.ada.resign()
    longer = await short_game(server, game_to=7)
    assert "Review" not in longer.labels
    assert (
        "house options has no review"
        in (await server.ada.forge(longer, longer.id_of("Replay").replace("replay", "review"))).text
    )
    await server.ada.slash("practice")
    await server.ada.resign()
    assert "no such game" in (await server.cy.forge(running, "review:3")).text.lower()
    assert server.sql("SELECT * FROM review_queue") == []


async def test_a_members_coaching_is_exported_and_erased_and_no_review_names_them(server):
    ada = server.ada
    table = await short_game(server)
    await server.env.advance_time(60)
    await short_game(server)
    puzzle = await ada.slash("puzzle")
    await ada.click(
        puzzle, custom_id=next(each for each in puzzle.controls if not each.get("disabled"))["custom_id"]
    )
    await ada.forge(puzzle, "exercise:lesson:23")
    export = await ada.click(await ada.slash("privacy"), "Export")
    assert {"marks", "puzzle_tries", "learners"} <= json.loads(export.files["ecarte-data.json"]).keys()

    await ada.click(await ada.click(await ada.slash("privacy"), "Erase"), "Yes, erase it")
    await server.env.advance_time(60)

    assert len(server.sql("SELECT * FROM reviews")) == 2
    for name in ("marks", "puzzle_tries", "learners", "review_queue"):
        assert server.sql(f"SELECT * FROM {name}") == []
    stored = repr(server.sql("SELECT * FROM reviews") + server.sql("SELECT * FROM scores"))
    assert "ada" not in stored
    assert str(ada.id) not in stored
    shown = await server.bea.click(table, "Review")
    assert "Anonymous 1: accuracy" in shown.text
    assert "ada" not in shown.text


async def test_the_worker_runs_at_low_priority_and_ends_when_its_input_does(server):
    await server.ada.click(await short_game(server), "Review")
    await wait_for_reviews(server)
    process = process_of(server)
    if hasattr(os, "getpriority"):
        assert os.getpriority(os.PRIO_PROCESS, process.pid) >= 15
    process.stdin.close()  # as the system does when the bot is killed
    assert await process.wait() == 0

    shown = await server.ada.click(await short_game(server), "Review")
    await wait_for_reviews(server)
    assert "1. Deal 1: stand" in shown.text


async def test_a_game_voided_while_its_review_waits_gets_none(server):
    await short_game(server)
    moderator = server.moderator()
    await moderator.click(await moderator.slash("admin", void=1), "Yes, void it")
    await server.env.advance_time(60)
    assert server.sql("SELECT * FROM review_queue") == server.sql("SELECT * FROM reviews") == []
    assert process_of(server) is None


@pytest.mark.skipif(not hasattr(os, "waitid"), reason="needs a way to see a child end without collecting it")
async def test_a_worker_that_has_just_ended_is_stopped_quietly(server, monkeypatch, caplog):
    monkeypatch.setattr(worker, "COMMAND", GARBLES)
    real_wait, may_collect = os.waitpid, threading.Event()

    def slow_wait(pid, options):
        """As on a busy machine, where asyncio's watching thread is the last to run."""
        if not options:
            may_collect.wait()
        return real_wait(pid, options)

    monkeypatch.setattr(os, "waitpid", slow_wait)
    reviewer = worker.Worker()
    await reviewer.ask("")
    process = reviewer.process
    os.kill(process.pid, signal.SIGKILL)
    os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)  # noqa: ASYNC222
    asyncio.get_running_loop().call_soon(may_collect.set)
    await reviewer.stop()
    assert (process.returncode, caplog.messages) == (-signal.SIGKILL, [])
