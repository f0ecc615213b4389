"""Background work that ends with the bot. No task here idles: what waits is a timer."""

import asyncio
import logging
import math
from collections.abc import Callable, Coroutine
from typing import Any
from weakref import WeakSet

from bot.model.errors import StoreUnavailable
from bot.model.terms import HOUR

FIRST_RETRY, LONGEST_RETRY = 6.0, HOUR  # seconds

log = logging.getLogger(__name__)


def back_off(failures: int) -> float:
    """How long to wait after so many failures in a row."""
    return min(math.ldexp(FIRST_RETRY, min(failures, 20) - 1), LONGEST_RETRY)


class BackgroundTasks:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self.closed = False
        self.alarms: WeakSet[Alarm] = WeakSet()
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, object], about: str) -> None:
        if self.closed:
            work.close()
            return
        task = asyncio.create_task(work, name=about)
        self._tasks.add(task)
        task.add_done_callback(self._done)

    def keep_trying(self, job: Callable[[], Coroutine[Any, Any, None]], about: str) -> None:
        """For news that comes only once, and must be stored even if the database is locked just now."""
        Alarm(self, job, about).ring()

    def adopt_current_task(self) -> None:
        """Have `close` wait for a task that someone else started, such as a click being answered."""
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StoreUnavailable):
            log.warning("%s: the database is unavailable (%s)", task.get_name(), error)
        elif error:
            log.error("%s failed", task.get_name(), exc_info=error)

    async def close(self, grace: float) -> None:
        """Give running work a moment to finish, then cancel it."""
        loop = asyncio.get_running_loop()
        until = loop.time() + grace
        while (tasks := self._tasks - {asyncio.current_task()}) and loop.time() < until:
            await asyncio.wait(tasks, timeout=until - loop.time())
        self.closed = True
        for alarm in self.alarms:
            alarm.cancel()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


class Alarm:
    """Runs a job at the earliest time asked for, never twice at once, and again if it fails."""

    def __init__(
        self, tasks: BackgroundTasks, job: Callable[[], Coroutine[Any, Any, None]], about: str
    ) -> None:
        self._background, self._job, self._about = tasks, job, about
        self._timer: asyncio.TimerHandle | None = None
        self.when = 0.0
        self._running = self._again = False
        self._failures = 0  # in a row
        tasks.alarms.add(self)

    def by(self, when: float) -> None:
        if not self._background.closed and (self._timer is None or when < self.when):
            self.cancel()
            self.when = when
            self._timer = asyncio.get_running_loop().call_later(
                max(when - self._background.now(), 0), self.ring
            )

    def within(self, seconds: float) -> None:
        self.by(self._background.now() + seconds)

    def reset(self) -> None:
        """After the system's clock has stepped, the timer no longer ends at the time that was asked for."""
        if self._timer:
            self.cancel()
            self.by(self.when)

    def ring(self) -> None:
        self.cancel()
        self._again = True
        if not self._running:
            self._running = True
            self._background.start(self._run(), self._about)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def _run(self) -> None:
        try:
            while self._again:
                self._again = False
                await self._job()
                self._failures = 0
        except StoreUnavailable:  # games are waiting for the database, so its return must be noticed soon
            self.within(FIRST_RETRY)
            raise
        except Exception:
            self._failures += 1
            self.within(back_off(self._failures))
            raise
        finally:
            self._running = False
