import io
import json
import random

import pytest

from bot.cli import main
from bot.rules.actions import Call
from bot.rules.cards import Card
from bot.rules.game import Ending
from bot.rules.record import write_record
from bot.rules.ruleset import PARLOUR, Rules
from bot.rules.views import seat_view
from bot.strategy.coach.choices import Choice
from bot.strategy.coach.hints import hint
from bot.strategy.coach.review import moves_ahead, read_review, review, write_review
from tests.delivery.test_secrets import redealt
from tests.positions import position, published_deals, random_game

WEAK_STAND = "7D 8D 9H 7C 8C", "QS JS AS KH QH", "7S", "stand"


def test_standing_on_nothing_is_a_mistake_and_the_better_choice_is_named():
    reviewed = review(position(*WEAK_STAND))
    (mistake,) = reviewed.costliest()
    assert (mistake.seat, mistake.played, mistake.best) == (0, Call.STAND, Call.PROPOSE)
    assert 0.08 < mistake.loss < 0.3
    assert reviewed.marks(0).accuracy < 20
    assert reviewed.marks(1).accuracy is None


def test_a_decision_is_judged_the_same_whatever_the_opponent_held_and_only_luck_differs():
    game = position("QS 7S 9H KH 7C", "KS JS AS KC KD", "8S", "propose, refuse, 7C")
    first, second = review(game), review(redealt(game, 0, random.Random(1)))
    assert [each for each in first.decisions if each.seat == 0] == [
        each for each in second.decisions if each.seat == 0
    ]
    assert first.marks(0).decisions > 0
    assert first.chances == second.chances
    assert first.luck[0] < second.luck[0] - 0.05


def test_a_difference_inside_the_error_is_no_mistake():
    assert not Choice((Call.STAND,), 0.4, loss=0.03, error=0.02).is_mistake
    assert Choice((Call.STAND,), 0.4, loss=0.03, error=0.005).is_mistake


def test_whoever_follows_the_hints_makes_no_mistake():
    game = position("QS 8H 7D 9C JC", "AS 9S QH 7H KC", "7S", top="8S KD TD 9H QD")
    while game.turn is not None and Call.KING not in game.legal():
        game = game.after(hint(seat_view(game, game.turn)).best)
    reviewed = review(game)
    assert [reviewed.marks(seat).accuracy for seat in (0, 1)] == [100, 100]


def test_hiding_the_king_is_a_mistake_only_where_its_point_counts():
    cards = "QS JS KC QC AC", "KS AS AH QD 7C", "8S", "stand, KC, 7C"
    assert [each.best for each in review(position(*cards)).mistakes(1)] == [Call.KING]
    assert review(position(*cards, score=(4, 3))).mistakes(1) == []


def test_a_good_draw_is_luck_and_not_skill():
    cards = "QS 8H 7D 9C 8C", "AS 9S QH 7H 7C", "7S", "propose, accept, discard 8C 9C 7D 8H"
    good, bad = (review(position(*cards, top=top)) for top in ("KS JS KH KD", "8D 9D 9H TC"))
    assert good.decisions == bad.decisions
    assert good.luck[0] > bad.luck[0] + 0.2
    assert good.luck[1] == -good.luck[0]


def test_a_review_survives_storage_and_its_plot_ends_with_the_result():
    game, _ = published_deals()["the hidden king 1"]
    reviewed = review(game)
    assert read_review(json.loads(json.dumps(write_review(reviewed)))) == reviewed
    assert (len(reviewed.chances), reviewed.chances[-1]) == (game.move_number + 1, 0)


@pytest.fixture
def run_review(monkeypatch, capsys):
    def run(*games, options=()):
        text = "\n".join(json.dumps(write_record(game, players=("ada", "bea"))) for game in games)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(["review", "-", *options]), capsys.readouterr().out

    return run


def test_the_program_tells_a_review_in_words_and_labels_hindsight(run_review):
    status, told = run_review(position(*WEAK_STAND).forfeited(0, Ending.RESIGNATION))
    assert status == 0
    assert "ada, holding 7D 8D 9H 7C 8C, chose stand. Better: propose." in told
    assert "bea: no decision to judge; luck, in hindsight, +" in told


def test_the_program_says_that_house_options_get_no_review_and_reviews_parlour_rules(run_review):
    status, told = run_review(
        position(*WEAK_STAND, rules=Rules(target=7)), position(*WEAK_STAND, rules=PARLOUR), options=["--json"]
    )
    refused, reviewed = map(json.loads, told.splitlines())
    assert (status, refused) == (1, {"error": "reviews are for games without house options"})
    assert (reviewed["costliest"][0]["best"], reviewed["accuracy"][1]) == ("propose", None)


BAD_LEAD = "KS QS KH QH 7D", "AS 9S 8H 9D 7C", "7S", "propose, refuse, king, 7D, 9D"


def test_a_move_made_ahead_earns_no_mark_and_its_cost_is_neither_a_mistake_nor_luck():
    game = position(*BAD_LEAD)
    in_turn, ahead = review(game), review(game.made_ahead(2, 3))
    (mistake,) = in_turn.mistakes(0)
    assert (mistake.played, ahead.ahead[-1]) == ("7D", mistake)
    assert (ahead.mistakes(0), ahead.mistake_at(3), ahead.marks(0).accuracy) == ([], None, 100)
    assert sorted(ahead.decisions + ahead.ahead) == list(in_turn.decisions)
    assert (ahead.luck, ahead.chances) == (in_turn.luck, in_turn.chances)
    assert read_review(json.loads(json.dumps(write_review(ahead)))) == ahead


def test_moves_made_ahead_are_found_in_every_deal():
    *_, game = random_game(1)
    numbers = [number for number, move in enumerate(game.moves) if isinstance(move.action, Card)][::3]
    found = moves_ahead(game.made_ahead(*numbers))
    assert [(move.view.public.move_number, move.view.seat, move.action) for move in found] == [
        (number, *game.moves[number][:2]) for number in numbers
    ]
    assert len(found[-1].view.public.deals) > 2


def test_a_review_that_was_stored_without_moves_made_ahead_opens():
    stored = {
        "decisions": [[0, 0, "stand", "propose", 0.4, 0.09]],
        "luck": [0.1, -0.1],
        "chances": [0.5, 0.4],
    }
    assert (read_review(stored).marks(0).accuracy, read_review(stored).ahead) == (pytest.approx(10), ())


def test_the_program_lists_the_moves_made_ahead_apart_from_the_decisions(run_review):
    game = position(*BAD_LEAD).made_ahead(3, 4)
    told, summary = run_review(game)[1], json.loads(run_review(game, options=["--json"])[1])
    lead, reply = summary["ahead"]
    assert (lead["action"], lead["seat"], lead["played"], reply["loss"]) == (4, 0, "7D", 0)
    assert [each["played"] for each in summary["decisions"] if each["seat"] == 0] == ["propose", "king"]
    assert f"action 4: 7D for ada. It cost {100 * lead['loss']:.1f} points" in told
    assert "action 5: 9D for bea.\n" in told
