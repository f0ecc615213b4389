import random

import pytest

from bot.rules.actions import Call, Discard
from bot.rules.cards import Card
from bot.strategy.coach.choices import choice_of, ranked
from bot.strategy.coach.lessons import LESSONS, steps
from tests.positions import layout, published_deals

MAIN = steps()[:24]  # the rest follow an equal card


def test_each_lesson_scores_what_its_text_says():
    ends = [step.view.public.deal.points for step in MAIN if step.wanted is None]
    assert ends == [(1, 0), (3, 0), (2, 0), (2, 0)]
    assert MAIN[-1].view.public.score == (5, 4)


def test_the_last_lesson_is_the_published_deal_of_the_hidden_king():
    game, _ = published_deals()["the hidden king 1"]
    assert LESSONS[-1].actions == ", ".join(str(move.action) for move in game.deal.moves)
    assert [set(hand.split()) for hand in LESSONS[-1].hands] == list(map(set, game.deal.layout.hands[::-1]))


def test_no_call_or_discard_that_is_taught_is_a_mistake():
    for step in steps():
        if isinstance(step.wanted, Call | Discard):
            assert not choice_of(ranked(step.view), step.wanted).is_mistake, step


@pytest.mark.parametrize("locale", ["en-US", "fr"])
async def test_a_learner_who_presses_anything_reaches_the_end_and_a_practice_game(server, locale):
    ada, rng = server.ada, random.Random(locale)
    server.locales[ada.id] = locale
    shown = await ada.slash("learn")
    for _ in range(2 * len(steps())):
        if shown.has("practice"):
            break
        control = rng.choice([each for each in shown.controls if not each.get("disabled")])
        if shown.marks:
            await ada.discard(shown, next(iter(shown.marks)))
        else:
            await ada.click(shown, custom_id=control["custom_id"])
    assert "🏆" in shown.text
    assert server.public() == []

    await ada.click(shown, custom_id="practice")
    assert server.status() == "playing"
    assert "/learn" not in ada.panel().text


async def test_a_quick_learner_is_never_told_to_slow_down(server):
    shown = await server.ada.slash("learn")
    for index, step in enumerate(MAIN[:-1]):
        if isinstance(step.wanted, Discard):
            await server.ada.discard(shown, *reversed(step.wanted.cards))
        else:
            wanted = f"lesson-move:{index}:{step.wanted}" if step.wanted else f"lesson:{index + 1}"
            await server.ada.click(shown, custom_id=wanted)
        assert "☝️" not in shown.text
    assert "you win, 5 to 4" in shown.text


async def test_a_card_against_the_rules_is_explained_and_only_the_right_one_stays(server):
    shown = await server.ada.click(await server.ada.slash("learn"), custom_id="lesson-move:0:8S")
    assert "You must win the trick if you can. Play `J♠" in shown.text
    assert [each["custom_id"] for each in shown.controls if not each.get("disabled")] == ["lesson-move:0:JS"]


async def test_a_forged_step_or_move_is_answered(server):
    shown = await server.ada.slash("learn")
    for custom_id in ("lesson:99", "lesson-move:4:KS", "lesson-move:0:nonsense", "lesson-move:99:KS"):
        assert "means nothing" in (await server.ada.forge(shown, custom_id)).text
    for index, step in enumerate(steps()):
        if step.wanted and not isinstance(step.wanted, Card):
            assert "☝️" in (await server.ada.forge(shown, f"lesson-move:{index}:{step.view.hand[0]}")).text


async def test_only_a_first_time_player_is_pointed_to_the_tutorial(server):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))
    assert "`/learn`" in (await server.cy.slash("practice")).text
    await server.win(server.ada, server.bea)
    await server.start(server.ada, server.cy)
    assert "`/learn`" in server.cy.panel(3).text
    assert "`/learn`" not in server.ada.panel(3).text
    assert "1/4" in (await server.bea.click(await server.bea.slash("help"), "Learn by playing")).text


@pytest.mark.parametrize("lesson", [1, 2])
async def test_the_queen_is_accepted_for_the_king_that_touches_it(server, lesson):
    fork = next(index for index, step in enumerate(steps()) if (step.lesson, step.wanted) == (lesson, "KS"))
    shown = await server.ada.forge(await server.ada.slash("learn"), f"lesson-move:{fork}:QS")
    assert "☝️" not in shown.text
    index = steps()[fork].after("QS")
    assert steps()[index].view.public.deal.tricks[len(steps()[fork].view.public.deal.tricks)].lead == "QS"
    while steps()[index].wanted:
        await server.ada.click(shown, custom_id=f"lesson-move:{index}:{steps()[index].wanted}")
        index = steps()[index].following
    assert f"{lesson + 2}/4" in (await server.ada.click(shown, "Next deal")).text
