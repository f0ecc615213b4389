"""The facts for a digest, for a season's end, and for the champion's role."""

from collections.abc import Callable
from typing import NamedTuple

from bot.club.club import Club
from bot.club.standings import seasons
from bot.model.clubhouse import Week
from bot.model.scores import BoardEntry
from bot.model.terms import Place
from bot.store import listings, roles, settings, titles


class Digest(NamedTuple):
    games: int
    players: int
    named: list[Week]  # without those who are hidden or erased


async def digest(club: Club, guild_id: int, since: float, until: float) -> Digest:
    weeks = await listings.weeks(club.database.read, guild_id, since, until)
    return Digest(
        sum(week.games for week in weeks) // 2, len(weeks), [week for week in weeks if week.player.name]
    )


async def podium(club: Club, guild_id: int, season: int) -> list[BoardEntry]:
    return await seasons.podium_of(club.database.read, guild_id, season)


async def last_place(club: Club, guild_id: int, exists: Callable[[int], object]) -> Place | None:
    """The place of the server's latest game whose channel still exists."""
    for played in await listings.latest(club.database.read, guild_id, 100):
        if exists(played.channel_id) and (match := await club.load(played.game_id)):
            return match.place
    return None


async def role_holders(club: Club, guild_id: int) -> dict[tuple[int, int], bool]:
    """Each member and role that the bot has given or should give, and whether they are to hold it."""
    sql, server = club.database.read, await club.server(guild_id)
    hidden = {player.id for player in await settings.hidden_members(sql, guild_id)}
    champions = await titles.holders(sql, guild_id, server.season - 1) - hidden
    wanted = {(user, server.champion_role_id) for user in champions if user > 0 and server.champion_role_id}
    return dict.fromkeys(await roles.holders(sql, guild_id), False) | dict.fromkeys(wanted, True)


async def note_role(club: Club, guild_id: int, user_id: int, role_id: int, *, holds: bool) -> None:
    async with club.change() as change:
        if not holds or await settings.name_of(change.sql, guild_id, user_id) is not None:  # not just erased
            await roles.set_holder(change.sql, guild_id, user_id, role_id, holds=holds)
