"""The one ping that stands for a game, until it is answered."""

from dataclasses import replace

from bot.club import notices
from bot.club.club import Club
from bot.model.match import Match
from bot.model.owed import Item, Owed


async def set_ping(club: Club, pinged: Match, message_id: int, direct_channel_id: int | None) -> None:
    """Note a game's ping. If it has been answered already, it is to be removed."""
    async with club.change() as change:
        match = await change.load(pinged.id)
        if match is None or match.wait.ends(pinged.wait):
            channel_id = direct_channel_id or pinged.place.channel_id
            await change.owe(Item(pinged.place.guild_id, Owed.UNPING, message_id, channel_id))
        else:
            await change.save(
                replace(match, ping_id=message_id, ping_channel_id=direct_channel_id), quietly=True
            )


async def ping_again(club: Club, game_id: int) -> None:
    """The ping that stands, if any, gives way to a new one."""
    async with club.change() as change:
        if match := await change.load(game_id):
            await change.save(replace(match, ping_id=None, ping_channel_id=None), quietly=True)
            await change.owe(notices.ping_of(match))
