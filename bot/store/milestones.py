"""What a rated win meant on the leaderboards. Runs are counted from the results, so a void corrects them."""

from bot.model.story import Milestones
from bot.store.database import Sql


async def load(sql: Sql, game_id: int) -> Milestones:
    rows = await sql.rows(
        """
        SELECT hidden, took_lead, (
            SELECT count(*) FROM results
            WHERE guild_id = this.guild_id AND user_id = this.user_id AND mu NOT NULL AND number < this.number
              AND number > coalesce((
                  SELECT number FROM results
                  WHERE guild_id = this.guild_id AND user_id = this.user_id AND number < this.number
                    AND mu NOT NULL AND NOT won
                  ORDER BY number DESC LIMIT 1), 0)) AS wins_before
        FROM results this INDEXED BY results_by_game
        CROSS JOIN members USING (guild_id, user_id) CROSS JOIN games ON games.id = this.game_id
        WHERE this.game_id = ? AND this.mu NOT NULL ORDER BY this.won
        """,
        (game_id,),
    )
    if not rows:
        return Milestones()
    loser, winner = rows
    ended_run = 0 if loser["hidden"] else loser["wins_before"]
    if winner["hidden"]:
        return Milestones(ended_run=ended_run)
    return Milestones(bool(winner["took_lead"]), winner["wins_before"] + 1, ended_run)


async def note_lead(sql: Sql, game_id: int) -> None:
    await sql.run("UPDATE games SET took_lead = 1 WHERE id = ?", (game_id,))


async def forget_leads(sql: Sql, guild_id: int, since: float) -> None:
    """These games are to be rated again, after which nobody can say who led."""
    query = "UPDATE games SET took_lead = 0 WHERE guild_id = ? AND took_lead AND ended_at >= ?"
    await sql.run(query, (guild_id, since))
