"""A weekly series of events, and who is reminded of it."""

from bot.model.event import Event
from bot.model.terms import Player
from bot.store.database import Sql


async def regulars(sql: Sql, event: Event) -> list[Player]:
    """Those who played in either of the two nights before this one, and may and want to hear of it."""
    rows = await sql.rows(
        """
        SELECT DISTINCT user_id, name FROM entrants JOIN members USING (guild_id, user_id)
        WHERE event_id IN (SELECT id FROM events WHERE guild_id = :guild AND :series IN (id, series_id)
                           AND id < :event AND stage != 'missed' ORDER BY id DESC LIMIT 2)
          AND EXISTS (SELECT 1 FROM pairings JOIN games ON games.id = game_id
                      WHERE pairings.event_id = entrants.event_id AND number IN (first, second)
                        AND click NOT NULL)
          AND user_id > 0 AND pings AND user_id NOT IN (
              SELECT user_id FROM muted_series WHERE guild_id = :guild AND series_id = :series UNION
              SELECT user_id FROM drops WHERE guild_id = :guild AND event_id = :event
                  AND ruling != 'let-back' UNION
              SELECT user_id FROM bars WHERE guild_id = :guild AND activity = 'playing')
        ORDER BY user_id
        """,
        {"guild": event.place.guild_id, "series": event.series, "event": event.id},
    )
    return [Player(*row) for row in rows]


async def set_muted(sql: Sql, event: Event, user_id: int, *, muted: bool) -> None:
    unmute = "DELETE FROM muted_series WHERE guild_id = ? AND user_id = ? AND series_id = ?"
    key = event.place.guild_id, user_id, event.series
    await sql.run("REPLACE INTO muted_series VALUES (?, ?, ?)" if muted else unmute, key)
