"""Who can see a channel.

Discord obfuscates a channel that the bot cannot view, so the cache then says nothing true about who can.
An interaction does, for the channel in which it was made.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from typing import Any, TypeVar

import discord
from cachetools import LRUCache

from bot.delivery.access import servers
from bot.delivery.access.permissions import needed_to_read
from bot.delivery.transport.failures import CallFailed, FailureKind
from bot.delivery.transport.transport import Transport
from bot.model.terms import Player

MAX_LOOKED_UP = 100  # archived threads, for one export
MAX_AT_ONCE, AT_ONCE_WITHIN = 3, 1.5  # threads and seconds, for an answer that cannot be deferred

T = TypeVar("T")


class Visibility:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._threads: LRUCache[int, discord.Thread | None] = LRUCache(5000)  # None: deleted

    async def sees(
        self, viewer: discord.Member | discord.Role, channel_id: int, *, if_gone: bool = False
    ) -> bool | None:
        """None if Discord would not say: the bot cannot view the channel, or is not in the private thread."""
        guild = viewer.guild
        try:
            channel, thread = guild.get_channel(channel_id), None
            if channel is None and (thread := await self._thread(guild, channel_id)):
                channel = guild.get_channel(thread.parent_id)
        except CallFailed as failure:
            return self._unknown(channel_id, failure)
        if channel is None:
            return if_gone
        if not channel.permissions_for(guild.me).view_channel:
            return self._unknown(channel_id, "the bot lacks View Channel")
        return await self._reads(viewer, channel.permissions_for(viewer), thread or channel)

    async def sees_here(self, member: discord.Member, interaction: discord.Interaction[Any]) -> bool | None:
        """Whether a member sees an interaction's channel. An option's member comes with their permissions."""
        if member.resolved_permissions is None:
            return await self.sees(member, interaction.channel_id or 0)
        return await self._reads(member, member.resolved_permissions, interaction.channel)

    async def _reads(
        self, viewer: discord.Member | discord.Role, permissions: discord.Permissions, channel: object
    ) -> bool | None:
        if not all(getattr(permissions, name) for name in needed_to_read(channel)):
            return False
        if not (isinstance(channel, discord.Thread) and channel.is_private()) or permissions.manage_threads:
            return True
        try:  # a private thread is seen by its members, which no permission tells
            return isinstance(viewer, discord.Member) and bool(
                await self._transport.attempt(lambda: channel.fetch_member(viewer.id))
            )
        except CallFailed as failure:
            return self._unknown(channel.id, failure)

    def _unknown(self, channel_id: int, cause: CallFailed | str) -> bool | None:
        if isinstance(cause, CallFailed) and cause.kind not in (FailureKind.NO_ACCESS, FailureKind.FORBIDDEN):
            if cause.kind.retryable:
                raise cause
            return False
        self._transport.fallbacks.note(f"the games of channel {channel_id} are shown only there", cause)
        return None

    async def visible(
        self,
        interaction: discord.Interaction[Any],
        items: Iterable[T],
        channel_of: Callable[[T], int],
        *,
        if_gone: bool = False,
    ) -> AsyncIterator[T]:
        """Those items whose channel the asker can see, asking once for each channel."""
        member = interaction.user
        assert isinstance(member, discord.Member)
        known: dict[int, bool | None] = {interaction.channel_id or 0: True}
        for item in items:
            if (channel_id := channel_of(item)) not in known:
                known[channel_id] = await self.sees(member, channel_id, if_gone=if_gone)
            if known[channel_id]:
                yield item

    async def seen_among(self, member: discord.Member, here: int, channel_ids: Iterable[int]) -> set[int]:
        """The channels that a member sees. Discord is asked about only the first that are not cached."""
        asked, seen = 0, {here}
        for channel_id in channel_ids:
            asked += not (cached := member.guild.get_channel_or_thread(channel_id))
            if (cached or asked <= MAX_LOOKED_UP) and await self.sees(member, channel_id):
                seen.add(channel_id)
        return seen

    async def seen_at_once(self, member: discord.Member, here: int, channel_ids: Iterable[int]) -> set[int]:
        """For autocomplete. Discord is asked about the first few threads together, and the rest are left out.

        An archived thread is remembered, so each letter that is typed brings a few more.
        """

        def needs_a_call(channel_id: int) -> bool:
            known = member.guild.get_channel_or_thread(channel_id) or self._threads.get(channel_id)
            if known is None:
                return channel_id not in self._threads
            return isinstance(known, discord.Thread) and known.is_private()

        async def sees_in_time(channel_id: int) -> bool | None:
            try:
                async with asyncio.timeout(AT_ONCE_WITHIN):
                    return await self.sees(member, channel_id)
            except (CallFailed, TimeoutError):
                return False

        others = [each for each in dict.fromkeys(channel_ids) if each != here]
        asked = list(filter(needs_a_call, others))[:MAX_AT_ONCE]
        seen = {each for each in others if not needs_a_call(each) and await self.sees(member, each)}
        answers = await asyncio.gather(*map(sees_in_time, asked))
        return {here, *seen, *(each for each, sees in zip(asked, answers, strict=True) if sees)}

    async def can_play(self, guild_id: int, user_id: int, channel_id: int) -> bool | None:
        """Whether a member who is not the asker could take a seat in a channel. In doubt, they could not.

        None if they have left the server.
        """
        if (guild := servers.available(self._transport.client, guild_id)) is None:
            return False
        try:
            if (member := await self.member(guild, user_id)) is None:
                return None
            return bool(not member.is_timed_out() and await self.sees(member, channel_id))
        except CallFailed as failure:
            self._transport.fallbacks.note(f"nobody is called or paired in channel {channel_id}", failure)
            return False

    def readers_see(self, home_id: int, channel_id: int) -> bool:
        """Whether all who can read one channel can surely read another."""
        home, channel = (_outer(self._transport.client.get_channel(each)) for each in (home_id, channel_id))
        if home_id == channel_id or channel is None:
            return home_id == channel_id
        if not channel.permissions_for(channel.guild.me).view_channel:
            return False
        alike = home and needed_to_read(home) == needed_to_read(channel)
        return bool(home and alike and home.overwrites == channel.overwrites) or _is_open_to_all(channel)

    async def is_shut_out(self, guild_id: int, user_id: int, channel_id: int) -> bool:
        """Whether a member surely cannot read a channel. Discord is not asked about one that all can."""
        channel = _outer(self._transport.client.get_channel(channel_id))
        if channel and _is_open_to_all(channel):
            return False
        member = await self.member(servers.required(self._transport.client, guild_id), user_id)
        return member is not None and await self.sees(member, channel_id, if_gone=True) is False

    async def member(self, guild: discord.Guild, user_id: int) -> discord.Member | None:
        """None if they have left the server."""
        try:
            return await self._transport.attempt(lambda: guild.fetch_member(user_id))
        except CallFailed as failure:
            if failure.kind.retryable:
                raise
            return None

    async def player(self, guild_id: int, user_id: int) -> Player:
        """A member to be named in something that is owed. They have no name once they have left."""
        member = await self.member(servers.required(self._transport.client, guild_id), user_id)
        return Player(user_id, member.display_name if member else "")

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


def _is_open_to_all(channel: discord.abc.GuildChannel) -> bool:
    everyone = channel.permissions_for(channel.guild.default_role)
    return all(
        getattr(everyone, name)
        and all(getattr(each, name) is not False for each in channel.overwrites.values())
        for name in needed_to_read(channel)
    )


def _outer(channel: object) -> discord.abc.GuildChannel | None:
    """The channel whose permissions say who reads this one. A private thread has none."""
    if isinstance(channel, discord.Thread):
        return None if channel.is_private() else channel.parent
    return channel if isinstance(channel, discord.abc.GuildChannel) else None
