"""A server's standings, games and events, for a moderator's export."""

from bot.model.exports import GameRow, PlacingRow, StandingRow
from bot.store.database import Sql

GAMES_AT_ONCE = 2000  # the whole bot reads through one connection, so other reads go between


async def standings(sql: Sql, guild_id: int) -> list[StandingRow]:
    """Ratings, club points and wins: of all time, and of each season. Erased members have no line."""
    query = """SELECT period, board, user_id, score, games, extra, listed FROM scores
               WHERE guild_id = ? AND user_id > 0 AND board IN ('rating', 'points', 'wins')
                 AND (period = 'all' OR period GLOB 'season *')"""
    return [StandingRow(*row) for row in await sql.rows(query, (guild_id,))]


async def games(sql: Sql, guild_id: int, most: int) -> list[GameRow]:
    """The latest between members that were finished, or were dealt and then voided; the oldest first."""
    ids = await sql.values("SELECT id FROM games WHERE guild_id = ? ORDER BY id DESC", (guild_id,))
    query = """
        SELECT id, games.ended_at, season, event_id, host_user_id, guest_user_id,
               CASE won WHEN 1 THEN host_user_id WHEN 0 THEN guest_user_id END, value,
               unrated IS NULL, status = 'void', coalesce(parent_channel_id, channel_id)
        FROM games LEFT JOIN results INDEXED BY results_by_game ON (game_id, user_id) = (id, host_user_id)
        WHERE id IN (SELECT value FROM json_each(?))
          AND status IN ('finished', 'void') AND click NOT NULL AND level IS NULL
        ORDER BY id DESC"""
    found: list[GameRow] = []
    for first in range(0, len(ids), GAMES_AT_ONCE):
        found += (GameRow(*row) for row in await sql.rows(query, (str(ids[first : first + GAMES_AT_ONCE]),)))
        if len(found) >= most:
            break
    return found[:most][::-1]


async def placings(sql: Sql, guild_id: int) -> list[PlacingRow]:
    query = """SELECT event_id, kind, placings.season, user_id, number, place, points, channel_id
               FROM placings JOIN entrants USING (event_id, user_id) JOIN events ON id = event_id
               WHERE placings.guild_id = ? ORDER BY event_id, place"""
    return [PlacingRow(*row) for row in await sql.rows(query, (guild_id,))]
