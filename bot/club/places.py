"""Where a game is played, and what becomes of it when that place goes."""

from bot.club.club import Club
from bot.club.events import entries
from bot.club.games.flow import happen
from bot.model.happenings import ChannelLost, Rehoused
from bot.model.match import Match
from bot.store import clubhouses, games


async def move(club: Club, match: Match, channel_id: int, *, parent_id: int | None = None) -> Match:
    """Take an unfinished game to another channel, where its table is posted anew.

    `parent_id` is given for a public thread, which all can see who see that channel.
    """
    async with club.change() as change:
        match = await change.find(match.place.guild_id, match.id)
        if (moved := await happen(change, match, Rehoused(channel_id))) is not match:
            await games.set_parent_channel(change.sql, match.id, parent_id)
        return moved


async def lose_channel(club: Club, guild_id: int, channel_id: int) -> None:
    """A channel is gone. Its events end, and its clocks stop until /hand moves each game or time runs out."""
    async with club.change() as change:
        for game_id in await games.live_in(change.sql, guild_id, channel_id):
            await happen(change, await change.find(guild_id, game_id), ChannelLost())
        await entries.abandon(change, guild_id, channel_id)
        posting = await clubhouses.load(change.sql, guild_id)
        if posting and posting.place.channel_id == channel_id:
            await clubhouses.remove(change.sql, guild_id)
        change.touch(guild_id)
