"""The long random test:  python -m tests.soak --seeds 20 --steps 600"""

import argparse
import asyncio
import json
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pytest

from tests.positions import DATA
from tests.soak.referee import Unfair
from tests.soak.run import soak


async def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    for name, default in (("--first", 1), ("--seeds", 20), ("--steps", 600)):
        parser.add_argument(name, type=int, default=default)
    arguments, used, endings, faults = parser.parse_args(), Counter(), Counter(), 0
    for seed in range(arguments.first, arguments.first + arguments.seeds):
        with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
            try:
                report = await soak(Path(folder), monkeypatch, seed=seed, steps=arguments.steps)
            except Unfair as fault:
                faults += 1
                print(f"Seed {seed}: {fault}", flush=True)
            else:
                used, endings = used + report.used, endings + report.endings
                print(f"Seed {seed}: fair, {dict(report.endings)}", flush=True)
    promised = json.loads((DATA / "interface.json").read_text(encoding="utf-8"))
    unused = {f"/{name}" for name in promised["commands"]} - used.keys()
    print(f"{len(used)} kinds of command and click; games ended by {dict(endings)}")
    print(f"Commands never used: {', '.join(sorted(unused)) or 'none'}. Faults: {faults}")
    return int(faults > 0)


sys.exit(asyncio.run(main()))
