"""The queue of reviews, the finished ones, and the marks that they gave."""

import json
from collections.abc import Iterable

from bot.model.coaching import GameMarks, Job
from bot.model.results import Result
from bot.store.database import Sql


async def enqueue(sql: Sql, guild_id: int, game_id: int, due_at: float, *, requested: bool) -> None:
    """A second request keeps the place of the first, unless that one has failed and is waiting."""
    await sql.run(
        """INSERT INTO review_queue (game_id, guild_id, requested, due_at) VALUES (?, ?, ?, ?)
           ON CONFLICT (game_id) DO UPDATE SET requested = 1,
               due_at = iif(requested, min(due_at, excluded.due_at), excluded.due_at)
           WHERE excluded.requested""",
        (game_id, guild_id, requested, due_at),
    )


async def next_job(sql: Sql, *, requested: bool) -> Job | None:
    query = "SELECT game_id, due_at, attempts FROM review_queue WHERE requested = ? ORDER BY due_at LIMIT 1"
    return next((Job(*row) for row in await sql.rows(query, (requested,))), None)


async def postpone(sql: Sql, game_id: int, until: float) -> None:
    await sql.run(
        "UPDATE review_queue SET attempts = attempts + 1, due_at = ? WHERE game_id = ?", (until, game_id)
    )


async def dequeue(sql: Sql, game_id: int) -> None:
    await sql.run("DELETE FROM review_queue WHERE game_id = ?", (game_id,))


async def load(sql: Sql, game_id: int) -> str | None:
    review: str | None = await sql.value("SELECT review FROM reviews WHERE game_id = ?", (game_id,))
    return review


async def save(sql: Sql, guild_id: int, game_id: int, review: str) -> None:
    await sql.run("REPLACE INTO reviews VALUES (?, ?, ?)", (game_id, guild_id, review))


async def remove(sql: Sql, game_id: int) -> None:
    await sql.run("DELETE FROM reviews WHERE game_id = ?", (game_id,))


async def add_marks(sql: Sql, game_id: int, user_id: int, earned: float, decisions: int) -> None:
    """Dated as the member's result in that game is."""
    await sql.run(
        """REPLACE INTO marks SELECT guild_id, user_id, game_id, ended_at, season, ?, ?
           FROM results INDEXED BY results_by_game WHERE game_id = ? AND user_id = ?""",
        (earned, decisions, game_id, user_id),
    )


async def remove_marks(sql: Sql, guild_id: int, results: Iterable[Result]) -> set[int]:
    """Returns the members who had marks in any of these games."""
    query = """DELETE FROM marks WHERE guild_id = ? AND (user_id, game_id) IN (
                   SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(?))
               RETURNING user_id"""
    keys = [(result.user_id, result.game_id) for result in results]
    return set(await sql.values(query, (guild_id, json.dumps(keys))))


async def marks_of(sql: Sql, guild_id: int, user_id: int) -> list[GameMarks]:
    query = "SELECT ended_at, season, earned, decisions FROM marks WHERE guild_id = ? AND user_id = ?"
    return [GameMarks(*row) for row in await sql.rows(query, (guild_id, user_id))]
