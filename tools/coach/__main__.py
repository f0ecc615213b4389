"""Measure the coach. The exit status is 1 if a target is missed."""

import argparse
import sys

from bot.rules.ruleset import Code, Rules
from tools.coach import calibration, costs, daily, league, truth, weakness

PARTS = ("league", "luck", "calibration", "reasons", "daily", "weakness", "costs")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.coach", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="one part of it")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--rounds", type=int, default=20, help="games for each player of the league")
    parser.add_argument("--games", type=int, default=1000, help="the master's own games, for the calibration")
    parser.add_argument(
        "--rules", choices=list(Code), type=Code, default=Code.CLUB, help="for the calibration"
    )
    parser.add_argument("--weeks", type=int, default=5, help="of the daily deals")
    parser.add_argument("--jobs", type=int, default=2, help="processes")
    arguments = parser.parse_args()
    parts = {
        "league": lambda: league.figures(
            league.play_league(arguments.seed, arguments.rounds, arguments.jobs)
        ),
        "luck": lambda: league.luck_figures(arguments.seed, 10 * arguments.rounds, arguments.jobs),
        "calibration": lambda: calibration.figures(arguments.seed, arguments.games, Rules(arguments.rules)),
        "reasons": lambda: truth.figures(arguments.seed),
        "daily": lambda: daily.figures(arguments.seed, arguments.weeks, arguments.jobs),
        "weakness": lambda: weakness.figures(arguments.seed, arguments.jobs),
        "costs": lambda: costs.figures(arguments.seed),
    }
    missed = False
    for part in [arguments.only] if arguments.only else PARTS:
        for figure in parts[part]():
            print(figure, flush=True)
            missed |= figure.met is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
