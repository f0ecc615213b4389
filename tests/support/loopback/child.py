"""`python -m tests.support.loopback.child PORT COMMAND...`: `ecarte`, with Discord on loopback."""

import asyncio
import os
import signal
import sys
import time
from datetime import UTC, datetime

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def point_at(port: int) -> None:
    Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


def skip_days(days: int) -> None:
    """Run the clocks so many days ahead, and one more at each SIGUSR1."""

    def skip_one(*_: object) -> None:
        nonlocal days
        days += 1
        asyncio.get_running_loop().call_soon_threadsafe(lambda: None)

    signal.signal(signal.SIGUSR1, skip_one)
    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time() + days * 86400, UTC)
    asyncio.BaseEventLoop.time = lambda self: time.monotonic() + days * 86400  # type: ignore[method-assign]


if __name__ == "__main__":
    from bot.cli import main

    point_at(int(sys.argv[1]))
    skip_days(int(os.environ.get("DAYS_SKIPPED", "0")))
    sys.exit(main(sys.argv[2:]))
