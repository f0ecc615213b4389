"""The one public message of a game, an event or a server: its table, its poster or its clubhouse."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import replace
from functools import partial
from typing import Protocol

import discord

from bot.club import places, public_messages
from bot.club.club import Club
from bot.club.tasks import back_off
from bot.delivery.access import servers
from bot.delivery.access.permissions import ChannelPermissions
from bot.delivery.live.live_message import LiveMessage
from bot.delivery.live.unsure_posts import UnsurePosts
from bot.delivery.transport.failures import CallFailed, FailureKind
from bot.delivery.transport.layout import ids_of
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import Draft, Sent, Transport
from bot.model.owed import Entry, Item, Reach, Undelivered
from bot.model.terms import Place
from bot.screens.parts import Screen


class Subject(Protocol):
    """A match, an event or a clubhouse, as it now is."""

    @property
    def place(self) -> Place: ...
    @property
    def revision(self) -> int: ...
    @property
    def message_id(self) -> int | None: ...
    @property
    def deserves_message(self) -> bool: ...


class PublicMessage(LiveMessage):
    """It is edited through a live token, else through its channel, else posted anew.

    The revision that it shows is stored. If an edit fails, or a start finds it behind, the outbox takes
    over and calls `deliver`.
    """

    def __init__(
        self,
        club: Club,
        transport: Transport,
        item: Item,
        shown: Callable[[], Subject],
        draw: Callable[[], Screen],
        own_ids: set[str],
    ) -> None:
        """`own_ids` are of buttons that no other message has. They find a post whose reply was lost."""
        super().__init__(transport, str(item), draw)
        self.message_id, self.place = shown().message_id, shown().place
        self.permissions = ChannelPermissions(transport, self.place.channel_id)
        self.on_drawn: Callable[[], object] | None = None
        self._club, self._item, self._subject, self._own_ids = club, item, shown, own_ids
        self._retired = False
        self._replaces = 0  # the id of the message whose place this one takes
        self._removes = 0  # the same id, while that message still has to be deleted
        self._unsure = False  # whether a post may have arrived, though the bot never heard so
        self._unsure_answers = 0  # answers that were to be this message, and whose reply was lost

    def was_clicked(self, reply: Responder) -> bool:
        return reply.clicked is not None and reply.clicked.id == self.message_id

    def is_own(self, message: discord.Message) -> bool:
        return message.id > self._replaces and self._own_ids <= ids_of(message)

    async def redraw(self, reply: Responder) -> None:
        """Answer a click on the message. The click's token then serves for later edits."""
        await self.answer(reply, in_place=True, private=False)

    async def post(self, reply: Responder, screen: Screen | None = None) -> None:
        """Answer with the message, which is then new. Only a `screen` that is given may ping."""
        self.permissions.observe(reply.interaction)
        self._unsure, self._unsure_answers = True, 1  # until its id is known
        await self.answer(reply, in_place=False, private=False, screen=screen or self.draw().silent)

    def successor(self, pointer: Callable[[], Screen] | None) -> "PublicMessage":
        """A new message for the subject, in its present channel. The old one shows the pointer, if any."""
        new = PublicMessage(self._club, self._transport, self._item, self._subject, self.draw, self._own_ids)
        new.message_id, new.on_drawn, new._replaces = None, self.on_drawn, self.message_id or 0
        self._retired = True
        if pointer:
            self.draw = pointer
            self.refresh()
        return new

    async def deliver(self, entry: Entry, *, anew: bool = False) -> float | None:
        """Send for the outbox. With `anew`, post the message at the channel's foot and delete the old one."""
        if self.busy:
            return self._transport.tasks.now() + (1 if anew else back_off(1))
        if entry.tries:
            self.permissions.forget_refusals()
        if anew:
            self._give_up_message(exists=True)
        failures: list[Undelivered] = []
        self._outdated = self._editing = True
        self._unsure |= entry.unsure or not anew
        await self._catch_up(failures.append)
        if failures:
            raise failures[0]
        return None

    def _give_up_message(self, *, exists: bool) -> None:
        if self.message_id:
            self._replaces, self._removes = self.message_id, self.message_id if exists else self._removes
        self.message_id = self.address = None
        self.forget_screen()

    def _fell_behind(self, failure: Undelivered) -> None:
        if not self._retired:
            self._club.outbox.add_failed(self._item, failure.problem)

    def _record_sent(self, screen: Screen, sent: Sent) -> None:
        if sent.message_id and sent.message_id != self.message_id:
            noting = partial(public_messages.set_message, self._club, self._item, self.place, sent.message_id)
            self._transport.tasks.keep_trying(partial(noting, removing=self._removes), self._about)
            self._unsure, self._unsure_answers, self._removes = False, 0, 0
        super()._record_sent(screen, sent)
        if sent.files_forbidden and self.permissions.pictures:
            self.permissions.refuse("attach_files")
            self._outdated = True  # so that the screen names the missing permission

    def _settled(self) -> None:
        if not self._retired:
            self._club.drawn.put(self._item, self._subject().revision)
            if self.on_drawn:
                self.on_drawn()

    def _edit_slot(self) -> AbstractAsyncContextManager[object]:
        # We wait here, not in discord.py's rate limiter, so that the screen is drawn when it can be sent.
        return nullcontext() if self.live_address else self._transport.channel_lock(self.place.channel_id)

    def _allows_pictures(self) -> bool:
        return self.permissions.pictures

    async def _deliver(self, screen: Screen, draft: Draft) -> None:
        transport, permissions = self._transport, self.permissions
        address, posting = self.live_address, False
        wanted = not self._retired and self._subject().deserves_message
        try:
            if address and not permissions.gone:
                self._edited(screen, await transport.edit(address, draft))
            elif self.message_id and permissions.can_post:
                self._edited(screen, await transport.edit_post(self.place.channel_id, self.message_id, draft))
            elif permissions.can_post and (wanted or self._removes):
                posting = True
                self._edited(screen, sent := await self._post(screen, draft))
                if not sent.current:
                    self.forget_screen()
            elif not permissions.gone and (self.message_id or wanted):
                raise permissions.undelivered
        except CallFailed as failure:
            self._recover(failure, by_token=address is not None, posting=posting)

    async def _post(self, screen: Screen, draft: Draft) -> Sent:
        """A message that takes the place of another is no news, so it makes no sound."""
        is_it, self._unsure = self.is_own if self._unsure else None, True
        draft = draft._replace(screen=replace(screen, muted=bool(self._replaces)))
        return await UnsurePosts(self._transport, self._club.outbox, self._item).post(
            self.place.channel_id,
            draft,
            f"{self._about} after {self._replaces}",
            is_it,
            made_elsewhere=self._unsure_answers,
        )

    def _recover(self, failure: CallFailed, *, by_token: bool, posting: bool) -> None:
        kind = failure.kind
        if kind.retryable or kind in (FailureKind.REJECTED, FailureKind.AUTOMOD, FailureKind.TOO_MANY_EDITS):
            raise failure
        if servers.reach(self._transport.client, self._item.guild_id) is Reach.AWAY:
            raise failure  # a server that is down may seem to have lost a channel or a message
        way = "its token" if by_token else "its channel"
        self._transport.fallbacks.note(f"{self._about} is not updated through {way}", failure)
        self.forget_screen()
        if self._overlapped:
            return
        self.address = None
        message_lost = kind in (FailureKind.MESSAGE_GONE, FailureKind.ARCHIVED)  # a post reopens a thread
        if kind is FailureKind.CHANNEL_GONE or (posting and message_lost):
            self.permissions.gone = True
            losing = places.lose_channel(self._club, self.place.guild_id, self.place.channel_id)
            self._transport.tasks.start(losing, self._about)
        elif message_lost:
            self._give_up_message(exists=kind is FailureKind.ARCHIVED and not self._retired)
        elif not by_token and kind in (FailureKind.NO_ACCESS, FailureKind.FORBIDDEN):
            self.permissions.note(kind)
        elif not by_token:
            raise failure
