"""Each server's daily deals, and its members' tries at them."""

from bot.model.clubhouse import Posting
from bot.model.coaching import DailyTry, Finisher
from bot.model.terms import Place, Player
from bot.store.database import Sql

_TRY = f"{', '.join(DailyTry._fields)} FROM daily_tries"


async def load_deals(sql: Sql, guild_id: int, day: int) -> str | None:
    deals: str | None = await sql.value(
        "SELECT deals FROM dailies WHERE guild_id = ? AND day = ?", (guild_id, day)
    )
    return deals


async def add_deals(sql: Sql, guild_id: int, day: int, deals: str) -> None:
    await sql.run("INSERT INTO dailies (guild_id, day, deals) VALUES (?, ?, ?)", (guild_id, day, deals))


async def load_try(sql: Sql, guild_id: int, user_id: int, day: int) -> DailyTry | None:
    rows = await sql.rows(
        f"SELECT {_TRY} WHERE guild_id = ? AND user_id = ? AND day = ?", (guild_id, user_id, day)
    )
    return DailyTry(*rows[0]) if rows else None


async def save_try(sql: Sql, guild_id: int, user_id: int, tried: DailyTry) -> None:
    await sql.run(f"REPLACE INTO daily_tries VALUES (?, ?{', ?' * len(tried)})", (guild_id, user_id, *tried))


async def open_tries(sql: Sql, user_id: int, since_day: int) -> list[tuple[int, DailyTry]]:
    """A member's unfinished tries, each with its server."""
    query = f"SELECT guild_id, {_TRY} WHERE user_id = ? AND day >= ? AND finished_at IS NULL"
    return [(guild_id, DailyTry(*row)) for guild_id, *row in await sql.rows(query, (user_id, since_day))]


async def last_try_day(sql: Sql, guild_id: int, user_id: int) -> int | None:
    query = "SELECT max(day) FROM daily_tries WHERE guild_id = ? AND user_id = ?"
    day: int | None = await sql.value(query, (guild_id, user_id))
    return day


async def finishes(sql: Sql, guild_id: int, first_day: int, last_day: int) -> list[Finisher]:
    """Of members who are not hidden, in the order of their finishing."""
    rows = await sql.rows(
        """SELECT user_id, name, day, given_away
           FROM daily_tries INDEXED BY daily_tries_by_day CROSS JOIN members USING (guild_id, user_id)
           WHERE guild_id = ? AND day BETWEEN ? AND ? AND given_away NOT NULL AND NOT hidden
           ORDER BY finished_at""",
        (guild_id, first_day, last_day),
    )
    return [Finisher(Player(user_id, name), *rest) for user_id, name, *rest in rows]


async def extend_streak(sql: Sql, guild_id: int, day: int) -> None:
    """Someone has finished that day's deals. The next day's may have been finished first."""
    for each, if_finished in ((day, ""), (day + 1, "AND streak")):
        await sql.run(
            f"""UPDATE dailies SET streak = 1 + coalesce(
                    (SELECT streak FROM dailies WHERE guild_id = :guild AND day = :day - 1), 0)
                WHERE guild_id = :guild AND day = :day {if_finished}""",
            {"guild": guild_id, "day": each},
        )


async def streak(sql: Sql, guild_id: int, today: int) -> int:
    """A streak stands until a whole day has passed without a finish."""
    query = "SELECT max(streak) FROM dailies WHERE guild_id = ? AND day BETWEEN ? AND ?"
    return int(await sql.value(query, (guild_id, today - 1, today)) or 0)


async def last_day_played(sql: Sql, guild_id: int) -> int:
    """The last day on which the daily deals or the puzzle were played."""
    query = """SELECT max(day) FROM (SELECT day FROM dailies WHERE guild_id = :guild UNION ALL
                                     SELECT day FROM puzzle_tries WHERE guild_id = :guild)"""
    return int(await sql.value(query, {"guild": guild_id}) or 0)


async def load_post(sql: Sql, guild_id: int, day: int) -> Posting | None:
    query = """SELECT channel_id, language, message_id FROM dailies
               WHERE guild_id = ? AND day = ? AND channel_id NOT NULL"""
    rows = await sql.rows(query, (guild_id, day))
    return next(
        (Posting(Place(guild_id, channel, language), message) for channel, language, message in rows), None
    )


async def save_post(sql: Sql, day: int, posting: Posting) -> None:
    guild_id, channel_id, language = posting.place
    query = "UPDATE dailies SET channel_id = ?, language = ?, message_id = ? WHERE guild_id = ? AND day = ?"
    await sql.run(query, (channel_id, language, posting.message_id, guild_id, day))


async def days_posted_with(sql: Sql, guild_id: int, user_id: int, most: int) -> list[int]:
    """The latest days whose post a member is on, or would be if they were not hidden."""
    query = """SELECT day FROM daily_tries JOIN dailies USING (guild_id, day)
               WHERE guild_id = ? AND user_id = ? AND finished_at NOT NULL AND message_id NOT NULL
               ORDER BY day DESC LIMIT ?"""
    return await sql.values(query, (guild_id, user_id, most))
