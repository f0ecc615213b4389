"""Rates a server's later games again, once a game has been taken out.

On a large server that takes minutes, so it goes a few games to a transaction, from a mark kept in the
database. A game that ends meanwhile is rated as usual, and corrected when the mark reaches it.
"""

from collections.abc import Mapping

from bot.club.club import Club
from bot.club.standings.boards import periods_of
from bot.club.standings.ratings import Rating, rate
from bot.model.match import Match
from bot.model.results import Result
from bot.model.terms import Status
from bot.store import results, scores
from bot.store.database import Sql

AT_ONCE = 200  # games, in the transaction that voids one
BATCH = 50  # games in each later transaction; players' moves take their turn between two


def rated(pair: tuple[Result, Result], before: Mapping[int, Rating]) -> tuple[Result, Result]:
    """Both results of a game with their ratings, given each player's before it."""
    loser, winner = (result.user_id for result in sorted(pair, key=lambda result: result.won))
    after = dict(zip((winner, loser), rate(before[winner], before[loser]), strict=True))
    first, second = (
        result._replace(
            mu=after[result.user_id].mu,
            sigma=after[result.user_id].sigma,
            change=round(after[result.user_id].mu) - round(before[result.user_id].mu),
        )
        for result in pair
    )
    return first, second


async def begin(sql: Sql, guild_id: int, after: int) -> None:
    """Have the games after that number rated again. On most servers it is done when this returns."""
    mark = (await results.rerating_marks(sql)).get(guild_id, after)
    await advance(sql, guild_id, min(mark, after), AT_ONCE)


async def advance(sql: Sql, guild_id: int, after: int, most: int) -> int | None:
    """Rate so many games again. Returns the new mark, or None once there are no more."""
    rows = await results.rated_after(sql, guild_id, after, most)
    first = await results.first_ratings(sql, guild_id)
    known, changed = dict[int, Rating](), list[Result]()
    for both in zip(rows[::2], rows[1::2], strict=True):
        for result, stored in both:
            known.setdefault(result.user_id, Rating(*(stored or first.get(result.user_id) or Rating())))
        old = both[0][0], both[1][0]
        for was, result in zip(old, rated(old, known), strict=True):
            known[result.user_id] = Rating(result.mu or 0, result.sigma or 0)
            if result != was:
                changed.append(result)
    await results.save_ratings(sql, changed)
    shown = (
        (result.user_id, period, result.ended_at, round(result.mu or 0))
        for result in changed
        for period in periods_of(result.ended_at, result.season)
    )
    await scores.move_ratings(sql, guild_id, shown)
    mark = rows[-1][0].number if len(rows) == 2 * most else None
    await results.set_rerating_mark(sql, guild_id, mark)
    return mark


def finish_in_background(club: Club) -> None:
    """Carry on with what a void leaves to do, also after a restart."""

    async def upcoming(sql: Sql, most: int) -> list[tuple[int, float]]:
        return [(guild_id, 0.0) for guild_id in await results.rerating_marks(sql)][:most]

    async def rate_a_batch(guild_id: int) -> None:
        async with club.change() as change:
            mark = (await results.rerating_marks(change.sql)).get(guild_id)
            if mark is not None and await advance(change.sql, guild_id, mark, BATCH) is None:
                change.touch(guild_id)

    def follow(_before: Match | None, match: Match) -> None:
        if match.status is Status.VOID:
            loop.expect(0)

    loop = club.add_loop("rating again the games of server", upcoming, rate_a_batch)
    club.match_changed.connect(follow)
