"""A message that follows a changing screen: one edit at a time, and the newest state wins."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from bot.club.tasks import BackgroundTasks
from bot.delivery.access import Venue
from bot.delivery.reply import Reply
from bot.delivery.trouble import CallFailed, Trouble
from bot.delivery.wire import Address, Draft, Sent, Wire
from bot.screens.parts import Screen

FIRST_RETRY, RETRIES = 6.0, 6  # seconds, doubled each time

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Line:
    """What every surface needs in order to reach Discord."""

    wire: Wire
    tasks: BackgroundTasks
    queues: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)  # by channel


class Surface(ABC):
    def __init__(self, line: Line, about: str, draw: Callable[[], Screen]) -> None:
        self.draw = draw
        self.message_id: int | None = None
        self.address: Address | None = None
        self.pictures: Callable[[], bool] = lambda: True
        self.gate: AbstractAsyncContextManager[object] = nullcontext()
        """Entered for each edit that answers nobody."""
        self._line, self._about = line, about
        self._shown: int | None = None  # the hash of the screen that the message has
        self._attached: tuple[str, ...] | None = None
        self._behind = self._editing = self._crossed = False
        self._writes = self._failures = 0
        self._retry: asyncio.TimerHandle | None = None

    @property
    def busy(self) -> bool:
        return self._editing or self._writes > 0 or self._retry is not None

    @property
    def live_address(self) -> Address | None:
        return self.address if self.address and self._line.tasks.now() < self.address.token.expires else None

    def refresh(self) -> None:
        """Bring the message up to date. Nothing is sent before the caller next yields, so that an
        `answer` begun at once takes the edit's place."""
        self._behind = True
        if not self._editing and not self._writes:
            self._editing = True
            self._line.tasks.start(self._catch_up(), self._about)

    async def answer(
        self, reply: Reply, *, in_place: bool, private: bool, screen: Screen | None = None
    ) -> None:
        """Show this surface as the answer to an interaction, and follow that message from now on."""
        same = in_place and reply.clicked is not None and reply.clicked.id == self.message_id
        send = reply.update if in_place else partial(reply.send, private=private)
        try:
            with self._writing():
                screen = screen or self.draw()
                attached = self._attached if same and not self._crossed else None
                sent = await send(Draft(screen, reply.pictures and self.pictures(), attached))
                self._note(screen, sent)
        except CallFailed as failure:
            log.warning("%s: could not answer an interaction: %s", self._about, failure)
            self._forget()
        finally:
            if self._behind:
                self.refresh()
            else:
                self._settled()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        # Two calls under way together may land in either order, so the message is then drawn again.
        self._crossed |= self._writes > 0
        self._writes += 1
        self._behind = False
        try:
            yield
        finally:
            self._writes -= 1
            if self._crossed and not self._writes:
                self._crossed = False
                self._forget()

    def _forget(self) -> None:
        self._shown, self._attached, self._behind = None, None, True

    def _note(self, screen: Screen, sent: Sent) -> None:
        self._shown, self._attached, self._failures = hash(screen.parts), sent.attached, 0
        self.message_id, self.address = sent.message_id or self.message_id, sent.address

    async def _catch_up(self) -> None:
        try:
            while self._behind and not self._writes:
                async with self._turn():
                    if not self._writes:
                        await self._edit()
        except CallFailed as failure:
            log.warning("%s: could not be updated: %s", self._about, failure)
            self._forget()
            if failure.trouble.passes and self._failures < RETRIES and self._retry is None:
                delay, self._failures = FIRST_RETRY * 2**self._failures, self._failures + 1
                self._retry = asyncio.get_running_loop().call_later(delay, self._try_again)
        else:
            if not self._writes:
                self._settled()
        finally:
            self._editing = False

    def _turn(self) -> AbstractAsyncContextManager[object]:
        return self.gate

    def _try_again(self) -> None:
        self._retry = None
        self.refresh()

    async def _edit(self) -> None:
        with self._writing():
            screen = self.draw()
            if hash(screen.parts) != self._shown:
                await self._put(screen, Draft(replace(screen, pings=()), self.pictures(), self._attached))

    def _edited(self, screen: Screen, sent: Sent) -> None:
        if not self._crossed:  # else an answer has a newer token, and perhaps another message
            self._note(screen, sent)

    @abstractmethod
    async def _put(self, screen: Screen, draft: Draft) -> None:
        """Send a draft of the screen by whatever way is open, if any is."""

    def _settled(self) -> None:  # noqa: B027
        """Called when there is nothing left to send."""


class PrivateSurface(Surface):
    """An ephemeral message, which only a live token can reach."""

    def __init__(
        self, line: Line, about: str, draw: Callable[[], Screen], on_lost: Callable[[], None]
    ) -> None:
        super().__init__(line, about, draw)
        self._on_lost = on_lost
        self._first: Callable[[Draft], Awaitable[Sent]] | None = None

    def open_with(self, send: Callable[[Draft], Awaitable[Sent]]) -> None:
        """Appear unasked, as a follow-up."""
        self._first = send
        self._forget()
        self.refresh()

    @property
    def reachable(self) -> bool:
        return bool(self._first or self._writes or self.live_address)

    def _note(self, screen: Screen, sent: Sent) -> None:
        # Whatever went wrong before, a hand is never sent to a message that others may see.
        super()._note(screen, sent if sent.private else sent._replace(address=None))
        self._first = None

    async def _put(self, screen: Screen, draft: Draft) -> None:
        try:
            if self._first:
                return self._edited(screen, await self._first(draft))
            if address := self.live_address:
                return self._edited(screen, await self._line.wire.edit(address, draft))
        except CallFailed as failure:
            if failure.trouble.passes and self._failures < RETRIES:
                raise
            log.info("%s: can no longer be reached: %s", self._about, failure)
        if not self._crossed:
            self._first = self.address = None
            asyncio.get_running_loop().call_soon(self._on_lost)
        return None


@dataclass(frozen=True, slots=True)
class Keeper:
    """What the owner of a public surface is asked and told."""

    wanted: Callable[[], bool]  # is it worth posting, if there is no message?
    posted: Callable[[int], Coroutine[Any, Any, object]]  # it is now this message
    channel_gone: Callable[[], Coroutine[Any, Any, object]]
    settled: Callable[[], object] = lambda: None


class PublicSurface(Surface):
    """A message in a channel: edited through a live token, else through the channel, else posted anew."""

    def __init__(
        self, line: Line, about: str, draw: Callable[[], Screen], venue: Venue, keeper: Keeper
    ) -> None:
        super().__init__(line, about, draw)
        self.venue, self.keeper = venue, keeper
        self.pictures = lambda: venue.pictures
        self._replaces: int | None = None

    def let_go(self, draw: Callable[[], Screen]) -> None:
        """Show this from now on, with nothing more to tell its owner and no wish to be posted again."""
        self.draw = draw
        self.keeper = replace(self.keeper, wanted=lambda: False, settled=lambda: None)

    def _note(self, screen: Screen, sent: Sent) -> None:
        if sent.message_id and sent.message_id != self.message_id:
            self._line.tasks.start(self.keeper.posted(sent.message_id), self._about)
        super()._note(screen, sent)
        if not sent.pictures and self.venue.pictures:
            self.venue.refuse("attach_files")
            self._behind = True  # to say so

    def _settled(self) -> None:
        self.keeper.settled()

    def _turn(self) -> AbstractAsyncContextManager[object]:
        # Waiting here, not in discord.py's rate limiter, the screen is drawn when it can be sent.
        if self.live_address:
            return self.gate
        return self._line.queues.setdefault(self.venue.channel_id, asyncio.Lock())

    async def _put(self, screen: Screen, draft: Draft) -> None:
        wire, venue = self._line.wire, self.venue
        address, posting = self.live_address, False
        try:
            if address and not venue.gone:
                self._edited(screen, await wire.edit(address, draft))
            elif self.message_id and venue.open:
                self._edited(screen, await wire.edit_post(venue.channel_id, self.message_id, draft))
            elif venue.open and self.keeper.wanted():
                posting = True
                fresh = draft._replace(attached=None)
                sent = await wire.post(venue.channel_id, fresh, f"{self._about} after {self._replaces}")
                self._edited(screen, sent)
                if not sent.current:
                    self._forget()
        except CallFailed as failure:
            self._recover(failure, by_token=address is not None, posting=posting)

    def _recover(self, failure: CallFailed, *, by_token: bool, posting: bool) -> None:
        trouble = failure.trouble
        if trouble.passes or trouble is Trouble.REJECTED:
            raise failure
        log.info("%s: %s", self._about, failure)
        self._forget()
        if self._crossed:
            return
        self.address = None
        message_lost = trouble in (Trouble.MESSAGE_GONE, Trouble.ARCHIVED)  # a post reopens a thread
        if trouble is Trouble.CHANNEL_GONE or (posting and message_lost):
            self.venue.gone = True
            self._line.tasks.start(self.keeper.channel_gone(), self._about)
        elif message_lost:
            self._replaces, self.message_id = self.message_id, None
        elif not by_token and trouble in (Trouble.NO_ACCESS, Trouble.FORBIDDEN):
            self.venue.note(trouble)
        elif not by_token:
            raise failure
