"""The leaderboards: what each counts, and reading a page of one."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from bot.club.club import Caller, Club
from bot.model.errors import Refusal
from bot.model.results import Result
from bot.model.scores import BoardEntry, Listing, Score
from bot.model.terms import DAY
from bot.store import past_places, placings, scores, settings
from bot.store.database import Sql

PAGE_SIZE = 10
PLACES_REMEMBERED = 100  # of each board, to show how they have moved
SEASONS_LISTED = 23  # with all time and this month, they fill a menu
IDLE_AFTER = 60 * DAY
ALL_TIME = "all"
PROVISIONAL = -1_000_000  # added to a sort key, to list a rating or an accuracy after the established ones
REVIEWS_TO_ESTABLISH = 5  # for an accuracy, within the board's period


class Board(StrEnum):
    RATING = "rating"  # extra: the rating
    POINTS = "points"
    WINS = "wins"
    VOLES = "voles"
    STREAKS = "streaks"  # the best run of wins; extra: the present one
    ACCURACY = "accuracy"  # from reviews, which write it; extra: the accuracy
    JUDGES = "judges"  # right calls less wrong ones; extra: the right ones


PLAYERS_BOARDS = (Board.RATING, Board.POINTS, Board.WINS, Board.VOLES, Board.STREAKS)
_NEED_ONE = (Board.WINS, Board.VOLES, Board.STREAKS)


class Page(NamedTuple):
    board: Board
    period: str  # "all", "month", or "season" and its number
    season: int  # the server's present one
    number: int  # from 0
    entries: list[BoardEntry]
    more: bool
    own: BoardEntry | None
    around_own: Sequence[BoardEntry] = ()  # the asker and their neighbours, where they are not on this page
    past_places: Mapping[int, int] = {}  # by member, when the week began
    leaves_out_idle: bool = False
    asker_hidden: bool = False
    wins: Mapping[int, int] = {}  # by member, in the rated games of the period


class Others(NamedTuple):
    """Where a page leads. Its own board and period are among them."""

    boards: Sequence[Board] = ()
    periods: Sequence[str] = ()
    league: bool = False


def month_of(when: float) -> str:
    return datetime.fromtimestamp(when, UTC).strftime("%Y-%m")


def week_began(when: float) -> float:
    """The last midnight before a Monday, in UTC."""
    return (when // DAY - datetime.fromtimestamp(when, UTC).weekday()) * DAY


def periods_of(when: float, season: int) -> tuple[str, ...]:
    return ALL_TIME, month_of(when), f"season {season}"


def is_provisional_score(score: Score) -> bool:
    return score.score < PROVISIONAL / 2


def after_game(board: Board, before: Score, result: Result, *, provisional: bool) -> Score:
    """A player's line on a board, once it counts one more rated game."""
    score, extra = before.score, before.extra
    match board:
        case Board.RATING:
            extra = round(result.mu or 0)
            score = extra + PROVISIONAL * provisional
        case Board.POINTS:
            score += result.value if result.won else -result.value
        case Board.WINS:
            score += result.won
        case Board.VOLES:
            score += result.voles
        case Board.STREAKS:
            extra = extra + 1 if result.won else 0
            score = max(score, extra)
    return Score(score, before.games + 1, extra, result.ended_at)


async def listing_of(sql: Sql, guild_id: int, board: Board, period: str, now: float) -> Listing:
    """Idle players leave the all-time rating board, unless it fits on one page with them."""

    async def fits(listing: Listing) -> bool:
        return len(await scores.users_on(sql, listing, PAGE_SIZE + 1)) <= PAGE_SIZE

    listing = _whole(guild_id, board, period)
    if board is Board.RATING and period == ALL_TIME and not await fits(listing):
        listing = listing._replace(played_since=now - IDLE_AFTER)
    return listing._replace(one_page=board is Board.RATING and await fits(listing))


def _whole(guild_id: int, board: Board, period: str) -> Listing:
    listing = Listing(guild_id, period, board)
    return listing._replace(least_score=1) if board in _NEED_ONE else listing


async def read_page(club: Club, caller: Caller, board: Board, period: str, number: int) -> Page:
    """`period` is "all", "month", or "season", with a number unless it is the present one."""
    season = (await club.server(caller.guild_id)).season
    if period.startswith("season"):
        asked = int(period.removeprefix("season") or season)
        if not 1 <= asked <= season:
            raise Refusal("no-such-season", season=season)
        period = f"season {asked}"
    sql = club.database.read
    listing = await listing_of(sql, caller.guild_id, board, _as_stored(period, club.now()), club.now())
    entries = await scores.page(sql, listing, number * PAGE_SIZE, PAGE_SIZE + 1)
    if number and not entries:  # the board has shrunk since its buttons were drawn
        return await read_page(club, caller, board, period, 0)
    own = next((entry for entry in entries if entry.player.id == caller.player.id), None)
    own = own or await scores.entry_of(sql, listing, caller.player, near=entries[0] if entries else None)
    shown, around = entries[:PAGE_SIZE], []
    if own and own not in shown:
        above, below = await scores.neighbours(sql, listing, own)
        around = [entry for entry in (above, own, below) if entry and entry not in shown]
    past = await past_places.load(sql, listing, week_began(club.now()))
    hidden = own is None and await settings.is_hidden(sql, caller.guild_id, caller.player.id)
    more, idle = len(entries) > PAGE_SIZE, bool(listing.played_since)
    wins = await _wins(sql, listing, (*shown, *around))
    return Page(board, period, season, number, shown, more, own, around, past, idle, hidden, wins)


def _as_stored(period: str, now: float) -> str:
    return month_of(now) if period == "month" else period


async def others_than(club: Club, guild_id: int, page: Page) -> Others:
    """The boards of a page's period, and the periods of its board, that have someone on them."""

    async def offered(board: Board, period: str) -> bool:
        listing = _whole(guild_id, board, _as_stored(period, club.now()))
        return (board, period) == page[:2] or await scores.has_anyone(club.database.read, listing)

    seasons = (f"season {number}" for number in range(page.season, max(0, page.season - SEASONS_LISTED), -1))
    return Others(
        [board for board in Board if await offered(board, page.period)],
        [period for period in (ALL_TIME, "month", *seasons) if await offered(page.board, period)],
        league=await placings.has_league(club.database.read, guild_id, page.season),
    )


async def top_page(club: Club, guild_id: int, board: Board, period: str) -> Page:
    """A board's first page, for no reader in particular. `period` is as it is stored."""
    sql = club.database.read
    listing = await listing_of(sql, guild_id, board, period, club.now())
    past = await past_places.load(sql, listing, week_began(club.now()))
    entries = await scores.page(sql, listing, 0, PAGE_SIZE)
    page = Page(board, period, 0, 0, entries, False, None, (), past, bool(listing.played_since))
    return page._replace(wins=await _wins(sql, listing, entries))


async def _wins(sql: Sql, listing: Listing, entries: Sequence[BoardEntry]) -> dict[int, int]:
    return await scores.of_each(
        sql, listing._replace(board=Board.WINS), [entry.player.id for entry in entries]
    )


async def note_week(sql: Sql, guild_id: int, now: float) -> None:
    """Call this before a board changes. The first change of a week keeps the places that it began with."""
    began = week_began(now)
    if await past_places.week_of(sql, guild_id) != began:
        await past_places.start_week(sql, guild_id, began)
        for period, board in product(
            periods_of(now, (await settings.load_server(sql, guild_id)).season), Board
        ):
            listing = await listing_of(sql, guild_id, board, period, began)
            await past_places.add(sql, listing, await scores.page(sql, listing, 0, PLACES_REMEMBERED))
