"""Who is barred from playing or organising, and what was decided about a member in an event."""

from bot.model.event import Ruling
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


async def set_ruling(sql: Sql, guild_id: int, user_id: int, event_id: int, ruling: Ruling | None) -> None:
    key = guild_id, user_id, event_id
    if ruling:
        query = "REPLACE INTO drops (guild_id, user_id, event_id, ruling) VALUES (?, ?, ?, ?)"
        await sql.run(query, (*key, ruling))
    else:
        await sql.run("DELETE FROM drops WHERE guild_id = ? AND user_id = ? AND event_id = ?", key)


async def rulings(sql: Sql, guild_id: int, event_id: int) -> dict[Player, Ruling]:
    """This includes members who were dropped before the start, and so are no longer entrants."""
    query = """SELECT user_id, name, ruling FROM drops JOIN members USING (guild_id, user_id)
               WHERE guild_id = ? AND event_id = ? AND user_id > 0"""
    rows = await sql.rows(query, (guild_id, event_id))
    return {Player(user_id, name): Ruling(ruling) for user_id, name, ruling in rows}


async def dropped_by_bar(sql: Sql, guild_id: int, user_id: int) -> list[int]:
    """The events that a bar took a member out of."""
    query = "SELECT event_id FROM drops WHERE guild_id = ? AND user_id = ? AND ruling = 'bar'"
    return await sql.values(query, (guild_id, user_id))


async def was_dropped(sql: Sql, guild_id: int, user_id: int, event_id: int) -> bool:
    query = "SELECT 1 FROM drops WHERE guild_id = ? AND user_id = ? AND event_id = ? AND ruling != 'let-back'"
    return bool(await sql.value(query, (guild_id, user_id, event_id)))
