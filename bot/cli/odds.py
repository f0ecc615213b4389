"""Say whether to stand or propose on a hand, with its chance of the point and its classical count."""

import argparse
import json
import sys

from bot.typed.cards import BadHand, read_hand

_PROBLEMS = {
    "unknown-card": "{!r} is not one of the 32 cards: write rank (K Q J A 10 9 8 7) then suit (S H D C)",
    "ambiguous": "{!r} is ambiguous in French: write co for cœur, ca for carreau or t for trèfle",
    "duplicate": "{} is given twice, but the pack has each card once",
    "hand-size": "a hand has five cards, not {}",
    "turn-up": "give one card as the turn-up, as in --turn-up TH",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("hand", metavar="HAND", nargs="+", help='the non-dealer\'s cards: "7H KC QC JC 7S"')
    parser.add_argument("--turn-up", metavar="CARD", default="", help="the card that sets trumps")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def run(arguments: argparse.Namespace) -> int:
    from bot.strategy.coach.odds import odds  # numpy takes a tenth of a second to load

    try:
        found = odds(*read_hand(" ".join(arguments.hand), arguments.turn_up))
    except BadHand as bad:
        problem = _PROBLEMS[bad.problem].format(bad.detail)
        if arguments.json:
            print(json.dumps({"error": problem}))
        else:
            print(f"ecarte odds: {problem}", file=sys.stderr)
        return 1
    wins, out_of = found.classical
    if arguments.json:
        answer = {
            "hand": found.hand,
            "turn_up": found.turn_up,
            "advice": found.advice,
            "close": found.close,
            "winning_chance": {"stand": round(found.standing, 3), "propose": round(found.proposing, 3)},
            "point_chance": round(found.point, 3),
            "open_wins": wins,
            "out_of": out_of,
        }
        print(json.dumps(answer))
        return 0
    close = ", though it is too close to call" if found.close else ""
    print(f"{' '.join(found.hand)} with {found.turn_up} turned up: {found.advice}{close}.")
    print(f"Chance of winning the game: {found.standing:.1%} standing, {found.proposing:.1%} proposing.")
    print(f"Chance of the point if you stand: {found.point:.0%}.")
    print(
        f"With open cards it takes three tricks against {wins:,} of {out_of:,} hands ({wins / out_of:.1%})."
    )
    print("For the non-dealer in the first deal, under club rules, against the master.")
    return 0
