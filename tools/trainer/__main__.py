"""Train the master by self-play, or an exploiter against a frozen player, and write its tables."""

import argparse
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from tools.strength.players import NAMES, player_named, tables_named
from tools.trainer.scores import survey
from tools.trainer.training import DEALS_A_ROUND, SHARES, Training

ROUNDS = 10_000
REPORTS = 100
SURVEY_BATCH = 8192
TRAINED_FOR_EACH_SURVEYED = 25  # deals


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.trainer", description=__doc__)
    parser.add_argument("tables", type=Path, help="the file to write; the bot reads bot/strategy/master.npz")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--deals", type=int, default=DEALS_A_ROUND, help="in each round")
    parser.add_argument(
        "--checkpoint", type=Path, help="save the run here as it goes, and resume it from here"
    )
    parser.add_argument("--start", metavar="TABLES", help="go on from these: master, or a file")
    parser.add_argument("--against", nargs="+", default=["itself"], help=f"in turn: itself, {NAMES}")
    parser.add_argument("--jobs", type=int, choices=range(1, SHARES + 1), default=SHARES)
    arguments = parser.parse_args(argv)
    if arguments.seed < 0 or arguments.rounds < 1 or arguments.deals < 100:
        parser.error("give a seed of 0 or more, 1 round or more and 100 deals or more")
    for path in filter(None, (arguments.tables, arguments.checkpoint)):
        if not path.parent.is_dir():
            parser.error(f"there is no folder {path.parent}")

    try:
        tables = tables_named(arguments.start) if arguments.start else None
        opponents = [None if name == "itself" else player_named(name) for name in arguments.against]
    except FileNotFoundError as error:
        parser.error(f"there is no file {error.filename}")
    training = Training(arguments.seed, arguments.rounds, arguments.deals, tables, opponents)
    if arguments.checkpoint and arguments.checkpoint.exists():
        try:
            training.resume(arguments.checkpoint)
        except (ValueError, KeyError, OSError, EOFError, BadZipFile) as error:
            parser.error(f"cannot resume from {arguments.checkpoint}: {error}")
        print(f"Resuming after round {training.done}.")
    start = time.monotonic()
    with ProcessPoolExecutor(SHARES, get_context("spawn")) as pool:
        while training.done < training.rounds:
            training.play_round(pool if arguments.jobs > 1 else None)
            if training.done % max(training.rounds // REPORTS, 1) == 0:
                if arguments.checkpoint:
                    training.save(arguments.checkpoint)
                print(
                    f"Round {training.done} of {training.rounds}, {time.monotonic() - start:.0f} s",
                    flush=True,
                )

    print("Surveying the winning chances.", flush=True)
    batches = [SURVEY_BATCH] * (
        training.rounds * training.deals // TRAINED_FOR_EACH_SURVEYED // SURVEY_BATCH + 1
    )
    master = survey(training.master(), training.tally, batches, np.random.default_rng([arguments.seed, 2]))
    with arguments.tables.open("wb") as file:
        master.write(file)
    print(f"Wrote {arguments.tables} after {time.monotonic() - start:.0f} s.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
