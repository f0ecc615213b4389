"""`python -m tests.support.loopback.child PORT COMMAND...`: `ecarte`, with Discord on loopback."""

import asyncio
import os
import signal
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

DAYS_SKIPPED = "days-skipped"  # a file in the working folder


def point_at(port: int) -> None:
    Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


def skip_days(days: float) -> None:
    """Run the clocks so many days ahead. After a SIGUSR1, a file says how many."""

    def skip_more(*_: object) -> None:
        nonlocal days
        days = float(Path(DAYS_SKIPPED).read_text())
        asyncio.get_running_loop().call_soon_threadsafe(lambda: None)

    signal.signal(signal.SIGUSR1, skip_more)
    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time() + days * 86400, UTC)
    asyncio.BaseEventLoop.time = lambda self: time.monotonic() + days * 86400  # type: ignore[method-assign]


def run() -> int:
    from bot.cli import main

    point_at(int(sys.argv[1]))
    skip_days(float(os.environ.get("DAYS_SKIPPED", "0")))
    return main(sys.argv[2:])


if __name__ == "__main__":
    sys.exit(run())
