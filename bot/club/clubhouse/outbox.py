"""What is still to be done on Discord for a server's rhythm, and the facts that each errand needs."""

from collections.abc import Callable
from typing import NamedTuple

from bot.club.club import Club
from bot.club.standings import seasons
from bot.model.clubhouse import Errand, Week
from bot.model.scores import Entry
from bot.store import listings, rhythms, settings, titles


class Digest(NamedTuple):
    games: int
    players: int
    named: list[Week]  # without those who are hidden or erased


async def waiting(club: Club) -> list[Errand]:
    return await rhythms.errands(club.database.read)


async def done(club: Club, errand: Errand) -> None:
    async with club.change() as change:
        await rhythms.remove_errand(change.sql, errand.id)


async def digest(club: Club, errand: Errand) -> Digest:
    weeks = await listings.weeks(club.database.read, errand.guild_id, errand.since, errand.until)
    return Digest(
        sum(week.games for week in weeks) // 2, len(weeks), [week for week in weeks if week.player.name]
    )


async def podium(club: Club, errand: Errand) -> list[Entry]:
    return await seasons.podium_of(club.database.read, errand.guild_id, errand.season)


async def last_channel(club: Club, guild_id: int, exists: Callable[[int], object]) -> tuple[int, str] | None:
    """The channel and the language of the server's latest game whose channel still exists."""
    for played in await listings.latest(club.database.read, guild_id, 100):
        if exists(played.channel_id) and (match := await club.load(played.game_id)):
            return match.place.channel_id, match.place.language
    return None


async def role_changes(club: Club, guild_id: int) -> list[tuple[int, int, bool]]:
    """Each member and role that is to change, and whether they are to hold it."""
    sql, server = club.database.read, await club.server(guild_id)
    hidden = {player.id for player in await settings.hidden_members(sql, guild_id)}
    champions = await titles.holders(sql, guild_id, server.season - 1) - hidden
    wanted = {(user, server.champion_role_id) for user in champions if user > 0 and server.champion_role_id}
    given = await rhythms.role_holders(sql, guild_id)
    return [(*each, False) for each in given - wanted] + [(*each, True) for each in wanted - given]


async def note_role(club: Club, guild_id: int, user_id: int, role_id: int, *, holds: bool) -> None:
    async with club.change() as change:
        await rhythms.set_role_holder(change.sql, guild_id, user_id, role_id, holds=holds)
