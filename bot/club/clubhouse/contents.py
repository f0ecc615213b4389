"""What a clubhouse shows, and where each is posted."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.club.club import Change, Club
from bot.club.coach.daily_standings import DailyStandings, read_yesterday
from bot.club.events.formats import SIGN_UP_KINDS
from bot.club.outbox import RATE
from bot.club.standings.boards import ALL_TIME, Board, Page, top_page
from bot.club.standings.friends import Friends, ReadersSight, games_under_way, read_friends
from bot.model.clubhouse import OpenSeat, Played, Posting
from bot.model.event import Event, Stage
from bot.model.owed import Item, Owed
from bot.model.results import Listed
from bot.model.terms import DAY, Place
from bot.store import clubhouses, events, listings, owed, settings

MAX_LISTED, MAX_RESULTS = 25, 3
EDIT_EVERY = 15.0  # seconds, at least, between two edits of one clubhouse
RESULTS_SEARCHED = 30  # the reader may not see them all


class Clubhouse(NamedTuple):
    board: Page
    live: list[Listed]
    seats: list[OpenSeat]
    results: list[Played]
    event: Event | None  # the next that can be joined, or else one under way
    yesterday: DailyStandings | None = None
    friends: Friends | None = None


async def read(club: Club, guild_id: int, sees: Callable[[int], Awaitable[bool]]) -> Clubhouse:
    """`sees` says whether the reader may see a channel. It is asked once for each."""
    sql, sight = club.database.read, ReadersSight(sees)
    hidden = {player.id for player in await settings.hidden_members(sql, guild_id)}
    seats = (seat for seat in await open_seats(club, guild_id) if seat.host.id not in hidden)
    latest = await listings.latest(sql, guild_id, RESULTS_SEARCHED)
    loaded = [await events.load(sql, each) for each in await events.organisers(sql, guild_id, SIGN_UP_KINDS)]
    by_start = sorted(filter(None, loaded), key=_urgency)
    return Clubhouse(
        await top_page(club, guild_id, Board.RATING, ALL_TIME),
        await games_under_way(club, guild_id, sight, MAX_LISTED),
        await sight.first(MAX_LISTED, seats, lambda seat: seat.channel_id),
        await sight.first(MAX_RESULTS, latest, lambda game: game.channel_id),
        next(iter(await sight.first(1, by_start, lambda event: event.place.channel_id)), None),
        await read_yesterday(club, guild_id),
        await read_friends(club, guild_id, sight),
    )


def _urgency(event: Event) -> tuple[bool, float]:
    """Events that can be joined come first, the soonest of them at the top."""
    return event.stage is Stage.RUNNING and event.ends_at is None, 0 if event.ends_at else event.start or 0


async def open_seats(club: Club, guild_id: int) -> list[OpenSeat]:
    return await listings.open_seats(club.database.read, guild_id, club.now())


async def posting_of(club: Club, guild_id: int) -> Posting | None:
    return await clubhouses.load(club.database.read, guild_id)


async def redraw_all(club: Club) -> None:
    """Redraw every clubhouse after a start. The first edit waits, since the last may have been just now."""
    async with club.change() as change:
        for nth, posting in enumerate(await clubhouses.every(change.sql)):
            item = Item(posting.place.guild_id, Owed.CLUBHOUSE)
            await owed.add_if_absent(change.sql, item, change.now, change.now + DAY)
            await owed.hurry(change.sql, item, change.now + EDIT_EVERY + nth / RATE)
    club.outbox.loop.expect(0)


async def place_of(club: Club, guild_id: int) -> Place | None:
    posting = await posting_of(club, guild_id)
    return posting.place if posting else None


async def put_up(club: Club, place: Place) -> None:
    async with club.change() as change:
        await settings.add_server(change.sql, place.guild_id)
        await _remove_message(change, place.guild_id)
        await clubhouses.save(change.sql, Posting(place, None))
        await change.owe(Item(place.guild_id, Owed.CLUBHOUSE), change.now + EDIT_EVERY)


async def take_down(club: Club, guild_id: int) -> None:
    async with club.change() as change:
        await _remove_message(change, guild_id)
        await clubhouses.remove(change.sql, guild_id)


async def _remove_message(change: Change, guild_id: int) -> None:
    if (posting := await clubhouses.load(change.sql, guild_id)) and posting.message_id:
        await change.owe(Item(guild_id, Owed.UNPING, posting.message_id, posting.place.channel_id))


async def is_used(club: Club, guild_id: int) -> bool:
    """Whether a server's members have found out how to start."""
    return await settings.is_used(club.database.read, guild_id)
