"""A rate limit for each member."""

from collections.abc import Callable

from cachetools import LRUCache


class LeakyBuckets:
    def __init__(self, now: Callable[[], float], burst: int, seconds_each: float) -> None:
        self._now, self._burst, self._seconds_each = now, burst, seconds_each
        self._spent: LRUCache[int, tuple[float, float]] = LRUCache(20_000)  # how much, as of when

    def take(self, user_id: int) -> float:
        """Take one and return 0, or else return the seconds until there is one to take."""
        now = self._now()
        spent, then = self._spent.get(user_id, (0, now))
        spent = max(0, spent - max(0, now - then) / self._seconds_each)
        if spent + 1 > self._burst:
            return (spent + 1 - self._burst) * self._seconds_each
        self._spent[user_id] = spent + 1, now
        return 0

    def reset(self, user_id: int) -> None:
        self._spent.pop(user_id, None)
