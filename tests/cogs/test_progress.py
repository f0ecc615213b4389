"""A review that is one's own, the replay's marks, the progress page and the drill."""

import json
import re

import pytest

from bot.club.coach import reviews
from bot.rules.actions import Call, parse_action
from bot.strategy.coach.mistakes import Mistake, MistakeKind, kind_of
from bot.strategy.coach.progress import Judged
from bot.strategy.coach.progress import progress_of as summed_up
from bot.strategy.coach.review import Decision, Grade
from tests.positions import layout, position

WEAK = "7D 8D 9H 7C 8C", "QS JS AS KH QH", "7S"


@pytest.fixture
def ada(server, monkeypatch):
    monkeypatch.setattr(reviews, "UNASKED_AFTER", 45)
    server.stack(layout(*WEAK))
    return server.ada


async def reviewed(server):
    while server.sql("SELECT 1 FROM review_queue"):
        await server.env.advance_time(50)


async def game_of(server, *actions, **options):
    table = await server.start(**options)
    for action in actions:
        await next(each for each in (server.ada, server.bea) if each.panel().moves).play(action)
    await server.ada.resign()
    return table


async def practice(server, *, hint):
    panel = await server.ada.slash("practice")
    if hint:
        await server.ada.click(panel, "Hint")
    await server.ada.play("stand")
    await server.ada.resign()


async def progress_of(member):
    return await member.click(await member.slash("profile"), "Progress")


async def test_a_review_opens_on_ones_own_mistakes_and_gives_each_another_try_before_its_answer(server, ada):
    server.stack(layout(*WEAK, top="7H"))
    table = await game_of(
        server, "propose", "accept", "discard 7D", "discard QS JS AS", "propose", "accept", "discard 7H"
    )
    await reviewed(server)
    shown, beas = await ada.click(table, "Review"), await server.bea.click(table, "Review")
    assert "**Your mistakes**" in shown.text
    assert ("accept" in beas.text, "accept" in shown.text, "Best" in shown.text) == (True, False, False)

    await ada.click(shown, "Try them again")
    titles = [shown.text.splitlines()[0]]
    while "Next" in shown.labels:
        assert "Best" not in shown.text
        titles.append((await ada.click(shown, "Next")).text.splitlines()[0])
    assert titles == [f"### Your mistake {number} of 2, in deal 1" for number in (1, 2)]

    await ada.forge(shown, "retry:1:2")
    assert "❌ This time" in (await ada.discard(shown, "8D")).text
    await ada.forge(shown, "retry:1:2")
    assert "✅" in (await ada.discard(shown, *WEAK[0].split())).text
    assert "no trump and no king" in shown.text

    await ada.click(await ada.click(shown, "Summary"), "Review bea")
    await ada.click(await ada.click(shown, "Try them again"), "Answer")
    assert "In the game, bea chose" in shown.text
    assert "you" not in shown.text.lower()
    for forged in ("retry:1:0", "exercise-move:retry:1.2.0:stand", "exercise:retry:1.999.1"):
        assert "no longer works" in (await ada.forge(shown, forged)).text


@pytest.mark.parametrize("rules", ["club", "parlour"])
async def test_the_replay_marks_a_mistake_on_the_step_that_follows_it(server, ada, rules):
    table = await game_of(server, "stand", rules=rules)
    await reviewed(server)
    replay = await server.cy.click(table, "Replay")
    assert "❌" not in replay.text
    assert "❌ ada: stand (**−" in (await server.cy.click(replay, "Next")).text
    assert "ada: mistake 1 of 1" in (await server.cy.click(replay, "Try it")).text
    assert "ada" in (await ada.slash("leaderboard", board="accuracy")).text


async def test_a_card_led_by_an_order_is_marked_as_such_and_counts_nowhere(server, ada):
    server.stack(layout("KS QS KH QH 7D", "AS 9S 8H 9D 7C", "7S"))
    table = await server.start(pace="friendly")
    await ada.play("propose")
    await ada.order(await ada.discard(ada.panel(), "7D"), "7D")
    await server.bea.play("refuse")
    await server.bea.resign()
    await server.restart()
    await reviewed(server)

    shown = await ada.click(table, "Review")
    cost = re.search(
        r"\*\*Played ahead\*\* for ada.*\n-# Deal 1: declare the king · `7♦.* \(\*\*(−.+)\*\*\)", shown.text
    )
    assert "You made no clear mistake" in shown.text
    assert "ada: accuracy **100.0%**\n-# 0 mistakes in 1 decision " in shown.text
    assert "Try them again" not in shown.labels
    assert "Played ahead" not in (await ada.click(shown, "Review bea")).text
    assert "no longer works" in (await ada.forge(shown, "retry:1:3")).text

    replay = await ada.click(table, "Replay")
    assert "ahead" not in replay.text
    assert "⏩ Played ahead for ada: declare the king" in (await ada.click(replay, "Next")).text
    assert f"(**{cost[1]}**)" in (await ada.click(replay, "Next")).text
    assert "Try it" not in replay.labels

    page = await progress_of(ada)
    assert ("**100%**" in page.text, "no clear mistake" in page.text, page.labels) == (True, True, [])
    assert re.search("ada.*100", (await ada.slash("leaderboard", board="accuracy")).text)


async def test_replay_pages_through_all_of_ones_games(server, ada, monkeypatch):
    monkeypatch.setattr("bot.club.standings.profiles.RECENT", 2)
    for _ in range(5):
        await server.win(ada, server.bea)
    shown, listed = await ada.slash("replay"), []
    for _ in range(3):
        listed += [label.split()[1] for label in shown.labels if label.startswith("Replay")]
        if "Older" in shown.labels:
            await ada.click(shown, "Older")
    assert (listed, shown.labels) == (list("54321"), ["Replay 1", "Newer"])


async def test_progress_counts_practice_but_no_hinted_decision_and_is_private(server, ada):
    await practice(server, hint=True)
    await reviewed(server)
    assert "took a hint are left out" in (await progress_of(ada)).text

    await practice(server, hint=False)
    await game_of(server, "propose")
    await server.restart()
    await reviewed(server)

    page = await progress_of(ada)
    assert page.private
    assert "over 2 games" in page.text
    assert "standing when you should propose.\n-# Once" in page.text
    each_game = re.search(r"Stand or propose \*\*(.+)\*\*", page.text)[1]
    assert f"costs you {each_game} points of winning chance a game" in page.text
    assert "░░░░░░░░` Leading **0.0**" in page.text
    assert [content[:4] for content in page.files.values()] == [b"\x89PNG"]
    assert "Progress" not in (await server.bea.slash("profile", member=ada)).labels

    moderator = server.moderator()
    await moderator.forge(await moderator.slash("help"), "void-sure:3")
    assert "over 1 game" in (await progress_of(ada)).text


async def test_the_drill_deals_a_mistake_back_in_other_suits_until_it_is_played_rightly(server, ada):
    await game_of(server, "stand")
    await reviewed(server)
    shown = await ada.click(await progress_of(ada), "Drill (1)")
    first, wrong = shown.alt, shown.id_of("Stand")
    assert "seven of spades" not in first.split("Stock")[0]
    assert "❌" in (await ada.click(shown, "Stand")).text
    assert "answered that already" in (await ada.forge(shown, wrong.replace("stand", "propose"))).text

    await server.restart()
    await ada.click(shown, "Next")
    assert shown.alt != first
    assert "✅" in (await ada.click(shown, "Propose")).text
    assert (await ada.click(shown, "Progress")).labels == []
    assert "no mistake left" in (await ada.forge(shown, "drill")).text
    assert "no longer in your drill" in (await server.cy.forge(await server.cy.slash("help"), wrong)).text


async def test_hints_and_drills_are_exported_and_erased(server, ada):
    for hint in (True, False):
        await practice(server, hint=hint)
    await reviewed(server)
    await ada.click(await ada.click(await progress_of(ada), "Drill (1)"), "Stand")
    export = await ada.click(await ada.slash("privacy"), "Export")
    assert {"hints", "drills"} <= json.loads(export.files["ecarte-data.json"]).keys()
    await ada.forge(export, "erase-sure")
    assert server.sql("SELECT * FROM hints") == server.sql("SELECT * FROM drills") == []


@pytest.mark.parametrize(
    ("actions", "played", "best", "kind", "habit"),
    [
        ("propose", "refuse", "accept", MistakeKind.REFUSING, "refuse"),
        ("propose, accept", "discard 7D", "discard 7D 8D", MistakeKind.DISCARDING, "throw-fewer"),
        ("stand", "KS", "7D", MistakeKind.LEADING, "lead-trump"),
        ("stand", "7D", "king", MistakeKind.LEADING, "hide-king"),
        ("stand, 7D", "QS", "AS", MistakeKind.REPLYING, "reply"),
    ],
)
def test_a_mistake_shows_a_habit(actions, played, best, kind, habit):
    game = position("7D 8D 9H 7C KS", *WEAK[1:], actions)
    mistake = Mistake(game, Decision(0, game.turn, parse_action(played), parse_action(best), 0.5, 0.1))
    assert (kind_of(game), mistake.habit) == (kind, habit)
    assert mistake.attempt(Call.READY) is None


def test_hiding_the_king_is_one_habit_in_a_lead_and_in_a_reply():
    leading = position("7D 8D 9H 7C KS", *WEAK[1:], "stand")
    replying = position(WEAK[0], "KS JS AS KH QH", "7S", "stand, 9H")
    mistakes = [
        Mistake(game, Decision(0, game.turn, parse_action(card), Call.KING, 0.5, 0.1))
        for game, card in ((leading, "7D"), (replying, "KH"))
    ]
    found = summed_up([Judged(Grade(1, 2), mistakes)])
    assert found.habit[1:] == ("hide-king", 2, 0.2)
    assert found.lost[MistakeKind.LEADING] == found.lost[MistakeKind.REPLYING] == 0.1
