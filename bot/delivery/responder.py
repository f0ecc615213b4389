"""Answers one interaction in time, by whichever call is still open to it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from typing import Any

import discord

from bot.delivery.failures import CallFailed, FailureKind
from bot.delivery.transport import TOKEN_LIFE, Address, Draft, Sent, Token, Transport
from bot.locales import language_of
from bot.screens.localizer import Localizer
from bot.screens.notices import sentence

DEFER_AFTER = 1.8  # seconds; Discord gives up at three


class _Answer(Enum):
    NEW_MESSAGE = auto()
    IN_PLACE = auto()
    DEFERRAL = auto()


class Responder:
    """The first message is the answer, and later ones follow it up. Slow work is deferred by itself."""

    def __init__(self, interaction: discord.Interaction[Any], transport: Transport) -> None:
        self.interaction = interaction
        self.token = Token(interaction, transport.tasks.now() + TOKEN_LIFE)
        self.localizer = Localizer(language_of(interaction.locale.value))
        self.clicked = interaction.message
        self._transport = transport
        # `response.is_done()` stays false if Discord took an answer but its confirmation was lost.
        self._answered_unconfirmed = self._thinking = False
        self._tried: list[_Answer] = []
        self._dead: CallFailed | None = None  # why the token must not be tried again
        self._order = asyncio.Lock()
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._running_late)

    @property
    def answered(self) -> bool:
        return self._answered_unconfirmed or self.interaction.response.is_done()

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def in_private(self) -> bool:
        """Whether a private message was clicked: only then may a secret take its place."""
        return self.clicked is not None and self.clicked.flags.ephemeral

    @property
    def pictures(self) -> bool:
        return self.interaction.app_permissions.attach_files

    async def send(self, draft: Draft, *, private: bool) -> Sent:
        """Send a new message."""
        async with self._order:
            if self._needs_answer():
                with self._answering(_Answer.NEW_MESSAGE):
                    return await self._transport.respond(self.token, draft, private=private)
                if not private and self._tried == [_Answer.NEW_MESSAGE]:  # so this very message arrived
                    return await self._transport.edit(Address(self.token), draft)
            if self._thinking:
                # The "thinking" message is private for good, and takes the first thing that is sent.
                self._thinking = False
                first = draft if private else Draft(sentence(self.localizer, "posted-below"))
                sent = await self._transport.edit(Address(self.token), first)
                if private:
                    return sent
            return await self._transport.follow_up(self.token, draft, private=private)

    async def update(self, draft: Draft) -> Sent:
        """Redraw the message that was clicked."""
        assert self.clicked is not None
        async with self._order:
            sent = None
            if self._needs_answer():
                with self._answering(_Answer.IN_PLACE):
                    sent = await self._transport.respond_in_place(self.token, draft)
            if sent is None and _Answer.NEW_MESSAGE in self._tried:  # the token may lead to that message
                fresh = draft._replace(attached=None)
                return await self._transport.follow_up(self.token, fresh, private=self.in_private)
            sent = sent or await self._transport.edit(Address(self.token), draft)
        return sent._replace(message_id=self.clicked.id, private=self.in_private)

    def close(self) -> None:
        self._timer.cancel()

    def _needs_answer(self) -> bool:
        self._timer.cancel()
        if self._dead:
            raise self._dead
        return not self.answered

    @contextmanager
    def _answering(self, answer: _Answer) -> Iterator[None]:
        """Swallows "already answered", which means that an earlier try did arrive."""
        self._tried.append(answer)
        try:
            yield
        except CallFailed as failure:
            if failure.kind is FailureKind.DEAD_TOKEN:
                self._dead = failure
            if failure.kind is not FailureKind.ALREADY_ANSWERED:
                raise
            self._answered_unconfirmed = True

    def _running_late(self) -> None:
        self._transport.tasks.start(self._defer(), f"deferring interaction {self.interaction.id}")

    async def _defer(self) -> None:
        async with self._order:
            if self.answered or self._dead:
                return
            with suppress(CallFailed), self._answering(_Answer.DEFERRAL):
                await self._transport.defer(self.token)
                self._thinking = self.clicked is None
