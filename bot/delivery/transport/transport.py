"""Every call that sends or edits a message, with one policy for timeouts, retries and fallbacks."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache

from bot.club.tasks import BackgroundTasks
from bot.delivery.transport import compat
from bot.delivery.transport.failures import CALL_ERRORS, CallFailed, FailureKind
from bot.delivery.transport.fallbacks import FallbackLog
from bot.delivery.transport.layout import MessageLayout, files_of, layout_of, shows
from bot.delivery.transport.markup import Markup
from bot.delivery.transport.uploads import UploadSpeed
from bot.screens.parts import Picture, Screen

TOKEN_LIFE = 15 * 60 - 10  # seconds, with a margin for the call itself
CALL_TIMEOUT = 30.0  # seconds for one call, with discord.py's own waits and retries
UPLOADS_PAUSE = 600.0  # seconds without pictures in a channel where Discord has limited uploads
NONCE_LIFE = 45.0  # seconds after a post, well within the few minutes for which Discord keeps its nonce

T = TypeVar("T")

_MAY_BE_THE_PICTURE = (FailureKind.FORBIDDEN, FailureKind.UPLOADS_LIMITED, FailureKind.REJECTED)


@dataclass(frozen=True, slots=True)
class Token:
    """What is kept of an interaction, to edit its messages. It stays in memory, and out of logs."""

    webhook: discord.Webhook = field(repr=False)
    channel_id: int
    expires: float

    @staticmethod
    def of(interaction: discord.Interaction[Any], now: float) -> "Token":
        return Token(interaction.followup, interaction.channel_id or 0, now + TOKEN_LIFE)


class Address(NamedTuple):
    """The way to a message through a token."""

    token: Token
    message_id: int


class Draft(NamedTuple):
    screen: Screen
    pictures: bool = True
    kept: Mapping[str, int] | None = None  # the id of each file that the message already has, by name


class Sent(NamedTuple):
    message_id: int | None
    current: bool  # False if Discord knew the nonce, and kept an older message
    address: Address | None = None
    private: bool = False  # the message is known to be ephemeral
    files_forbidden: bool = False  # its pictures were left out for want of a permission
    files: Mapping[str, int] | None = None  # the id of each file that the message now has, by name


class Follower(Protocol):
    def let_go(self, message_id: int, overwritten: Callable[[], None]) -> None: ...


class Transport:
    def __init__(self, client: discord.Client, tasks: BackgroundTasks) -> None:
        self.client, self.tasks = client, tasks
        self.markup = Markup()
        self.under_way: dict[asyncio.Future[None], set[int]] = {}
        """Each is done once an interaction is dealt with, and gives the ids of its member and its message."""
        self.fallbacks = FallbackLog()
        self.on_outage: Callable[[], None] = lambda: None
        """Called after each call that fails as if Discord were down."""
        self.on_emojis_refused: Callable[[], None] = lambda: None
        self._uploads_limited: TTLCache[int, bool] = TTLCache(5000, UPLOADS_PAUSE, tasks.now)  # by channel
        self.fresh_nonces: TTLCache[tuple[int, str], bool] = TTLCache(5000, NONCE_LIFE, tasks.now)
        """The channel and the occasion of each counted post that may just have arrived."""
        self.followers: WeakValueDictionary[int, Follower] = WeakValueDictionary()
        """What keeps each private message current, by the message's id."""
        self.uploads = UploadSpeed(self.fallbacks)
        self._channel_locks: WeakValueDictionary[tuple[int, bool], asyncio.Lock] = WeakValueDictionary()

    def channel_lock(self, channel_id: int, *, posting: bool = False) -> asyncio.Lock:
        """Calls that share a channel's rate limit queue on this: its posts, or its edits and deletions.

        discord.py would send them side by side, and lose count when the answers came back out of order.
        """
        return self._channel_locks.setdefault((channel_id, posting), asyncio.Lock())

    async def answered(self, *ids: int) -> None:
        """Wait for the interactions that are under way by these members, or on these messages."""
        if waiting := [done for done, about in self.under_way.items() if not about.isdisjoint(ids)]:
            await asyncio.wait(waiting)

    async def respond(
        self, interaction: discord.Interaction[Any], token: Token, draft: Draft, *, private: bool
    ) -> Sent:
        """Answer an interaction with a new message."""

        async def call(layout: MessageLayout) -> object:
            response = await interaction.response.send_message(ephemeral=private, **layout.for_send())
            return response.resource

        return await self._send(call, draft, token, new=True)

    async def respond_in_place(
        self, interaction: discord.Interaction[Any], token: Token, draft: Draft
    ) -> Sent:
        """Answer a click by editing the message that was clicked."""

        async def call(layout: MessageLayout) -> object:
            response = await interaction.response.edit_message(**layout.for_edit())
            return response and response.resource

        return await self._send(call, draft, token, new=False)

    async def edit_answer(self, interaction: discord.Interaction[Any], token: Token, draft: Draft) -> Sent:
        """Edit the message with which an interaction was answered or deferred."""
        return await self._send(
            lambda layout: interaction.edit_original_response(**layout.for_edit()), draft, token, new=False
        )

    async def follow_up(self, token: Token, draft: Draft, *, private: bool) -> Sent:
        send = partial(token.webhook.send, ephemeral=private, wait=True)
        return await self._send(lambda layout: send(**layout.for_send()), draft, token, new=True)

    async def edit(self, address: Address, draft: Draft) -> Sent:
        edit = partial(address.token.webhook.edit_message, address.message_id)
        return await self._send(lambda layout: edit(**layout.for_edit()), draft, address.token, new=False)

    async def post(self, channel_id: int, draft: Draft, occasion: str) -> Sent:
        """Send to a channel. A second post for the same occasion, within minutes, is harmless."""
        nonce = hashlib.blake2s(f"{channel_id} {occasion}".encode(), digest_size=12).hexdigest()
        channel = self.client.get_partial_messageable(channel_id)
        async with self.channel_lock(channel_id, posting=True):
            return await self._send(
                lambda layout: channel.send(nonce=nonce, **layout.for_send()), draft, channel_id, new=True
            )

    async def latest_messages(self, channel_id: int, most: int) -> list[discord.Message]:
        """The newest first. Without Read Message History, Discord gives none."""

        async def read() -> list[discord.Message]:
            return [
                each async for each in self.client.get_partial_messageable(channel_id).history(limit=most)
            ]

        return await self.attempt(read)

    async def find_post(self, channel_id: int, is_it: Callable[[discord.Message], bool]) -> Sent | None:
        """Find one of the bot's own posts among a channel's latest messages."""
        own = (
            each for each in await self.latest_messages(channel_id, 100) if each.author == self.client.user
        )
        return next((Sent(each.id, False) for each in own if is_it(each)), None)

    async def edit_post(self, channel_id: int, message_id: int, draft: Draft) -> Sent:
        message = self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
        return await self._send(
            lambda layout: message.edit(**layout.for_edit()), draft, channel_id, new=False
        )

    async def delete(self, channel_id: int, message_id: int, token: Token | None = None) -> None:
        """Remove one of our messages: through the token that it followed up, or else through its channel."""
        # A click's answer refers to the message that was clicked, so that must outlive the answer.
        await self.answered(message_id)
        if token and self.tasks.now() < token.expires:
            await self.attempt(partial(token.webhook.delete_message, message_id))
        else:
            channel = self.client.get_partial_messageable(channel_id)
            async with self.channel_lock(channel_id):
                await self.attempt(channel.get_partial_message(message_id).delete)

    async def _send(
        self, call: Callable[[MessageLayout], Awaitable[object]], draft: Draft, to: Token | int, *, new: bool
    ) -> Sent:
        """Send a draft by a token or to a channel, without its emojis or pictures if Discord refuses them."""
        token, channel_id = (None, to) if isinstance(to, int) else (to, to.channel_id)
        screen = draft.screen if new else draft.screen.silent  # no edit notifies
        pictures = draft.pictures and channel_id not in self._uploads_limited
        kept = None if new else draft.kept
        given_up: tuple[str, CallFailed] | None = None
        while True:
            markup = self.markup
            layout = layout_of(screen, markup, pictures=pictures, new=new, kept=kept)
            try:
                with self.uploads.timing() if token and layout.uploads else nullcontext():
                    message = await self.attempt(partial(call, layout))
                break
            except CallFailed as failure:
                has_picture = pictures and any(isinstance(part, Picture) for part in screen.parts)
                if failure.kind is FailureKind.REJECTED and markup.emojis and "emoji" in str(failure).lower():
                    self.markup = markup._replace(emojis={})
                    self.fallbacks.note("cards have text labels, not emojis, for now", failure)
                    self.on_emojis_refused()
                elif failure.kind is FailureKind.REJECTED and layout.kept:
                    kept = None
                    self.fallbacks.note("an unchanged picture is uploaded again", failure)
                elif failure.kind in _MAY_BE_THE_PICTURE and has_picture:
                    pictures, given_up = False, (f"pictures are left out in channel {channel_id}", failure)
                    if failure.kind is FailureKind.UPLOADS_LIMITED:
                        self._uploads_limited[channel_id] = True
                else:
                    raise
        current = isinstance(message, discord.Message) and (token is not None or shows(message, layout))
        if given_up:
            self.fallbacks.note(*given_up)
        if not isinstance(message, discord.Message):
            return Sent(None, False)
        address = Address(token, message.id) if token else None
        forbidden = given_up is not None and given_up[1].kind is FailureKind.FORBIDDEN
        return Sent(message.id, current, address, message.flags.ephemeral, forbidden, files_of(message))

    async def attempt(self, call: Callable[[], Awaitable[T]], *, seconds: float | None = None) -> T:
        """Make any call to Discord, and once more if it may then succeed. Raises `CallFailed`."""
        may_have_arrived = False
        for is_retry in (False, True):
            try:
                async with asyncio.timeout(seconds or CALL_TIMEOUT):
                    return await call()
            except CALL_ERRORS as error:
                failure, timed_out = CallFailed(error), isinstance(error, TimeoutError)
                may_have_arrived = failure.may_have_arrived = may_have_arrived or failure.may_have_arrived
                if timed_out:
                    compat.release_global_rate_limit(self.client)
                if is_retry or timed_out or failure.banned or not failure.kind.retryable:
                    if failure.kind.retryable:
                        self.on_outage()
                    raise failure from None
        raise AssertionError("the second try returns or raises")
