"""What the bot itself may do in a channel."""

from typing import Any

import discord

from bot.delivery.transport.failures import FailureKind
from bot.delivery.transport.transport import Transport
from bot.locales import words
from bot.model.owed import Cause, Problem, Undelivered

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    read_message_history=True,  # to find a post whose reply was lost
    create_public_threads=True,  # for a thread to each game
)
REFUSAL_REMEMBERED_FOR = 300.0  # seconds without asking again, after Discord refused a permission


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


def needed_to_read(channel: object) -> tuple[str, ...]:
    """The chat of a voice or stage channel is open only to those who may connect."""
    has_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return ("view_channel", "connect") if has_voice else ("view_channel",)


def _needed_to_send(channel: object) -> str:
    return "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"


def missing_permissions(permissions: discord.Permissions, channel: object) -> tuple[str, ...]:
    needed = (*needed_to_read(channel), _needed_to_send(channel), "attach_files")
    return tuple(name for name in needed if not getattr(permissions, name))


class ChannelPermissions:
    """What the bot may do in one channel, from what Discord reports and what it has refused."""

    def __init__(self, transport: Transport, channel_id: int) -> None:
        self.channel_id, self._now, self._fallbacks = channel_id, transport.tasks.now, transport.fallbacks
        self.gone = False
        self._reported: tuple[str, ...] = ()
        self._refused: dict[str, float] = {}
        self._client = transport.client
        self._channel: object = None
        self.reread()

    def reread(self) -> None:
        """Take in what the gateway has said of the channel."""
        channel = self._channel = self._client.get_channel(self.channel_id)
        if isinstance(channel, discord.abc.GuildChannel) or (
            isinstance(channel, discord.Thread) and channel.parent
        ):
            allowed = channel.permissions_for(channel.guild.me)
            # Without View Channel the cache has nothing true to say of the rest.
            self._report(missing_permissions(allowed, channel) if allowed.view_channel else ("view_channel",))

    def forget_refusals(self) -> None:
        """Call this before the outbox tries again. Its back-off then decides how often Discord is asked."""
        self._refused = {}
        self.reread()

    def observe(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.channel_id == self.channel_id:
            self._channel = interaction.channel
            self._report(missing_permissions(interaction.app_permissions, interaction.channel))

    def _report(self, missing: tuple[str, ...]) -> None:
        if missing != self._reported:
            self._reported, self._refused = missing, {}
            for permission in missing:
                self._log(permission)

    def _log(self, permission: str) -> None:
        name = words("en", f"permission.{permission}")
        self._fallbacks.note(f"play goes on with less in channel {self.channel_id}", f"the bot lacks {name}")

    def refuse(self, permission: str) -> None:
        self._refused[permission] = self._now() + REFUSAL_REMEMBERED_FOR
        self._log(permission)

    def note(self, kind: FailureKind) -> None:
        """Remember a channel call's refusal, since each repeat counts toward a ban."""
        channel = self._channel
        if kind is FailureKind.NO_ACCESS:
            outside = isinstance(channel, discord.Thread) and channel.is_private()
            for permission in ("thread_member",) if outside else needed_to_read(channel):
                self.refuse(permission)
        elif kind is FailureKind.FORBIDDEN:
            self._refused.pop("attach_files", None)
            self.refuse(_needed_to_send(channel))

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
        return not (self.gone or self._needed_to_post)

    @property
    def _needed_to_post(self) -> tuple[str, ...]:
        return tuple(each for each in self.missing if each not in ("attach_files", "create_public_threads"))

    @property
    def undelivered(self) -> Undelivered:
        return Undelivered(Problem(Cause.PERMISSIONS, self.channel_id, self._needed_to_post))
