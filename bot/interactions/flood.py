"""A limit on how fast one member may use the bot: a leaky bucket for each."""

from collections.abc import Callable

from cachetools import LRUCache

from bot.model.errors import Refusal

BURST, PER_SECOND = 30, 1.0


class FloodLimit:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._spent: LRUCache[int, tuple[float, float]] = LRUCache(20_000)  # how much, as of when

    def charge(self, user_id: int) -> None:
        now = self._now()
        spent, then = self._spent.get(user_id, (0, now))
        spent = max(0, spent - max(0, now - then) * PER_SECOND)
        if spent + 1 > BURST:
            raise Refusal("too-fast")
        self._spent[user_id] = spent + 1, now

    def reset(self, user_id: int) -> None:
        """After a move. Playing is never flooding, since each move waits for the opponent's."""
        self._spent.pop(user_id, None)
