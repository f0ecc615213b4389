"""Tells an outage from a stray error, and follows it to its end, so that its time is given back."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from bot.club.presence import Presence
from bot.club.tasks import Alarm
from bot.delivery.access.availability import QUESTION_TIMEOUT
from bot.delivery.transport.failures import CallFailed
from bot.delivery.transport.transport import Transport

ASK_EVERY, ASK_EVERY_WHILE_BANNED = 5.0, 60.0  # seconds


class OutageWatch:
    def __init__(
        self, transport: Transport, presence: Presence, on_over: Callable[[float], Coroutine[Any, Any, None]]
    ) -> None:
        """`on_over` is given the time at which each outage began."""
        self._on_over, self._began = on_over, 0.0
        self._transport, self._presence = transport, presence
        self._alarm = Alarm(transport.tasks, self._ask, "watching an outage")
        self._asking = self._down = False
        transport.on_outage = self._suspect

    def _suspect(self) -> None:
        if not (self._asking or self._down):
            self._alarm.ring()

    async def _ask(self) -> None:
        client, was_down = self._transport.client, self._down
        assert client.user is not None
        self._asking, self._down = True, False
        tasks = self._transport.tasks
        self._began = self._began if was_down else tasks.now()
        try:
            await self._transport.attempt(
                partial(client.fetch_user, client.user.id), seconds=QUESTION_TIMEOUT
            )
        except CallFailed as failure:
            if failure.kind.retryable:
                self._down = True
                self._alarm.within(ASK_EVERY_WHILE_BANNED if failure.banned else ASK_EVERY)
        finally:
            self._asking = False
        if was_down or self._down:
            self._presence.failed_everyone()
        if was_down and not self._down:
            tasks.keep_trying(partial(self._on_over, self._began), "giving back an outage")
