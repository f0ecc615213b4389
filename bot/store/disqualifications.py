"""Each time that a member's games of a season were voided together."""

from bot.model.results import Disqualification
from bot.model.terms import Player
from bot.store.database import Sql


async def add(sql: Sql, guild_id: int, made: Disqualification) -> int:
    query = "INSERT INTO disqualifications VALUES (NULL, ?, ?, ?, ?) RETURNING id"
    return int(await sql.value(query, (guild_id, made.player.id, made.season, made.games)))


async def load(sql: Sql, number: int) -> Disqualification | None:
    query = """SELECT user_id, name, season, games FROM disqualifications
               JOIN members USING (guild_id, user_id) WHERE id = ?"""
    rows = await sql.rows(query, (number,))
    return next((Disqualification(Player(user, name), *rest) for user, name, *rest in rows), None)
