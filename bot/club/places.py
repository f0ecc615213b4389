"""Where a game is played, and what becomes of it when that place goes."""

from dataclasses import replace

from bot.club.club import Club
from bot.club.events import entries
from bot.club.games.timing import with_fresh_clock, without_channel
from bot.model.match import Match
from bot.model.terms import Status
from bot.model.wait import State
from bot.store import games


async def move(club: Club, match: Match, channel_id: int, *, parent_id: int | None = None) -> Match:
    """Take an unfinished game to another channel, where its table is posted anew.

    `parent_id` is given for a public thread, which all can see who see that channel.
    """
    async with club.change() as change:
        match = await change.find(match.place.guild_id, match.id)
        if not match.status.live or (
            match.place.channel_id == channel_id and match.wait.state is not State.NO_CHANNEL
        ):
            return match
        await games.set_parent_channel(change.sql, match.id, parent_id)
        match = replace(match, place=match.place._replace(channel_id=channel_id), table_id=None)
        return await change.save(with_fresh_clock(match, change.now))


async def lose_channel(club: Club, guild_id: int, channel_id: int) -> None:
    """A channel is gone. Its events end, and its clocks stop until /hand moves each game or time runs out."""
    async with club.change() as change:
        for game_id in await games.live_in(change.sql, guild_id, channel_id):
            match = await change.find(guild_id, game_id)
            if match.status is Status.OFFERED:
                await change.save(replace(match, status=Status.CANCELLED))
            elif match.is_practice:  # no opponent waits, so it simply goes on without a table
                await change.save(replace(match, private=True, table_id=None))
            elif match.wait.state not in (State.NO_CHANNEL, State.OVERDUE):  # /hand can claim it anywhere
                await change.save(without_channel(match, change.now))
        await entries.abandon(change, guild_id, channel_id)
