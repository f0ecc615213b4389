"""The day's one post about the daily deals: made at the first finish, and edited at the others."""

from bot.club.club import Change, Club
from bot.model.clubhouse import Posting
from bot.model.owed import Item, Owed
from bot.model.terms import Place
from bot.store import clubhouses, dailies, settings

DAYS_CORRECTED = 7  # of those that a member is on, once they are hidden or erased


async def note_finish(change: Change, guild_id: int, user_id: int, day: int, played_at: Place | None) -> None:
    """`played_at` is None where the server allows nothing public."""
    if await settings.is_hidden(change.sql, guild_id, user_id):
        return
    if await dailies.load_post(change.sql, guild_id, day) is None:
        beside_the_clubhouse = (each.place for each in await clubhouses.every(change.sql, guild_id))
        place = next(beside_the_clubhouse, played_at)
        if place is None or not (await settings.load_server(change.sql, guild_id)).daily_post:
            return
        await dailies.save_post(change.sql, day, Posting(place, None))
    await change.owe(Item(guild_id, Owed.DAILY, day))


async def redraw_those_with(change: Change, guild_id: int, user_id: int) -> None:
    for day in await dailies.days_posted_with(change.sql, guild_id, user_id, DAYS_CORRECTED):
        await change.owe(Item(guild_id, Owed.DAILY, day))


async def load(club: Club, guild_id: int, day: int) -> Posting | None:
    return await dailies.load_post(club.database.read, guild_id, day)


async def set_message(club: Club, place: Place, day: int, message_id: int) -> None:
    async with club.change() as change:
        await dailies.save_post(change.sql, day, Posting(place, message_id))
