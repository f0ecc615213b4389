"""Whether clicks can still arrive.

discord.py takes up to a minute to notice a gateway connection that has died without closing. So before
a clock costs anybody anything, we send a heartbeat of our own and wait for Discord to acknowledge it.
"""

import asyncio
import logging
import time

import discord
from aiohttp import ClientError
from cachetools import TTLCache
from discord.gateway import DiscordWebSocket

PATIENCE = 3.0
FRESH = 2.0  # seconds for which a finding stands; a connection may send 120 events a minute

log = logging.getLogger(__name__)


class Pulse:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._found: TTLCache[int, bool] = TTLCache(maxsize=256, ttl=FRESH)

    async def beats(self, shard_id: int) -> bool:
        if (alive := self._found.get(shard_id)) is None:
            socket = self._client._get_websocket(shard_id=shard_id)
            # SimCord's gateway is no connection, and has no heartbeat.
            alive = not isinstance(socket, DiscordWebSocket) or await _acknowledges(socket)
            self._found[shard_id] = alive
            if not alive:
                log.warning("Discord's gateway is silent on shard %d, so its clocks cost nobody", shard_id)
        return alive


async def _acknowledges(socket: DiscordWebSocket) -> bool:
    heart, asked = socket._keep_alive, time.perf_counter()
    if heart is None:
        return False
    try:
        async with asyncio.timeout(PATIENCE):
            await socket.send_heartbeat(heart.beat())
            while heart._last_ack < asked:  # noqa: ASYNC110  (discord.py has no event for it)
                await asyncio.sleep(0.02)
    except (OSError, ClientError, discord.ConnectionClosed):  # a timeout is an OSError
        return False
    return True
