"""Who is at their screen, and whom the bot has failed. Kept in memory: a restart gives everyone time back."""

from collections.abc import Callable

from cachetools import LRUCache, TTLCache

AWAY_AFTER = 120.0  # seconds without an interaction


class Presence:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._last_seen: LRUCache[tuple[int, int], float] = LRUCache(20_000)
        self._last_failed: LRUCache[tuple[int, int], float] = LRUCache(20_000)
        self._outage_until = 0.0
        self._on_sight: TTLCache[tuple[int, int], list[Callable[[], None]]] = TTLCache(
            20_000, AWAY_AFTER, now
        )

    def saw(self, guild_id: int, user_id: int) -> None:
        self._last_seen[guild_id, user_id] = self._now()
        for callback in self._on_sight.pop((guild_id, user_id), ()):
            callback()

    def when_next_seen(self, guild_id: int, user_id: int, callback: Callable[[], None]) -> None:
        """Unless they go away first."""
        self._on_sight[guild_id, user_id] = [*self._on_sight.get((guild_id, user_id), ()), callback]

    def away_from(self, guild_id: int, user_id: int) -> float:
        """When a member counts as away, if they do nothing more."""
        return self._last_seen[guild_id, user_id] + AWAY_AFTER if self.is_present(guild_id, user_id) else 0

    def is_present(self, guild_id: int, user_id: int, within: float = AWAY_AFTER) -> bool:
        return 0 <= self._now() - self._last_seen.get((guild_id, user_id), 0) < within

    def failed(self, guild_id: int, user_id: int) -> None:
        """The bot, its database or Discord has just kept a member from acting, or from seeing their turn."""
        self._last_failed[guild_id, user_id] = self._now()

    def failed_everyone(self) -> None:
        """Discord is down, so a member may be trying to act without the bot hearing of it."""
        self._outage_until = self._now()

    def last_failed(self, guild_id: int, user_id: int) -> float:
        times = self._outage_until, self._last_failed.get((guild_id, user_id), 0)
        return max(when if when <= self._now() else 0 for when in times)  # the clock may have gone back
