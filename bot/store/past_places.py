"""The top of each leaderboard as it stood when the week began."""

from collections.abc import Iterable

from bot.model.scores import BoardEntry, Listing
from bot.store.database import Sql


async def week_of(sql: Sql, guild_id: int) -> float | None:
    """When the week began whose places are stored."""
    began_at: float | None = await sql.value("SELECT began_at FROM weeks WHERE guild_id = ?", (guild_id,))
    return began_at


async def start_week(sql: Sql, guild_id: int, began_at: float) -> None:
    await sql.run("REPLACE INTO weeks VALUES (?, ?)", (guild_id, began_at))
    await sql.run("DELETE FROM past_places WHERE guild_id = ?", (guild_id,))


async def add(sql: Sql, listing: Listing, entries: Iterable[BoardEntry]) -> None:
    rows = ((*listing[:3], entry.player.id, entry.place) for entry in entries)
    await sql.run_each("INSERT INTO past_places VALUES (?, ?, ?, ?, ?)", rows)


async def load(sql: Sql, listing: Listing, began_at: float) -> dict[int, int]:
    """Each member's place, if those of that week are stored."""
    query = """SELECT user_id, place FROM past_places JOIN weeks USING (guild_id)
               WHERE guild_id = ? AND period = ? AND board = ? AND began_at = ?"""
    return {row[0]: row[1] for row in await sql.rows(query, (*listing[:3], began_at))}
