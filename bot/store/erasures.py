"""What is kept for 30 days after an erasure: a keyed hash of the member's id, with their limits."""

import hmac
import os
from typing import NamedTuple

from bot.store.database import Sql, read_note, write_note

KEY = "erasure key"


class Erasure(NamedTuple):
    anonymous_id: int
    hidden: bool
    puzzle_day: int | None
    expires_at: float
    daily_day: int | None = None


def digest(key: str, guild_id: int, user_id: int) -> str:
    return hmac.new(key.encode(), f"{guild_id} {user_id}".encode(), "sha256").hexdigest()


async def add(sql: Sql, guild_id: int, user_id: int, erasure: Erasure) -> None:
    if (key := await read_note(sql, KEY)) is None:
        await write_note(sql, KEY, key := os.urandom(32).hex())
    anonymous_id, *rest = erasure
    row = (guild_id, anonymous_id, digest(key, guild_id, user_id), *rest)
    await sql.run("INSERT INTO erasures VALUES (?, ?, ?, ?, ?, ?, ?)", row)


async def of(sql: Sql, guild_id: int, user_id: int) -> list[Erasure]:
    """A member's erasures, the latest first."""
    if (key := await read_note(sql, KEY)) is None:
        return []
    query = """SELECT anonymous_id, hidden, puzzle_day, expires_at, daily_day FROM erasures
               WHERE digest = ? ORDER BY anonymous_id"""
    return [Erasure(*row) for row in await sql.rows(query, (digest(key, guild_id, user_id),))]


async def ids_of(sql: Sql, guild_id: int, user_id: int) -> list[int]:
    """A member's id, and those of the anonymous players who lately took their place."""
    return [user_id, *(erasure.anonymous_id for erasure in await of(sql, guild_id, user_id))]


async def is_hidden(sql: Sql, guild_id: int, user_id: int) -> bool:
    """Whether a moderator had hidden a member who has since erased their data."""
    return any(erasure.hidden for erasure in (await of(sql, guild_id, user_id))[:1])


async def next_expiry(sql: Sql) -> float | None:
    when: float | None = await sql.value("SELECT min(expires_at) FROM erasures")
    return when


async def expire(sql: Sql, now: float) -> None:
    await sql.run("DELETE FROM erasures WHERE expires_at <= ?", (now,))
