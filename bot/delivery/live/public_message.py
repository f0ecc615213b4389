"""The one public message of a game or an event: its table, or its poster."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from bot.club import places, public_messages
from bot.club.club import Club
from bot.delivery.access.permissions import ChannelPermissions
from bot.delivery.live.channel_message import ChannelMessage, MessageCallbacks
from bot.delivery.live.drawn import Drawn
from bot.delivery.live.notices import post_notice
from bot.delivery.live.unsure_posts import UnsurePosts
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import Sent, Transport
from bot.model.owed import Entry, Item
from bot.model.terms import Place
from bot.screens.parts import Screen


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
    """Stores the id of each new message, notes what is drawn, and reports a lost channel."""

    def __init__(
        self,
        club: Club,
        transport: Transport,
        drawn: Drawn,
        shown: Callable[[], Shown],
        draw: Callable[[], Screen],
        own_id: str,
        on_drawn: Callable[[], object] = lambda: None,
    ) -> None:
        """`shown` gives the game or the event as it now is, and `draw` gives its screen."""
        self._club, self._transport, self._drawn = club, transport, drawn
        self._shown, self._draw, self._on_drawn = shown, draw, on_drawn
        self._own_id = own_id
        self._about = f"{drawn.subject} {shown().id}"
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

    async def post_notice(self, entry: Entry, screen: Screen) -> Sent | None:
        """Post another message in the same channel."""
        permissions = self.permissions
        sent = await post_notice(self._club, self._transport, entry, permissions, screen)
        if permissions.gone:
            await places.lose_channel(self._club, entry.item.guild_id, permissions.channel_id)
        return sent

    def _new_message(self) -> ChannelMessage:
        club, shown = self._club, self._shown()
        guild_id, channel_id, _ = shown.place
        item = Item(guild_id, self._drawn.subject.message, shown.id)
        callbacks = MessageCallbacks(
            wanted=lambda: self._shown().deserves_message,
            posted=partial(public_messages.set_message, club, self._drawn.subject, shown.id, shown.place),
            channel_gone=partial(places.lose_channel, club, guild_id, channel_id),
            behind=partial(club.outbox.add_failed, item),
            own_ids={self._own_id},
            settled=self._settled,
        )
        permissions = ChannelPermissions(self._transport, channel_id)
        about = f"{self._about}, {self._drawn.subject.message}"
        posts = UnsurePosts(self._transport, club.outbox, item)
        return ChannelMessage(self._transport, about, self._draw, permissions, callbacks, posts)

    def _settled(self) -> None:
        shown = self._shown()
        self._drawn.note(shown.id, shown.revision)
        self._on_drawn()
