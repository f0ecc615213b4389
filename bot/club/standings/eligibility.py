"""Which games are rated."""

from bot.club.club import Change
from bot.model.match import Match
from bot.model.terms import DAY, Player, Terms, Unrated
from bot.store import erasures, games

RATED_GAMES_A_DAY = 10  # for one pair


async def why_unrated(
    change: Change, guild_id: int, host: Player, guest: Player | None, terms: Terms
) -> Unrated | None:
    """For a game that is being offered or called."""
    if terms.rules.has_house_options:
        return Unrated.HOUSE
    if terms.casual:
        return Unrated.CASUAL
    return await _pair_limit(change, guild_id, (host, guest), promised=True) if guest else None


async def at_the_deal(change: Change, match: Match) -> Unrated | None:
    """The limit is on games played, and an offer may be a day old."""
    return match.unrated or await _pair_limit(change, match.place.guild_id, match.players, promised=False)


async def _pair_limit(
    change: Change, guild_id: int, pair: tuple[Player, Player], *, promised: bool
) -> Unrated | None:
    first, second = [await erasures.ids_of(change.sql, guild_id, player.id) for player in pair]
    count = await games.rated_between(
        change.sql, guild_id, first, second, change.now - DAY, promised=promised
    )
    return Unrated.PAIR_LIMIT if count >= RATED_GAMES_A_DAY else None
