"""Who beats whom, in a server with so few players that each pair's score says more than a rating."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple, TypeVar

from bot.club.club import Club
from bot.model.results import Listed
from bot.model.terms import Player
from bot.store import listings, settings

MAX_FRIENDS = 6
FORM = 5  # games
MAX_CHANNELS = 25  # of finished games; Discord has to be asked about each archived thread

T = TypeVar("T")


class ReadersSight:
    """Which channels the readers of a screen can see. Each is asked about once."""

    def __init__(self, sees: Callable[[int], Awaitable[bool]]) -> None:
        self._sees, self._known = sees, dict[int, bool]()

    async def of(self, channel_id: int) -> bool:
        if channel_id not in self._known:
            self._known[channel_id] = await self._sees(channel_id)
        return self._known[channel_id]

    async def first(self, most: int, items: Iterable[T], channel_of: Callable[[T], int]) -> list[T]:
        found: list[T] = []
        for item in items:
            if len(found) < most and await self.of(channel_of(item)):
                found.append(item)
        return found


class Pair(NamedTuple):
    ahead: Player  # or, if they are level, whoever won the last game
    behind: Player
    won: int
    lost: int
    form: tuple[bool, ...]  # whether `ahead` won each of their latest games, the oldest first


class Friends(NamedTuple):
    pairs: list[Pair]  # those who played most recently come first
    some_unseen: bool = False  # games are left out, since the readers cannot see their channel


async def read_friends(club: Club, guild_id: int, sight: ReadersSight) -> Friends | None:
    """None in a server with more players, or with no game to show. Casual games count too."""
    sql = club.database.read
    players = {player.id: player for player in await listings.players(sql, guild_id, MAX_FRIENDS + 1)}
    if len(players) > MAX_FRIENDS:
        return None
    games = await listings.wins_among(sql, guild_id, players)
    channels = list(dict.fromkeys(channel_id for *_, channel_id in games))
    seen = {channel_id for channel_id in channels[:MAX_CHANNELS] if await sight.of(channel_id)}
    winners = defaultdict[frozenset[Player], list[Player]](list)
    for winner, loser, channel_id in games:
        if channel_id in seen:
            winners[frozenset((players[winner], players[loser]))].append(players[winner])
    pairs = [_pair(both, each) for both, each in winners.items()]
    return Friends(pairs, some_unseen=len(seen) < len(channels)) if pairs else None


def _pair(both: frozenset[Player], winners: list[Player]) -> Pair:
    """`winners` has the newest game first."""
    behind, ahead = sorted(both, key=lambda player: (winners.count(player), player == winners[0]))
    form = tuple(winner == ahead for winner in reversed(winners[:FORM]))
    return Pair(ahead, behind, winners.count(ahead), winners.count(behind), form)


async def games_under_way(club: Club, guild_id: int, sight: ReadersSight, most: int) -> list[Listed]:
    """The public games that the readers could watch, less those of a hidden member."""
    sql = club.database.read
    hidden = {player.id for player in await settings.hidden_members(sql, guild_id)}
    public = (
        game
        for game in await listings.playing(sql, guild_id)
        if not game.private and hidden.isdisjoint((game.host.id, game.guest.id))
    )
    return await sight.first(most, public, lambda game: game.channel_id)
