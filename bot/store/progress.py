"""What a member's progress page and drill are made from: their reviews, their hints and their tries."""

from collections import defaultdict

from bot.model.coaching import Drilled, Reviewed
from bot.model.terms import Player
from bot.store.database import Sql

_ANY_POSITION = -1  # see the migration


async def reviewed(sql: Sql, guild_id: int, user_id: int, most: int) -> list[Reviewed]:
    """A member's latest, the oldest first."""
    rows = await sql.rows(
        """SELECT games.id, host_user_id != results.user_id, opponent_user_id, name, record, review
           FROM results CROSS JOIN reviews USING (game_id) CROSS JOIN games ON games.id = results.game_id
           LEFT JOIN members ON (members.guild_id, members.user_id) = (results.guild_id, opponent_user_id)
           WHERE results.guild_id = :guild AND results.user_id = :user AND NOT EXISTS (
               SELECT 1 FROM hints
               WHERE (guild_id, user_id, game_id, position) = (:guild, :user, games.id, :any))
           ORDER BY number DESC LIMIT :most""",
        {"guild": guild_id, "user": user_id, "any": _ANY_POSITION, "most": most},
    )
    return [
        Reviewed(game_id, seat, Player(opponent, name or ""), *rest)
        for game_id, seat, opponent, name, *rest in reversed(rows)
    ]


async def add_hint(sql: Sql, guild_id: int, user_id: int, game_id: int, position: int) -> None:
    await sql.run("INSERT OR IGNORE INTO hints VALUES (?, ?, ?, ?)", (guild_id, user_id, game_id, position))


async def hints(sql: Sql, guild_id: int, user_id: int, since_game: int) -> dict[int, set[int]]:
    """The positions, by game."""
    found: dict[int, set[int]] = defaultdict(set)
    query = "SELECT game_id, position FROM hints WHERE guild_id = ? AND user_id = ? AND game_id >= ?"
    for game_id, position in await sql.rows(query, (guild_id, user_id, since_game)):
        found[game_id].add(position)
    return found


async def drills(sql: Sql, guild_id: int, user_id: int, since_game: int) -> dict[tuple[int, int], Drilled]:
    """By game and position."""
    query = """SELECT game_id, position, tries, solved FROM drills
               WHERE guild_id = ? AND user_id = ? AND game_id >= ?"""
    rows = await sql.rows(query, (guild_id, user_id, since_game))
    return {(game_id, position): Drilled(tries, bool(solved)) for game_id, position, tries, solved in rows}


async def save_drill(
    sql: Sql, guild_id: int, user_id: int, game_id: int, position: int, drilled: Drilled
) -> None:
    row = (guild_id, user_id, game_id, position, *drilled)
    await sql.run("REPLACE INTO drills VALUES (?, ?, ?, ?, ?, ?)", row)
