"""When each server's next digest and season's end are due."""

from bot.model.owed import Owed
from bot.store.database import Sql


async def last_at(sql: Sql, guild_id: int, kind: Owed) -> float:
    query = "SELECT last_at FROM rhythms WHERE guild_id = ? AND kind = ?"
    return float(await sql.value(query, (guild_id, kind)) or 0)


async def schedule(sql: Sql, guild_id: int, kind: Owed, due_at: float | None, last_at: float) -> None:
    await sql.run("REPLACE INTO rhythms VALUES (?, ?, ?, ?)", (guild_id, kind, due_at, last_at))


async def due_at(sql: Sql, guild_id: int, kind: Owed) -> float | None:
    when: float | None = await sql.value(
        "SELECT due_at FROM rhythms WHERE guild_id = ? AND kind = ?", (guild_id, kind)
    )
    return when


async def upcoming(sql: Sql, most: int) -> list[tuple[tuple[int, Owed], float]]:
    query = "SELECT guild_id, kind, due_at FROM rhythms WHERE due_at NOT NULL ORDER BY due_at LIMIT ?"
    return [((guild_id, Owed(kind)), when) for guild_id, kind, when in await sql.rows(query, (most,))]


async def forget_the_future(sql: Sql, now: float) -> list[int]:
    """Returns every server that has a digest or a season's end to come."""
    await sql.run("UPDATE rhythms SET last_at = 0 WHERE last_at > ?", (now,))
    return await sql.values("SELECT DISTINCT guild_id FROM rhythms WHERE due_at NOT NULL")
