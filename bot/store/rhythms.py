"""When digests and seasons are due, the outbox that they fill, and who has the champion's role."""

from bot.model.clubhouse import Errand, ErrandKind
from bot.store.database import Sql


async def last_at(sql: Sql, guild_id: int, kind: ErrandKind) -> float:
    query = "SELECT last_at FROM rhythms WHERE guild_id = ? AND kind = ?"
    return float(await sql.value(query, (guild_id, kind)) or 0)


async def schedule(sql: Sql, guild_id: int, kind: ErrandKind, due_at: float | None, last_at: float) -> None:
    await sql.run("REPLACE INTO rhythms VALUES (?, ?, ?, ?)", (guild_id, kind, due_at, last_at))


async def due_at(sql: Sql, guild_id: int, kind: ErrandKind) -> float | None:
    when: float | None = await sql.value(
        "SELECT due_at FROM rhythms WHERE guild_id = ? AND kind = ?", (guild_id, kind)
    )
    return when


async def first_due(sql: Sql) -> tuple[int, ErrandKind, float] | None:
    query = "SELECT guild_id, kind, due_at FROM rhythms WHERE due_at NOT NULL ORDER BY due_at LIMIT 1"
    return next(((guild_id, ErrandKind(kind), when) for guild_id, kind, when in await sql.rows(query)), None)


async def add_errand(
    sql: Sql, guild_id: int, kind: ErrandKind, season: int = 0, since: float = 0, until: float = 0
) -> None:
    await sql.run("INSERT INTO outbox VALUES (NULL, ?, ?, ?, ?, ?)", (guild_id, kind, season, since, until))


async def errands(sql: Sql) -> list[Errand]:
    rows = await sql.rows("SELECT * FROM outbox ORDER BY id")
    return [Errand(number, guild_id, ErrandKind(kind), *rest) for number, guild_id, kind, *rest in rows]


async def remove_errand(sql: Sql, errand_id: int) -> None:
    await sql.run("DELETE FROM outbox WHERE id = ?", (errand_id,))


async def role_holders(sql: Sql, guild_id: int) -> set[tuple[int, int]]:
    """Each member's id, with that of the role that they were given."""
    rows = await sql.rows("SELECT user_id, role_id FROM role_holders WHERE guild_id = ?", (guild_id,))
    return {(user_id, role_id) for user_id, role_id in rows}


async def set_role_holder(sql: Sql, guild_id: int, user_id: int, role_id: int, *, holds: bool) -> None:
    remove = "DELETE FROM role_holders WHERE guild_id = ? AND user_id = ? AND role_id = ?"
    await sql.run(
        "REPLACE INTO role_holders VALUES (?, ?, ?)" if holds else remove, (guild_id, user_id, role_id)
    )
