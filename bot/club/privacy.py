"""A member's right to see and erase their data."""

import json
from typing import Any

from bot.club.club import Caller, Club, seat_in
from bot.club.events import entries, publishing
from bot.club.games import moves
from bot.store import privacy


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
