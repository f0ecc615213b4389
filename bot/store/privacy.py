"""Finds, exports and erases what is stored, by the conventions at the top of the first migration."""

from collections.abc import Collection
from typing import Any

from bot.store.database import Sql

# Rows that only describe a member's play in games shared with others. They pass to an anonymous
# player; their rows in any other table with a `user_id` are deleted.
_SHARED = {
    "results",
    "scores",
    "backings",
    "titles",
    "entrants",
    "first_ratings",
    "bars",
    "drops",
    "placings",
    "passed_over",
    "disqualifications",
}


async def _server_tables(sql: Sql) -> dict[str, list[str]]:
    """Each table that holds servers' data, with its columns that name a member."""
    rows = await sql.rows(
        """SELECT tables.name, columns.name FROM sqlite_master tables, pragma_table_info(tables.name) columns
           WHERE tables.type = 'table' AND (columns.name = 'guild_id' OR columns.name GLOB '*user_id')"""
    )
    return {
        table: [column for owner, column in rows if owner == table and column != "guild_id"]
        for table, column in rows
        if column == "guild_id"
    }


async def export(sql: Sql, guild_id: int, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """A member's own rows by table, the events they opened, and their games, with cards only once over."""
    key = (guild_id, user_id)
    found = {
        table: await sql.rows(f"SELECT * FROM {table} WHERE guild_id = ? AND user_id = ?", key)
        for table, columns in (await _server_tables(sql)).items()
        if "user_id" in columns
    }
    columns = """id, channel_id, status, host_user_id, guest_user_id, code, pace, unrated, created_at,
                 ended_at, told, plans, iif(ended_at IS NULL, NULL, record) AS record"""
    found["games"] = await sql.rows(
        f"""SELECT {columns} FROM games WHERE guild_id = :guild AND host_user_id = :user UNION ALL
            SELECT {columns} FROM games WHERE guild_id = :guild AND guest_user_id = :user ORDER BY id""",
        {"guild": guild_id, "user": user_id},
    )
    found["events"] = await sql.rows(
        "SELECT id, channel_id, kind, stage FROM events WHERE guild_id = ? AND organiser_user_id = ?", key
    )
    return {table: [dict(row) for row in rows] for table, rows in found.items() if rows}


async def anonymise(sql: Sql, guild_id: int, user_id: int) -> int:
    """Put a new anonymous player in a member's place, everywhere in one server. Returns that player's id."""
    lowest = await sql.value("SELECT min(user_id) FROM members WHERE guild_id = ?", (guild_id,))
    key = {"guild": guild_id, "user": user_id, "anonymous": min(lowest or 0, 0) - 1}
    # The table message names them, so the way to it goes too.
    for seat in ("host_user_id", "guest_user_id"):
        await sql.run(
            f"UPDATE games SET table_id = NULL, drawn = revision WHERE guild_id = :guild AND {seat} = :user",
            key,
        )
    await sql.run("UPDATE scores SET listed = 0 WHERE guild_id = :guild AND user_id = :user", key)
    for table, columns in (await _server_tables(sql)).items():
        for column in columns:
            own = f"WHERE guild_id = :guild AND {column} = :user"
            if column == "user_id" and table not in _SHARED:
                await sql.run(f"DELETE FROM {table} {own}", key)
            else:
                await sql.run(f"UPDATE {table} SET {column} = :anonymous {own}", key)
    await sql.run("INSERT INTO members (guild_id, user_id, hidden) VALUES (:guild, :anonymous, 1)", key)
    return key["anonymous"]


async def note_present(sql: Sql, application_id: int, guild_ids: Collection[int]) -> None:
    """The bot is a member of these servers, so none of them is counting down."""
    await sql.run_each(
        "REPLACE INTO memberships VALUES (?, ?)", ((guild, application_id) for guild in guild_ids)
    )
    query = "UPDATE servers SET removed_at = NULL WHERE guild_id = ? AND removed_at NOT NULL"
    await sql.run_each(query, ((guild,) for guild in guild_ids))


async def memberships(sql: Sql, application_id: int) -> list[int]:
    return await sql.values("SELECT guild_id FROM memberships WHERE application_id = ?", (application_id,))


async def note_removed(sql: Sql, guild_id: int, when: float) -> None:
    await sql.run("DELETE FROM memberships WHERE guild_id = ?", (guild_id,))
    await sql.run("UPDATE servers SET removed_at = ? WHERE guild_id = ?", (when, guild_id))


async def removed_at(sql: Sql, guild_id: int) -> float | None:
    when: float | None = await sql.value("SELECT removed_at FROM servers WHERE guild_id = ?", (guild_id,))
    return when


async def stop_countdown(sql: Sql, guild_id: int) -> None:
    if await removed_at(sql, guild_id) is not None:
        await sql.run("UPDATE servers SET removed_at = NULL WHERE guild_id = ?", (guild_id,))


async def removed(sql: Sql, most: int) -> list[tuple[int, float]]:
    """The servers that the bot has left, and when; the earliest first."""
    query = "SELECT guild_id, removed_at FROM servers WHERE removed_at NOT NULL ORDER BY 2 LIMIT ?"
    return [(guild_id, when) for guild_id, when in await sql.rows(query, (most,))]


async def erase_server(sql: Sql, guild_id: int) -> None:
    for table in await _server_tables(sql):
        await sql.run(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))


async def scrub(sql: Sql) -> bool:
    """Outside a transaction: empty the write-ahead log, which still holds what was erased.

    Returns False if a reader, such as a backup, is in the way.
    """
    return not await sql.value("PRAGMA wal_checkpoint(TRUNCATE)")
