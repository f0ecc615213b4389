"""Times that were stored while the system's clock was ahead."""

from bot.store.database import Sql

_NOT_AFTER_NOW = (
    ("owed", "due_at"),
    ("owed", "owed_at"),
    ("review_queue", "due_at"),
    ("members", "called_at"),
    ("members", "visited_at"),
    ("members", "sounded_at"),
    ("servers", "removed_at"),
)


async def pull_back(sql: Sql, now: float) -> None:
    for table, column in _NOT_AFTER_NOW:
        await sql.run(f"UPDATE {table} SET {column} = :now WHERE {column} > :now", {"now": now})
