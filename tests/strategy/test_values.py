import pytest

from bot.rules.actions import Call, Discard
from bot.rules.game import Ending
from bot.rules.ruleset import CLUB, PARLOUR, Rules
from bot.rules.views import public_view, seat_view
from bot.strategy.values import choice_values, public_chance
from tests.positions import position, random_game

STRONG = "QS JS AS KH QH", "7D 8D 9D 7C 8C", "7S"


def values(game, effort=0.2):
    return choice_values(seat_view(game, game.turn), effort)


@pytest.mark.parametrize(
    ("rules", "eager", "every"), [(CLUB, False, 1), (CLUB, True, 3), (PARLOUR, False, 1), (PARLOUR, True, 13)]
)
def test_every_legal_choice_has_a_value_wherever_random_play_leads(rules, eager, every):
    for game in list(random_game(2, rules, eager=eager))[:-1:every]:
        estimates = values(game, 0.01)
        assert tuple(estimates) == game.legal()
        assert all(0 <= each.chance <= 1 and 0 <= each.error < 0.5 for each in estimates.values())
        assert 0 <= public_chance(public_view(game)) <= 1


def test_values_do_not_depend_on_the_hidden_cards():
    games = [
        position("QS 7S 9H KH 7C", hidden, "8S", "propose, refuse")
        for hidden in ("7D 8D 9D 9C 8C", "KS JS AS KC KD")
    ]
    assert values(games[0]) == values(games[1])


def test_throwing_the_king_of_trumps_is_a_mistake_far_beyond_the_error():
    estimates = values(position("KS 7D 8D 7C 8H", "QS JS AS KH QH", "7S", "propose, accept"), 1)
    right, wrong = estimates[Discard(("7D", "8D", "7C", "8H"))], estimates[Discard(("KS",))]
    assert right.chance - wrong.chance > max(0.1, 4 * right.error_against(wrong))


def test_concealing_the_king_costs_about_a_point_and_declaring_it_on_four_wins():
    cards = "KS QS AS KH 7H", "7D 8D 9D 7C 8C", "7S", "stand"
    estimates = values(position(*cards))
    assert 0.07 < estimates[Call.KING].chance - estimates["KS"].chance < 0.14
    assert values(position(*cards, score=(4, 4)))[Call.KING].chance == 1


def test_equal_cards_have_one_value():
    estimates = values(position(*STRONG, "stand"))
    assert estimates["QS"] == estimates["JS"]
    assert estimates["QS"].error_against(estimates["JS"]) == 0


def test_more_effort_shrinks_the_error_and_stays_within_it():
    game = position("7S 8S KH JD 9D", "QS JS AS KC QH", "TS")
    rough, fine = values(game, 0.2)[Call.STAND], values(game, 3)[Call.STAND]
    assert fine.error < rough.error / 2
    assert abs(fine.chance - rough.chance) < 4 * rough.error


def test_each_seat_judges_by_its_own_hand_and_a_spectator_by_neither():
    game = position(*STRONG)
    assert values(game)[Call.STAND].chance > 0.58
    assert values(game.after(Call.PROPOSE))[Call.REFUSE].chance < 0.45
    assert public_chance(public_view(game)) == pytest.approx(0.5, abs=0.03)


def test_spectators_see_the_score_and_the_tricks_count():
    def rng(actions="", score=(0, 0)):
        return public_chance(public_view(position(*STRONG, actions, score=score)))

    assert rng(score=(0, 4)) < 0.15 < 0.85 < rng(score=(4, 0))
    assert rng() < rng("stand, QS, 7D") < rng("stand, QS, 7D, JS, 8D, AS, 9D")
    assert rng("stand, QS, 7D, JS, 8D, AS, 9D", score=(4, 4)) == 1


def test_spectators_have_a_chance_between_deals_and_after_the_game():
    vole = position(*STRONG, "stand, QS, 7D, JS, 8D, AS, 9D, KH, 7C, QH, 8C")
    assert 0.68 < public_chance(public_view(vole)) < 0.76
    resigned = position(*STRONG).forfeited(0, Ending.RESIGNATION)
    assert public_chance(public_view(resigned)) == 0


@pytest.mark.parametrize("rules", [Rules(target=7), Rules(trumping_optional=True)], ids=str)
def test_house_options_are_refused(rules):
    view = seat_view(position(*STRONG, rules=rules), 0)
    for call in (
        lambda: choice_values(view),
        lambda: public_chance(view.public),
    ):
        with pytest.raises(ValueError, match="without house options"):
            call()


def test_a_parlour_dealer_gains_about_a_point_by_the_king_and_the_leader_loses_it():
    cards = "7D 8D 9S 7C KC", "KS QS AH KH 7H", "7S"
    asked = values(position(*cards, "stand", rules=PARLOUR), 1)
    assert 0.05 < asked[Call.KING].chance - asked[Call.READY].chance < 0.14
    told, untold = (
        values(position(*cards, f"stand, {call}", rules=PARLOUR), 1)["KC"] for call in ("king", "ready")
    )
    assert told.chance < untold.chance - 0.1
