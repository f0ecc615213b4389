"""Give the master's choice for the player to move in a recorded game."""

import argparse

from bot.cli.records import add_record_arguments, answer_each_record
from bot.rules.record import BadRecord, Record, read_record
from bot.rules.views import seat_view

add_arguments = add_record_arguments


def run(arguments: argparse.Namespace) -> int:
    return answer_each_record(
        arguments, as_json=lambda record: {"policy": _advice(record)}, as_words=_in_words
    )


def _advice(record: Record) -> dict[str, float]:
    """The chance of each action, the likeliest first."""
    from bot.strategy.players import Level, policy  # numpy takes a tenth of a second to load

    game = read_record(record)
    if game.turn is None:
        raise BadRecord(f"the {'game' if game.outcome else 'last deal'} is over, so nobody is to move")
    chances = policy(seat_view(game, game.turn), Level.MASTER)
    return {str(action): chance for action, chance in sorted(chances.items(), key=lambda item: -item[1])}


def _in_words(record: Record) -> str:
    return ", ".join(f"{action} {chance:.0%}" for action, chance in _advice(record).items())
