"""Finds games by the start of their number, or by part of a player's name."""

from bot.club.club import Club
from bot.model.results import Listed
from bot.store import listings

FINISHED_SEARCHED = 200  # the latest; an older game is reached by typing its whole number


async def search(club: Club, guild_id: int, typed: str, *, playing: bool, finished: bool) -> list[Listed]:
    """Newest first, and those in play before the finished."""
    sql, wanted = club.database.read, typed.strip().casefold()
    games = await listings.playing(sql, guild_id) if playing else []
    games += await listings.finished(sql, guild_id, FINISHED_SEARCHED) if finished else []
    return [
        game
        for game in games
        if str(game.game_id).startswith(wanted)
        or any(wanted in each.name.casefold() for each in (game.host, game.guest))
    ]
