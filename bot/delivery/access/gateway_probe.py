"""Finds out whether clicks can still arrive.

discord.py takes up to a minute to notice a gateway connection that has died without closing. So before
a clock costs anybody anything, we ask for the bot's own member over the gateway, which needs no intent,
and wait for the answer.
"""

import asyncio
import logging

import discord
from aiohttp import ClientError
from cachetools import TTLCache

PROBE_TIMEOUT = 3.0  # seconds
CACHED_FOR = 2.0  # seconds; a connection may send only 120 events a minute

log = logging.getLogger(__name__)


class GatewayProbe:
    def __init__(self) -> None:
        self._alive: TTLCache[int, bool] = TTLCache(maxsize=256, ttl=CACHED_FOR)  # by shard
        self._turn = asyncio.Lock()  # clocks that run out together share one question

    async def is_alive(self, guild: discord.Guild) -> bool:
        """Whether the connection that serves this server answers."""
        async with self._turn:
            if (alive := self._alive.get(guild.shard_id)) is None:
                alive = self._alive[guild.shard_id] = await answers(guild)
                if not alive:
                    log.warning(
                        "Discord's gateway is silent on shard %d, so nobody loses on time", guild.shard_id
                    )
        return alive


async def answers(guild: discord.Guild) -> bool:
    try:
        async with asyncio.timeout(PROBE_TIMEOUT):
            await guild.query_members(user_ids=[guild.me.id], cache=False)
    except (OSError, ClientError, discord.ConnectionClosed):  # a timeout is an OSError
        return False
    return True
