"""What the bot owes to Discord: stored with the change that calls for it, and tried until done or stale."""

import logging
import math
from collections.abc import Awaitable, Callable

from bot.club.buckets import LeakyBuckets
from bot.club.due import DueLoop
from bot.club.late_writes import LateWrites
from bot.club.tasks import BackgroundTasks, back_off
from bot.model.owed import EVERY_SERVER, ONE_MESSAGE, Entry, Item, Owed, Problem, Reach, Undelivered
from bot.model.terms import DAY, MINUTE, WEEK
from bot.model.transitions.lateness import is_due
from bot.store import owed
from bot.store.database import Database, Sql

STALE_AFTER = {
    **dict.fromkeys((Owed.RESULT, Owed.UNPING, Owed.VOID, Owed.DROP, Owed.DISQUALIFIED, Owed.GREETING), WEEK),
    Owed.DAILY: DAY,
    **dict.fromkeys((Owed.EVENT_END, Owed.MOVED, Owed.DIGEST), 6 * DAY),  # before next week's
    **dict.fromkeys((Owed.SEASON, Owed.TAKE_ROLE, Owed.TABLE, Owed.POSTER), 30 * DAY),
}
"""Any other kind is dropped by its sender, once it is no longer wanted."""

# Discord allows the whole bot fifty calls a second, and bans it for 10,000 refusals in ten minutes.
# The outbox makes at most 49 in a second, and 19 a second for long. The first try at anything but these,
# and every retry, is also held to four a second, and so could cause 2,400 refusals.
URGENT = (Owed.PING, Owed.UNPING, Owed.RESULT, Owed.VOID, Owed.REMINDER, Owed.DROP, Owed.EVENT_END)
CALLS_RATE, CALLS_BURST = 19, 30
RATE, BURST = 4, 40
FREQUENT = (Owed.PING, Owed.UNPING, Owed.FOOT)  # their delivery is stored late, with the other confirmations
LOOK_FOR_SERVER_EVERY = MINUTE  # in case the bot has restarted, and so forgotten what waits for it

Sender = Callable[[Entry], Awaitable[float | None]]
"""Delivers an item, or finds that it is no longer wanted. Returns a time if it is to be asked again then,
and raises `Undelivered` if it failed."""

log = logging.getLogger(__name__)


class Outbox:
    def __init__(self, database: Database, tasks: BackgroundTasks, late: LateWrites) -> None:
        self.senders: dict[Owed, Sender] = {}
        self.reach: Callable[[int], Reach] = lambda _: Reach.HERE
        """Asked before each try, so that no sender has to."""
        self.loop = DueLoop(tasks, "delivering", self._upcoming, self._try)
        self._database, self._tasks = database, tasks
        self._delivered = late.batch(owed.remove, most=50)  # the version of each
        self._calls = LeakyBuckets(tasks.now, CALLS_BURST, 1 / CALLS_RATE)
        self._unhurried = LeakyBuckets(tasks.now, BURST, 1 / RATE)
        self._looks = LeakyBuckets(tasks.now, RATE * 3, 1 / RATE)  # at channels, for buried tables
        self._reserved: set[tuple[Item, LeakyBuckets]] = set()  # each waits for the time that it was given
        self._sure_from = math.inf  # anything owed before this may have been sent by an earlier process
        self._unsettled: set[Item] = set()  # tried, with the outcome not yet stored
        self._held: dict[int, set[Item]] = {}  # by the server that they wait for

    def started(self) -> None:
        self._sure_from = min(self._sure_from, self._tasks.now())

    def add(self, item: Item, *, within: float = 0) -> None:
        """For what no stored change calls for. Inside a change, use `Change.owe`."""
        self._write(item, lambda sql, now: owed.add(sql, item, now, now + within))

    def add_failed(self, item: Item, problem: Problem) -> None:
        """Take over something that was first tried elsewhere, as each edit of a table is."""
        self._write(item, lambda sql, now: owed.add_failed(sql, item, now, now + back_off(1), problem))

    def hurry(self, item: Item, *, within: float = 0) -> None:
        """If the item is owed and has not failed, try it by then."""
        self._write(item, lambda sql, now: owed.hurry(sql, item, now + within))

    def retry(self, guild_id: int) -> None:
        """Try now whatever is stuck in a server, since its permissions have changed."""
        self._write(f"server {guild_id}", lambda sql, now: owed.hurry_stuck(sql, guild_id, now))

    def arrived(self, guild_id: int) -> None:
        """Try now whatever has waited for a server to be available."""
        for item in self._held.pop(guild_id, ()):
            self.hurry(item)
        self.retry(guild_id)

    async def clear(self) -> None:
        async with self._database.transaction() as sql:
            await owed.remove(sql, {item: version for item, version, _ in await owed.upcoming(sql, -1)})

    async def stuck(self, guild_id: int) -> list[Entry]:
        return await owed.stuck(self._database.read, guild_id)

    async def unsure_posts(self, item: Item) -> int:
        """How many posts of an item may have arrived, of those that could not be looked for."""
        return await owed.unsure_posts(self._database.read, item)

    async def set_unsure_posts(self, item: Item, posts: int) -> None:
        now = self._tasks.now()
        async with self._database.transaction() as sql:
            if item.kind in ONE_MESSAGE:  # its first try may be made before it is owed
                await owed.add_if_absent(sql, item, now, now + back_off(1))
            await owed.set_unsure_posts(sql, item, posts)
        self.loop.expect(now + back_off(1))

    def _write(self, about: object, write: Callable[[Sql, float], Awaitable[None]]) -> None:
        async def job() -> None:
            async with self._database.transaction() as sql:
                await write(sql, self._tasks.now())
            self.loop.expect(0)

        self._tasks.keep_trying(job, f"the outbox, for {about}")

    async def _upcoming(self, most: int) -> list[tuple[Item, float]]:
        delivered = self._delivered.pending
        rows = await owed.upcoming(self._database.read, most + len(delivered))
        return [(item, due_at) for item, version, due_at in rows if delivered.get(item) != version]

    async def _try(self, item: Item) -> None:
        entry, now = await owed.load(self._database.read, item), self._tasks.now()
        if (
            entry is None
            or not is_due(entry.due_at, now)
            or self._delivered.pending.get(item) == entry.version
        ):
            return
        unsure = entry.tries > 0 or entry.owed_at < self._sure_from or item in self._unsettled
        reach = Reach.HERE if item.guild_id == EVERY_SERVER else self.reach(item.guild_id)
        stale = now > entry.owed_at + STALE_AFTER.get(item.kind, math.inf)
        left: Entry | None = None
        if reach is Reach.AWAY:
            self._held.setdefault(item.guild_id, set()).add(item)
            left = entry._replace(due_at=now + LOOK_FOR_SERVER_EVERY)
        elif reach is Reach.GONE and item.kind is not Owed.UNPING:  # a direct message can still be removed
            self._held.pop(item.guild_id, None)
        elif stale:
            log.warning("Dropped %s, which is stale", item)
        elif wait := self._wait_for_turn(entry := entry._replace(unsure=unsure)):
            left = entry._replace(due_at=now + wait)
        else:
            left = await self._send(entry)
        if left is None and item.kind in FREQUENT and not entry.tries:
            self._delivered.put(item, entry.version)
        else:
            self._delivered.pending.pop(item, None)  # once the row is gone, its versions begin again
            async with self._database.transaction() as sql:
                await (owed.postpone(sql, left) if left else owed.remove(sql, {item: entry.version}))
                if stale and left is None:
                    await owed.give_up_drawing(sql, item)
        self._unsettled.discard(item)

    def _wait_for_turn(self, entry: Entry) -> float:
        """The seconds until an item may be tried. An unsure item takes more calls, since it looks first."""
        item = entry.item
        limits = [(self._calls, 3 if entry.unsure and item.kind is not Owed.UNPING else 1)]
        if item.kind is Owed.FOOT and not entry.unsure:
            # Most looks at a channel find nothing to do, and none may hold up a ping.
            limits = [(self._looks, 1)]
        elif entry.tries or item.kind not in URGENT:
            limits.insert(0, (self._unhurried, 1))
        for buckets, count in limits:
            if (item, buckets) not in self._reserved:
                self._reserved.add((item, buckets))
                if (wait := buckets.reserve(None, count)) > 0.001:
                    return wait
        self._reserved -= {(item, each) for each in (self._calls, self._unhurried, self._looks)}
        return 0

    async def _send(self, entry: Entry) -> Entry | None:
        """Returns the entry as it is to stay in the outbox, if it is."""
        item = entry.item
        self._unsettled.add(item)
        try:
            later = await self.senders[item.kind](entry)
        except Undelivered as failure:
            if failure.problem != entry.problem:
                log.warning("Could not deliver %s, and will try again: %s", item, failure)
            due_at = self._tasks.now() + back_off(entry.tries + 1)
            return entry._replace(due_at=due_at, tries=entry.tries + 1, problem=failure.problem)
        return None if later is None else entry._replace(due_at=later, tries=0, problem=None)
