"""The loop for rows that fall due. Each has a task of its own, so one that fails delays no other."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Generic, TypeVar

from bot.club.tasks import Alarm, BackgroundTasks, back_off
from bot.model.transitions.lateness import is_due

AT_ONCE = 25

Key = TypeVar("Key", bound=Hashable)


class DueLoop(Generic[Key]):
    def __init__(
        self,
        tasks: BackgroundTasks,
        about: str,
        upcoming: Callable[[int], Awaitable[Sequence[tuple[Key, float]]]],
        run: Callable[[Key], Awaitable[None]],
    ) -> None:
        """`upcoming` gives so many rows with their times, the earliest first.

        `run` must read its row again, since it may have changed, and must leave it no longer due.
        """
        self.running = False
        self._tasks, self._about, self._upcoming, self._run = tasks, about, upcoming, run
        self._alarm = Alarm(tasks, self._start_due, about)
        self._under_way: set[Key] = set()
        self._failing: dict[Key, tuple[int, float]] = {}  # how often in a row, and when to try again

    def start(self) -> None:
        self.running = True
        self._alarm.ring()

    def stop(self) -> None:
        self.running = False
        self._alarm.cancel()

    def expect(self, when: float) -> None:
        """A row has been committed that falls due then."""
        if self.running and is_due(when, self._tasks.now()):
            self._alarm.ring()
        elif self.running:
            self._alarm.by(when)

    async def _start_due(self) -> None:
        rows = dict(await self._upcoming(AT_ONCE + len(self._failing) + 1))
        self._failing = {key: failing for key, failing in self._failing.items() if key in rows}
        for key, when in rows.items():
            if key in self._under_way or not self.running:
                continue
            when = max(when, self._failing.get(key, (0, 0))[1])
            if not is_due(when, self._tasks.now()):
                self._alarm.by(when)
            elif len(self._under_way) < AT_ONCE:
                self._under_way.add(key)
                self._tasks.start(self._run_one(key), f"{self._about} {key}")

    async def _run_one(self, key: Key) -> None:
        try:
            await self._run(key)
            self._failing.pop(key, None)
        except Exception:
            failures = self._failing.get(key, (0, 0))[0] + 1
            self._failing[key] = failures, self._tasks.now() + back_off(failures)
            raise
        finally:
            self._under_way.discard(key)
            if self.running:
                self._alarm.ring()
