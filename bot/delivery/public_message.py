"""The one public message of a game or an event: its table, or its poster."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Protocol

from bot.club import places, public_messages
from bot.club.club import Club
from bot.delivery.backlog import Backlog
from bot.delivery.channel_message import ChannelMessage, MessageCallbacks
from bot.delivery.failures import CallFailed, FailureKind
from bot.delivery.permissions import ChannelPermissions
from bot.delivery.responder import Responder
from bot.delivery.transport import Draft, Sent, Transport
from bot.model.errors import Undelivered
from bot.model.terms import Place
from bot.screens.parts import Screen

log = logging.getLogger(__name__)


class Shown(Protocol):
    """A match or an event."""

    @property
    def id(self) -> int: ...
    @property
    def place(self) -> Place: ...
    @property
    def revision(self) -> int: ...
    @property
    def message_id(self) -> int | None: ...
    @property
    def deserves_message(self) -> bool: ...


class PublicMessage:
    """Stores the id of each new message, tells the backlog what is drawn, and reports a lost channel."""

    def __init__(
        self,
        club: Club,
        transport: Transport,
        backlog: Backlog,
        shown: Callable[[], Shown],
        draw: Callable[[], Screen],
        on_drawn: Callable[[], object] = lambda: None,
    ) -> None:
        """`shown` gives the game or the event as it now is, and `draw` gives its screen."""
        self._club, self._transport, self._backlog = club, transport, backlog
        self._shown, self._draw, self._on_drawn = shown, draw, on_drawn
        self._about = f"{backlog.subject} {shown().id}"
        self.message = self._new_message()
        self.message.message_id = shown().message_id

    @property
    def permissions(self) -> ChannelPermissions:
        return self.message.permissions

    def refresh(self) -> None:
        self.message.refresh()

    def was_clicked(self, reply: Responder) -> bool:
        return reply.clicked is not None and reply.clicked.id == self.message.message_id

    async def redraw(self, reply: Responder) -> None:
        """Answer a click on the message. The click's token then serves for later edits."""
        await self.message.answer(reply, in_place=True, private=False)

    async def post(self, reply: Responder, pointer: Callable[[], Screen], *, ping: bool = False) -> None:
        """Answer with a new public message. An earlier one turns into the pointer."""
        if self.message.message_id:
            self.retire(pointer)
        self.permissions.observe(reply.interaction)
        screen = self._draw()
        await self.message.answer(
            reply, in_place=False, private=False, screen=screen if ping else screen.silent
        )

    def retire(self, pointer: Callable[[], Screen]) -> None:
        """Turn the message into a pointer, and start another where the game or the event now is."""
        old, self.message = self.message, self._new_message()
        old.detach(pointer)
        old.refresh()

    def close(self, draw: Callable[[], Screen]) -> None:
        """Let go of the owner. `draw` must not refer to it."""
        last = self._shown()
        self._shown, self._draw = lambda: last, draw
        self.message.detach(draw)

    async def post_notice(self, screen: Screen, occasion: str) -> Sent | None:
        """Post another message through the same channel. None if it can never arrive there; raises
        `Undelivered` if it may later."""
        permissions = self.permissions
        if permissions.gone:
            return None
        if not permissions.can_post:
            raise Undelivered(f"the bot lacks {', '.join(permissions.missing)}")
        try:
            return await self._transport.post(
                permissions.channel_id, Draft(screen), f"{self._about} {occasion}"
            )
        except CallFailed as failure:
            permissions.note(failure.kind)
            if failure.kind in (FailureKind.CHANNEL_GONE, FailureKind.ARCHIVED):
                await places.lose_channel(self._club, self._shown().place.guild_id, permissions.channel_id)
            elif failure.kind not in (FailureKind.AUTOMOD, FailureKind.REJECTED):
                raise Undelivered(str(failure)) from None
            log.warning("%s: a notice was not delivered: %s", self._about, failure)
            return None

    def _new_message(self) -> ChannelMessage:
        club, shown = self._club, self._shown()
        guild_id, channel_id, _ = shown.place
        callbacks = MessageCallbacks(
            wanted=lambda: self._shown().deserves_message,
            posted=partial(public_messages.set_message, club, self._backlog.subject, shown.id, channel_id),
            channel_gone=partial(places.lose_channel, club, guild_id, channel_id),
            settled=self._settled,
        )
        permissions = ChannelPermissions(self._transport, channel_id)
        about = f"{self._about}, {self._backlog.subject.message_name}"
        message = ChannelMessage(self._transport, about, self._draw, permissions, callbacks)
        message.gate = self._backlog.lull
        return message

    def _settled(self) -> None:
        shown = self._shown()
        self._backlog.drawn(shown.id, shown.revision)
        self._on_drawn()
