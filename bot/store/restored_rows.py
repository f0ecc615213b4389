"""What the first start on a restored database reads and marks."""

from collections.abc import Mapping

from bot.store.database import RAN_UNTIL, Sql, read_note


async def latest_activity(sql: Sql) -> float:
    """The latest time that the database knows of. It has no record of anything posted later."""
    query = "SELECT max(max(created_at, coalesce(moved_at, 0), coalesce(ended_at, 0))) FROM games"
    return max(float(await read_note(sql, RAN_UNTIL) or 0), float(await sql.value(query) or 0))


async def channels(sql: Sql) -> list[tuple[int, int]]:
    """The server and id of each channel where the bot is likely to have posted since the copy."""
    rows = await sql.rows(
        """SELECT guild_id, coalesce(parent_channel_id, channel_id) FROM games WHERE NOT private
           UNION SELECT guild_id, channel_id FROM games WHERE ended_at IS NULL AND NOT private
           UNION SELECT guild_id, channel_id FROM events UNION SELECT guild_id, channel_id FROM clubhouses"""
    )
    return [(guild_id, channel_id) for guild_id, channel_id in rows]


async def unfinished_games(sql: Sql) -> list[tuple[int, int]]:
    rows = await sql.rows("SELECT guild_id, id FROM games WHERE ended_at IS NULL ORDER BY id")
    return [(guild_id, game_id) for guild_id, game_id in rows]


async def redraw(sql: Sql, tables: Mapping[int, int | None]) -> None:
    """Have these tables drawn again, by game, and the posters of unfinished events."""
    await sql.run_each(
        "UPDATE games SET table_id = ?, drawn = 0 WHERE id = ?",
        ((table_id, game_id) for game_id, table_id in tables.items()),
    )
    await sql.run("UPDATE events SET revision = revision + 1 WHERE stage IN ('sign-up', 'running')")


async def redraw_table(sql: Sql, guild_id: int, message_id: int) -> list[int]:
    """Mark a table as behind, and return its game. Any other message gives an empty list."""
    query = "UPDATE games SET drawn = 0 WHERE guild_id = ? AND table_id = ? RETURNING id"
    return await sql.values(query, (guild_id, message_id))


async def kept_messages(sql: Sql, guild_id: int, channel_id: int) -> set[int]:
    """The messages in a channel that the database knows."""
    sources = (
        ("table_id", "games"),
        ("json_extract(told, '$[0][3]')", "games"),
        ("json_extract(told, '$[1][3]')", "games"),
        ("poster_id", "events"),
        ("message_id", "clubhouses"),
        ("message_id", "dailies"),
    )
    query = " UNION ".join(
        f"SELECT {column} FROM {table} WHERE guild_id = :guild AND channel_id = :channel"
        for column, table in sources
    )
    return set(await sql.values(query, {"guild": guild_id, "channel": channel_id}))


async def last_numbers(sql: Sql) -> list[int]:
    """The numbers that were last given to a game and to an event."""
    query = "SELECT seq FROM sqlite_sequence WHERE name = ?"
    return [await sql.value(query, (table,)) or 0 for table in ("games", "events")]
