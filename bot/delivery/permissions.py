"""What the bot itself may do in a channel."""

from collections.abc import Callable
from typing import Any

import discord

from bot.delivery.failures import FailureKind

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,  # for a thread to each game
)
REFUSAL_REMEMBERED_FOR = 300.0  # seconds without asking again, after Discord refused a permission


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


def missing_permissions(permissions: discord.Permissions, channel: object) -> tuple[str, ...]:
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    return tuple(name for name in ("view_channel", send, "attach_files") if not getattr(permissions, name))


class ChannelPermissions:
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
            self._reported = missing_permissions(channel.permissions_for(channel.guild.me), channel)

    def observe(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.channel_id == self.channel_id:
            reported = missing_permissions(interaction.app_permissions, interaction.channel)
            if reported != self._reported:
                self._reported, self._refused = reported, {}

    def refuse(self, permission: str) -> None:
        self._refused[permission] = self._now() + REFUSAL_REMEMBERED_FOR

    def note(self, kind: FailureKind) -> None:
        """Remember a channel call's refusal, since each repeat counts toward a ban."""
        if kind is FailureKind.NO_ACCESS:
            self.refuse("view_channel")
        elif kind is FailureKind.FORBIDDEN:
            self._refused.pop("attach_files", None)
            self.refuse("send_messages_in_threads" if self._in_thread else "send_messages")

    @property
    def missing(self) -> tuple[str, ...]:
        refused = (name for name, until in self._refused.items() if self._now() < until)
        return tuple(dict.fromkeys((*self._reported, *refused)))

    @property
    def pictures(self) -> bool:
        return "attach_files" not in self.missing

    @property
    def can_post(self) -> bool:
        """Whether a call through the channel can succeed."""
        return not self.gone and not set(self.missing) - {"attach_files", "create_public_threads"}
