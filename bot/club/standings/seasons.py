"""Seasons. Every rated game counts in the present one, and club points decide its title."""

from dataclasses import replace

from bot.club.club import Change, Club
from bot.club.standings.boards import PAGE_SIZE, Board
from bot.model.errors import Refusal
from bot.model.owed import Item, Owed
from bot.model.scores import BoardEntry, Listing
from bot.model.settings import Server
from bot.model.terms import HIDDEN_PLAYER
from bot.store import scores, settings, titles
from bot.store.database import Sql

PODIUM = 3


async def close(club: Club, guild_id: int, season: int) -> list[BoardEntry]:
    """End a season and begin the next. Returns its podium."""
    async with club.change() as change:
        server = await settings.load_server(change.sql, guild_id)
        if season != server.season:
            raise Refusal("season-closed", season=season)
        if not (podium := await end(change, guild_id, server)):
            raise Refusal("empty-season")
        return podium


async def end(change: Change, guild_id: int, server: Server) -> list[BoardEntry]:
    """End the present season, unless no game has counted in it. Returns its podium."""
    if podium := await crown(change, guild_id, server.season):
        await titles.pass_over_the_barred(change.sql, guild_id, server.season)
        await settings.save_server(change.sql, guild_id, replace(server, season=server.season + 1))
    return podium


async def crown(change: Change, guild_id: int, season: int) -> list[BoardEntry]:
    """Give a season's title to whoever leads it, even if hidden or erased. Equal leaders share it."""
    leaders = await contenders(change.sql, guild_id, season, PAGE_SIZE)
    if leaders and leaders[-1].place == 1:  # yet more may share the title
        leaders = await contenders(change.sql, guild_id, season)
    await titles.award(
        change.sql, guild_id, season, (entry.player.id for entry in leaders if entry.place == 1)
    )
    await change.owe(Item(guild_id, Owed.ROLE))
    change.touch(guild_id)
    return await podium_of(change.sql, guild_id, season)


async def contenders(sql: Sql, guild_id: int, season: int, most: int | None = None) -> list[BoardEntry]:
    """Those who can have a season's title, by club points: the first so many, or all."""
    passed_over, places = await titles.passed_over(sql, guild_id, season), dict[float, int]()
    listing = Listing(guild_id, f"season {season}", Board.POINTS, everyone=True)
    everyone = await scores.page(sql, listing, 0, -1 if most is None else most + len(passed_over))
    if not passed_over:
        return everyone
    eligible = (entry for entry in everyone if entry.player.id not in passed_over)
    return [
        entry._replace(place=places.setdefault(entry.score.score, nth))
        for nth, entry in enumerate(eligible, 1)
    ][:most]


async def podium_of(sql: Sql, guild_id: int, season: int) -> list[BoardEntry]:
    hidden = {player.id for player in await settings.hidden_members(sql, guild_id)}
    podium = [entry for entry in await contenders(sql, guild_id, season, PAGE_SIZE) if entry.place <= PODIUM]
    return [entry._replace(player=HIDDEN_PLAYER) if entry.player.id in hidden else entry for entry in podium]
