"""Puzzles and their tries, who has learnt the game, and who may not be advised."""

from bot.model.coaching import Try
from bot.store.database import Sql


async def load_puzzle(sql: Sql, day: int) -> str | None:
    puzzle: str | None = await sql.value("SELECT puzzle FROM puzzles WHERE day = ?", (day,))
    return puzzle


async def save_puzzle(sql: Sql, day: int, puzzle: str) -> None:
    await sql.run("INSERT INTO puzzles VALUES (?, ?)", (day, puzzle))


async def load_try(sql: Sql, guild_id: int, user_id: int, day: int) -> Try | None:
    query = """SELECT day, action, streak, shared FROM puzzle_tries
               WHERE guild_id = ? AND user_id = ? AND day = ?"""
    rows = await sql.rows(query, (guild_id, user_id, day))
    return Try(*rows[0]) if rows else None


async def save_try(sql: Sql, guild_id: int, user_id: int, tried: Try) -> None:
    await sql.run("REPLACE INTO puzzle_tries VALUES (?, ?, ?, ?, ?, ?)", (guild_id, user_id, *tried))


async def last_try_day(sql: Sql, guild_id: int, user_id: int) -> int | None:
    query = "SELECT max(day) FROM puzzle_tries WHERE guild_id = ? AND user_id = ?"
    day: int | None = await sql.value(query, (guild_id, user_id))
    return day


async def longest_streak(sql: Sql, guild_id: int, user_id: int) -> int:
    query = "SELECT max(streak) FROM puzzle_tries WHERE guild_id = ? AND user_id = ?"
    return int(await sql.value(query, (guild_id, user_id)) or 0)


async def add_learner(sql: Sql, guild_id: int, user_id: int) -> None:
    await sql.run("INSERT OR IGNORE INTO learners VALUES (?, ?)", (guild_id, user_id))


async def is_newcomer(sql: Sql, guild_id: int, user_id: int) -> bool:
    """Whether a member has finished neither a game nor the tutorial."""
    query = """SELECT NOT EXISTS (SELECT 1 FROM results WHERE guild_id = :guild AND user_id = :user)
                  AND NOT EXISTS (SELECT 1 FROM learners WHERE guild_id = :guild AND user_id = :user)"""
    return bool(await sql.value(query, {"guild": guild_id, "user": user_id}))


async def games_against_members(sql: Sql, user_id: int) -> list[int]:
    """The games that a member is playing now against other members, in any server."""
    return await sql.values(
        """SELECT id FROM games INDEXED BY games_live
           WHERE ended_at IS NULL AND ? IN (host_user_id, guest_user_id)
             AND status = 'playing' AND level IS NULL""",
        (user_id,),
    )
