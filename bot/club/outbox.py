"""What the bot owes to Discord: stored with the change that calls for it, and tried until it is done."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.club.due import DueLoop, back_off, is_due
from bot.club.tasks import BackgroundTasks
from bot.model.errors import Undelivered
from bot.model.owed import Entry, Item, Owed
from bot.model.terms import WEEK
from bot.store import owed
from bot.store.database import Database

STALE_AFTER = {Owed.RESULT: WEEK}  # any other kind is dropped by its sender, once it is no longer wanted

Sender = Callable[[Entry], Awaitable[float | None]]
"""Delivers an item, or finds that it is no longer wanted. Returns a time if it is too early to tell, and
raises `Undelivered` if it must be tried again."""

log = logging.getLogger(__name__)


class Outbox:
    def __init__(self, database: Database, tasks: BackgroundTasks) -> None:
        self.senders: dict[Owed, Sender] = {}
        self.loop = DueLoop(tasks, "delivering", lambda most: owed.upcoming(database.read, most), self._try)
        self._database, self._tasks = database, tasks

    def hurry(self, item: Item) -> None:
        """If the item is owed and has not been tried, try it now."""
        self._tasks.keep_trying(partial(self._hurry, item), f"hurrying {item}")

    async def _hurry(self, item: Item) -> None:
        async with self._database.transaction() as sql:
            await owed.hurry(sql, item, self._tasks.now())
        self.loop.expect(self._tasks.now())

    def drop(self, item: Item) -> None:
        self._tasks.keep_trying(partial(self._remove, item), f"dropping {item}")

    async def _remove(self, item: Item, version: int | None = None) -> None:
        async with self._database.transaction() as sql:
            await owed.remove(sql, item, version)

    async def _try(self, item: Item) -> None:
        entry, now = await owed.load(self._database.read, item), self._tasks.now
        if entry is None or not is_due(entry.due_at, now()):
            return
        stale = now() > entry.owed_at + STALE_AFTER.get(item.kind, float("inf"))
        try:
            later = None if stale else await self.senders[item.kind](entry)
        except Undelivered as failure:
            if str(failure) != entry.problem:
                log.warning("%s is not delivered yet: %s", item, failure)
            entry = entry._replace(tries=entry.tries + 1, problem=str(failure))
            later = now() + back_off(entry.tries)
        if later is None:
            await self._remove(item, entry.version)
        else:
            async with self._database.transaction() as sql:
                await owed.postpone(sql, entry._replace(due_at=later))
