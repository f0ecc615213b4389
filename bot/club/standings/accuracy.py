"""The accuracy boards: each member's marks, over all their decisions in reviewed rated games."""

from collections import defaultdict
from collections.abc import Iterable

from bot.club.standings.boards import PROVISIONAL, REVIEWS_TO_ESTABLISH, Board, periods_of
from bot.model.coaching import GameMarks
from bot.model.match import Match
from bot.model.results import Result
from bot.model.scores import Key, Score
from bot.rules.seats import SEATS
from bot.store import reviews, scores
from bot.store.database import Sql
from bot.strategy.coach.review import Grade, Review


async def enter(sql: Sql, match: Match, review: Review) -> None:
    for seat in () if match.unrated else SEATS:
        marks, player = review.marks(seat), match.players[seat]
        if marks.decisions and player.id > 0:
            await reviews.add_marks(sql, match.id, player.id, *marks)
            await _recount(sql, match.place.guild_id, player.id)


async def strike_out(sql: Sql, guild_id: int, removed: Iterable[Result]) -> None:
    """Take away the marks that went with these results. Each player's boards are counted again once."""
    for user_id in await reviews.remove_marks(sql, guild_id, removed):
        await _recount(sql, guild_id, user_id)


async def _recount(sql: Sql, guild_id: int, user_id: int) -> None:
    by_period: dict[str, list[GameMarks]] = defaultdict(list)
    for game in await reviews.marks_of(sql, guild_id, user_id):
        for period in periods_of(game.ended_at, game.season):
            by_period[period].append(game)
    lines = {Key(period, Board.ACCURACY): _line(games) for period, games in by_period.items()}
    await scores.clear(sql, guild_id, user_id, (Board.ACCURACY,))
    await scores.save(sql, guild_id, user_id, lines)


def _line(games: list[GameMarks]) -> Score:
    total = Grade(sum(game.earned for game in games), sum(game.decisions for game in games))
    accuracy = total.accuracy or 0
    sort_key = accuracy + PROVISIONAL * (len(games) < REVIEWS_TO_ESTABLISH)
    return Score(sort_key, len(games), accuracy, max(game.ended_at for game in games))
