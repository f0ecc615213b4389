"""Where each server's clubhouse is, and who wants to hear of open seats."""

from collections.abc import Iterable

from bot.model.clubhouse import Posting
from bot.model.terms import Place, Player
from bot.store.database import Sql

_SELECT = "SELECT guild_id, channel_id, language, message_id FROM clubhouses"


async def every(sql: Sql) -> list[Posting]:
    return [Posting(Place(*place), message_id) for *place, message_id in await sql.rows(_SELECT)]


async def load(sql: Sql, guild_id: int) -> Posting | None:
    rows = await sql.rows(f"{_SELECT} WHERE guild_id = ?", (guild_id,))
    return next((Posting(Place(*place), message_id) for *place, message_id in rows), None)


async def save(sql: Sql, posting: Posting) -> None:
    await sql.run("REPLACE INTO clubhouses VALUES (?, ?, ?, ?)", (*posting.place, posting.message_id))


async def set_message(sql: Sql, place: Place, message_id: int) -> None:
    query = "UPDATE clubhouses SET message_id = ? WHERE guild_id = ? AND channel_id = ?"
    await sql.run(query, (message_id, place.guild_id, place.channel_id))


async def remove(sql: Sql, guild_id: int) -> None:
    await sql.run("DELETE FROM clubhouses WHERE guild_id = ?", (guild_id,))


async def notify_until(sql: Sql, guild_id: int, user_id: int) -> float:
    query = "SELECT notify_until FROM members WHERE guild_id = ? AND user_id = ?"
    return float(await sql.value(query, (guild_id, user_id)) or 0)


async def set_notify_until(sql: Sql, guild_id: int, user_id: int, until: float) -> None:
    await sql.run(
        "UPDATE members SET notify_until = ? WHERE guild_id = ? AND user_id = ?", (until, guild_id, user_id)
    )


async def to_notify(sql: Sql, guild_id: int, now: float, not_called_since: float, most: int) -> list[Player]:
    """The members who asked and may be pinged, in a random order so that none is always left out."""
    query = """SELECT user_id, name FROM members INDEXED BY members_to_notify
               WHERE guild_id = ? AND notify_until > 0 AND notify_until > ? AND called_at <= ? AND pings
               ORDER BY random() LIMIT ?"""
    return [Player(*row) for row in await sql.rows(query, (guild_id, now, not_called_since, most))]


async def note_told(
    sql: Sql, guild_id: int, user_ids: Iterable[int], now: float, game_id: int | None = None
) -> None:
    query = (
        "UPDATE members SET called_at = max(called_at, ?), called_for = ? WHERE guild_id = ? AND user_id = ?"
    )
    await sql.run_each(query, ((now, game_id, guild_id, user_id) for user_id in user_ids))


_TOLD_OF = "WHERE guild_id = ? AND notify_until > 0 AND called_for = ?"


async def told_of(sql: Sql, guild_id: int, game_id: int) -> list[Player]:
    query = f"SELECT user_id, name FROM members INDEXED BY members_to_notify {_TOLD_OF}"
    return [Player(*row) for row in await sql.rows(query, (guild_id, game_id))]


async def forget_told(sql: Sql, guild_id: int, game_id: int) -> None:
    query = f"UPDATE members INDEXED BY members_to_notify SET called_at = 0, called_for = NULL {_TOLD_OF}"
    await sql.run(query, (guild_id, game_id))
