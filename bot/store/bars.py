"""Who is barred from playing or organising, and who was dropped from an event."""

from bot.model.settings import Activity
from bot.model.terms import Player
from bot.store.database import Sql


async def set_barred(sql: Sql, guild_id: int, user_id: int, activity: Activity, *, barred: bool) -> None:
    lift = "DELETE FROM bars WHERE guild_id = ? AND user_id = ? AND activity = ?"
    await sql.run("REPLACE INTO bars VALUES (?, ?, ?)" if barred else lift, (guild_id, user_id, activity))


async def is_barred(sql: Sql, guild_id: int, user_id: int, activity: Activity) -> bool:
    query = "SELECT 1 FROM bars WHERE guild_id = ? AND user_id = ? AND activity = ?"
    return bool(await sql.value(query, (guild_id, user_id, activity)))


async def barred(sql: Sql, guild_id: int, activity: Activity) -> list[Player]:
    query = """SELECT user_id, name FROM bars JOIN members USING (guild_id, user_id)
               WHERE guild_id = ? AND activity = ? AND user_id > 0"""
    return [Player(*row) for row in await sql.rows(query, (guild_id, activity))]


async def drop(sql: Sql, guild_id: int, user_id: int, event_id: int, *, by_bar: bool = False) -> None:
    await sql.run("REPLACE INTO drops VALUES (?, ?, ?, ?)", (guild_id, user_id, event_id, by_bar))


async def undo_drop(sql: Sql, guild_id: int, user_id: int, event_id: int) -> None:
    query = "DELETE FROM drops WHERE guild_id = ? AND user_id = ? AND event_id = ?"
    await sql.run(query, (guild_id, user_id, event_id))


async def dropped_by_bar(sql: Sql, guild_id: int, user_id: int) -> list[int]:
    """The events that a bar took a member out of."""
    query = "SELECT event_id FROM drops WHERE guild_id = ? AND user_id = ? AND by_bar"
    return await sql.values(query, (guild_id, user_id))


async def dropped_from(sql: Sql, guild_id: int, event_id: int) -> list[Player]:
    query = """SELECT user_id, name FROM drops JOIN members USING (guild_id, user_id)
               WHERE guild_id = ? AND event_id = ? AND user_id > 0 AND NOT by_bar"""
    return [Player(*row) for row in await sql.rows(query, (guild_id, event_id))]


async def was_dropped(sql: Sql, guild_id: int, user_id: int, event_id: int) -> bool:
    query = "SELECT 1 FROM drops WHERE guild_id = ? AND user_id = ? AND event_id = ?"
    return bool(await sql.value(query, (guild_id, user_id, event_id)))
