import io
import json

import pytest

from bot.cli import main
from bot.rules.record import write_record
from tests.positions import position, random_game

HIDDEN_KING = "QS JS KC QC AC", "KS AS AH QD 7C", "8S"


@pytest.fixture
def advise(monkeypatch, capsys):
    def run(*records, options=("--json",)):
        text = "\n".join(
            record if isinstance(record, str) else json.dumps(write_record(record)) for record in records
        )
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(["advise", "-", *options]), capsys.readouterr().out.splitlines()

    return run


def test_each_record_gets_the_masters_policy_in_the_records_own_notation(advise):
    hiding = position(*HIDDEN_KING, "stand, KC", score=(4, 3))
    discarding = position("KS 7D 8D 7C 8H", "QS JS AS KH QH", "7S", "propose, accept")
    assert advise(hiding, discarding) == (
        0,
        ['{"policy": {"7C": 1.0}}', '{"policy": {"discard 7D 8D 7C 8H": 1.0}}'],
    )


def test_the_hidden_cards_do_not_change_the_advice(advise):
    games = (
        position("7S 8S KH JD 9D", hidden, "TS", "stand") for hidden in ("QS JS AS KC QH", "7D 8D 7H 7C 8C")
    )
    _, (first, second) = advise(*games)
    assert first == second
    assert sum(json.loads(first)["policy"].values()) == pytest.approx(1)


def test_a_bad_or_finished_record_gets_an_error_and_the_rest_are_still_answered(advise):
    *_, finished = random_game(1)
    between_deals = position(
        "QS JS AS KH QH", "7D 8D 9D 7C 8C", "7S", "stand, QS, 7D, JS, 8D, AS, 9D, KH, 7C, QH, 8C"
    )
    status, lines = advise('{"format": 1}', finished, between_deals, position(*HIDDEN_KING))
    answers = list(map(json.loads, lines))
    assert status == 1
    assert [list(answer) for answer in answers] == [["error"], ["error"], ["error"], ["policy"]]
    assert "game is over" in answers[1]["error"]
    assert "last deal is over" in answers[2]["error"]


def test_without_json_the_advice_is_in_words(advise):
    assert advise(position(*HIDDEN_KING, "stand, KC"), options=()) == (0, ["king 100%"])
