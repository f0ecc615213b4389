"""`python -m tests.demo.child demo ...`: the demo, made quicker and steadier for a test in a browser.

The two weeks of games behind it are half of its start, and are played only with `--history`.
With `--stacked`, whoever challenges wins in two deals.
"""

import argparse
import logging
import math
import sys

from bot.cli import main
from bot.demo import members
from bot.rules.shuffle import Shuffle
from tests.positions import layout


async def no_history(*_):
    pass


def stack():
    cut = Shuffle.cut
    Shuffle.cut = lambda shuffle: cut(shuffle)._replace(dealer=1)
    Shuffle.layout = lambda *_: layout("KS QS JS AS TS", "7D 8D 9D 7C 8C", "7S", "9S 9C")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    for flag in ("--history", "--stacked"):
        parser.add_argument(flag, action="store_true")
    own, others = parser.parse_known_args()
    if not own.history:
        members.SimulatedMembers.play_history = no_history
    if own.stacked:
        stack()
    members.OPEN_SEAT_LEFT_FOR = math.inf  # so that a slow browser still gets the seat
    # On a busy machine, asyncio races with itself to reap the process in which SimCord reads pictures.
    logging.getLogger("asyncio").addFilter(lambda record: "Unknown child process" not in record.getMessage())
    sys.exit(main(others))
