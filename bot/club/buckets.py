"""The one rate limiter: a burst at once, and then one each so many seconds."""

from collections.abc import Callable, Hashable

from cachetools import LRUCache


class LeakyBuckets:
    """A bucket for each key, such as a member's id."""

    def __init__(self, now: Callable[[], float], burst: int, seconds_each: float) -> None:
        self._now, self._burst, self._seconds_each = now, burst, seconds_each
        self._spent: LRUCache[Hashable, tuple[float, float]] = LRUCache(20_000)  # how much, as of when

    def wait(self, key: Hashable, count: int = 1) -> float:
        """The seconds until there are so many to take."""
        return max(0, self._level(key) + count - self._burst) * self._seconds_each

    def take(self, key: Hashable) -> float:
        """Take one and return 0, or else return the seconds until there is one to take."""
        return self.wait(key) or self.reserve(key)

    def reserve(self, key: Hashable, count: int = 1) -> float:
        """Take so many, and return the seconds until they may be used."""
        wait = self.wait(key, count)
        self._spent[key] = self._level(key) + count, self._now()
        return wait

    def _level(self, key: Hashable) -> float:
        spent, then = self._spent.get(key, (0, 0))
        return max(0, spent - abs(self._now() - then) / self._seconds_each)  # the clock may have gone back

    def reset(self, key: Hashable) -> None:
        self._spent.pop(key, None)
