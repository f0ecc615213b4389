"""The standings of the daily deals, and the day's one post of them, which each finish brings up to date."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.club.club import Change, Club
from bot.club.days import day_of, end_of
from bot.model.clubhouse import Posting
from bot.model.coaching import Finisher
from bot.model.owed import Item, Owed
from bot.model.terms import Place, Player
from bot.store import clubhouses, dailies, settings

WEEK = 7
DAYS_CORRECTED = 7  # the latest posts that name a member are redrawn when they are hidden or erased


class Placed(NamedTuple):
    place: int  # equal figures share one
    player: Player
    figure: float  # the winning chance given away; or, over a week, the points


class DailyStandings(NamedTuple):
    day: int
    ends_at: float
    places: list[Placed]
    week: list[Placed]  # up to that day
    streak: int  # as of today
    post: Posting | None = None


async def read(club: Club, guild_id: int, day: int) -> DailyStandings:
    sql, server = club.database.read, await club.server(guild_id)
    finishes = await dailies.finishes(sql, guild_id, day - WEEK + 1, day)
    return DailyStandings(
        day,
        end_of(server, day),
        day_table([each for each in finishes if each.day == day]),
        week_table(finishes),
        await dailies.streak(sql, guild_id, day_of(server, club.now())),
        await dailies.load_post(sql, guild_id, day),
    )


async def read_yesterday(club: Club, guild_id: int) -> DailyStandings:
    return await read(club, guild_id, day_of(await club.server(guild_id), club.now()) - 1)


def day_table(finishes: Sequence[Finisher]) -> list[Placed]:
    return _placed(sorted(((each.player, each.given_away) for each in finishes), key=lambda pair: pair[1]))


def week_table(finishes: Sequence[Finisher]) -> list[Placed]:
    """A day scores a point for finishing, and one for each member who gave away more."""
    points: Counter[Player] = Counter()
    for day in {each.day for each in finishes}:
        losses = sorted(each.given_away for each in finishes if each.day == day)
        for each in (each for each in finishes if each.day == day):
            points[each.player] += 1 + len(losses) - bisect_right(losses, each.given_away)
    return _placed(points.most_common())


def _placed(ordered: Sequence[tuple[Player, float]]) -> list[Placed]:
    first_with: dict[float, int] = {}
    return [
        Placed(first_with.setdefault(figure, nth), player, figure)
        for nth, (player, figure) in enumerate(ordered, 1)
    ]


async def note_finish(change: Change, guild_id: int, user_id: int, day: int, played_at: Place | None) -> None:
    """`played_at` is None where the server allows nothing public."""
    if await settings.is_hidden(change.sql, guild_id, user_id):
        return
    if await dailies.load_post(change.sql, guild_id, day) is None:
        clubhouse = await clubhouses.load(change.sql, guild_id)
        place = clubhouse.place if clubhouse else played_at
        if place is None or not (await settings.load_server(change.sql, guild_id)).daily_post:
            return
        await dailies.save_post(change.sql, day, Posting(place, None))
    await change.owe(Item(guild_id, Owed.DAILY, day))


async def redraw_those_with(change: Change, guild_id: int, user_id: int) -> None:
    for day in await dailies.days_posted_with(change.sql, guild_id, user_id, DAYS_CORRECTED):
        await change.owe(Item(guild_id, Owed.DAILY, day))


async def set_message(club: Club, place: Place, day: int, message_id: int) -> None:
    async with club.change() as change:
        await dailies.save_post(change.sql, day, Posting(place, message_id))
