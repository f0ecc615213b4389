"""How many others one member may have the bot ping: by challenges, open seats and pairings in an arena."""

from collections.abc import Callable

from cachetools import TTLCache

from bot.club.buckets import LeakyBuckets

BURST, SECONDS_EACH = 40, 90.0
SAME_MEMBER_EVERY = 600.0  # seconds, unless the two have played since


class PingAllowance:
    def __init__(self, now: Callable[[], float]) -> None:
        self._buckets = LeakyBuckets(now, BURST, SECONDS_EACH)
        self._pinged: TTLCache[tuple[int, int], bool] = TTLCache(20_000, SAME_MEMBER_EVERY, now)

    def allows(self, causer_id: int, pinged_id: int) -> bool:
        return (causer_id, pinged_id) not in self._pinged and not self._buckets.wait(causer_id)

    def take(self, causer_id: int, pinged_id: int) -> bool:
        if not self.allows(causer_id, pinged_id):
            return False
        self._buckets.take(causer_id)
        self._pinged[causer_id, pinged_id] = True
        return True

    def welcome(self, causer_id: int, pinged_id: int) -> None:
        """A ping that led to a game, or that never arrived, does not stand in the way of the next."""
        self._pinged.pop((causer_id, pinged_id), None)
