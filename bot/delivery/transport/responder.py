"""Answers one interaction in time, by whichever call is still open to it."""

import asyncio
import logging
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any

import discord

from bot.delivery.transport.failures import CallFailed, FailureKind
from bot.delivery.transport.layout import files_of
from bot.delivery.transport.markup import unstamped
from bot.delivery.transport.transport import Address, Draft, Sent, Token, Transport
from bot.locales import language_of
from bot.screens.localizer import Localizer
from bot.screens.notices import sentence
from bot.screens.parts import Download, Picture

DEFER_AFTER = 1.8  # seconds; Discord gives up at three
THINK_AFTER = 0.1  # seconds, for work that may take long

log = logging.getLogger(__name__)


def localizer_of(interaction: discord.Interaction[Any]) -> Localizer:
    """In the language of the member's own client."""
    return Localizer(language_of(interaction.locale.value))


class _Answer(Enum):
    NEW_MESSAGE = auto()
    IN_PLACE = auto()
    DEFERRAL = auto()


class Responder:
    """The first message is the answer, and later ones follow it up. Slow work is deferred by itself."""

    def __init__(self, interaction: discord.Interaction[Any], transport: Transport) -> None:
        self.interaction = interaction
        self.token = Token.of(interaction, transport.tasks.now())
        self.localizer = localizer_of(interaction)
        self.clicked = interaction.message
        self._transport = transport
        self._from_menu = "values" in (interaction.data or {})
        # `response.is_done()` stays false if Discord took an answer but its confirmation was lost.
        self._answered_unconfirmed = self._thinking = False
        self._tried: list[_Answer] = []
        self._dead: CallFailed | None = None  # why the token must not be tried again
        self._order = asyncio.Lock()
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._running_late)
        self._think_timer: asyncio.TimerHandle | None = None
        self._closed = asyncio.get_running_loop().create_future()
        transport.under_way[self._closed] = {each.id for each in (interaction.user, self.clicked) if each}

    @property
    def answered(self) -> bool:
        return self._answered_unconfirmed or self.interaction.response.is_done()

    @property
    def custom_id(self) -> str:
        """The id of the component that was used, as its screen wrote it."""
        return unstamped(self.interaction.custom_id or "")[0]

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

    def may_take_long(self) -> None:
        """Unless the answer comes at once, show that the bot is thinking. That private message then takes
        the answer, even one that would have redrawn the message clicked. A menu must be reset instead."""
        if not (self._from_menu or self._think_timer or self.answered):
            self._think_timer = asyncio.get_running_loop().call_later(THINK_AFTER, self._running_late)

    async def send(self, draft: Draft, *, private: bool) -> Sent:
        """Send a new message."""
        async with self._order:
            if self._from_menu and self._needs_answer():
                await self._reset_menu()
            if private and self._would_be_late(draft):
                await self._send_deferral()
            if self._needs_answer():
                answering = self._transport.respond(self.interaction, self.token, draft, private=private)
                if sent := await self._answer(_Answer.NEW_MESSAGE, answering, draft):
                    return sent
                if await self._has_arrived(private=private):
                    return await self._edit_answer(draft)
            if self._thinking:
                # The "thinking" message is private for good, and takes the first thing that is sent.
                self._thinking = False
                first = draft if private else Draft(sentence(self.localizer, "posted-below"))
                sent = await self._edit_answer(first)
                if private:
                    return sent
            return await self._transport.follow_up(self.token, draft, private=private)

    async def update(self, draft: Draft) -> Sent:
        """Redraw the message that was clicked."""
        assert self.clicked is not None
        draft = draft if draft.kept is not None else draft._replace(kept=files_of(self.clicked))
        async with self._order:
            sent = None
            if self._would_be_late(draft):
                await self._send_deferral()
            if self._thinking:
                self._thinking = False
                return await self._edit_answer(draft._replace(kept=None))
            if self._needs_answer():
                answering = self._transport.respond_in_place(self.interaction, self.token, draft)
                sent = await self._answer(_Answer.IN_PLACE, answering, draft)
            if sent is None and _Answer.NEW_MESSAGE in self._tried:  # the token may lead to that message
                return await self._transport.follow_up(self.token, draft, private=self.in_private)
            sent = sent or await self._edit_answer(draft)
        address = Address(self.token, self.clicked.id)
        return sent._replace(message_id=self.clicked.id, address=address, private=self.in_private)

    async def _edit_answer(self, draft: Draft) -> Sent:
        return await self._transport.edit_answer(self.interaction, self.token, draft)

    async def _reset_menu(self) -> None:
        """A client will not send the same choice twice. If Discord refuses this, the answer still goes."""
        try:
            with self._answering(_Answer.IN_PLACE):
                await self._transport.attempt(self.interaction.response.edit_message)
        except CallFailed as failure:
            if failure.kind.retryable or self._dead:
                raise
            self._tried.pop()
            self._transport.fallbacks.note("a menu stays on its last choice", failure)

    def _would_be_late(self, draft: Draft) -> bool:
        return self._transport.uploads.is_slow and _uploads(draft) and self._needs_answer()

    def close(self) -> None:
        self._stop_timers()
        self._transport.under_way.pop(self._closed, None)
        self._closed.cancel()

    def _stop_timers(self) -> None:
        self._timer.cancel()
        if self._think_timer:
            self._think_timer.cancel()
            self._think_timer = None

    def _needs_answer(self) -> bool:
        self._stop_timers()
        if self._dead:
            raise self._dead
        return not self.answered

    async def _answer(self, answer: _Answer, answering: Awaitable[Sent], draft: Draft) -> Sent | None:
        """None if the interaction is answered, but perhaps not by this."""
        began = asyncio.get_running_loop().time()
        try:
            # A slow upload would use up the three seconds, and discord.py would queue a deferral behind it.
            async with asyncio.timeout_at(self._timer.when() if _uploads(draft) else None):
                with self._answering(answer):
                    return await answering
        except TimeoutError:
            self._transport.uploads.was_cut_off(asyncio.get_running_loop().time() - began)
            await self._send_deferral()
        return None

    async def _has_arrived(self, *, private: bool) -> bool:
        """Whether the new message that was just tried is the answer that Discord has."""
        if self._tried == [_Answer.NEW_MESSAGE]:
            return not private
        if self._tried != [_Answer.NEW_MESSAGE, _Answer.DEFERRAL] or not self._answered_unconfirmed:
            return False
        original = await self._transport.attempt(self.interaction.original_response)
        self._thinking = original.flags.loading
        return not self._thinking and (self.clicked is None or original.id != self.clicked.id)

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
            self._transport.fallbacks.note(
                "an interaction was answered already: by a try whose reply was lost, or by a second bot "
                "with this token",
                failure,
            )

    def _running_late(self) -> None:
        deferring = self.defer(thinking=self._think_timer is not None)
        self._transport.tasks.start(deferring, f"deferring interaction {self.interaction.id}")

    async def defer(self, *, thinking: bool = False) -> None:
        """Answer with nothing yet. Without `thinking`, `update` then still reaches the message clicked."""
        async with self._order:
            if not (self.answered or self._dead):
                try:
                    await self._send_deferral(thinking=thinking)
                except CallFailed as failure:
                    log.warning("An interaction could not be deferred: %s", failure)

    async def _send_deferral(self, *, thinking: bool = False) -> None:
        with self._answering(_Answer.DEFERRAL):
            # A command always shows a private "thinking" message, and a click only if it is asked to.
            response = self.interaction.response
            await self._transport.attempt(lambda: response.defer(ephemeral=True, thinking=thinking))
            self._thinking = thinking or self.clicked is None


def _uploads(draft: Draft) -> bool:
    return any(
        isinstance(part, Download) or (isinstance(part, Picture) and part.name not in (draft.kept or ()))
        for part in draft.screen.parts
    )
