"""Spectators who ask to be told a game's result, once."""

from collections.abc import Sequence

from bot.club.club import Caller, Change, Club
from bot.club.telling import RESULT_STAYS_UNREAD, SentPing
from bot.model.errors import Refusal
from bot.model.match import Match
from bot.model.owed import Item, Owed
from bot.model.settings import Preferences
from bot.model.terms import Player, Status
from bot.store import followers, settings

AFTER_THE_TABLE = 5.0  # seconds, so that a buried table has come down first


def _why_not(match: Match, user_id: int, chosen: Preferences) -> str | None:
    if match.seat_of(user_id) is not None:
        return "follow-own-game"
    if match.tableless:  # a night's games would flood the channel
        return "follow-arena"
    return None if chosen.pings else "follow-no-pings"


async def is_following(club: Club, match: Match, user_id: int) -> bool | None:
    """None if the member could not ask to be told."""
    if _why_not(match, user_id, await club.preferences(match.place.guild_id, user_id)):
        return None
    return await followers.includes(club.database.read, match.id, user_id)


async def follow(club: Club, caller: Caller, game_id: int, *, wanted: bool) -> Match:
    """A game that has just ended is returned as it is, since its view then has the result."""
    chosen = await club.preferences(caller.guild_id, caller.player.id)
    async with club.change() as change:
        match = await change.find(caller.guild_id, game_id)
        if not wanted:
            await followers.remove(change.sql, game_id, [caller.player.id])
        elif reason := _why_not(match, caller.player.id, chosen):
            raise Refusal(reason)
        elif match.status is Status.PLAYING:
            await settings.enrol(change.sql, caller.guild_id, caller.player)
            await followers.add(change.sql, caller.guild_id, game_id, caller.player.id)
        return match


async def owe_the_result(change: Change, match: Match) -> None:
    if await followers.of(change.sql, match.id, 1):
        await change.owe(Item(match.place.guild_id, Owed.FOLLOWERS, match.id), change.now + AFTER_THE_TABLE)


async def still_to_tell(club: Club, game_id: int, most: int) -> list[Player]:
    return await followers.of(club.database.read, game_id, most)


async def note_told(club: Club, match: Match, told: Sequence[Player], ping: SentPing | None = None) -> None:
    """Forget followers who were told, or cannot be. `ping` is removed from the channel later."""
    async with club.change() as change:
        await followers.remove(change.sql, match.id, (each.id for each in told))
        if ping:
            reader = told[0].id if len(told) == 1 else 0  # one member's return says nothing of the others
            removal = Item(match.place.guild_id, Owed.UNPING, ping.id, ping.channel_id, reader)
            await change.owe(removal, change.now + RESULT_STAYS_UNREAD)
