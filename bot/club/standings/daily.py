"""The standings of the daily deals: a day's, the last seven days', and the server's streak."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.club.club import Club
from bot.model.daily import Finish
from bot.model.settings import Server
from bot.model.terms import DAY, HOUR, Player
from bot.store import dailies
from bot.store.database import Sql

GRACE = HOUR  # after midnight, in which a try that was begun can still be finished
WEEK = 7
_EPOCH = date(1970, 1, 1)


class Placed(NamedTuple):
    place: int  # equal figures share one
    player: Player
    figure: float  # the winning chance given away; or, over a week, the points


class DailyStandings(NamedTuple):
    day: int
    ends_at: float
    places: list[Placed]
    week: list[Placed]  # up to that day
    streak: int  # as of today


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


async def read(club: Club, guild_id: int, day: int) -> DailyStandings:
    sql, server = club.database.read, await club.server(guild_id)
    finishes = await dailies.finishes(sql, guild_id, day - WEEK + 1, day)
    return DailyStandings(
        day,
        end_of(server, day),
        day_table([each for each in finishes if each.day == day]),
        week_table(finishes),
        await dailies.streak(sql, guild_id, day_of(server, club.now())),
    )


async def read_yesterday(club: Club, guild_id: int) -> DailyStandings:
    return await read(club, guild_id, day_of(await club.server(guild_id), club.now()) - 1)


def day_table(finishes: Sequence[Finish]) -> list[Placed]:
    return _placed(sorted(((each.player, each.given_away) for each in finishes), key=lambda pair: pair[1]))


def week_table(finishes: Sequence[Finish]) -> list[Placed]:
    """A day scores a point for finishing, and one for each member who gave away more."""
    points: Counter[Player] = Counter()
    for day in {each.day for each in finishes}:
        losses = sorted(each.given_away for each in finishes if each.day == day)
        for each in (each for each in finishes if each.day == day):
            points[each.player] += 1 + len(losses) - bisect_right(losses, each.given_away)
    return _placed(points.most_common())


def _placed(ordered: Sequence[tuple[Player, float]]) -> list[Placed]:
    first_with: dict[float, int] = {}
    return [
        Placed(first_with.setdefault(figure, nth), player, figure)
        for nth, (player, figure) in enumerate(ordered, 1)
    ]
