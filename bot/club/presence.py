"""Who is at their screen now, judged by when they last used the bot. It is kept in memory only."""

from collections.abc import Callable

from cachetools import LRUCache

from bot.model.match import Match
from bot.rules.seats import BySeat

AWAY_AFTER = 120.0  # seconds without an interaction


class Presence:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._last_seen: LRUCache[tuple[int, int], float] = LRUCache(20_000)

    def saw(self, guild_id: int, user_id: int) -> None:
        self._last_seen[guild_id, user_id] = self._now()

    def is_present(self, guild_id: int, user_id: int) -> bool:
        return self._now() - self._last_seen.get((guild_id, user_id), 0) < AWAY_AFTER

    def at(self, match: Match) -> BySeat[bool]:
        first, second = (self.is_present(match.place.guild_id, player.id) for player in match.players)
        return first, second
