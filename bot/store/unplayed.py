"""Challenges that ended with no card dealt. `games` has AUTOINCREMENT, so no deleted number comes back."""

from bot.store.database import Sql

# An event's games stay, since its pairings name them. A rubber that was never accepted leaves no event.
_UNPLAYED = """FROM games INDEXED BY games_unplayed
    WHERE record IS NULL AND status IN ('declined', 'cancelled', 'expired', 'unattended', 'abandoned')
      AND NOT EXISTS (SELECT 1 FROM events WHERE events.id = games.event_id)"""


async def oldest(sql: Sql, most: int) -> list[tuple[int, float]]:
    """The number of each, and when it ended."""
    rows = await sql.rows(f"SELECT id, ended_at {_UNPLAYED} ORDER BY ended_at LIMIT ?", (most,))
    return [(row[0], row[1]) for row in rows]


async def delete(sql: Sql, game_id: int) -> None:
    await sql.run("DELETE FROM backings WHERE game_id = ?", (game_id,))
    await sql.run("DELETE FROM games WHERE id = ?", (game_id,))
