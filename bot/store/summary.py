"""What a host is told of a database. It only reads, so it can run beside the bot."""

from pathlib import Path
from typing import NamedTuple

import aiosqlite

from bot.model.owed import Entry
from bot.model.terms import DAY
from bot.store import owed, schema
from bot.store.database import RAN_UNTIL, Sql, read_note


class Contents(NamedTuple):
    servers: int
    members: int
    games: int
    unfinished: int
    latest: float | None  # when a game last began or ended


def contents(path: Path) -> Contents:
    """This reads a database of any release."""
    with schema.read_only(path) as connection:
        query = """SELECT count(DISTINCT guild_id), (SELECT count(*) FROM members WHERE user_id > 0),
                          count(*), count(*) - count(ended_at), max(coalesce(ended_at, created_at))
                   FROM games WHERE record NOT NULL"""
        return Contents(*connection.execute(query).fetchone())


class RecentUse(NamedTuple):
    servers: int
    games: int  # that were played in during the last seven days
    dailies: int  # tries at the daily deals that were finished then
    players: int  # of either
    last_move: float | None
    ran_until: float | None
    stuck: list[Entry]


_RECENT = """
    WITH dealt AS (
        SELECT host_user_id, guest_user_id, coalesce(moved_at, ended_at, created_at) AS moved_at
        FROM games WHERE record NOT NULL
    ), played AS (SELECT * FROM dealt WHERE moved_at >= :since),
    tried AS (SELECT user_id FROM daily_tries WHERE finished_at >= :since)
    SELECT (SELECT count(*) FROM memberships), (SELECT count(*) FROM played), (SELECT count(*) FROM tried),
           (SELECT count(*) FROM (SELECT user_id FROM tried UNION SELECT host_user_id FROM played
                                  UNION SELECT guest_user_id FROM played) WHERE user_id > 0),
           (SELECT max(at) FROM (SELECT max(moved_at) AS at FROM dealt
                                 UNION ALL SELECT max(finished_at) FROM daily_tries))
"""


async def activity(path: Path, now: float) -> RecentUse:
    """This needs a database whose schema is up to date."""
    async with aiosqlite.connect(schema.read_only_uri(path), uri=True) as connection:
        connection.row_factory = aiosqlite.Row
        sql = Sql(connection)
        ((servers, games, dailies, players, last_move),) = await sql.rows(_RECENT, {"since": now - 7 * DAY})
        note = await read_note(sql, RAN_UNTIL)
        ran_until = float(note) if note else None
        return RecentUse(servers, games, dailies, players, last_move, ran_until, await owed.stuck(sql))
