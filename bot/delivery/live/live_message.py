"""A message that follows a changing screen: one edit at a time, and the newest state wins."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext
from functools import partial

from bot.club.tasks import back_off
from bot.delivery.transport.failures import CallFailed, FailureKind
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import Address, Draft, Sent, Transport
from bot.model.owed import Undelivered
from bot.screens.parts import Screen

MAX_RETRIES = 6  # for a private message, whose token is soon dead

log = logging.getLogger(__name__)


class LiveMessage(ABC):
    def __init__(self, transport: Transport, about: str, draw: Callable[[], Screen]) -> None:
        self.draw = draw
        self.message_id: int | None = None
        self.address: Address | None = None
        self._transport, self._about = transport, about
        self._shown: int | None = None  # the hash of the screen that the message has
        self._blocked: int | None = None  # the hash of a screen that AutoMod refused
        self._outdated = self._editing = self._overlapped = False
        self._writes = self._failures = 0
        self._files: Mapping[str, int] = {}  # the files that the message is known to have

    @property
    def busy(self) -> bool:
        return self._editing or self._writes > 0

    @property
    def live_address(self) -> Address | None:
        if self.address and self._transport.tasks.now() < self.address.token.expires:
            return self.address
        return None

    def refresh(self) -> None:
        """Bring the message up to date. Nothing is sent before the caller next yields, so that an
        `answer` begun at once takes the edit's place."""
        self._outdated = True
        if not self._editing and not self._writes:
            self._editing = True
            self._transport.tasks.start(self._catch_up(self._fell_behind), self._about)

    def check(self) -> None:
        """Edit the message even if its screen is the same. Only that finds out whether it was deleted."""
        self.forget_screen()
        self.refresh()

    async def answer(
        self, reply: Responder, *, in_place: bool, private: bool, screen: Screen | None = None
    ) -> None:
        """Show the screen as the answer to an interaction, and follow that message from now on."""
        send = reply.update if in_place else partial(reply.send, private=private)
        try:
            with self._writing():
                screen = screen or self.draw()
                same = reply.clicked is not None and reply.clicked.id == self.message_id
                kept = {} if self._overlapped else self._files if same else None
                sent = await send(Draft(screen, reply.pictures and self._allows_pictures(), kept))
                self._record_sent(screen, sent)
        except CallFailed as failure:
            self.forget_screen()
            if screen and failure.kind is FailureKind.AUTOMOD:
                self._blocked = hash(screen.silent.parts)
                raise  # the member can still be told
            self._failed()
            log.warning("%s: could not answer an interaction: %s", self._about, failure)
        finally:
            if self._outdated:
                self.refresh()
            else:
                self._settled()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        # Two calls under way together may land in either order, so the message is then drawn again.
        self._overlapped |= self._writes > 0
        self._writes += 1
        self._outdated = False
        try:
            yield
        finally:
            self._writes -= 1
            if self._overlapped and not self._writes:
                self._overlapped = False
                self.forget_screen()

    def forget_screen(self) -> None:
        """What the message shows is no longer known, so the next edit is not skipped."""
        self._shown, self._outdated, self._files = None, True, {}

    def _record_sent(self, screen: Screen, sent: Sent) -> None:
        self._shown, self._failures = hash(screen.silent.parts), 0
        self.message_id, self.address = sent.message_id or self.message_id, sent.address
        self._files = sent.files or {}

    async def _catch_up(self, on_behind: Callable[[Undelivered], object]) -> None:
        try:
            while self._outdated and not self._writes:
                async with self._edit_slot():
                    if not self._writes:
                        await self._edit()
        except Undelivered as failure:
            self._failed()
            if isinstance(failure, CallFailed):
                log.warning("%s: could not be updated: %s", self._about, failure)
            self.forget_screen()
            on_behind(failure)
        else:
            if not self._writes:
                self._settled()
        finally:
            self._editing = False

    @abstractmethod
    def _fell_behind(self, failure: Undelivered) -> None:
        """See that an edit which failed is tried again."""

    def _edit_slot(self) -> AbstractAsyncContextManager[object]:
        """Entered around each edit that is not the answer to an interaction."""
        return nullcontext()

    def _allows_pictures(self) -> bool:
        return True

    def _failed(self) -> None:  # noqa: B027
        """Called when Discord fails to take a screen."""

    async def _edit(self) -> None:
        with self._writing():
            screen = self.draw().silent
            if hash(screen.parts) in (self._shown, self._blocked):
                return
            try:
                await self._deliver(screen, Draft(screen, self._allows_pictures(), self._files))
            except CallFailed as failure:
                if failure.kind is not FailureKind.AUTOMOD:
                    raise
                self._blocked = hash(screen.parts)
                self._transport.fallbacks.note(f"{self._about} skips what AutoMod blocks", failure)

    def _edited(self, screen: Screen, sent: Sent) -> None:
        if not self._overlapped:  # else an answer has a newer token, and perhaps another message
            self._record_sent(screen, sent)

    @abstractmethod
    async def _deliver(self, screen: Screen, draft: Draft) -> None:
        """Send a draft of the screen by whatever way is open, if any is."""

    def _settled(self) -> None:  # noqa: B027
        """Called when there is nothing left to send."""


class PrivateMessage(LiveMessage):
    """An ephemeral message, which only a live token can reach."""

    def __init__(self, transport: Transport, about: str, draw: Callable[[], Screen]) -> None:
        super().__init__(transport, about, draw)
        self.draw_replaced: Callable[[], Screen] | None = None
        """What a message shows once another has taken its place."""
        self._overwritten: Callable[[], None] | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._first: Callable[[Draft], Awaitable[Sent]] | None = None

    @property
    def busy(self) -> bool:
        return super().busy or self._retry is not None

    def _lost(self) -> None:
        """Called when the message can no longer be reached."""

    def _worth_retrying(self, failure: CallFailed) -> bool:
        passes = failure.kind.retryable or failure.kind is FailureKind.TOO_MANY_EDITS
        return passes and self._failures < MAX_RETRIES

    def _fell_behind(self, failure: Undelivered) -> None:
        """Retry on a timer. Tokens are never stored, so the retry cannot go through the outbox."""
        if isinstance(failure, CallFailed) and self._worth_retrying(failure) and self._retry is None:
            self._failures += 1
            self._retry = asyncio.get_running_loop().call_later(back_off(self._failures), self._try_again)

    def _try_again(self) -> None:
        self._retry = None
        self.refresh()

    def open_with(self, send: Callable[[Draft], Awaitable[Sent]]) -> None:
        """Have the message sent for the first time, as a follow-up."""
        self._first = send
        self.forget_screen()
        self.refresh()

    async def answer(
        self, reply: Responder, *, in_place: bool, private: bool, screen: Screen | None = None
    ) -> None:
        if in_place and reply.clicked:  # it may be another game's panel or view, such as before a rematch
            earlier = self._transport.followers.get(reply.clicked.id)
            if earlier and earlier is not self:
                earlier.let_go(reply.clicked.id, self.check)
        await super().answer(reply, in_place=in_place, private=private, screen=screen)

    def take_over(self, earlier: "PrivateMessage") -> None:
        """Follow from now on the message that another has been following."""
        if earlier.message_id:
            self.address, self.message_id = earlier.address, earlier.message_id
            self._transport.followers[self.message_id] = self
            earlier.let_go(self.message_id, self.check)
            self.check()

    def let_go(self, message_id: int, overwritten: Callable[[], None]) -> None:
        """That message now shows something else. `overwritten` is called if an edit may have undone that."""
        if message_id == self.message_id:
            self.address = self.message_id = None
            self._overlapped = self._writes > 0  # so that an edit under way does not take it back
            self._overwritten = overwritten if self._overlapped else None
            asyncio.get_running_loop().call_soon(self._lost)

    @property
    def reachable(self) -> bool:
        return bool(self._first or self._writes or self.live_address)

    def _record_sent(self, screen: Screen, sent: Sent) -> None:
        if (
            (old := self.live_address)
            and self.draw_replaced
            and sent.message_id not in (None, self.message_id)
        ):
            self._transport.tasks.start(self._retire(old, self.draw_replaced()), self._about)
        # Whatever went wrong before, a hand is never sent to a message that others may see.
        super()._record_sent(screen, sent if sent.private else sent._replace(address=None))
        self._first = None
        if self.message_id:
            self._transport.followers[self.message_id] = self

    async def _retire(self, old: Address, screen: Screen) -> None:
        try:
            await self._transport.edit(old, Draft(screen))
        except CallFailed as failure:
            if failure.kind is not FailureKind.MESSAGE_GONE:  # most often, its member has dismissed it
                self._transport.fallbacks.note(f"{self._about}: a replaced message still looks live", failure)

    async def _deliver(self, screen: Screen, draft: Draft) -> None:
        try:
            if self._first:
                return self._edited(screen, await self._first(draft))
            if address := self.live_address:
                return self._edited(screen, await self._transport.edit(address, draft))
        except CallFailed as failure:
            if self._worth_retrying(failure) or failure.kind is FailureKind.AUTOMOD:
                raise
            self._transport.fallbacks.note(f"{self._about} stops following the game", failure)
        finally:
            if overwritten := self._overwritten:
                self._overwritten = None
                overwritten()
        if not self._overlapped:
            self._first = self.address = None
            asyncio.get_running_loop().call_soon(self._lost)
        return None
