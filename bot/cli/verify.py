"""Check that a finished game's cards came from its published seed."""

import argparse

from bot.cli.records import add_record_arguments, answer_each_record
from bot.rules.record import Record, verify_record

add_arguments = add_record_arguments


def run(arguments: argparse.Namespace) -> int:
    return answer_each_record(
        arguments, as_json=lambda record: {"verified": True, "hash": verify_record(record)}, as_words=_verdict
    )


def _verdict(record: Record) -> str:
    promised = verify_record(record)
    dealer = "" if record["shuffle"]["cut"] else " The rubber, not the cut, chose the first dealer."
    return (
        f"Verified: every card came from the seed whose hash is\n  {promised}\n"
        f"Compare it with the hash that More showed before the game.{dealer}"
    )
