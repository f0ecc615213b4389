"""The answer to one interaction, whichever way it has to go."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import discord

from bot.club.club import Caller
from bot.club.tasks import BackgroundTasks
from bot.delivery.trouble import CallFailed, Trouble
from bot.delivery.wire import Address, Answer, Draft, Sent, Token, Wire
from bot.locales import language_of
from bot.model.errors import Refusal
from bot.model.terms import Player
from bot.screens.localizer import Localizer
from bot.screens.notices import sentence
from bot.screens.parts import Screen

DEFER_AFTER = 1.8  # seconds; Discord gives up at three


def player_of(user: discord.abc.User) -> Player:
    return Player(user.id, user.display_name)


class Reply:
    """The first message is the answer, and later ones follow it. Slow work is deferred by itself."""

    def __init__(self, interaction: discord.Interaction[Any], wire: Wire, tasks: BackgroundTasks) -> None:
        self.interaction = interaction
        self.token = Token.of(interaction, tasks.now())
        self.caller = Caller(interaction.guild_id or 0, player_of(interaction.user), str(interaction.id))
        self.localizer = Localizer(language_of(interaction.locale.value))
        self.clicked = interaction.message
        self._wire, self._tasks = wire, tasks
        self._answered = self._thinking = False
        self._tried: list[Answer] = []
        self._dead: CallFailed | None = None  # why the token must not be tried again
        self._order = asyncio.Lock()
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._running_late)

    @property
    def member(self) -> discord.Member:
        assert isinstance(self.interaction.user, discord.Member)
        return self.interaction.user

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def values(self) -> list[str]:
        """What was chosen in a select."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        return list(map(str, data.get("values", ())))

    @property
    def in_private(self) -> bool:
        """Whether a private message was clicked: only then may a secret take its place."""
        return self.clicked is not None and self.clicked.flags.ephemeral

    @property
    def pictures(self) -> bool:
        return self.interaction.app_permissions.attach_files

    async def private(self, screen: Screen) -> Sent:
        return await self.send(Draft(screen, self.pictures), private=True)

    async def public(self, screen: Screen) -> Sent:
        return await self.send(Draft(screen, self.pictures), private=False)

    async def download(self, screen: Screen) -> Sent:
        """A private message with a file, which unlike a picture cannot be left out."""
        if not self.pictures:
            raise Refusal("no-attachments")
        return await self.private(screen)

    async def show(self, screen: Screen) -> Sent:
        """In the place of the private message that was clicked; else in a new private one."""
        return await (self.update(Draft(screen, self.pictures)) if self.in_private else self.private(screen))

    async def send(self, draft: Draft, *, private: bool) -> Sent:
        async with self._order:
            if self._begin():
                if sent := await self._answer(Answer.channel_message, draft, private):
                    return sent
                if not private and self._tried == [
                    Answer.channel_message
                ]:  # so it was this very message that arrived
                    return await self._wire.edit(Address(self.token), draft)
            if self._thinking:
                # The "thinking" message is private for good, and takes the first thing that is sent.
                self._thinking = False
                first = draft if private else Draft(sentence(self.localizer, "posted-below"))
                sent = await self._wire.edit(Address(self.token), first)
                if private:
                    return sent
            return await self._wire.follow_up(self.token, draft, private=private)

    async def update(self, draft: Draft) -> Sent:
        """Redraw the message that was clicked."""
        assert self.clicked is not None
        async with self._order:
            sent = await self._answer(Answer.message_update, draft, private=False) if self._begin() else None
            if sent is None and Answer.channel_message in self._tried:  # the token may lead to that one
                fresh = draft._replace(attached=None)
                return await self._wire.follow_up(self.token, fresh, private=self.in_private)
            sent = sent or await self._wire.edit(Address(self.token), draft)
        return sent._replace(message_id=self.clicked.id, private=self.in_private)

    def _begin(self) -> bool:
        """Whether the interaction is still to be answered."""
        self._timer.cancel()
        if self._dead:
            raise self._dead
        return not self._answered

    async def _answer(self, kind: Answer, draft: Draft, private: bool) -> Sent | None:
        """None if Discord has an answer already: any of those tried, whose reply was lost."""
        sent = None
        with self._answering(kind):
            sent = await self._wire.answer(self.token, kind, draft, private=private)
        return sent  # noqa: RET504

    @contextmanager
    def _answering(self, kind: Answer) -> Iterator[None]:
        self._tried.append(kind)
        try:
            yield
        except CallFailed as failure:
            if failure.trouble is Trouble.DEAD_TOKEN:
                self._dead = failure
            if failure.trouble is not Trouble.ANSWERED:
                raise
        self._answered = True

    def _running_late(self) -> None:
        self._tasks.start(self._defer(), f"deferring interaction {self.interaction.id}")

    async def _defer(self) -> None:
        async with self._order:
            if self._answered or self._dead:
                return
            kind = Answer.deferred_message_update if self.clicked else Answer.deferred_channel_message
            with suppress(CallFailed), self._answering(kind):
                await self._wire.defer(self.token, kind)
                self._thinking = self.clicked is None

    def close(self) -> None:
        self._timer.cancel()
