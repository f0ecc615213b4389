"""Tell a recorded game in words."""

import argparse
from collections.abc import Iterator

from bot.cli.records import add_record_arguments, answer_each_record, printable_names
from bot.rules.actions import Call, Discard
from bot.rules.cards import Card
from bot.rules.deal import Deal, Phase
from bot.rules.game import Ending, Game
from bot.rules.record import Record, positions, read_record
from bot.rules.scoring import VOLE
from bot.rules.seats import SEATS, BySeat, other
from bot.rules.tricks import count_tricks

add_arguments = add_record_arguments

_CALLS = {
    Call.STAND: "stands",
    Call.PROPOSE: "proposes",
    Call.ACCEPT: "accepts",
    Call.REFUSE: "refuses",
    Call.KING: "declares the king and scores 1",
    Call.READY: "is ready",
}
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_VALUES = {1: "single", 2: "double", 3: "treble"}
_ENDINGS = {Ending.POINTS: "", Ending.RESIGNATION: " by resignation", Ending.TIMEOUT: " on time"}


def run(arguments: argparse.Namespace) -> int:
    return answer_each_record(arguments, as_json=_summary, as_words=lambda record: "\n".join(_story(record)))


def _summary(record: Record) -> Record:
    game = read_record(record)
    return {
        "score": game.score,
        "winner": game.outcome.winner if game.outcome else None,
        "value": game.outcome.value if game.outcome else None,
        "turn": game.turn,
        "legal": [str(action) for action in game.legal()],
    }


def _story(record: Record) -> Iterator[str]:
    games = list(positions(record))
    names, last = printable_names(record), games[-1]
    trumping = ", trumping optional" if last.rules.trumping_optional else ""
    rules = f"{last.rules.code.capitalize()} rules{trumping}, game to {last.rules.target}"
    yield f"{rules}. {_score(names, last.opening_score)}"
    for game in games:
        if game.outcome and game.outcome.by is not Ending.POINTS:
            break
        yield from _last_move(game, names) if game.deal.moves else _dealing(game, names)
    if last.outcome:
        winner, value, by = last.outcome
        yield f"\n{names[winner]} wins a {_VALUES[value]}{_ENDINGS[by]}. {_score(names, last.score)}\n"
    elif last.turn is None:
        yield "\nThe game goes on with another deal.\n"
    else:
        legal = ", ".join(map(str, last.legal()))
        yield f"\n{_score(names, last.score)} {names[last.turn]} to move: {legal}.\n"


def _score(names: BySeat[str], score: BySeat[int]) -> str:
    return f"Score: {names[0]} {score[0]}, {names[1]} {score[1]}."


def _dealing(game: Game, names: BySeat[str]) -> Iterator[str]:
    deal = game.deal
    dealer = names[deal.dealer]
    trumps = f"{_SUITS[deal.trump]} are trumps"
    yield f"\nDeal {len(game.deals)}. {dealer} deals and turns up {deal.layout.turn_up}: {trumps}."
    for seat in SEATS:
        yield f"  {names[seat]} holds {' '.join(deal.hands[seat])}."
    if deal.king is not None:
        yield f"  {dealer} scores 1 for turning up the king."


def _last_move(game: Game, names: BySeat[str]) -> Iterator[str]:
    deal = game.deal
    seat, action, drawn = deal.moves[-1]
    ahead = " (played ahead)" if len(deal.moves) - 1 in deal.ahead else ""
    if isinstance(action, Discard):
        swap = f"discards {' '.join(action.cards)} and draws {' '.join(drawn)}" if drawn else "keeps all five"
        yield f"  {names[seat]} {swap}{ahead}."
    elif not isinstance(action, Card):
        yield f"  {names[seat]} {_CALLS[action]}{ahead}."
    elif deal.lead:
        yield f"  {names[seat]} leads {action}{ahead}."
    else:
        taker = names[deal.tricks[-1].winner]
        yield f"  {names[seat]} plays {action}{ahead}. Trick {len(deal.tricks)} goes to {taker}."
    if deal.phase is Phase.OVER:
        yield f"  {_scoring(deal, names)} {_score(names, game.score)}"


def _scoring(deal: Deal, names: BySeat[str]) -> str:
    tricks = count_tricks(deal.tricks)
    winner = max(SEATS, key=tricks.__getitem__)
    if tricks[winner] == VOLE:
        return f"{names[winner]} makes the vole and scores 2."
    took = f"{names[winner]} takes {tricks[winner]} tricks and scores"
    if deal.liable == other(winner):
        return f"{took} 2, as {names[other(winner)]} {'refused' if deal.liable == deal.dealer else 'stood'}."
    return f"{took} 1."
