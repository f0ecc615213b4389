"""Who can see a channel, and what the bot itself may do there."""

from collections.abc import AsyncIterator, Callable, Iterable
from typing import Any, NamedTuple, TypeVar

import discord
from cachetools import LRUCache

from bot.delivery.trouble import CallFailed, Trouble
from bot.delivery.wire import Wire

T = TypeVar("T")

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,  # for a thread to each game
)
BARRED_FOR = 300.0  # seconds without asking again, after Discord refused a permission


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


def lacking(permissions: discord.Permissions, channel: object) -> tuple[str, ...]:
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    return tuple(name for name in ("view_channel", send, "attach_files") if not getattr(permissions, name))


class Venue:
    """What the bot may do in one channel, from what Discord reports and what it has refused."""

    def __init__(self, client: discord.Client, channel_id: int, now: Callable[[], float]) -> None:
        self.channel_id, self._now = channel_id, now
        self.gone = False
        self._reported: tuple[str, ...] = ()
        self._refused: dict[str, float] = {}
        channel = client.get_channel(channel_id)
        self._in_thread = isinstance(channel, discord.Thread)
        known = isinstance(channel, discord.abc.GuildChannel) or (
            isinstance(channel, discord.Thread) and channel.parent
        )
        if known and isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
            self._reported = lacking(channel.permissions_for(channel.guild.me), channel)

    def observe(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.channel_id == self.channel_id:
            reported = lacking(interaction.app_permissions, interaction.channel)
            if reported != self._reported:
                self._reported, self._refused = reported, {}

    def refuse(self, permission: str) -> None:
        self._refused[permission] = self._now() + BARRED_FOR

    def note(self, trouble: Trouble) -> None:
        """Remember a channel call's refusal, since each repeat counts toward a ban."""
        if trouble is Trouble.NO_ACCESS:
            self.refuse("view_channel")
        elif trouble is Trouble.FORBIDDEN:
            self._refused.pop("attach_files", None)
            self.refuse("send_messages_in_threads" if self._in_thread else "send_messages")

    @property
    def lacks(self) -> tuple[str, ...]:
        refused = (name for name, until in self._refused.items() if self._now() < until)
        return tuple(dict.fromkeys((*self._reported, *refused)))

    @property
    def pictures(self) -> bool:
        return "attach_files" not in self.lacks

    @property
    def open(self) -> bool:
        """Whether a call through the channel can succeed."""
        return not self.gone and not set(self.lacks) - {"attach_files", "create_public_threads"}


class _Thread(NamedTuple):
    parent_id: int
    private: bool


class Access:
    def __init__(self, client: discord.Client, wire: Wire) -> None:
        self._client, self._wire = client, wire
        self._threads: LRUCache[int, _Thread | None] = LRUCache(5000)  # None: deleted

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
            if not (thread and thread.private and permissions.view_channel) or permissions.manage_threads:
                return permissions.view_channel
            # A private thread is seen by its members, which `permissions_for` does not check.
            return isinstance(viewer, discord.Member) and bool(
                await self._wire.attempt(lambda: self._client.http.get_thread_member(channel_id, viewer.id))
            )
        except CallFailed as failure:
            if failure.trouble.passes:
                raise
            return None if failure.trouble in (Trouble.NO_ACCESS, Trouble.FORBIDDEN) else False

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
        """None if he has left the server."""
        try:
            found: discord.Member = await self._wire.attempt(lambda: guild.fetch_member(user_id))
        except CallFailed as failure:
            if failure.trouble.passes:
                raise
            return None
        return found

    async def _thread(self, guild: discord.Guild, channel_id: int) -> _Thread | None:
        thread = guild.get_thread(channel_id)
        if thread is None and channel_id not in self._threads:  # an archived thread is not in the cache
            try:
                fetched = await self._wire.attempt(lambda: guild.fetch_channel(channel_id))
            except CallFailed as failure:
                if failure.trouble is not Trouble.CHANNEL_GONE:
                    raise
                fetched = None
            thread = fetched if isinstance(fetched, discord.Thread) else None
            self._threads[channel_id] = _Thread(thread.parent_id, thread.is_private()) if thread else None
        return _Thread(thread.parent_id, thread.is_private()) if thread else self._threads[channel_id]
