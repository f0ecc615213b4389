"""To whom the bot has given the champion's role, so that it can take it back."""

from bot.store.database import Sql


async def holders(sql: Sql, guild_id: int) -> set[tuple[int, int]]:
    """Each member's id, with that of the role that they were given."""
    rows = await sql.rows("SELECT user_id, role_id FROM role_holders WHERE guild_id = ?", (guild_id,))
    return {(user_id, role_id) for user_id, role_id in rows}


async def set_holder(sql: Sql, guild_id: int, user_id: int, role_id: int, *, holds: bool) -> None:
    remove = "DELETE FROM role_holders WHERE guild_id = ? AND user_id = ? AND role_id = ?"
    await sql.run(
        "REPLACE INTO role_holders VALUES (?, ?, ?)" if holds else remove, (guild_id, user_id, role_id)
    )
