"""When each member comes to play, and when a ping last made a sound for them."""

import time
from collections.abc import Mapping
from typing import NamedTuple

from bot.store.database import Sql

VISITS_KEPT = 20

Member = tuple[int, int]
"""A server's id, and the member's."""


class Visits(NamedTuple):
    hours: frozenset[int] = frozenset()  # of the day, in UTC
    latest: float = 0
    sounded_at: float = 0


async def load(sql: Sql, member: Member) -> Visits:
    query = "SELECT visit_hours, visited_at, sounded_at FROM members WHERE guild_id = ? AND user_id = ?"
    for hours, latest, sounded_at in await sql.rows(query, member):
        return Visits(frozenset(map(int, hours.split())), latest, sounded_at)
    return Visits()


async def add(sql: Sql, began: Mapping[Member, float]) -> None:
    """Nothing is stored of someone who is no member of the club."""
    await sql.run_each(
        f"""UPDATE members SET visited_at = ?, visit_hours = substr(visit_hours || ?, {-3 * VISITS_KEPT})
            WHERE guild_id = ? AND user_id = ?""",
        ((when, f" {time.gmtime(when).tm_hour:02}", *member) for member, when in began.items()),
    )


async def save_sounds(sql: Sql, sounded_at: Mapping[Member, float]) -> None:
    query = "UPDATE members SET sounded_at = ? WHERE guild_id = ? AND user_id = ?"
    await sql.run_each(query, ((when, *member) for member, when in sounded_at.items()))
