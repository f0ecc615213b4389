"""The league: a season's arenas, of which each member's best two in three count."""

import math
from bisect import bisect_right
from collections import defaultdict
from typing import NamedTuple

from bot.club.club import Club
from bot.model.terms import Player
from bot.store import placings


class Line(NamedTuple):
    place: int  # shared by equal totals
    player: Player
    points: int


class League(NamedTuple):
    season: int
    arenas: int
    counted: int
    lines: list[Line]


async def read_league(club: Club, guild_id: int, season: int | None = None) -> League:
    season = season or (await club.server(guild_id)).season
    rows = await placings.arenas(club.database.read, guild_id, season)
    scored = defaultdict[Player, list[int]](list)
    for _, player, points in rows:
        if player:
            scored[player].append(points)
    arenas = len({event_id for event_id, *_ in rows})
    counted = math.ceil(2 * arenas / 3)
    totals = {player: sum(sorted(points, reverse=True)[:counted]) for player, points in scored.items()}
    ranked = sorted(totals.values())
    lines = (
        Line(len(ranked) - bisect_right(ranked, total) + 1, player, total) for player, total in totals.items()
    )
    return League(season, arenas, counted, sorted(lines))
