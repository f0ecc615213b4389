"""A rate limit for each member."""

from collections.abc import Callable

from cachetools import LRUCache


class LeakyBuckets:
    def __init__(self, now: Callable[[], float], burst: int, seconds_each: float) -> None:
        self._now, self._burst, self._seconds_each = now, burst, seconds_each
        self._spent: LRUCache[int, tuple[float, float]] = LRUCache(20_000)  # how much, as of when

    def wait(self, user_id: int) -> float:
        """The seconds until there is one to take."""
        return max(0, self._level(user_id) + 1 - self._burst) * self._seconds_each

    def take(self, user_id: int) -> float:
        """Take one and return 0, or else return the seconds until there is one to take."""
        if not (wait := self.wait(user_id)):
            self._spent[user_id] = self._level(user_id) + 1, self._now()
        return wait

    def _level(self, user_id: int) -> float:
        spent, then = self._spent.get(user_id, (0, 0))
        return max(0, spent - abs(self._now() - then) / self._seconds_each)  # the clock may have gone back

    def reset(self, user_id: int) -> None:
        self._spent.pop(user_id, None)
