"""Remembers which public message each game, event and clubhouse has."""

from dataclasses import replace

from bot.club.club import Club
from bot.model.errors import Refusal
from bot.model.match import Match
from bot.model.owed import Item, Owed
from bot.model.terms import Place
from bot.store import clubhouses, events, owed


async def set_message(club: Club, item: Item, place: Place, message_id: int, *, removing: int = 0) -> None:
    """`item` is a table, a poster or a clubhouse. `removing` is a message whose place this one takes."""
    async with club.change() as change:
        await owed.set_unsure_posts(change.sql, item, 0)
        if removing:
            await change.owe(Item(place.guild_id, Owed.UNPING, removing, place.channel_id))
        if item.kind is Owed.POSTER:
            await events.set_poster(change.sql, item.subject, message_id)
        elif item.kind is Owed.CLUBHOUSE:
            await clubhouses.set_message(change.sql, place, message_id)
        elif (match := await change.load(item.subject)) and match.place.channel_id == place.channel_id:
            await change.save(replace(match, table_id=message_id), quietly=True)


async def set_shared(club: Club, guild_id: int, game_id: int, *, shared: bool) -> Match:
    """A game's result is shared once, by whichever player is first."""
    async with club.change() as change:
        match = await change.find(guild_id, game_id)
        if shared and match.shared:
            raise Refusal("already-shared")
        return await change.save(replace(match, shared=shared), quietly=True)
