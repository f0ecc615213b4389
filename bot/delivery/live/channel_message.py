"""A live message in a channel, and what is done when Discord will not edit it."""

from collections.abc import Callable, Coroutine
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import discord

from bot.club.due import back_off
from bot.delivery.access import servers
from bot.delivery.access.permissions import ChannelPermissions
from bot.delivery.live.live_message import LiveMessage
from bot.delivery.live.unsure_posts import UnsurePosts
from bot.delivery.transport.failures import CallFailed, FailureKind
from bot.delivery.transport.layout import ids_of
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import Draft, Sent, Transport
from bot.model.owed import Entry, Problem, Reach, Undelivered
from bot.screens.parts import Screen


@dataclass(frozen=True, slots=True)
class MessageCallbacks:
    """What the owner of a channel message is asked and told."""

    wanted: Callable[[], bool]  # is it worth posting, if there is no message?
    posted: Callable[[int], Coroutine[Any, Any, None]]  # it is now this message
    channel_gone: Callable[[], Coroutine[Any, Any, object]]
    behind: Callable[[Problem], None]  # it could not be brought up to date, and so is owed
    own_ids: set[str]  # of buttons that only this message has, by which a post is found whose reply was lost
    settled: Callable[[], object] = lambda: None


class ChannelMessage(LiveMessage):
    """A message in a channel: edited through a live token, else through the channel, else posted anew."""

    def __init__(
        self,
        transport: Transport,
        about: str,
        draw: Callable[[], Screen],
        permissions: ChannelPermissions,
        callbacks: MessageCallbacks,
        posts: UnsurePosts,
    ) -> None:
        super().__init__(transport, about, draw)
        self.permissions, self.callbacks = permissions, callbacks
        self.pictures = lambda: permissions.pictures
        self._replaces: int | None = None
        self.unsure = False  # whether a post may have arrived, though the bot never heard so
        self._posts = posts
        self._unsure_answers = 0  # that were to be this message, and whose reply was lost

    def detach(self, draw: Callable[[], Screen]) -> None:
        """Show this from now on. The message is no longer reported to its owner, or posted again."""
        self.draw = draw
        self.callbacks = replace(
            self.callbacks, wanted=lambda: False, behind=lambda _: None, settled=lambda: None
        )

    async def answer(
        self, reply: Responder, *, in_place: bool, private: bool, screen: Screen | None = None
    ) -> None:
        if self.message_id is None and not in_place:
            self.unsure, self._unsure_answers = True, 1  # until its id is known
        await super().answer(reply, in_place=in_place, private=private, screen=screen)

    async def deliver(self, entry: Entry) -> float | None:
        """As the outbox's sender."""
        if self.busy:
            return self._transport.tasks.now() + back_off(1)
        if entry.tries:
            self.permissions.forget_refusals()
        failures: list[CallFailed | Undelivered] = []
        self._outdated = self._editing = self.unsure = True
        await self._catch_up(failures.append)
        if failures:
            raise _undelivered(failures[0])
        return None

    def _fell_behind(self, failure: CallFailed | Undelivered) -> None:
        self.callbacks.behind(_undelivered(failure).problem)

    def _record_sent(self, screen: Screen, sent: Sent) -> None:
        if sent.message_id and sent.message_id != self.message_id:
            self._transport.tasks.keep_trying(partial(self.callbacks.posted, sent.message_id), self._about)
            self.unsure, self._unsure_answers = False, 0
        super()._record_sent(screen, sent)
        if sent.files_forbidden and self.permissions.pictures:
            self.permissions.refuse("attach_files")
            self._outdated = True  # so that the screen names the missing permission

    def _settled(self) -> None:
        self.callbacks.settled()

    def _edit_slot(self) -> AbstractAsyncContextManager[object]:
        # We wait here, not in discord.py's rate limiter, so that the screen is drawn when it can be sent.
        if self.live_address:
            return self.gate
        return self._transport.channel_lock(self.permissions.channel_id)

    async def _deliver(self, screen: Screen, draft: Draft) -> None:
        transport, permissions = self._transport, self.permissions
        address, posting = self.live_address, False
        try:
            if address and not permissions.gone:
                self._edited(screen, await transport.edit(address, draft))
            elif self.message_id and permissions.can_post:
                self._edited(
                    screen, await transport.edit_post(permissions.channel_id, self.message_id, draft)
                )
            elif permissions.can_post and self.callbacks.wanted():
                posting = True
                self._edited(screen, sent := await self._post(draft))
                if not sent.current:
                    self._mark_unknown()
            elif not permissions.gone and (self.message_id or self.callbacks.wanted()):
                raise permissions.undelivered
        except CallFailed as failure:
            self._recover(failure, by_token=address is not None, posting=posting)

    async def _post(self, draft: Draft) -> Sent:
        channel_id, unsure, self.unsure = self.permissions.channel_id, self.unsure, True
        occasion, is_it = f"{self._about} after {self._replaces}", self._is_own if unsure else None
        sent = await self._posts.post(channel_id, draft, occasion, is_it, made_elsewhere=self._unsure_answers)
        self.unsure = False
        return sent

    def _is_own(self, message: discord.Message) -> bool:
        return message.id > (self._replaces or 0) and self.callbacks.own_ids <= ids_of(message)

    def _recover(self, failure: CallFailed, *, by_token: bool, posting: bool) -> None:
        kind = failure.kind
        if kind.retryable or kind in (FailureKind.REJECTED, FailureKind.AUTOMOD, FailureKind.TOO_MANY_EDITS):
            raise failure
        if servers.reach(self._transport.client, self._posts.item.guild_id) is Reach.AWAY:
            raise failure  # a server that is down may seem to have lost a channel or a message
        way = "its token" if by_token else "its channel"
        self._transport.fallbacks.note(f"{self._about} is not updated through {way}", failure)
        self._mark_unknown()
        if self._overlapped:
            return
        self.address = None
        message_lost = kind in (FailureKind.MESSAGE_GONE, FailureKind.ARCHIVED)  # a post reopens a thread
        if kind is FailureKind.CHANNEL_GONE or (posting and message_lost):
            self.permissions.gone = True
            self._transport.tasks.start(self.callbacks.channel_gone(), self._about)
        elif message_lost:
            self._replaces, self.message_id = self.message_id, None
        elif not by_token and kind in (FailureKind.NO_ACCESS, FailureKind.FORBIDDEN):
            self.permissions.note(kind)
        elif not by_token:
            raise failure


def _undelivered(failure: CallFailed | Undelivered) -> Undelivered:
    return failure.undelivered if isinstance(failure, CallFailed) else failure
