"""Notes that are stored half a minute late, all in one commit: what Discord has confirmed, and visits.

A crash loses the latest of them. That costs a needless edit, or a look for a ping that was already sent.
"""

from collections.abc import Awaitable, Callable, Hashable, Mapping
from typing import Any, Generic, TypeVar

from bot.club.tasks import Alarm, BackgroundTasks
from bot.store.database import Database, Sql

SAVE_AFTER = 30.0  # seconds

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")
Write = Callable[[Sql, Mapping[Key, Value]], Awaitable[None]]


class Batch(Generic[Key, Value]):
    """Notes of one kind. Whoever reads their table must look at `pending` too."""

    def __init__(self, write: Write[Key, Value], saving: Alarm, most: int) -> None:
        self.write = write
        self.pending: dict[Key, Value] = {}
        self._saving, self._most = saving, most

    def put(self, key: Key, value: Value) -> None:
        self.pending[key] = value
        if len(self.pending) == self._most:
            self._saving.ring()
        else:
            self._saving.within(SAVE_AFTER)


class LateWrites:
    def __init__(self, database: Database, tasks: BackgroundTasks) -> None:
        self.on_saved: Callable[[], None] = lambda: None
        self._database = database
        self._batches: list[Batch[Any, Any]] = []
        self._saving = Alarm(tasks, self.save, "storing what Discord has confirmed")

    def batch(self, write: Write[Key, Value], *, most: int = 500) -> Batch[Key, Value]:
        """Everything is stored at once when the batch has `most` notes."""
        self._batches.append(Batch(write, self._saving, most))
        return self._batches[-1]

    async def save(self) -> None:
        async with self._database.transaction() as sql:
            saved = [(batch, dict(batch.pending)) for batch in self._batches if batch.pending]
            for batch, notes in saved:
                await batch.write(sql, notes)
        for batch, notes in saved:
            for key, value in notes.items():
                if batch.pending.get(key) is value:  # else a newer note came during the commit
                    del batch.pending[key]
        self.on_saved()
