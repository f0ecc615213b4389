"""Weekly digests and seasons that close themselves, each once, in the server's time zone."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.club.club import Change, Club
from bot.club.standings import seasons
from bot.model.owed import Item, Owed
from bot.model.settings import SeasonLength, Server
from bot.model.terms import DAY, WEEK
from bot.model.transitions.lateness import is_due
from bot.store import calendar, settings

DIGEST_AT = time(9)  # on Mondays
LEAST_GAP = 2 * DAY  # so that a change of time zone cannot bring the same Monday or month round again
_MONTHS = {SeasonLength.MONTH: 1, SeasonLength.QUARTER: 3}


def next_due(server: Server, kind: Owed, after: float) -> float | None:
    zone = ZoneInfo(server.time_zone)
    now = datetime.fromtimestamp(after, zone)
    if kind is Owed.DIGEST:
        monday = datetime.combine(now.date() - timedelta(now.weekday()), DIGEST_AT, zone)
        return (monday if monday > now else monday + timedelta(7)).timestamp() if server.digest else None
    if (months := _MONTHS.get(server.season_length)) is None:
        return None
    year, month = divmod(now.year * 12 + ((now.month - 1) // months + 1) * months, 12)
    return datetime(year, month + 1, 1, tzinfo=zone).timestamp()


async def reschedule(change: Change, guild_id: int, server: Server) -> None:
    """Work out again when the digest and the season's end are due, after a change of settings."""
    for kind in (Owed.DIGEST, Owed.SEASON):
        last_at = await calendar.last_at(change.sql, guild_id, kind)
        # In the new time zone, the pending time may have passed already. The work is then done late.
        pending = await calendar.due_at(change.sql, guild_id, kind)
        since = min(change.now, pending - LEAST_GAP) if pending else change.now
        due_at = next_due(server, kind, max(since, last_at + LEAST_GAP))
        await calendar.schedule(change.sql, guild_id, kind, due_at, last_at)


async def due_times(club: Club, guild_id: int) -> tuple[float | None, float | None]:
    """When the next digest is due, and when the season ends."""
    digest_at = await calendar.due_at(club.database.read, guild_id, Owed.DIGEST)
    return digest_at, await calendar.due_at(club.database.read, guild_id, Owed.SEASON)


async def forget_the_future(change: Change) -> None:
    """After the system's clock was set back."""
    for guild_id in await calendar.forget_the_future(change.sql, change.now):
        await reschedule(change, guild_id, await settings.load_server(change.sql, guild_id))


class Calendar:
    def __init__(self, club: Club) -> None:
        self._club = club
        loop = club.add_loop("the calendar of server", calendar.upcoming, self._run)
        club.server_changed.connect(lambda _: loop.expect(0))

    async def _run(self, key: tuple[int, Owed]) -> None:
        guild_id, kind = key
        async with self._club.change() as change:
            sql, due_at = change.sql, await calendar.due_at(change.sql, guild_id, kind)
            if due_at is None or not is_due(due_at, change.now):
                return
            server = await settings.load_server(sql, guild_id)
            if kind is Owed.DIGEST:
                last_at = await calendar.last_at(sql, guild_id, kind)
                # If the digest was off last week, this one covers only a week.
                since = last_at if last_at > due_at - WEEK - LEAST_GAP else due_at - WEEK
                await change.owe(Item(guild_id, kind, int(since), int(due_at)), since=due_at)
            elif await seasons.end(change, guild_id, server):  # a season with no games stays open
                await change.owe(Item(guild_id, kind, server.season))
            await calendar.schedule(sql, guild_id, kind, next_due(server, kind, due_at + LEAST_GAP), due_at)
            change.touch(guild_id)
