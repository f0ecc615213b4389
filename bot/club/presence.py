"""Who is at their screen, at which hours they play, and whom the bot has failed."""

from collections.abc import Callable

from cachetools import LRUCache, TTLCache

from bot.club.late_writes import LateWrites
from bot.model.terms import AWAY_AFTER, MINUTE, WEEK
from bot.store import owed, visits
from bot.store.database import Database
from bot.store.visits import Member

RESULT_STAYS = 10 * MINUTE  # after the member whom it pinged is back
SOUND_REMEMBERED = WEEK


class Presence:
    """Only the start of each visit is stored. The rest is in memory: a restart gives everyone time back."""

    def __init__(self, database: Database, late: LateWrites, now: Callable[[], float]) -> None:
        self._database, self._now = database, now
        self._last_seen: LRUCache[Member, float] = LRUCache(20_000)
        self._last_failed: LRUCache[Member, float] = LRUCache(20_000)
        self._outage_until = 0.0
        self._on_sight: TTLCache[Member, list[Callable[[], None]]] = TTLCache(20_000, AWAY_AFTER, now)
        self._visits, self._sounds = late.batch(visits.add), late.batch(visits.save_sounds)
        self._removals = late.batch(owed.hurry_removals)

    def saw(self, guild_id: int, user_id: int) -> None:
        member, now = (guild_id, user_id), self._now()
        if not self.is_present(*member):
            self._visits.put(member, now)
            self._removals.put(member, now + RESULT_STAYS)
        self._last_seen[member] = now
        for callback in self._on_sight.pop(member, ()):
            callback()

    def when_next_seen(self, guild_id: int, user_id: int, callback: Callable[[], None]) -> None:
        """Call back at the member's next interaction, unless they go away first."""
        self._on_sight[guild_id, user_id] = [*self._on_sight.get((guild_id, user_id), ()), callback]

    def last_seen(self, guild_id: int, user_id: int) -> float:
        return self._last_seen.get((guild_id, user_id), 0)

    def away_from(self, guild_id: int, user_id: int) -> float:
        """When a member counts as away, if they do nothing more."""
        return self._last_seen[guild_id, user_id] + AWAY_AFTER if self.is_present(guild_id, user_id) else 0

    def is_present(self, guild_id: int, user_id: int) -> bool:
        return 0 <= self._now() - self.last_seen(guild_id, user_id) < AWAY_AFTER - 0.001

    async def hours_of(self, guild_id: int, user_id: int) -> frozenset[int]:
        """The hours of the day, in UTC, at which a member's latest visits began."""
        return (await visits.load(self._database.read, (guild_id, user_id))).hours

    async def take_sound(self, guild_id: int, user_id: int) -> bool:
        """Whether a ping may make a sound. Once one has, no other may until the member is back."""
        member = guild_id, user_id
        pending = self._sounds.pending.get(member)
        stored, now = await visits.load(self._database.read, member), self._now()
        sounded_at = self._sounds.pending.get(member, stored.sounded_at if pending is None else pending)
        if sounded_at > max(stored.latest, self.last_seen(*member), now - SOUND_REMEMBERED):
            return False
        self._sounds.put(member, now)
        return True

    def return_sound(self, guild_id: int, user_id: int) -> None:
        """The ping that was to make it did not arrive."""
        self._sounds.put((guild_id, user_id), 0)

    def failed(self, guild_id: int, user_id: int) -> None:
        """The bot, its database or Discord has just kept a member from acting, or from seeing their turn."""
        self._last_failed[guild_id, user_id] = self._now()

    def failed_everyone(self) -> None:
        """Discord is down, so a member may be trying to act without the bot hearing of it."""
        self._outage_until = self._now()

    def last_failed(self, guild_id: int, user_id: int) -> float:
        times = self._outage_until, self._last_failed.get((guild_id, user_id), 0)
        return max(when if when <= self._now() else 0 for when in times)  # the clock may have gone back
