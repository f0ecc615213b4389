"""How many others one member may have the bot ping: by challenges, open seats, skips and arena pairings."""

from collections.abc import Callable

from bot.club.buckets import LeakyBuckets

BURST, SECONDS_EACH = 40, 90.0
SAME_MEMBER_EVERY = 600.0  # seconds, unless the two have played since


class PingAllowance:
    def __init__(self, now: Callable[[], float]) -> None:
        self._by_causer = LeakyBuckets(now, BURST, SECONDS_EACH)
        self._by_pair = LeakyBuckets(now, 1, SAME_MEMBER_EVERY)

    def wait(self, causer_id: int, pinged_id: int) -> float:
        """The seconds until such a ping is allowed. News is sent then, and never dropped."""
        wait = max(self._by_causer.wait(causer_id), self._by_pair.wait((causer_id, pinged_id)))
        return wait if wait > 0.01 else 0  # a timer may fire a hair early

    def allows(self, causer_id: int, pinged_id: int) -> bool:
        return not self.wait(causer_id, pinged_id)

    def take(self, causer_id: int, pinged_id: int) -> bool:
        if allowed := self.allows(causer_id, pinged_id):
            self._by_causer.reserve(causer_id)
            self._by_pair.reserve((causer_id, pinged_id))
        return allowed

    def welcome(self, causer_id: int, pinged_id: int) -> None:
        """A ping that led to a game does not stand in the way of the next."""
        self._by_pair.reset((causer_id, pinged_id))
