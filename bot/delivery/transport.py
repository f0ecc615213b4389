"""Every call that sends or edits a message, with one policy for timeouts, retries and fallbacks."""

import asyncio
import hashlib
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

import discord

from bot.club.tasks import BackgroundTasks
from bot.delivery import compat
from bot.delivery.failures import CALL_ERRORS, CallFailed, FailureKind
from bot.delivery.layout import Layout, layout_of, shows
from bot.screens.parts import Picture, Screen

TOKEN_LIFE = 15 * 60 - 10  # seconds, with a margin for the call itself
CALL_TIMEOUT = 30.0  # seconds for one call, with discord.py's own waits and retries
SILENCE_TIMEOUT = 12.0  # seconds without any reply, longer than a rate limit makes a call wait

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Token:
    """An interaction, kept because its token can edit messages. It stays in memory, and out of logs."""

    interaction: discord.Interaction[Any] = field(repr=False)
    expires: float


class Address(NamedTuple):
    """The way to a message through a token."""

    token: Token
    follow_up_id: int | None = None  # None: the answer itself, or the message that was clicked


class Draft(NamedTuple):
    screen: Screen
    pictures: bool = True
    attached: tuple[str, ...] | None = None  # the files that the message already has, if that is known


class Sent(NamedTuple):
    message_id: int | None
    attached: tuple[str, ...]
    pictures: bool  # False if they had to be left out
    current: bool  # False if Discord knew the nonce, and kept an older message
    address: Address | None = None
    private: bool = False  # the message is known to be ephemeral


class Transport:
    def __init__(self, client: discord.Client, tasks: BackgroundTasks) -> None:
        self.client, self.tasks = client, tasks
        self.emojis: dict[str, int] = {}
        self._unreachable_from: float | None = None
        self._channel_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @property
    def reachable(self) -> bool:
        """Whether Discord is reachable. A hanging call or a 5xx clears it; any successful call sets it."""
        return self._unreachable_from is None or asyncio.get_running_loop().time() < self._unreachable_from

    def channel_lock(self, channel_id: int) -> asyncio.Lock:
        """Messages that share a channel's rate limit queue on this."""
        return self._channel_locks.setdefault(channel_id, asyncio.Lock())

    async def respond(self, token: Token, draft: Draft, *, private: bool) -> Sent:
        """Answer an interaction with a new message."""

        async def call(layout: Layout) -> object:
            response = await token.interaction.response.send_message(ephemeral=private, **layout.for_send())
            return response.resource

        return await self._send(call, draft, Address(token))

    async def respond_in_place(self, token: Token, draft: Draft) -> Sent:
        """Answer a click by editing the message that was clicked."""

        async def call(layout: Layout) -> object:
            response = await token.interaction.response.edit_message(**layout.for_edit())
            return response and response.resource

        return await self._send(call, draft, Address(token))

    async def defer(self, token: Token) -> None:
        """A command then shows a private "thinking" message, and a click shows nothing."""
        await self.attempt(lambda: token.interaction.response.defer(ephemeral=True))

    async def follow_up(self, token: Token, draft: Draft, *, private: bool) -> Sent:
        webhook = token.interaction.followup
        sent = await self._send(
            lambda layout: webhook.send(ephemeral=private, wait=True, **layout.for_send()), draft
        )
        return sent._replace(address=Address(token, sent.message_id))

    async def edit(self, address: Address, draft: Draft) -> Sent:
        interaction, message_id = address.token.interaction, address.follow_up_id

        def call(layout: Layout) -> Awaitable[object]:
            if message_id is None:
                return interaction.edit_original_response(**layout.for_edit())
            return interaction.followup.edit_message(message_id, **layout.for_edit())

        return await self._send(call, draft, address)

    async def post(self, channel_id: int, draft: Draft, occasion: str) -> Sent:
        """Send to a channel. A second post for the same occasion, within minutes, is harmless."""
        nonce = hashlib.blake2s(f"{channel_id} {occasion}".encode(), digest_size=12).hexdigest()
        channel = self.client.get_partial_messageable(channel_id)
        return await self._send(lambda layout: channel.send(nonce=nonce, **layout.for_send()), draft)

    async def edit_post(self, channel_id: int, message_id: int, draft: Draft) -> Sent:
        message = self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
        return await self._send(lambda layout: message.edit(**layout.for_edit()), draft)

    async def _send(
        self, call: Callable[[Layout], Awaitable[object]], draft: Draft, address: Address | None = None
    ) -> Sent:
        """Send a draft, giving up its emojis or its pictures if Discord objects to them."""
        screen, pictures, attached = draft
        emojis = self.emojis
        while True:
            layout = layout_of(screen, emojis, pictures=pictures, attached=attached)
            try:
                message = await self.attempt(partial(call, layout))
            except CallFailed as failure:
                has_picture = pictures and any(isinstance(part, Picture) for part in screen.parts)
                if failure.kind is FailureKind.REJECTED and emojis and "emoji" in str(failure).lower():
                    log.warning(
                        "Discord rejected a card emoji, so buttons use text labels until the next start"
                    )
                    emojis = self.emojis = {}
                elif failure.kind is FailureKind.REJECTED and (attached or emojis):
                    emojis, attached = {}, None
                elif failure.kind in (FailureKind.FORBIDDEN, FailureKind.REJECTED) and has_picture:
                    pictures = False
                else:
                    raise
            else:
                if not isinstance(message, discord.Message):
                    return Sent(None, layout.attached, pictures, False, address)
                current, private = shows(message, screen), message.flags.ephemeral
                return Sent(message.id, layout.attached, pictures, current, address, private)

    async def attempt(self, call: Callable[[], Awaitable[T]]) -> T:
        """Make any call to Discord, and once more if it may then succeed. Raises `CallFailed`."""
        for is_retry in (False, True):
            if self._unreachable_from is None:
                self._unreachable_from = asyncio.get_running_loop().time() + SILENCE_TIMEOUT
            try:
                async with asyncio.timeout(CALL_TIMEOUT):
                    result = await call()
            except CALL_ERRORS as error:
                failure, timed_out = CallFailed(error), isinstance(error, TimeoutError)
                self._unreachable_from = -math.inf if failure.kind.retryable else None
                if timed_out:
                    compat.release_global_rate_limit(self.client)
                if is_retry or timed_out or failure.banned or not failure.kind.retryable:
                    raise failure from None
            else:
                self._unreachable_from = None
                return result
        raise AssertionError("the second try returns or raises")
