"""Weekly digests and seasons that close themselves, each once, in the server's time zone."""

from datetime import datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.club.club import Change, Club
from bot.club.due import is_due
from bot.club.standings import seasons
from bot.club.tasks import Alarm
from bot.model.clubhouse import ErrandKind
from bot.model.settings import SeasonLength, Server
from bot.model.terms import DAY, WEEK
from bot.store import rhythms, settings

DIGEST_AT = time(9)  # on Mondays
LEAST_GAP = 2 * DAY  # so that a change of time zone cannot bring the same Monday or month round again
_MONTHS = {SeasonLength.MONTH: 1, SeasonLength.QUARTER: 3}


@cache
def _zones() -> list[str]:
    return sorted(
        zone for zone in available_timezones() if zone == "UTC" or ("/" in zone and zone != "Etc/UTC")
    )


def find_zones(typed: str) -> list[str]:
    """The zone of that name or city, or else those whose name contains the text."""
    wanted = "_".join(typed.casefold().split())
    found = [zone for zone in _zones() if wanted in zone.casefold()]
    return [
        zone for zone in found if wanted in (zone.casefold(), zone.casefold().rpartition("/")[2])
    ] or found


def next_due(server: Server, kind: ErrandKind, after: float) -> float | None:
    zone = ZoneInfo(server.time_zone)
    now = datetime.fromtimestamp(after, zone)
    if kind is ErrandKind.DIGEST:
        monday = datetime.combine(now.date() - timedelta(now.weekday()), DIGEST_AT, zone)
        return (monday if monday > now else monday + timedelta(7)).timestamp() if server.digest else None
    if (months := _MONTHS.get(server.season_length)) is None:
        return None
    year, month = divmod(now.year * 12 + ((now.month - 1) // months + 1) * months, 12)
    return datetime(year, month + 1, 1, tzinfo=zone).timestamp()


async def reschedule(change: Change, guild_id: int, server: Server) -> None:
    """After a change of settings."""
    for kind in (ErrandKind.DIGEST, ErrandKind.SEASON):
        last_at = await rhythms.last_at(change.sql, guild_id, kind)
        # One that is about to fall due may, in another time zone, have done so already. It is then run late.
        pending = await rhythms.due_at(change.sql, guild_id, kind)
        since = min(change.now, pending - LEAST_GAP) if pending else change.now
        due_at = next_due(server, kind, max(since, last_at + LEAST_GAP))
        await rhythms.schedule(change.sql, guild_id, kind, due_at, last_at)


async def due_times(club: Club, guild_id: int) -> tuple[float | None, float | None]:
    """Of the next digest, and of the season's end."""
    sql = club.database.read
    return await rhythms.due_at(sql, guild_id, ErrandKind.DIGEST), await rhythms.due_at(
        sql, guild_id, ErrandKind.SEASON
    )


class Rhythm:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._alarm = Alarm(club.tasks, self._keep, "digests and seasons")
        club.server_listeners.append(lambda _: self.start())

    def start(self) -> None:
        self._alarm.ring()

    async def _keep(self) -> None:
        while first := await rhythms.first_due(self._club.database.read):
            guild_id, kind, due_at = first
            if not is_due(due_at, self._club.now()):
                self._alarm.by(due_at)
                return
            async with self._club.change() as change:
                if await rhythms.due_at(change.sql, guild_id, kind) == due_at:
                    await _beat(change, guild_id, kind, due_at)


async def _beat(change: Change, guild_id: int, kind: ErrandKind, due_at: float) -> None:
    sql, server = change.sql, await settings.load_server(change.sql, guild_id)
    if kind is ErrandKind.DIGEST:
        last_at = await rhythms.last_at(sql, guild_id, kind)
        since = last_at if last_at > due_at - WEEK - LEAST_GAP else due_at - WEEK  # else it was switched off
        await rhythms.add_errand(sql, guild_id, kind, since=since, until=due_at)
    elif await seasons.end(change, guild_id, server):  # one in which nothing was played stays open
        await rhythms.add_errand(sql, guild_id, kind, season=server.season)
    await rhythms.schedule(sql, guild_id, kind, next_due(server, kind, due_at + LEAST_GAP), due_at)
    change.touch(guild_id)
