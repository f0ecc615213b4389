"""Short lists of a server's games, for autocomplete. No record is read."""

from bot.model.results import Listed
from bot.model.terms import Player
from bot.store.database import Sql


async def playing(sql: Sql, guild_id: int) -> list[Listed]:
    ids = """SELECT id FROM games INDEXED BY games_live
             WHERE guild_id = ? AND ended_at IS NULL AND status = 'playing'"""
    return await _listed(sql, ids, guild_id)


async def finished(sql: Sql, guild_id: int, most: int) -> list[Listed]:
    """At least the latest `most`."""
    ids = """SELECT game_id FROM results INDEXED BY results_in_order
             WHERE guild_id = ? ORDER BY number DESC LIMIT ?"""
    return await _listed(sql, ids, guild_id, 2 * most)


async def _listed(sql: Sql, ids: str, *parameters: int) -> list[Listed]:
    rows = await sql.rows(
        f"""SELECT id, channel_id, private, host_user_id, host.name, guest_user_id, guest.name FROM games
            LEFT JOIN members host ON (host.guild_id, host.user_id) = (games.guild_id, host_user_id)
            LEFT JOIN members guest ON (guest.guild_id, guest.user_id) = (games.guild_id, guest_user_id)
            WHERE id IN ({ids}) ORDER BY id DESC""",
        parameters,
    )
    return [
        Listed(
            game_id, channel_id, bool(private), Player(host, host_name or ""), Player(guest, guest_name or "")
        )
        for game_id, channel_id, private, host, host_name, guest, guest_name in rows
    ]
