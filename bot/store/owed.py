"""The `owed` table: what is still to be done on Discord."""

from bot.model.owed import Entry, Item, Owed
from bot.store.database import Sql

_ITEM = "guild_id = ? AND kind = ? AND subject = ? AND detail = ?"


async def add(sql: Sql, item: Item, now: float, due_at: float) -> None:
    await sql.run(
        """INSERT INTO owed (guild_id, kind, subject, detail, owed_at, due_at) VALUES (?, ?, ?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET version = version + 1, owed_at = excluded.owed_at,
                                     due_at = excluded.due_at, tries = 0, problem = NULL""",
        (*item, now, due_at),
    )


async def load(sql: Sql, item: Item) -> Entry | None:
    rows = await sql.rows(f"SELECT version, owed_at, due_at, tries, problem FROM owed WHERE {_ITEM}", item)
    return Entry(item, *rows[0]) if rows else None


async def upcoming(sql: Sql, most: int) -> list[tuple[Item, float]]:
    query = "SELECT guild_id, kind, subject, detail, due_at FROM owed ORDER BY due_at LIMIT ?"
    return [
        (Item(guild_id, Owed(kind), subject, detail), due_at)
        for guild_id, kind, subject, detail, due_at in await sql.rows(query, (most,))
    ]


async def hurry(sql: Sql, item: Item, now: float) -> None:
    query = f"UPDATE owed SET due_at = min(due_at, ?) WHERE {_ITEM} AND NOT tries"
    await sql.run(query, (now, *item))


async def postpone(sql: Sql, entry: Entry) -> None:
    query = f"UPDATE owed SET due_at = ?, tries = ?, problem = ? WHERE {_ITEM} AND version = ?"
    await sql.run(query, (entry.due_at, entry.tries, entry.problem, *entry.item, entry.version))


async def remove(sql: Sql, item: Item, version: int | None = None) -> None:
    await sql.run(f"DELETE FROM owed WHERE {_ITEM} AND version = coalesce(?, version)", (*item, version))
