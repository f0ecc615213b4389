"""Seasons. Every rated game counts in the present one, and club points decide its title."""

from dataclasses import replace

from bot.club.club import Club
from bot.club.standings.boards import PAGE_SIZE, Board
from bot.model.errors import Refusal
from bot.model.scores import Entry, Listing
from bot.model.terms import HIDDEN_PLAYER
from bot.store import scores, settings, titles
from bot.store.database import Sql

PODIUM = 3


async def close(club: Club, guild_id: int, season: int) -> list[Entry]:
    """End a season and begin the next. Returns its podium."""
    async with club.change() as change:
        server = await settings.load_server(change.sql, guild_id)
        if season != server.season:
            raise Refusal("season-closed", season=season)
        podium = await crown(change.sql, guild_id, season)
        if not podium:
            raise Refusal("empty-season")
        await settings.save_server(change.sql, guild_id, replace(server, season=season + 1))
        return podium


async def crown(sql: Sql, guild_id: int, season: int) -> list[Entry]:
    """Give a season's title to whoever leads it, even if hidden or erased. Equal leaders share it."""
    listing = Listing(guild_id, f"season {season}", Board.POINTS, everyone=True)
    leaders = await scores.page(sql, listing, 0, -1)
    await titles.award(sql, guild_id, season, (entry.player.id for entry in leaders if entry.place == 1))
    hidden = {player.id for player in await settings.hidden_members(sql, guild_id)}
    podium = [entry for entry in leaders if entry.place <= PODIUM][:PAGE_SIZE]
    return [entry._replace(player=HIDDEN_PLAYER) if entry.player.id in hidden else entry for entry in podium]
