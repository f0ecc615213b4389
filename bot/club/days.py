"""A server's days, which turn at midnight in its time zone."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.model.settings import Server
from bot.model.terms import DAY, HOUR
from bot.store import dailies
from bot.store.database import Sql

GRACE = HOUR  # after midnight, in which a try that was begun can still be finished
_EPOCH = date(1970, 1, 1)


def date_of(day: int) -> date:
    return _EPOCH + timedelta(day)


def day_of(server: Server, when: float) -> int:
    """Since 1970, in the server's time zone."""
    if server.held_day is not None and server.held_from - DAY < when < server.held_until:
        return server.held_day - (when < server.held_from)
    return (datetime.fromtimestamp(when, ZoneInfo(server.time_zone)).date() - _EPOCH).days


def end_of(server: Server, day: int) -> float:
    if server.held_day in (day, day + 1):
        return server.held_until if day == server.held_day else server.held_from
    return datetime.combine(date_of(day + 1), time(), ZoneInfo(server.time_zone)).timestamp()


async def in_zone(sql: Sql, guild_id: int, server: Server, zone: str, now: float) -> Server:
    """The server in a new time zone. A day that is being played is neither cut short nor brought back."""
    today, moved = day_of(server, now), replace(server, time_zone=zone, held_day=None)
    if await dailies.last_day_played(sql, guild_id) < today - 1:
        return moved
    until = max(end_of(server, today), end_of(moved, today))
    return replace(moved, held_day=today, held_from=end_of(server, today - 1), held_until=until)
