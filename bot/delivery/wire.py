"""Every call that sends or edits a message.

It hands finished payloads to discord.py's HTTP layer, which keeps its rate limiting and retries.
Going round `discord.ui` avoids its view store, which leaks, and parsing each reply into a `Message`.
That layer is not discord.py's public interface, so its version is pinned.
"""

import asyncio
import hashlib
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import aiohttp
import discord
from discord.http import MultipartParameters
from discord.webhook.async_ import async_context

from bot.delivery.forms import Files, parameters_of, session_for
from bot.delivery.payload import EPHEMERAL, Json, payload_of, texts_of
from bot.delivery.trouble import CALL_ERRORS, CallFailed, Trouble
from bot.screens.parts import Picture, Screen

TOKEN_LIFE = 15 * 60 - 10  # seconds, with a margin for the call itself
PATIENCE = 30.0  # for one call, with discord.py's own waits and retries
SILENCE = 12.0  # seconds without any reply, longer than a rate limit makes a call wait

Answer = discord.InteractionResponseType

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Token:
    """All that is kept of an interaction. It stays in memory, and out of logs."""

    interaction_id: int
    application_id: int
    expires: float
    secret: str = field(repr=False)
    session: aiohttp.ClientSession = field(repr=False)

    @staticmethod
    def of(interaction: discord.Interaction[Any], now: float) -> "Token":
        session = interaction._session
        return Token(interaction.id, interaction.application_id, now + TOKEN_LIFE, interaction.token, session)


class Address(NamedTuple):
    """The way to a message through a token."""

    token: Token
    follow_up_id: int | None = None  # None: the answer itself, or the message that was clicked


class Draft(NamedTuple):
    screen: Screen
    pictures: bool = True
    attached: tuple[str, ...] | None = None  # what the message already has, if that is known


class Sent(NamedTuple):
    message_id: int | None
    attached: tuple[str, ...]
    pictures: bool  # False if they had to be left out
    current: bool  # False if Discord knew the nonce, and kept an older message
    address: Address | None = None
    private: bool = False  # the message is known to be ephemeral


class Wire:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self.emojis: dict[str, int] = {}
        self._lost_from: float | None = None

    @property
    def reachable(self) -> bool:
        """False from a call that hangs, or fails through no fault of ours, until the next sign of life."""
        return self._lost_from is None or asyncio.get_running_loop().time() < self._lost_from

    @reachable.setter
    def reachable(self, alive: bool) -> None:
        self._lost_from = None if alive else -math.inf

    async def answer(self, token: Token, kind: Answer, draft: Draft, *, private: bool = False) -> Sent:
        async def call(body: Json, files: Files) -> Json:
            data = await self._callback(token, parameters_of({"type": kind.value, "data": body}, files))
            message: Json = (data.get("resource") or {}).get("message") or {}
            return message

        return (await self._send(call, draft, private))._replace(address=Address(token))

    async def defer(self, token: Token, kind: Answer) -> None:
        thinking = {"data": {"flags": EPHEMERAL}} if kind is Answer.deferred_channel_message else {}
        await self.attempt(lambda: self._callback(token, parameters_of({"type": kind.value, **thinking})))

    async def _callback(self, token: Token, parameters: MultipartParameters) -> Json:
        adapter = async_context.get()
        return dict(
            await adapter.create_interaction_response(
                token.interaction_id,
                token.secret,
                session=session_for(token.session, parameters),
                params=parameters,
            )
        )

    async def follow_up(self, token: Token, draft: Draft, *, private: bool) -> Sent:
        def call(body: Json, files: Files) -> Awaitable[Any]:
            arguments = _through(token, body, files)
            return async_context.get().execute_webhook(
                token.application_id, token.secret, wait=True, **arguments
            )

        sent = await self._send(call, draft, private)
        return sent._replace(address=Address(token, sent.message_id))

    async def edit(self, address: Address, draft: Draft) -> Sent:
        token, message_id = address

        def call(body: Json, files: Files) -> Awaitable[Any]:
            adapter, arguments = async_context.get(), _through(token, body, files)
            if message_id is None:
                return adapter.edit_original_interaction_response(
                    token.application_id, token.secret, **arguments
                )
            return adapter.edit_webhook_message(token.application_id, token.secret, message_id, **arguments)

        return (await self._send(call, draft))._replace(address=address)

    async def post(self, channel_id: int, draft: Draft, occasion: str) -> Sent:
        """Send to a channel. A second post for the same occasion, within minutes, is harmless."""
        nonce = hashlib.blake2s(f"{channel_id} {occasion}".encode(), digest_size=12).hexdigest()

        def call(body: Json, files: Files) -> Awaitable[Any]:
            once = body | {"nonce": nonce, "enforce_nonce": True}
            return self._client.http.send_message(channel_id, params=parameters_of(once, files))

        return await self._send(call, draft)

    async def edit_post(self, channel_id: int, message_id: int, draft: Draft) -> Sent:
        def call(body: Json, files: Files) -> Awaitable[Any]:
            return self._client.http.edit_message(channel_id, message_id, params=parameters_of(body, files))

        return await self._send(call, draft)

    async def _send(
        self, call: Callable[[Json, Files], Awaitable[Any]], draft: Draft, private: bool = False
    ) -> Sent:
        """Send a draft, giving up its emojis or its pictures if Discord objects to them."""
        screen, pictures, attached = draft
        emojis = self.emojis
        while True:
            body, files, names = payload_of(screen, emojis, pictures=pictures, attached=attached)
            body["flags"] |= EPHEMERAL * private
            try:
                message = await self.attempt(partial(call, body, files))
            except CallFailed as failure:
                has_picture = pictures and any(isinstance(part, Picture) for part in screen.parts)
                if failure.trouble is Trouble.REJECTED and emojis and "emoji" in str(failure).lower():
                    log.warning(
                        "Discord rejected a card emoji, so buttons use text labels until the next start"
                    )
                    emojis = self.emojis = {}
                elif failure.trouble is Trouble.REJECTED and (attached or emojis):
                    emojis, attached = {}, None
                elif failure.trouble in (Trouble.FORBIDDEN, Trouble.REJECTED) and has_picture:
                    pictures = False
                else:
                    raise
            else:
                message_id = int(message["id"]) if "id" in message else None
                current, ephemeral = texts_of(message) == texts_of(body), message.get("flags", 0) & EPHEMERAL
                return Sent(message_id, names, pictures, current, private=bool(ephemeral))

    async def attempt(self, call: Callable[[], Awaitable[Any]]) -> Any:
        """Make any call to Discord, and once more if its failure may pass. Raises `CallFailed`."""
        for again in (False, True):
            if self._lost_from is None:
                self._lost_from = asyncio.get_running_loop().time() + SILENCE
            try:
                async with asyncio.timeout(PATIENCE):
                    result = await call()
            except CALL_ERRORS as error:
                failure = CallFailed(error)
                self.reachable = not failure.trouble.passes
                if isinstance(error, TimeoutError):
                    self._lift_global_wait()
                if again or not failure.trouble.passes or failure.banned or isinstance(error, TimeoutError):
                    raise failure from None
            else:
                self.reachable = True
                return result
        raise AssertionError("the second try returns or raises")

    def _lift_global_wait(self) -> None:
        """discord.py holds all calls during a global 429: for ever, if the one that met it is cancelled."""
        if gate := getattr(self._client.http, "_global_over", None):
            gate.set()


def _through(token: Token, body: Json, files: Files) -> Json:
    parameters = parameters_of(body, files)
    return {"session": session_for(token.session, parameters), **parameters._asdict()}
