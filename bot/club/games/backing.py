"""Onlookers back a player, for no stake."""

from dataclasses import replace

from bot.club.club import Caller, Club
from bot.model.errors import Refusal
from bot.model.match import Match
from bot.model.wait import State
from bot.rules.seats import Seat, with_seat
from bot.store import erasures, results, settings


async def back(club: Club, caller: Caller, game_id: int, seat: Seat) -> Match:
    """An onlooker backs a player, once, during the first deal."""
    async with club.change() as change:
        match = await change.find(caller.guild_id, game_id)
        if match.seat_of(caller.player.id) is not None:
            raise Refusal("backing-own-game")
        if match.game is None or match.turn is None or len(match.game.deals) > 1 or match.is_practice:
            raise Refusal("backing-closed")
        for user_id in await erasures.ids_of(change.sql, caller.guild_id, caller.player.id):
            if (backed := await results.backed_seat(change.sql, game_id, user_id)) is not None:
                raise Refusal("already-backed", name=match.players[backed])
        if match.wait.state is not State.TURN:
            raise Refusal("backing-suspended")  # a loss on time would be a sure thing
        await settings.enrol(change.sql, caller.guild_id, caller.player)
        await results.add_backing(change.sql, caller.guild_id, game_id, caller.player.id, seat)
        return await change.save(
            replace(match, backers=with_seat(match.backers, seat, match.backers[seat] + 1))
        )


async def backed_by(club: Club, match: Match, user_id: int) -> Seat | None:
    return await results.backed_seat(club.database.read, match.id, user_id) if any(match.backers) else None
