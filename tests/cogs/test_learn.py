import random
import re

import pytest

from bot.club.coach.order_lesson import ORDERS, played_out
from bot.rules.actions import Call, Discard
from bot.rules.cards import Card
from bot.screens.parts import Style
from bot.strategy.coach.choices import choice_of, ranked
from bot.strategy.coach.lessons import LESSONS, steps
from tests.positions import layout, published_deals

MAIN = steps()[:24]  # the rest follow an equal card


def next_to_order(shown):
    """The first card that has no number yet, or else the way on."""
    return next(each["custom_id"] for each in shown.controls if each["style"] != Style.GO)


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
    for _ in range(3 * len(steps())):
        if shown.has("practice"):
            break
        control = rng.choice([each for each in shown.controls if not each.get("disabled")])
        if "5/5" in shown.text:
            await ada.click(shown, custom_id=next_to_order(shown))
        elif shown.marks:
            await ada.discard(shown, next(iter(shown.marks)))
        else:
            await ada.click(shown, custom_id=control["custom_id"])
    assert "5/5" in shown.text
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
            wanted = (
                f"exercise-move:lesson:{index}:{step.wanted}"
                if step.wanted
                else f"exercise:lesson:{index + 1}"
            )
            await server.ada.click(shown, custom_id=wanted)
        assert "☝️" not in shown.text
    assert "you win, 5 to 4" in shown.text
    await server.ada.click(shown, "Next deal")
    for _ in range(6):
        await server.ada.click(shown, custom_id=next_to_order(shown))
    assert "**plain reply**" in shown.text


async def test_a_card_against_the_rules_is_explained_and_only_the_right_one_stays(server):
    shown = await server.ada.click(await server.ada.slash("learn"), custom_id="exercise-move:lesson:0:8S")
    assert "You must win the trick if you can. Play `J♠" in shown.text
    assert [each["custom_id"] for each in shown.controls if not each.get("disabled")] == [
        "exercise-move:lesson:0:JS"
    ]


async def to_the_discard(server):
    index, step = next(each for each in enumerate(steps()) if isinstance(each[1].wanted, Discard))
    return await server.ada.press(f"exercise:lesson:{index}"), step.wanted.cards


async def tap_quickly(member, shown, *custom_ids):
    for custom_id in custom_ids:
        member.start_click(shown, custom_id)
    await member.server.env.settle()


async def test_quick_taps_all_count_also_across_a_restart_and_no_card_changes_its_size(server):
    await server.ada.press("prefer:cards:text")
    shown, cards = await to_the_discard(server)
    labels = shown.labels
    await tap_quickly(server.ada, shown, *map(shown.marks.get, cards[:2]))
    await server.restart()
    await tap_quickly(server.ada, shown, *map(shown.marks.get, cards[2:]))
    assert shown.labels == [*labels, "Discard 4"]
    assert "To discard: " in shown.text
    assert {each["custom_id"][-2:] for each in shown.controls if each["style"] == Style.DANGER} == set(cards)
    assert "What a draw" in (await server.ada.click(shown, "Discard 4")).text


async def test_a_discard_that_names_other_cards_than_are_marked_throws_none(server):
    shown, cards = await to_the_discard(server)
    await server.ada.click(shown, custom_id=shown.marks[cards[0]])
    await tap_quickly(server.ada, shown, shown.marks[cards[1]], shown.id_of("Discard 1"))
    assert "Nothing was discarded" in shown.text
    assert sorted(shown.id_of("Discard 2").split()[1:]) == sorted(shown.marked) == sorted(cards[:2])


async def test_a_forged_step_or_move_is_answered(server):
    shown = await server.ada.slash("learn")
    for custom_id in (
        "exercise:lesson:99",
        "exercise:lesson:1.2",
        "exercise:lesson:-1",
        "exercise:none:0",
        "exercise:order:121",
        "exercise-move:order:0:KS",
        "mark:exercise:lesson:6:ZZ:1:8H",
        "exercise-move:lesson:4:KS",
        "exercise-move:lesson:0:nonsense",
        "exercise-move:lesson:99:KS",
    ):
        assert "no longer works" in (await server.ada.forge(shown, custom_id)).text
    for index, step in enumerate(steps()):
        if step.wanted and not isinstance(step.wanted, Card):
            assert (
                "☝️"
                in (await server.ada.forge(shown, f"exercise-move:lesson:{index}:{step.view.hand[0]}")).text
            )


async def test_only_a_first_time_player_is_pointed_to_the_tutorial(server):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))
    assert "`/learn`" in (await server.cy.slash("practice")).text
    await server.win(server.ada, server.bea)
    await server.start(server.ada, server.cy)
    assert "`/learn`" in server.cy.panel(3).text
    assert "`/learn`" not in server.ada.panel(3).text
    assert "1/5" in (await server.bea.click(await server.bea.slash("help"), "Learn by playing")).text


@pytest.mark.parametrize("lesson", [1, 2])
async def test_the_queen_is_accepted_for_the_king_that_touches_it(server, lesson):
    fork = next(index for index, step in enumerate(steps()) if (step.lesson, step.wanted) == (lesson, "KS"))
    shown = await server.ada.forge(await server.ada.slash("learn"), f"exercise-move:lesson:{fork}:QS")
    assert "☝️" not in shown.text
    index = steps()[fork].after("QS")
    assert steps()[index].view.public.deal.tricks[len(steps()[fork].view.public.deal.tricks)].lead == "QS"
    while steps()[index].wanted:
        await server.ada.click(shown, custom_id=f"exercise-move:lesson:{index}:{steps()[index].wanted}")
        index = steps()[index].following
    assert f"{lesson + 2}/5" in (await server.ada.click(shown, "Next deal")).text


def test_every_order_plays_the_last_deal_out_after_the_plain_reply_that_its_text_names():
    for order in ORDERS:
        game = played_out(order)
        first, second, *_ = game.deal.tricks
        assert (first.lead, first.reply, len(game.deal.tricks), game.score) == ("KC", "JH", 5, (2, 0))
        assert second.lead == next(card for card in order if card != "JH")


@pytest.mark.parametrize("style", ["pictures", "emojis", "text"])
async def test_the_learner_taps_an_order_takes_a_card_back_and_sees_it_played(server, style):
    def card(name):
        return next(each["custom_id"] for each in shown.controls if each["custom_id"].endswith(f":{name}"))

    await server.ada.press(f"prefer:cards:{style}")
    shown = await server.ada.press("exercise:order:0")
    await tap_quickly(server.ada, shown, card("8D"), card("QS"), card("KS"))
    await server.restart()
    await server.ada.click(shown, custom_id=card("8D"))
    assert [each.get("disabled", False) for each in shown.controls] == [False] * 5 + [True]
    await tap_quickly(server.ada, shown, card("QH"), card("JH"), card("8D"))
    assert (
        shown.id_of("Come back later") == f"exercise:order:{ORDERS.index(('QS', 'KS', 'QH', 'JH', '8D')) + 1}"
    )
    assert "the last goes" in shown.text
    await server.ada.click(shown, "Come back later")
    assert shown.has("practice")
    played = next(line for line in shown.text.splitlines() if line.startswith("Played for you"))
    if style == "text":
        assert re.findall(r"(\w+) of", played) == ["jack", "queen", "king", "queen", "eight"]
