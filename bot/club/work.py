"""Costly work: an allowance for each member, and one bounded queue in which members take turns."""

import asyncio
import math
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import Enum
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.club.buckets import LeakyBuckets
from bot.model.errors import Refusal

MAX_WAITING, MAX_WAITING_EACH = 40, 2

T = TypeVar("T")


class Cost(Enum):
    """How many a member may have at once, and the seconds that each takes to come back."""

    ODDS = 8, 10
    HINT = 40, 2
    REVIEW = 6, 30
    EXPORT = 10, 20
    PICTURE = 40, 1


class WorkQueue:
    def __init__(self, now: Callable[[], float]) -> None:
        self._allowances = {cost: LeakyBuckets(now, *cost.value) for cost in Cost}
        self._waiting: Counter[int] = Counter()  # by member
        self._own_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._turn = asyncio.Lock()

    def charge(self, user_id: int, cost: Cost) -> None:
        if wait := self._allowances[cost].take(user_id):
            raise Refusal("allowance", seconds=math.ceil(wait))

    @asynccontextmanager
    async def turn(self, user_id: int, cost: Cost | None) -> AsyncIterator[None]:
        """One piece of work at a time. A member's second waits behind everyone else's first."""
        check_room(self._waiting[user_id], self._waiting.total())
        if cost:
            self.charge(user_id, cost)
        self._waiting[user_id] += 1
        try:
            async with self._own_turns.setdefault(user_id, asyncio.Lock()), self._turn:
                yield
        finally:
            self._waiting -= Counter((user_id,))

    async def run(self, user_id: int, cost: Cost | None, work: Callable[[], T]) -> T:
        """In a thread, so that play goes on meanwhile."""
        async with self.turn(user_id, cost):
            return await asyncio.to_thread(work)


def check_room(own: int, total: int) -> None:
    """Refuse to add to a queue that already holds so many of the member's requests, or of all."""
    if own >= MAX_WAITING_EACH:
        raise Refusal("still-working")
    if total >= MAX_WAITING:
        raise Refusal("busy")
