"""What a moderator may take away of a server's results."""

from collections import Counter
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.club.club import Club
from bot.model.exports import GameRow, PlacingRow, StandingRow
from bot.model.terms import Player
from bot.store import exports, settings

MAX_GAMES = 200_000  # zipped, they stay well within Discord's smallest upload limit


class Export(NamedTuple):
    players: list[Player]
    standings: list[StandingRow]
    games: list[GameRow]
    placings: list[PlacingRow]
    games_left_out: int  # since the moderator cannot see their channel
    time_zone: str


async def read(
    club: Club, guild_id: int, seen_among: Callable[[list[int]], Awaitable[set[int]]] | None
) -> Export:
    """`seen_among` is given channels, the busiest first, and returns those that the moderator can see.

    Without it, every channel is included.
    """
    sql = club.database.read
    games, placings = await exports.games(sql, guild_id, MAX_GAMES), await exports.placings(sql, guild_id)
    channels = Counter(game.channel_id for game in games) + Counter(each.channel_id for each in placings)
    busiest = [channel_id for channel_id, _ in channels.most_common()]
    seen = await seen_among(busiest) if seen_among else set(busiest)
    visible = [game for game in games if game.channel_id in seen]
    return Export(
        await settings.members(sql, guild_id, erased=True),
        await exports.standings(sql, guild_id),
        visible,
        [each for each in placings if each.channel_id in seen],
        len(games) - len(visible),
        (await club.server(guild_id)).time_zone,
    )
