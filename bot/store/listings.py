"""Short lists of a server's games, for autocomplete and the clubhouse. No record is read."""

from collections.abc import Collection

from bot.model.clubhouse import OpenSeat, Played, Week
from bot.model.results import Listed
from bot.model.terms import COMPUTER_ID, Player
from bot.store.database import Sql
from bot.store.terms import terms_of


async def playing(sql: Sql, guild_id: int) -> list[Listed]:
    ids = """SELECT id FROM games INDEXED BY games_live
             WHERE guild_id = ? AND ended_at IS NULL AND status = 'playing'"""
    return await _listed(sql, ids, guild_id)


async def finished(sql: Sql, guild_id: int, most: int) -> list[Listed]:
    """At least the latest `most`."""
    ids = """SELECT game_id FROM results INDEXED BY results_in_order
             WHERE guild_id = ? ORDER BY number DESC LIMIT ?"""
    return await _listed(sql, ids, guild_id, 2 * most)


async def _listed(sql: Sql, ids: str, *parameters: int) -> list[Listed]:
    rows = await sql.rows(
        f"""SELECT id, channel_id, private, host_user_id, coalesce(host.name, ''),
                   guest_user_id, coalesce(guest.name, ''), parent_channel_id FROM games
            LEFT JOIN members host ON (host.guild_id, host.user_id) = (games.guild_id, host_user_id)
            LEFT JOIN members guest ON (guest.guild_id, guest.user_id) = (games.guild_id, guest_user_id)
            WHERE id IN ({ids}) ORDER BY id DESC""",
        parameters,
    )
    return [
        Listed(row[0], row[1], bool(row[2]), Player(*row[3:5]), Player(*row[5:7]), row[7]) for row in rows
    ]


async def open_seats(sql: Sql, guild_id: int, now: float) -> list[OpenSeat]:
    """The oldest first."""
    rows = await sql.rows(
        """SELECT games.*, name FROM games INDEXED BY games_live
           JOIN members ON (members.guild_id, user_id) = (games.guild_id, host_user_id)
           WHERE games.guild_id = ? AND ended_at IS NULL AND guest_user_id IS NULL AND deadline > ?
           ORDER BY id""",
        (guild_id, now),
    )
    return [
        OpenSeat(
            row["id"],
            row["channel_id"],
            Player(row["host_user_id"], row["name"]),
            terms_of(row),
            row["event_id"] is not None,
        )
        for row in rows
    ]


async def servers_with_open_seats(sql: Sql) -> list[int]:
    query = """SELECT DISTINCT guild_id FROM games INDEXED BY games_live
               WHERE ended_at IS NULL AND guest_user_id IS NULL"""
    return await sql.values(query)


async def latest(sql: Sql, guild_id: int, most: int) -> list[Played]:
    """The last results between members who are not hidden, the newest first."""
    rows = await sql.rows(
        """SELECT game_id, channel_id, results.ended_at, results.user_id, winner.name,
                  opponent_user_id, loser.name
           FROM results INDEXED BY results_in_order CROSS JOIN games ON games.id = game_id
           CROSS JOIN members winner USING (guild_id, user_id)
           CROSS JOIN members loser ON (loser.guild_id, loser.user_id) = (results.guild_id, opponent_user_id)
           WHERE results.guild_id = ? AND won AND NOT (winner.hidden OR loser.hidden)
           ORDER BY number DESC LIMIT ?""",
        (guild_id, most),
    )
    return [Played(row[0], row[1], row[2], Player(*row[3:5]), Player(*row[5:])) for row in rows]


async def weeks(sql: Sql, guild_id: int, since: float, until: float) -> list[Week]:
    """Each member's games with other members in that time. One who is hidden or erased has no name."""
    rows = await sql.rows(
        """SELECT user_id, iif(hidden, '', name), count(*),
                  total(iif(mu IS NULL, 0, iif(won, value, -value))), total(change)
           FROM results INDEXED BY results_in_order CROSS JOIN members USING (guild_id, user_id)
           WHERE guild_id = :guild AND opponent_user_id != :computer AND ended_at < :until
             AND number > coalesce((SELECT number FROM results INDEXED BY results_in_order
                 WHERE guild_id = :guild AND ended_at < :since ORDER BY number DESC LIMIT 1), 0)
           GROUP BY user_id""",
        {"guild": guild_id, "computer": COMPUTER_ID, "since": since, "until": until},
    )
    return [Week(Player(user_id, name), *map(int, figures)) for user_id, name, *figures in rows]


async def players(sql: Sql, guild_id: int, most: int) -> list[Player]:
    """Some of those who have finished a game with another member, and are neither hidden nor erased."""
    query = """SELECT user_id, name FROM members WHERE guild_id = ? AND NOT hidden AND EXISTS (
                   SELECT 1 FROM results WHERE (guild_id, user_id) = (members.guild_id, members.user_id)
                   AND +opponent_user_id != ?) LIMIT ?"""
    return [Player(*row) for row in await sql.rows(query, (guild_id, COMPUTER_ID, most))]


async def wins_among(sql: Sql, guild_id: int, user_ids: Collection[int]) -> list[tuple[int, int, int]]:
    """The winner, the loser and the channel of each game between these members, the newest first."""
    among = ", ".join("?" * len(user_ids))
    query = f"""SELECT user_id, opponent_user_id, coalesce(parent_channel_id, channel_id)
                FROM results CROSS JOIN games ON games.id = game_id
                WHERE results.guild_id = ? AND user_id IN ({among}) AND +opponent_user_id IN ({among}) AND won
                ORDER BY number DESC"""
    return [(row[0], row[1], row[2]) for row in await sql.rows(query, (guild_id, *user_ids, *user_ids))]
