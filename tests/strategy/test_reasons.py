"""Every reason is checked against the whole game, by code that shares nothing with the code that picks it."""

import random
from collections import Counter
from math import comb

import pytest

from bot.locales import sources
from bot.rules.actions import Call, Discard, parse_action
from bot.rules.ruleset import CLUB, PARLOUR, Rules
from bot.rules.views import seat_view
from bot.strategy.coach.hints import hint
from bot.strategy.coach.mistakes import Mistake
from bot.strategy.coach.reasons import reason_against, reason_for
from bot.strategy.coach.review import Decision
from bot.strategy.players import Level, choose
from tests.positions import position, random_game
from tools.coach.truth import CLAIMS, Facts, contradiction, follow_hints


def test_the_checker_knows_every_reason_that_has_words():
    why = next(text for text in sources("en") if "\nwhy =" in text).split("\nwhy =")[1].split("\nedge =")[0]
    assert {line.split()[0][1:] for line in why.splitlines() if line.startswith("    .")} == set(CLAIMS)
    assert round(4 * sum(comb(5, trumps) * comb(21, 5 - trumps) for trumps in (0, 1)) / comb(26, 5)) == 3


@pytest.mark.parametrize("rules", [CLUB, PARLOUR, Rules(trumping_optional=True, target=7)], ids=str)
def test_no_reason_for_any_legal_action_is_false_in_thousands_of_positions(rules):
    """Whatever the valuing advises is among these. `python -m tools.coach` checks real hints too."""
    positions, given = 0, Counter()
    for seed in range(10**6):
        for game in list(random_game(seed, rules, eager=seed % 20 == 19))[:-1]:
            view, positions = seat_view(game, game.turn), positions + 1
            actions = (
                view.legal
                if len(view.legal) < 7
                else (*view.legal[::6], choose(view, Level.CLUB, random.Random(0)))
            )
            for action in actions:
                if reason := reason_for(view, action):
                    given[reason.name] += 1
                    assert CLAIMS[reason.name](Facts(game, action, reason)), (seed, game.move_number, reason)
        if positions > 2500:
            break
    assert len(given) >= 25


@pytest.mark.parametrize("rules", [CLUB, PARLOUR], ids=["club", "parlour"])
@pytest.mark.slow
def test_no_hint_contradicts_the_one_before(rules):
    """Through a whole game. `python -m tools.coach` follows thousands of hints."""
    for before, game, advice in follow_hints("hints 0", rules, 0.02):
        assert not contradiction(before, game, advice), game.move_number


def hinted(*cards, **terms):
    game = position(*cards, **terms)
    return hint(seat_view(game, game.turn))


def test_the_checker_catches_a_false_reason_and_a_contradiction():
    game = position("TS 9S JD 7D 7C", "KS QS 9C 9D TD", "7H", "stand")
    longest = reason_for(
        seat_view(position("TS 9S 8S JD 7C", "KS QS 9C 9D TD", "7H", "stand"), 0), parse_action("TS")
    )
    assert not CLAIMS[longest.name](Facts(game, parse_action("TS"), longest._replace(cards=("TS", "9S"))))
    promise = hinted("KC QC TS 7H QD", "KS QS 9C 9D TD", "7C", score=(4, 4))
    assert contradiction(promise, game, hint(seat_view(game, 0), 0.02))


@pytest.mark.parametrize(
    ("hand", "turn_up", "score"), [("KC QC TS 7H QD", "7C", (4, 4)), ("KS 8S 9H 8H 7H", "7S", (4, 0))]
)
def test_with_the_king_on_four_both_the_coach_and_the_master_play_at_once(hand, turn_up, score):
    rest = "KD JD 9C 9D TD"
    for game, call in (
        (position(hand, rest, turn_up, score=score), Call.STAND),
        (position(rest, hand, turn_up, "propose", score=score[::-1]), Call.REFUSE),
    ):
        view = seat_view(game, game.turn)
        advice = hint(view)
        assert (advice.best, advice.reason.name, advice.edge) == (call, "play-for-king", None)
        assert {choose(view, Level.MASTER, random.Random(seed)) for seed in range(20)} == {call}


@pytest.mark.parametrize(
    ("cards", "actions", "score"),
    [
        (("7S 8S 7H 7C 8C", "KS TS 9H 8H QC", "QD"), "propose", (0, 3)),
        (("KS KD QD TD 7D", "7S 8S 9H 7C 8C", "7H"), "", (0, 0)),
    ],
)
def test_a_call_names_no_card_as_weak_and_a_close_discard_is_the_ordinary_one(cards, actions, score):
    call = hinted(*cards, actions, score=score)
    assert call.best in (Call.STAND, Call.REFUSE) or call.reason.cards == ()
    discard = hinted(*cards, "propose, accept" + ", discard 7S 8S 7H 7C 8C" * bool(actions), score=score)
    plain = {card for card in cards[bool(actions)].split() if card[0] != "K"}
    (ordinary,) = (
        choice for choice in discard.choices if any(set(each.cards) == plain for each in choice.actions)
    )
    assert isinstance(discard.best, Discard)
    assert (set(discard.best.cards) == plain) == discard.ordinary == (not ordinary.is_mistake)


@pytest.mark.parametrize(
    ("hand", "actions", "card", "reason"),
    [
        ("TS 9S JD 7D KC", "stand, KC, 9C", "TS", None),
        ("9D 7D JS TS 9S", "stand", "9D", None),
        ("9D 7D JS TS 9S", "stand", "JS", "lead-long"),
        ("QD 9H KC 7C 8C", "stand, KC, 9C", "QD", None),
        ("JH 8H KC QC JC", "stand, KC, 9C, QC, TD, JC, QS", "JH", "lead-last-trumps"),
    ],
)
def test_a_lead_gets_no_reason_that_does_not_fit_it(hand, actions, card, reason):
    game = position(hand, "KS QS 9C 8D TD", "7H", actions)
    found = reason_for(seat_view(game, 0), parse_action(card))
    assert (found and found.name) == reason


@pytest.mark.parametrize("rules", [CLUB, PARLOUR], ids=["club", "parlour"])
def test_no_reason_against_a_choice_is_false_whichever_other_is_best(rules):
    rng, given = random.Random(0), Counter()
    for game in (each for seed in range(25) for each in list(random_game(seed, rules))[:-1]):
        view = seat_view(game, game.turn)
        played, best = rng.sample(view.legal * 2, 2)
        if played != best and (reason := reason_against(view, played, best)):
            given[reason.name] += 1
            assert CLAIMS[reason.name](Facts(game, played, reason)), (game.move_number, reason)
    assert len(given) == 9


@pytest.mark.parametrize(
    ("played", "habit", "reason"),
    [
        ("KH", "throw-trump", "threw-trump"),
        ("KS 9D 7C 8C", "throw-king", "threw-king"),
        ("7C", "throw-fewer", "kept-beatable"),
        ("QS 9D", "throw-others", "kept-beatable"),
    ],
)
def test_a_habit_and_its_reason_name_what_went_wrong(played, habit, reason):
    hand = "KH QS 9D 7C 8C" if "QS" in played else "KH KS 9D 7C 8C"
    game = position(hand, "JS TS 9C 8D TD", "7H", "propose, accept")
    wrong, best = (parse_action(f"discard {each}") for each in (played, "9D 7C 8C"))
    assert Mistake(game, Decision(2, 0, wrong, best, 0.5, 0.1)).habit == habit
    assert reason_against(seat_view(game, 0), wrong, best).name == reason
