"""The rows of every leaderboard, and their ranking."""

from collections.abc import Iterable, Mapping, Sequence

from bot.model.scores import BoardEntry, Key, Listing, Score
from bot.model.terms import Player
from bot.store.database import Sql


async def load(sql: Sql, guild_id: int, user_id: int, periods: tuple[str, ...]) -> dict[Key, Score]:
    rows = await sql.rows(
        f"""SELECT period, board, score, games, extra, last_played FROM scores
            WHERE guild_id = ? AND user_id = ? AND period IN ({", ".join("?" * len(periods))})""",
        (guild_id, user_id, *periods),
    )
    return {Key(*row[:2]): Score(*row[2:]) for row in rows}


async def save(sql: Sql, guild_id: int, user_id: int, scores: Mapping[Key, Score]) -> None:
    hidden = await sql.value(
        "SELECT hidden FROM members WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)
    )
    rows = ((guild_id, user_id, *key, *score, not hidden) for key, score in scores.items())
    await sql.run_each("REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


async def clear(sql: Sql, guild_id: int, user_id: int, boards: Iterable[str]) -> None:
    query = "DELETE FROM scores WHERE guild_id = ? AND user_id = ? AND board = ?"
    await sql.run_each(query, ((guild_id, user_id, board) for board in boards))


async def move_ratings(sql: Sql, guild_id: int, ratings: Iterable[tuple[int, str, float, int]]) -> None:
    """Take in the rating that a member had in a period at some time, if they have not played since.

    Each stays provisional or not, as it was.
    """
    await sql.run_each(
        """UPDATE scores SET score = score - extra + :rating, extra = :rating
           WHERE guild_id = :guild AND user_id = :user AND period = :period AND board = 'rating'
             AND last_played = :then""",
        (
            {"guild": guild_id, "user": user_id, "period": period, "then": then, "rating": rating}
            for user_id, period, then, rating in ratings
        ),
    )


def _on_board(listing: Listing) -> str:
    # A test that every row passes would still slow the count over a large board.
    idle = " AND last_played >= :played_since" if listing.played_since else ""
    listed = "listed IN (0, 1)" if listing.everyone else "listed = 1"
    return f"guild_id = :guild_id AND period = :period AND board = :board AND {listed}{idle}"


async def page(sql: Sql, listing: Listing, skip: int, most: int) -> list[BoardEntry]:
    rows = await sql.rows(
        f"""
        SELECT user_id, name, scores.score, games, extra, last_played
        FROM (SELECT guild_id, user_id, period, board FROM scores INDEXED BY scores_ranked
              WHERE {_on_board(listing)} AND score >= :least_score
              ORDER BY score DESC, user_id DESC LIMIT :most OFFSET :skip)
        CROSS JOIN scores USING (guild_id, user_id, period, board) LEFT JOIN members USING (guild_id, user_id)
        ORDER BY scores.score DESC, user_id DESC
        """,
        listing._asdict() | {"most": most, "skip": skip},
    )
    if listing.one_page:
        ratings = sorted((row["extra"] for row in rows), reverse=True)
        lines = ((Player(user_id, name or ""), Score(*figures)) for user_id, name, *figures in rows)
        placed = (BoardEntry(ratings.index(score.extra) + 1, player, score) for player, score in lines)
        return sorted(placed, key=lambda entry: entry.place)
    entries: list[BoardEntry] = []
    for position, (user_id, name, *figures) in enumerate(rows, skip + 1):
        score = Score(*figures)
        if not entries:
            tied_before = await _count(
                sql, listing, "score = :score AND user_id > :user", score=score.score, user=user_id
            )
            place = position - tied_before
        elif score.score != entries[-1].score.score:
            place = position
        entries.append(BoardEntry(place, Player(user_id, name or ""), score))
    return entries


async def entry_of(
    sql: Sql, listing: Listing, player: Player, near: BoardEntry | None = None
) -> BoardEntry | None:
    """The place is counted from an entry whose own is known, or else from the top."""
    if listing.one_page:
        return next((each for each in await page(sql, listing, 0, -1) if each.player.id == player.id), None)
    rows = await sql.rows(
        f"""SELECT score, games, extra, last_played FROM scores
            WHERE {_on_board(listing)} AND user_id = :user AND +score >= :least_score""",
        listing._asdict() | {"user": player.id},
    )
    if not rows:
        return None
    score = Score(*rows[0])
    if near is None:
        return BoardEntry(await _count(sql, listing, "score > :score", score=score.score) + 1, player, score)
    low, high = sorted((score.score, near.score.score))
    between = await _count(sql, listing, "score > :low AND score <= :high", low=low, high=high)
    return BoardEntry(near.place + (between if score.score == low else -between), player, score)


async def neighbours(
    sql: Sql, listing: Listing, own: BoardEntry
) -> tuple[BoardEntry | None, BoardEntry | None]:
    """The lines just above and just below an entry."""
    above, below = [await _next_to(sql, listing, own, *way) for way in ((">", "ASC"), ("<", "DESC"))]
    if above and above.score.score != own.score.score:
        above = above._replace(
            place=own.place - await _count(sql, listing, "score = :score", score=above.score.score)
        )
    if below and below.score.score != own.score.score:
        below = below._replace(
            place=own.place + await _count(sql, listing, "score = :score", score=own.score.score)
        )
    return above, below


async def _next_to(sql: Sql, listing: Listing, own: BoardEntry, beyond: str, order: str) -> BoardEntry | None:
    rows = await sql.rows(
        f"""SELECT user_id, name, score, games, extra, last_played
            FROM scores INDEXED BY scores_ranked LEFT JOIN members USING (guild_id, user_id)
            WHERE {_on_board(listing)} AND (score, user_id) {beyond} (:score, :user)
              AND +score >= :least_score
            ORDER BY score {order}, user_id {order} LIMIT 1""",
        listing._asdict() | {"score": own.score.score, "user": own.player.id},
    )
    return next(
        (BoardEntry(own.place, Player(user, name or ""), Score(*rest)) for user, name, *rest in rows), None
    )


async def _count(sql: Sql, listing: Listing, condition: str, **values: float) -> int:
    query = f"SELECT count(*) FROM scores INDEXED BY scores_ranked WHERE {_on_board(listing)} AND {condition}"
    return int(await sql.value(query, listing._asdict() | values))


async def users_on(sql: Sql, listing: Listing, most: int) -> list[int]:
    """In no order, and without those who are erased."""
    query = f"""SELECT user_id FROM scores INDEXED BY scores_ranked WHERE {_on_board(listing)}
                AND user_id > 0 LIMIT :most"""
    return await sql.values(query, listing._asdict() | {"most": most})


async def of_each(sql: Sql, listing: Listing, user_ids: Sequence[int]) -> dict[int, int]:
    query = f"""SELECT user_id, score FROM scores WHERE guild_id = ? AND period = ? AND board = ?
                AND user_id IN ({", ".join("?" * len(user_ids))})"""
    return {user_id: round(score) for user_id, score in await sql.rows(query, (*listing[:3], *user_ids))}


async def has_anyone(sql: Sql, listing: Listing) -> bool:
    query = (
        f"SELECT 1 FROM scores INDEXED BY scores_ranked WHERE {_on_board(listing)} AND score >= :least_score"
    )
    return bool(await sql.value(f"{query} LIMIT 1", listing._asdict()))
