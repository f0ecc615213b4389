"""Remembers which public message each game and event has, and how far it has been drawn."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum

from bot.club.club import Club
from bot.club.events import publishing
from bot.model.errors import Refusal
from bot.model.match import Match
from bot.model.owed import Item, Owed
from bot.model.terms import Place
from bot.store import clubhouses, events, games, owed


class Subject(StrEnum):
    """What a public message shows."""

    GAME = "game"
    EVENT = "event"

    @property
    def message(self) -> Owed:
        return Owed.TABLE if self is Subject.GAME else Owed.POSTER


async def set_message(club: Club, subject: Subject, number: int, place: Place, message_id: int) -> None:
    async with club.change() as change:
        await owed.set_unsure_posts(change.sql, Item(place.guild_id, subject.message, number), 0)
        if subject is Subject.EVENT:
            await events.set_poster(change.sql, number, message_id)
        elif (match := await change.load(number)) and match.place.channel_id == place.channel_id:
            await change.save(replace(match, table_id=message_id), quietly=True)


async def set_shared(club: Club, guild_id: int, game_id: int, *, shared: bool) -> Match:
    """A game's result is shared once, by whichever player is first."""
    async with club.change() as change:
        match = await change.find(guild_id, game_id)
        if shared and match.shared:
            raise Refusal("already-shared")
        return await change.save(replace(match, shared=shared), quietly=True)


async def mark_drawn(club: Club, subject: Subject, revisions: Mapping[int, int]) -> None:
    """Store the revision that each message shows, by the number of its game or event."""
    async with club.change() as change:
        await (games.mark_drawn if subject is Subject.GAME else events.mark_drawn)(change.sql, revisions)


async def buttons_from(club: Club, subject: Subject, guild_id: int, number: int) -> int:
    """The `buttons_from` of a server's game or event, or 0 if it has none of that number."""
    found = await (club.load(number) if subject is Subject.GAME else publishing.load(club, number))
    return found.buttons_from if found and found.place.guild_id == guild_id else 0


async def is_kept_current(club: Club, guild_id: int, message_id: int) -> bool:
    """Whether a message is the server's clubhouse or a poster, which list games newer than themselves."""
    sql = club.database.read
    clubhouse = any(each.message_id == message_id for each in await clubhouses.every(sql, guild_id))
    return clubhouse or await events.has_poster(sql, guild_id, message_id)
