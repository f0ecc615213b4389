"""`ecarte replay` and `ecarte verify`."""

import codecs
import io
import json
import re

import pytest

from bot.cli import main
from bot.rules.record import read_record, write_record
from bot.rules.ruleset import PARLOUR
from bot.rules.shuffle import Shuffle, seed_hash
from tests.positions import position, published_deals, random_game

GAME = position(
    "TS KH TD 7D 9C",
    "QS JS AS AD 8H",
    "KS",
    "propose, accept, discard TD 7D 9C, discard AD 8H, stand, KH, 8S",
    top="KD 7S 7H 9S 8S",
)
LINE = json.dumps(write_record(GAME))
INDENTED = json.dumps(json.loads(LINE), indent=2)
ANSWER = {"score": [0, 1], "winner": None, "value": None, "turn": 1, "legal": ["QS", "JS", "AS", "9S"]}


@pytest.fixture
def ecarte(tmp_path, capsys):
    def run(content, *options, command="replay"):
        path = tmp_path / "games.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main([command, str(path), *options])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()] if options else out + err

    return run


def changed(**fields):
    record = json.loads(LINE)
    for key, value in fields.items():
        of_a_deal = key in ("hands", "turn_up", "stock", "actions", "reshuffles", "ahead")
        (record["deals"][0] if of_a_deal else record)[key] = value
    return json.dumps(record)


@pytest.mark.parametrize(
    "content",
    [
        LINE,
        codecs.BOM_UTF8 + LINE.encode() + b"\r\n\r\n",
        INDENTED.replace("\n", "\r\n"),
        LINE.encode("utf-16"),
        LINE.encode("utf-16-be"),
        LINE.lower(),
        re.sub(r"\bT([SHDC])\b", r"10\1", LINE),
        LINE.replace("discard TD 7D 9C", "Discard  9C TD 7D").replace('"KH"', '"K♥"'),
        changed(players=["é", "b"], note="kept by hand"),
    ],
    ids=["clean", "bom", "indented", "utf-16", "utf-16-be", "lower case", "tens", "loose", "other keys"],
)
def test_a_record_is_read_however_it_was_saved(ecarte, content):
    assert ecarte(content, "--json") == (0, [ANSWER])


def test_every_published_deal_replays_to_its_score(ecarte):
    deals = published_deals().values()
    status, answers = ecarte("\n".join(json.dumps(write_record(game)) for game, _ in deals), "--json")
    assert (status, len(answers)) == (0, 11)
    assert [(tuple(answer["score"]), answer["turn"], answer["legal"]) for answer in answers] == [
        (score, None, []) for _, score in deals
    ]


def test_a_forfeit_decides_the_winner_and_the_value(ecarte):
    _, (answer,) = ecarte(changed(ended={"by": "timeout", "loser": 1}), "--json")
    assert answer == {"score": [0, 1], "winner": 0, "value": 2, "turn": None, "legal": []}


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (changed(actions=["stand", "TS", "AD"]), r"deal 1, action 3 \('AD'\): .*follow suit \(rule 9\)"),
        (changed(actions=["accept"]), r"deal 1, action 1 .*\(rule 5\)"),
        (changed(actions=["stand", "2S"]), "action 2 .*neither an action nor"),
        (changed(actions=[7]), "must be a string"),
        (changed(turn_up="TS"), r"deal 1: TS is dealt twice.*\(rule 1\)"),
        (changed(stock=["KD"]), "21 cards, not 1"),
        (changed(hands=[[], [], []]), "two hands"),
        (changed(reshuffles=[["KS"]]), "never needed"),
        (changed(format=2), "format 2 is unknown"),
        (changed(rules="poker"), '"club" or "parlour"'),
        (changed(dealer=True), "whole number"),
        (changed(score=[5, 0]), "from 0 to 4"),
        (changed(score=[0, 4]), r"action 1 .*already over \(rule 12\)"),
        (changed(options={"target": 6}), "5, 7 or 11"),
        (changed(deals=[]), "at least one deal"),
        (changed(deals=json.loads(LINE)["deals"] * 2), "deal 2: the deal before is unfinished"),
        (changed(ended={"by": "boredom", "loser": 0}), '"resignation" or "timeout"'),
        (changed(note="x" * 1_000_001), "over 1 MB"),
        ("[" * 100_000, "nested too deeply"),
        (changed(note=json.loads("[" * 50 + "]" * 50)), "nested too deeply"),
        ('{"format": ' + "1" * 5000 + "}", "number too long"),
        (LINE[:80], "not valid JSON"),
        ("[1]", "must be a JSON object"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_record_is_named_and_the_others_are_still_answered(ecarte, content, said):
    status, (before, bad, after) = ecarte(f"{LINE}\n{content}\n{LINE}\n", "--json")
    assert (status, before, after) == (1, ANSWER, ANSWER)
    assert re.search(said, bad["error"])


def test_a_missing_reshuffle_is_named(ecarte):
    record = write_record(next(game for game in random_game(3, PARLOUR, eager=True) if game.deal.reshuffles))
    del record["deals"][0]["reshuffles"]
    assert "lists no new one" in ecarte(json.dumps(record), "--json")[1][0]["error"]


def test_an_empty_or_missing_file_is_one_clear_line(ecarte, tmp_path, capsys):
    assert ecarte(" \n") == (1, "Record 1: the file holds no record\n")
    assert main(["replay", str(tmp_path / "none.json")]) == 1
    assert "cannot read" in capsys.readouterr().err


def test_a_game_is_told_in_words_from_standard_input(monkeypatch, capsys):
    game, _ = published_deals()["the hidden king 1"]
    content = json.dumps(write_record(game, players=("Ada", "Bea\x1b[2J")))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content.encode())))
    assert main(["replay", "-"]) == 0
    story = capsys.readouterr().out
    assert "takes 3 tricks and scores 2, as Ada stood." in story
    assert "wins a single" in story
    assert "\x1b" not in story


def test_verify_prints_the_hash_to_compare_and_fails_on_a_record_without_proof(ecarte):
    *_, game = random_game(3)
    status, said = ecarte(json.dumps(write_record(game, Shuffle("seed 3", "1"))), command="verify")
    assert status == 0
    assert seed_hash("seed 3") in said
    assert ecarte(LINE, command="verify")[0] == 1


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("2026-01-01 INFO something happened here\n" * 5000, "not valid JSON at line 1, column 5"),
        (INDENTED.replace('"club",', '"club"'), "not valid JSON at line 4, column 3"),
        (f"{INDENTED}\n{INDENTED}", "several records need one line each"),
        (LINE + LINE, "several records need one line each"),
        ('{"deals":[' + "{},\n" * 300_000 + "{}]\n}", "over 1 MB"),
    ],
    ids=["a log", "a missing comma", "two indented", "two on a line", "large"],
)
def test_a_file_that_is_not_a_record_on_each_line_gets_one_answer(ecarte, content, said):
    status, (answer,) = ecarte(content, "--json")
    assert (status, said in answer["error"]) == (1, True)


def test_an_error_names_its_line_in_the_file(ecarte):
    _, (_, bad) = ecarte(f"{LINE}\r\n\r\n{{ bad\r\n", "--json")
    assert "line 3, column 3" in bad["error"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_into_a_file_is_read(ecarte, encoding):
    named = json.dumps(json.loads(LINE) | {"players": ["Zoé", "Bea"]}, ensure_ascii=False)
    status, story = ecarte(f"{changed(note='x' * 900_000)}\n{named}".encode(encoding))
    assert (status, "Zoé holds" in story) == (0, True)


def test_a_file_or_a_pipe_over_the_limit_is_refused(ecarte, monkeypatch, capsys):
    monkeypatch.setattr("bot.cli.records.MAX_FILE_SIZE", 100)
    assert ecarte(LINE) == (1, "Record 1: the file is over 64 MB; split it\n")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(LINE.encode())))
    assert main(["replay", "-"]) == 1
    assert "over 64 MB" in capsys.readouterr().err


def test_moves_made_ahead_survive_a_record_are_told_as_such_and_verify(ecarte):
    *_, game = random_game(1)
    game = game.made_ahead(len(game.deals[0].moves) - 4, game.move_number - 3)
    record = write_record(game, Shuffle("seed 1", "1"))
    assert ["ahead" in deal for deal in record["deals"]] == [True, *[False] * (len(game.deals) - 2), True]
    assert read_record(json.loads(json.dumps(record))) == game
    assert ecarte(json.dumps(record), command="verify")[0] == 0
    told = ecarte(changed(ahead=[6, 6]))[1]
    assert (told.count("ahead"), "plays 8S (played ahead). Trick 1" in told) == (1, True)
    assert ecarte(changed(ahead=None), "--json") == (0, [ANSWER])


@pytest.mark.parametrize("place", [7, -1, "5", 5.5, True, None, [5]])
def test_a_move_made_ahead_must_be_one_of_the_actions(ecarte, place):
    cause = f'"ahead" lists {json.dumps(place)}, which is not the place of one of the 7 "actions"'
    assert ecarte(changed(ahead=[5, place]), "--json") == (
        1,
        [{"error": f"deal 1: {cause}, counting from 0"}],
    )


def test_moves_made_ahead_must_be_a_list(ecarte):
    assert ecarte(changed(ahead=5), "--json") == (1, [{"error": 'deal 1: "ahead" must be a list'}])
