from importlib import resources

import pytest

from bot.rules.actions import Call, Discard
from bot.rules.ruleset import CLUB, PARLOUR, Rules
from bot.rules.views import seat_view
from bot.strategy.players import Level, policy
from tests.positions import position

HIDDEN_KING = "QS JS KC QC AC", "KS AS AH QD 7C", "8S"


def advice(game):
    return policy(seat_view(game, game.turn), Level.MASTER)


@pytest.mark.parametrize(("rules", "score"), [(CLUB, (4, 3)), (Rules(target=11), (10, 9))])
def test_the_dealer_two_short_hides_the_king_from_a_non_dealer_one_short_who_stood(rules, score):
    assert advice(position(*HIDDEN_KING, "stand, KC", score=score, rules=rules)) == {"7C": 1}


def test_the_parlour_dealer_hides_it_by_answering_ready():
    assert advice(position(*HIDDEN_KING, "stand", score=(4, 3), rules=PARLOUR)) == {Call.READY: 1}
    assert advice(position(*HIDDEN_KING, "stand", score=(3, 3), rules=PARLOUR)) == {Call.KING: 1}


def test_the_non_dealer_on_three_hides_the_king_from_a_dealer_on_four_who_refused():
    game = position("KS AS AH QD 7C", "QS JS KC QC AC", "8S", "propose, refuse", score=(3, 4))
    assert Call.KING not in advice(game)


@pytest.mark.parametrize("score", [(0, 0), (3, 3), (4, 2), (4, 4), (2, 4)])
def test_the_king_is_declared_wherever_its_point_can_matter(score):
    assert advice(position(*HIDDEN_KING, "stand, KC", score=score)) == {Call.KING: 1}


@pytest.mark.parametrize("rules", [CLUB, PARLOUR, Rules(trumping_optional=True, target=7)], ids=str)
def test_it_stands_on_a_great_hand_and_exchanges_rubbish(rules):
    assert advice(position("QS JS AS KH QH", "7D 8D 9D 7C 8C", "7S", rules=rules)) == {Call.STAND: 1}
    poor = "KS 7D 8D 7C 8H", "QS JS AS KH QH", "7S"
    assert advice(position(*poor, rules=rules)) == {Call.PROPOSE: 1}
    assert advice(position(*poor, "propose", rules=rules)) == {Call.REFUSE: 1}
    assert advice(position(*poor, "propose, accept", rules=rules)) == {Discard(("7D", "8D", "7C", "8H")): 1}


def test_cards_that_are_equals_are_played_equally_often():
    game = position("KH QH JH AH TH", "7D 8D 9D 7C 8C", "7S", "stand")
    assert advice(game) == pytest.approx(dict.fromkeys(["KH", "QH", "JH", "AH", "TH"], 0.2))


def test_the_order_in_which_cards_were_dealt_and_the_names_of_the_suits_change_nothing():
    first = advice(position("7S 8S KH JD 9D", "QS JS AS KC QH", "TS", "stand"))
    second = advice(position("9S JS KD 8C 7C", "QC JC AC KH QD", "TC", "stand"))
    renamed = {card.translate(str.maketrans("SHD", "CDS")): rng for card, rng in first.items()}
    assert renamed == pytest.approx(second)


def test_the_tables_are_under_ten_megabytes():
    assert len(resources.files("bot.strategy").joinpath("master.npz").read_bytes()) < 10_000_000
