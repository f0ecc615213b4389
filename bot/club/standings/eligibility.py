"""Which games are rated."""

from bot.club.club import Change
from bot.model.terms import DAY, Player, Terms, Unrated
from bot.store import games

RATED_GAMES_A_DAY = 10  # for one pair


async def why_unrated(
    change: Change, guild_id: int, host: Player, guest: Player | None, terms: Terms
) -> Unrated | None:
    if terms.rules.has_house_options:
        return Unrated.HOUSE
    if terms.casual:
        return Unrated.CASUAL
    if guest:
        played = await games.rated_between(change.sql, guild_id, (host.id, guest.id), change.now - DAY)
        if played >= RATED_GAMES_A_DAY:
            return Unrated.PAIR_LIMIT
    return None
