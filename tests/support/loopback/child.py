"""`python -m tests.support.loopback.child PORT COMMAND...`: `ecarte`, with Discord on loopback."""

import sys

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def point_at(port: int) -> None:
    Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


if __name__ == "__main__":
    from bot.cli import main

    point_at(int(sys.argv[1]))
    sys.exit(main(sys.argv[2:]))
