"""Asks Discord, afresh, the questions on which a forfeit or an erasure depends."""

import discord
from cachetools import TTLCache

from bot.delivery.access import servers
from bot.delivery.access.gateway_probe import CACHED_FOR, GatewayProbe
from bot.delivery.transport.failures import CallFailed, FailureKind
from bot.delivery.transport.transport import Transport
from bot.model.happenings import Obstacle
from bot.model.owed import Reach

QUESTION_TIMEOUT = 5.0  # seconds


class Availability:
    def __init__(self, transport: Transport) -> None:
        self._transport, self._gateway = transport, GatewayProbe()
        # A failure is remembered, so that clocks which run out together do not each wait for a timeout.
        self._failing: TTLCache[None, bool] = TTLCache(1, CACHED_FOR, transport.tasks.now)

    async def obstacle(self, guild_id: int, channel_id: int, user_id: int | None) -> Obstacle:
        """What, if anything, keeps a member from acting in a channel; or anybody, with no `user_id`."""
        guild = servers.available(self._transport.client, guild_id)
        if guild is None or self._failing or not await self._gateway.is_alive(guild):
            return Obstacle(outage=True)
        try:
            if await self._is_closed(guild, channel_id):
                return Obstacle(no_channel=True)
            member = await self._transport.attempt(
                lambda: guild.fetch_member(user_id or guild.me.id), seconds=QUESTION_TIMEOUT
            )
        except CallFailed as failure:
            if failure.kind.retryable:
                self._failing[None] = True
            return Obstacle(outage=failure.kind.retryable)  # leaving the server is no excuse
        return Obstacle(timed_out_until=member.timed_out_until.timestamp() if member.timed_out_until else 0)

    async def _is_closed(self, guild: discord.Guild, channel_id: int) -> bool:
        """Whether a channel is deleted, or is a locked thread, where no button works."""
        channel: object = guild.get_channel_or_thread(channel_id)
        try:  # an archived thread is not in the cache
            channel = channel or await self._transport.attempt(
                lambda: guild.fetch_channel(channel_id), seconds=QUESTION_TIMEOUT
            )
        except CallFailed as failure:
            if failure.kind.retryable:
                raise
            return failure.kind is FailureKind.CHANNEL_GONE
        return isinstance(channel, discord.Thread) and channel.locked

    async def is_out(self, guild_id: int) -> bool | None:
        """Whether the bot is not a member of a server. None if Discord does not say."""
        client = self._transport.client
        if servers.reach(client, guild_id) is not Reach.GONE:
            return False
        try:
            await self._transport.attempt(lambda: client.fetch_guild(guild_id, with_counts=False))
        except CallFailed as failure:
            return True if failure.kind in (FailureKind.CHANNEL_GONE, FailureKind.NO_ACCESS) else None
        return False
