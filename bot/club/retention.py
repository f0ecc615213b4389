"""Erases a server's data 30 days after the bot was removed from it, and never on a guess.

A challenge that came to nothing is deleted after as long.
"""

from collections.abc import Awaitable, Callable, Collection

from bot.club.club import Club
from bot.club.events import entries
from bot.club.games.flow import happen
from bot.model.happenings import Stopped
from bot.model.match import Match
from bot.model.owed import Item, Owed
from bot.model.terms import DAY
from bot.model.transitions.lateness import is_due
from bot.model.wait import EndReason
from bot.store import games, privacy, settings, unplayed
from bot.store.database import Sql

KEPT_AFTER_REMOVAL = 30 * DAY
UNPLAYED_KEPT = 30 * DAY  # no less than its table and its result stay owed


class Retention:
    def __init__(self, club: Club, is_out: Callable[[int], Awaitable[bool | None]]) -> None:
        """`is_out` asks Discord whether the bot is out of a server. None means that Discord did not say."""
        self._club, self._is_out = club, is_out
        self._loop = club.add_loop("erasing the data of server", _erasures_due, self._erase)
        self._pruning = club.add_loop("deleting unplayed game", _unplayed_due, self._prune)
        club.match_changed.connect(self._follow)

    def _follow(self, _: Match | None, after: Match) -> None:
        if after.game is None and after.ended_at is not None:
            self._pruning.expect(after.ended_at + UNPLAYED_KEPT)

    async def _prune(self, game_id: int) -> None:
        async with self._club.change() as change:
            await unplayed.delete(change.sql, game_id)

    async def take_stock(self, application_id: int, guild_ids: Collection[int]) -> None:
        """Catch up with the removals and invitations that happened while the bot was away."""
        await self.joined(application_id, guild_ids)
        for guild_id in await privacy.memberships(self._club.database.read, application_id):
            if guild_id not in guild_ids and await self._is_out(guild_id):
                await self.removed(guild_id)

    async def joined(self, application_id: int, guild_ids: Collection[int]) -> None:
        async with self._club.change() as change:
            await privacy.note_present(change.sql, application_id, guild_ids)
            for guild_id in await settings.note_greeted(change.sql, guild_ids):
                await change.owe(Item(guild_id, Owed.GREETING))

    async def used(self, guild_id: int) -> None:
        """Someone has used a command in a server that the bot is not in, so it still wants its data."""
        async with self._club.change() as change:
            await privacy.stop_countdown(change.sql, guild_id)

    async def removed(self, guild_id: int) -> None:
        async with self._club.change() as change:
            await privacy.note_removed(change.sql, guild_id, change.now)
            await entries.abandon(change, guild_id)  # first, or events would call more games
            for game_id in await games.live_in(change.sql, guild_id):
                await happen(change, await change.find(guild_id, game_id), Stopped(EndReason.UNFINISHED))
        self._loop.expect(0)

    async def _erase(self, guild_id: int) -> None:
        is_out = await self._is_out(guild_id)
        async with self._club.change() as change:
            removed_at = await privacy.removed_at(change.sql, guild_id)
            if removed_at is None or not is_due(removed_at + KEPT_AFTER_REMOVAL, change.now):
                return
            if is_out is None:  # it is asked again tomorrow
                await privacy.note_removed(change.sql, guild_id, change.now + DAY - KEPT_AFTER_REMOVAL)
            elif is_out:
                await privacy.erase_server(change.sql, guild_id)
                change.afterwards.append(self._club.forget)
            else:
                await privacy.stop_countdown(change.sql, guild_id)


async def _unplayed_due(sql: Sql, most: int) -> list[tuple[int, float]]:
    return [(game_id, ended_at + UNPLAYED_KEPT) for game_id, ended_at in await unplayed.oldest(sql, most)]


async def _erasures_due(sql: Sql, most: int) -> list[tuple[int, float]]:
    return [(guild_id, when + KEPT_AFTER_REMOVAL) for guild_id, when in await privacy.removed(sql, most)]
