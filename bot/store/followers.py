"""The spectators who have asked to be told a game's result."""

from collections.abc import Iterable

from bot.model.terms import Player
from bot.store.database import Sql


async def add(sql: Sql, guild_id: int, game_id: int, user_id: int) -> None:
    await sql.run("INSERT OR IGNORE INTO followers VALUES (?, ?, ?)", (game_id, user_id, guild_id))


async def remove(sql: Sql, game_id: int, user_ids: Iterable[int]) -> None:
    query = "DELETE FROM followers WHERE game_id = ? AND user_id = ?"
    await sql.run_each(query, ((game_id, user_id) for user_id in user_ids))


async def includes(sql: Sql, game_id: int, user_id: int) -> bool:
    query = "SELECT 1 FROM followers WHERE game_id = ? AND user_id = ?"
    return bool(await sql.value(query, (game_id, user_id)))


async def of(sql: Sql, game_id: int, most: int) -> list[Player]:
    query = """SELECT user_id, name FROM followers CROSS JOIN members USING (guild_id, user_id)
               WHERE game_id = ? ORDER BY user_id LIMIT ?"""
    return [Player(*row) for row in await sql.rows(query, (game_id, most))]
