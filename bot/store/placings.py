"""Where entrants finished, for their profiles, the league and the export."""

from collections.abc import Iterable, Mapping

from bot.model.event import Event, Placing
from bot.model.terms import Player
from bot.store.database import Sql


async def replace(
    sql: Sql, event: Event, season: int, placings: Iterable[Placing], league_points: Mapping[int, int]
) -> None:
    """`league_points` go by entrants' numbers."""
    rows = (
        (
            event.place.guild_id,
            event.player(number).id,
            event.id,
            season,
            place,
            league_points.get(number),
            medal,
        )
        for place, number, _, medal in placings
    )
    await sql.run(
        "DELETE FROM placings WHERE guild_id = ? AND event_id = ?", (event.place.guild_id, event.id)
    )
    await sql.run_each("REPLACE INTO placings VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


async def podiums(sql: Sql, guild_id: int, user_id: int) -> dict[str, list[int]]:
    """How often a member came first, second and third, in each kind of event."""
    query = """SELECT kind, total(place = 1), total(place = 2), total(place = 3)
               FROM placings JOIN events ON id = event_id
               WHERE placings.guild_id = ? AND user_id = ? AND medal GROUP BY kind"""
    return {kind: list(map(int, counts)) for kind, *counts in await sql.rows(query, (guild_id, user_id))}


async def arenas(sql: Sql, guild_id: int, season: int) -> list[tuple[int, Player | None, int]]:
    """Each arena's number, each who played in it (None if hidden or erased), and their points."""
    query = """SELECT event_id, user_id, name, hidden, points FROM placings INDEXED BY placings_in_league
               JOIN members USING (guild_id, user_id) WHERE guild_id = ? AND season = ? AND points NOT NULL"""
    rows = await sql.rows(query, (guild_id, season))
    return [
        (event, None if hidden else Player(user, name), points) for event, user, name, hidden, points in rows
    ]


async def has_league(sql: Sql, guild_id: int, season: int) -> bool:
    """Whether anyone who is not hidden has a place in a season's league."""
    query = """SELECT 1 FROM placings INDEXED BY placings_in_league
               CROSS JOIN members USING (guild_id, user_id)
               WHERE guild_id = ? AND season = ? AND points NOT NULL AND NOT hidden LIMIT 1"""
    return bool(await sql.value(query, (guild_id, season)))


async def won_in(sql: Sql, guild_id: int, user_id: int, season: int) -> tuple[int, int]:
    """A member's medals in one season, and their points in its arenas."""
    query = """SELECT total(medal), total(points) FROM placings WHERE guild_id = ?
               AND user_id = ? AND season = ?"""
    ((medals, points),) = await sql.rows(query, (guild_id, user_id, season))
    return int(medals), int(points)
