"""A player comes to the table: before the deal, or again after an outage."""

from bot.club import notices
from bot.club.club import Caller, Club
from bot.club.games.flow import happen
from bot.model.happenings import SatDown
from bot.model.match import Match
from bot.model.wait import State
from bot.rules.seats import other


async def sit_down(club: Club, caller: Caller, game_id: int, *, calls_back: bool = False) -> Match:
    """With `calls_back`, an opponent who has stayed away since an outage must return or lose."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        if match.guest is None:
            return match
        seen_at = club.presence.last_seen(caller.guild_id, match.players[other(seat)].id)
        match = await happen(change, match, SatDown(seat, seen_at, caller.click, calls_back))
        if match.wait.state is State.INTERRUPTED:  # the mover may not know that the bot is back
            await change.owe(notices.ping_of(match))
        return match


async def come_back(club: Club, caller: Caller, match: Match) -> Match:
    """Any use of a game that an outage stopped shows that its player is back."""
    return await sit_down(club, caller, match.id) if match.is_interrupted else match
