"""Who can see a channel."""

from collections.abc import AsyncIterator, Callable, Iterable
from typing import TypeVar

import discord
from cachetools import LRUCache

from bot.delivery.failures import CallFailed, FailureKind
from bot.delivery.transport import Transport

T = TypeVar("T")


class Visibility:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._threads: LRUCache[int, discord.Thread | None] = LRUCache(5000)  # None: deleted

    async def sees(
        self, viewer: discord.Member | discord.Role, channel_id: int, *, if_gone: bool = False
    ) -> bool | None:
        """None if Discord would not say, as for a private thread that the bot itself is not in."""
        try:
            channel, thread = viewer.guild.get_channel(channel_id), None
            if channel is None and (thread := await self._thread(viewer.guild, channel_id)):
                channel = viewer.guild.get_channel(thread.parent_id)
            if channel is None:
                return if_gone
            permissions = channel.permissions_for(viewer)
            if (
                not (thread and thread.is_private() and permissions.view_channel)
                or permissions.manage_threads
            ):
                return permissions.view_channel
            # A private thread is seen by its members, which `permissions_for` does not check.
            return isinstance(viewer, discord.Member) and bool(
                await self._transport.attempt(lambda: thread.fetch_member(viewer.id))
            )
        except CallFailed as failure:
            if failure.kind.retryable:
                raise
            return None if failure.kind in (FailureKind.NO_ACCESS, FailureKind.FORBIDDEN) else False

    async def visible(
        self,
        member: discord.Member,
        items: Iterable[T],
        channel_of: Callable[[T], int],
        *,
        if_gone: bool = False,
    ) -> AsyncIterator[T]:
        """Those items whose channel the member can see, asking once for each channel."""
        known: dict[int, bool | None] = {}
        for item in items:
            if (channel_id := channel_of(item)) not in known:
                known[channel_id] = await self.sees(member, channel_id, if_gone=if_gone)
            if known[channel_id]:
                yield item

    async def member(self, guild: discord.Guild, user_id: int) -> discord.Member | None:
        """None if they have left the server."""
        try:
            found = await self._transport.attempt(lambda: guild.fetch_member(user_id))
        except CallFailed as failure:
            if failure.kind.retryable:
                raise
            return None
        return found

    async def _thread(self, guild: discord.Guild, channel_id: int) -> discord.Thread | None:
        thread = guild.get_thread(channel_id)
        if thread is None and channel_id not in self._threads:  # an archived thread is not in the cache
            try:
                fetched = await self._transport.attempt(lambda: guild.fetch_channel(channel_id))
            except CallFailed as failure:
                if failure.kind is not FailureKind.CHANNEL_GONE:
                    raise
                fetched = None
            self._threads[channel_id] = fetched if isinstance(fetched, discord.Thread) else None
        return thread or self._threads[channel_id]
