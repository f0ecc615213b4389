"""What a moderator can do."""

from dataclasses import replace
from typing import Any

from bot.club.club import Club
from bot.club.standings import recording, seasons
from bot.model.errors import Refusal
from bot.model.match import Match
from bot.model.settings import Server
from bot.model.terms import Player, Status
from bot.store import settings, titles


async def void(club: Club, guild_id: int, game_id: int) -> Match:
    """End a game unrated, or take a finished one out of every rating and board."""
    async with club.change() as change:
        match = await change.find(guild_id, game_id)
        if not match.status.live and match.status is not Status.FINISHED:
            raise Refusal("nothing-to-void", game=game_id)
        season = await titles.season_of(change.sql, game_id)
        await recording.strike_out(change.sql, match)
        if season and season < (await settings.load_server(change.sql, guild_id)).season:
            await seasons.crown(change.sql, guild_id, season)  # the game may have decided it
        return await change.save(replace(match, status=Status.VOID, ratings=None))


async def configure(club: Club, guild_id: int, **choices: Any) -> Server:
    """Change the named settings of a server, and leave the rest."""
    async with club.change() as change:
        server = replace(await settings.load_server(change.sql, guild_id), **choices)
        await settings.save_server(change.sql, guild_id, server)
        return server


async def hide(club: Club, guild_id: int, player: Player, *, hidden: bool) -> None:
    async with club.change() as change:
        await settings.set_hidden(change.sql, guild_id, player, hidden)


async def hidden_members(club: Club, guild_id: int) -> list[Player]:
    return await settings.hidden_members(club.database.read, guild_id)
