"""The winners of closed seasons."""

from collections.abc import Iterable

from bot.store.database import Sql


async def award(sql: Sql, guild_id: int, season: int, user_ids: Iterable[int]) -> None:
    await sql.run("DELETE FROM titles WHERE guild_id = ? AND season = ?", (guild_id, season))
    await sql.run_each("INSERT INTO titles VALUES (?, ?, ?)", ((guild_id, user, season) for user in user_ids))


async def holders(sql: Sql, guild_id: int, season: int) -> set[int]:
    return set(
        await sql.values("SELECT user_id FROM titles WHERE guild_id = ? AND season = ?", (guild_id, season))
    )


async def seasons_won(sql: Sql, guild_id: int, user_id: int) -> list[int]:
    return await sql.values(
        "SELECT season FROM titles WHERE guild_id = ? AND user_id = ? ORDER BY season", (guild_id, user_id)
    )


async def season_of(sql: Sql, game_id: int) -> int | None:
    """The season that a game counted in, if it was rated."""
    season: int | None = await sql.value(
        "SELECT season FROM results WHERE game_id = ? AND mu NOT NULL", (game_id,)
    )
    return season


async def pass_over_the_barred(sql: Sql, guild_id: int, season: int) -> None:
    query = """REPLACE INTO passed_over SELECT guild_id, user_id, ? FROM bars WHERE guild_id = ?
               AND activity = 'playing'"""
    await sql.run(query, (season, guild_id))


async def passed_over(sql: Sql, guild_id: int, season: int) -> set[int]:
    """Who cannot have a season's title: those barred when it closed or, while it is open, now."""
    query = """SELECT user_id FROM passed_over WHERE guild_id = :guild AND season = :season UNION
               SELECT user_id FROM bars JOIN servers USING (guild_id)
               WHERE guild_id = :guild AND season = :season AND activity = 'playing'"""
    return set(await sql.values(query, {"guild": guild_id, "season": season}))
