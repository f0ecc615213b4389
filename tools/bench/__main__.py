"""Measure the bot over loopback, and print the table of docs/performance.md. Needs Linux."""

import argparse
import asyncio
import os
import platform
import re
import sqlite3
import sys
import tempfile
import time
from pathlib import Path

import discord

from tools.bench import commands, cpu, friendly, load, program, queries, spectators, start, uploads

SECTIONS = {
    "cpu": cpu.measure,
    "friendly": friendly.measure,
    "uploads": uploads.measure,
    "load": load.measure,
    "memory": load.measure_memory,
    "spectators": spectators.measure,
    "start": start.measure,
    "commands": commands.measure,
    "program": program.measure,
    "queries": queries.measure,
}


def _machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, "
        f"discord.py {discord.__version__}; load average {os.getloadavg()[0]:.1f} at the start"
    )


async def _run(names: list[str], within: Path | None) -> bool:
    print(f"{_machine()}\n\n| Measure | Result | At most |\n|---|---|---|", flush=True)
    began, missed = time.monotonic(), False
    for name in names:
        with tempfile.TemporaryDirectory(dir=within) as folder:
            async for figure in SECTIONS[name](Path(folder)):
                print(figure, flush=True)
                missed |= figure.missed
    print(f"\nThe run took {time.monotonic() - began:.0f} s.")
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)}")
    parser.add_argument(
        "--folder", type=Path, help="for the databases, 1 GB; give one on a disk if /tmp is in memory"
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}: choose from {', '.join(SECTIONS)}")
    folder = arguments.folder.resolve() if arguments.folder else None
    return asyncio.run(_run(arguments.sections or list(SECTIONS), folder))


if __name__ == "__main__":
    sys.exit(main())
