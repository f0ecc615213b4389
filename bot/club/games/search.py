"""Finds games: by the start of their number or part of a player's name, and to watch next."""

import re

from bot.club.club import Club
from bot.model.match import Match
from bot.model.results import Listed
from bot.store import games, listings

FINISHED_SEARCHED = 200  # the latest; an older game is reached by typing its whole number


_NUMBER = re.compile(r"\s*(?:[^\W\d_]+\s+)?(?:#|n[°º])?\s*\+?([0-9]{1,18})\s*(?:$|·)", re.IGNORECASE)


def number_in(typed: str) -> int | None:
    """Such as "12", "#12", "Game 12", or the suggestion "12 · Ada – Bea", which a client may send whole."""
    return int(found[1]) if (found := _NUMBER.match(typed)) else None


async def search(club: Club, guild_id: int, typed: str, *, playing: bool, finished: bool) -> list[Listed]:
    """Newest first, and those in play before the finished."""
    sql, wanted, number = club.database.read, typed.strip().casefold(), number_in(typed)
    found = await listings.playing(sql, guild_id) if playing else []
    found += await listings.finished(sql, guild_id, FINISHED_SEARCHED) if finished else []
    return [
        game
        for game in found
        if (number is not None and str(game.game_id).startswith(str(number)))
        or any(wanted in each.name.casefold() for each in (game.host, game.guest))
    ]


async def to_watch_after(club: Club, last: Match) -> list[tuple[int, int]]:
    """The number and the channel of each game that a spectator might go on to, the likeliest first."""
    sql, guild_id = club.database.read, last.place.guild_id
    others = [each for each in await games.watchable(sql, guild_id) if each[0] != last.id]
    rotated = sorted(others, key=lambda each: (each[0] < last.id, each[0]))
    sequels = [] if last.status.live else await games.sequels(sql, guild_id, last)
    return sequels + rotated
