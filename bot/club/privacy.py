"""A member's right to see and erase their data, and the end of a server's."""

import json
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from bot.club.club import Caller, Club, seat_in
from bot.club.events import entries, publishing
from bot.club.games import moves
from bot.club.tasks import Alarm
from bot.model.terms import DAY, Status
from bot.store import games, privacy

KEPT_AFTER_REMOVAL = 30 * DAY


async def export(club: Club, caller: Caller) -> dict[str, list[dict[str, Any]]]:
    stored = await privacy.export(club.database.read, caller.guild_id, caller.player.id)
    for game in stored.get("games", ()):
        game["record"] = json.loads(game["record"] or "null")
    return stored


async def erase(club: Club, caller: Caller) -> None:
    """Erase a member from one server. Their running games are resigned first: this is no free abort."""
    async with club.change() as change:
        naming_them = await entries.leave_all(change, caller)  # first, or those would call the next game
        for match in await change.matches_of(caller.guild_id, caller.player.id):
            await moves.leave(change, match, seat_in(match, caller))
        await privacy.anonymise(change.sql, caller.guild_id, caller.player.id)
        for event in naming_them:
            await publishing.publish(change, event)
        change.afterwards.append(club.forget)
    async with club.change() as change:
        await privacy.scrub(change.sql)


class Retention:
    """Erases a server's data 30 days after the bot was removed, unless it is invited back."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._alarm = Alarm(club.tasks, self._erase_due, "erasing a server's data")

    async def take_stock(self, guild_ids: Collection[int]) -> None:
        """Catch up with the removals and invitations that happened while the bot was away."""
        async with self._club.change() as change:
            await privacy.note_membership(change.sql, guild_ids, change.now)
        self._alarm.ring()

    async def joined(self, guild_id: int) -> None:
        async with self._club.change() as change:
            await privacy.set_removed(change.sql, guild_id, None)

    async def removed(self, guild_id: int) -> None:
        async with self._club.change() as change:
            await privacy.set_removed(change.sql, guild_id, change.now)
            await entries.abandon(change, guild_id)  # first, or they would call more games
            for game_id in await games.live_in(change.sql, guild_id):
                await change.save(replace(await change.find(guild_id, game_id), status=Status.ABANDONED))
        self._alarm.ring()

    async def _erase_due(self) -> None:
        async with self._club.change() as change:
            while first := await privacy.first_removed(change.sql):
                guild_id, removed_at = first
                if change.now < removed_at + KEPT_AFTER_REMOVAL:
                    self._alarm.by(removed_at + KEPT_AFTER_REMOVAL)
                    return
                await privacy.erase_server(change.sql, guild_id)
                change.afterwards.append(self._club.forget)
