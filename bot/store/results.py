"""Finished games as each member had them, and the onlookers who backed a side."""

import json
from collections.abc import Collection, Iterable, Sequence

from bot.model.results import Backing, Feats, Recent, Result, Tally
from bot.model.terms import COMPUTER_ID, Player
from bot.rules.seats import BySeat, Seat
from bot.store.database import Sql

_OF_GAMES = "game_id IN (SELECT value FROM json_each(?))"


async def _select(sql: Sql, rest: str, *parameters: object) -> list[Result]:
    return [Result(*row) for row in await sql.rows(f"SELECT * FROM results {rest}", parameters)]


async def next_number(sql: Sql, guild_id: int) -> int:
    return int(await sql.value("SELECT max(number) FROM results WHERE guild_id = ?", (guild_id,)) or 0) + 1


async def save(sql: Sql, results: Iterable[Result]) -> None:
    await sql.run_each(f"REPLACE INTO results VALUES ({', '.join('?' * len(Result._fields))})", results)


async def remove(sql: Sql, game_ids: Collection[int]) -> list[Result]:
    query = f"DELETE FROM results WHERE {_OF_GAMES} RETURNING *"
    return [Result(*row) for row in await sql.rows(query, (json.dumps(list(game_ids)),))]


async def rated_of(sql: Sql, guild_id: int, user_id: int, *, most: int = -1) -> list[Result]:
    """A member's latest rated results, oldest first."""
    rest = "WHERE guild_id = ? AND user_id = ? AND mu NOT NULL ORDER BY number DESC LIMIT ?"
    return (await _select(sql, rest, guild_id, user_id, most))[::-1]


async def of_season(sql: Sql, guild_id: int, user_id: int, season: int) -> list[Result]:
    """A member's results against other members, rated or not."""
    rest = "WHERE guild_id = ? AND user_id = ? AND season = ? AND +opponent_user_id != ?"
    return await _select(sql, rest, guild_id, user_id, season, COMPUTER_ID)


async def rated_after(
    sql: Sql, guild_id: int, number: int, games: int
) -> list[tuple[Result, tuple[float, float] | None]]:
    """Both results of a server's next rated games, in order, each with the member's rating up to `number`."""
    rows = await sql.rows(
        """
        SELECT later.*, earlier.mu, earlier.sigma FROM results later INDEXED BY results_in_order
        LEFT JOIN results earlier ON earlier.guild_id = :guild AND earlier.user_id = later.user_id
            AND earlier.number = (SELECT number FROM results
                WHERE guild_id = :guild AND user_id = later.user_id AND number <= :number AND mu NOT NULL
                ORDER BY number DESC LIMIT 1)
        WHERE later.guild_id = :guild AND later.number > :number AND later.mu NOT NULL
        ORDER BY later.number LIMIT :most
        """,
        {"guild": guild_id, "number": number, "most": 2 * games},
    )
    return [(Result(*row), None if mu is None else (mu, sigma)) for *row, mu, sigma in rows]


async def save_ratings(sql: Sql, results: Iterable[Result]) -> None:
    await sql.run_each(
        "UPDATE results SET mu = ?, sigma = ?, change = ? WHERE guild_id = ? AND user_id = ? AND number = ?",
        ((each.mu, each.sigma, each.change, each.guild_id, each.user_id, each.number) for each in results),
    )


async def rerating_marks(sql: Sql) -> dict[int, int]:
    """For each server whose games are being rated again, the number of the last that is done."""
    return {row[0]: row[1] for row in await sql.rows("SELECT guild_id, number FROM reratings")}


async def set_rerating_mark(sql: Sql, guild_id: int, number: int | None) -> None:
    if number is None:
        await sql.run("DELETE FROM reratings WHERE guild_id = ?", (guild_id,))
    else:
        await sql.run("REPLACE INTO reratings VALUES (?, ?)", (guild_id, number))


async def first_players(sql: Sql, guild_id: int, most: int) -> dict[int, int]:
    """The first members to play a rated game, less the erased, each with the number of that result."""
    query = """SELECT user_id, (SELECT min(number) FROM results
                                WHERE guild_id = :guild AND user_id = first.user_id AND mu NOT NULL)
               FROM (SELECT DISTINCT user_id FROM results INDEXED BY results_in_order
                     WHERE guild_id = :guild AND mu NOT NULL AND user_id > 0
                     ORDER BY number LIMIT :most) first"""
    return {row[0]: row[1] for row in await sql.rows(query, {"guild": guild_id, "most": most})}


async def met_before(sql: Sql, guild_id: int, user_id: int, opponent_ids: Sequence[int]) -> bool:
    """Whether a member has a rated result against an opponent's earlier id. The present one comes first."""
    query = """SELECT met_before FROM results INDEXED BY results_by_pair
               WHERE guild_id = ? AND user_id = ? AND opponent_user_id = ? AND mu NOT NULL LIMIT 1"""
    present, *earlier = [await sql.value(query, (guild_id, user_id, each)) for each in opponent_ids]
    return bool(present) or any(found is not None for found in earlier)


async def first_ratings(sql: Sql, guild_id: int) -> dict[int, tuple[float, float]]:
    """The mu and sigma of those who did not start as newcomers."""
    rows = await sql.rows("SELECT user_id, mu, sigma FROM first_ratings WHERE guild_id = ?", (guild_id,))
    return {user_id: (mu, sigma) for user_id, mu, sigma in rows}


async def set_first_rating(sql: Sql, guild_id: int, user_id: int, rating: tuple[float, float]) -> None:
    await sql.run("REPLACE INTO first_ratings VALUES (?, ?, ?, ?)", (guild_id, user_id, *rating))


async def head_to_head(sql: Sql, guild_id: int, user_id: int, opponent_id: int) -> Tally:
    query = """SELECT count(*), total(won) FROM results INDEXED BY results_by_pair
               WHERE guild_id = ? AND user_id = ? AND opponent_user_id = ?"""
    return Tally(*map(int, (await sql.rows(query, (guild_id, user_id, opponent_id)))[0]))


async def wins_up_to(sql: Sql, game_id: int, user_id: int) -> BySeat[int]:
    """How often one of a finished game's players had then beaten the other, and how often lost."""
    query = """SELECT total(earlier.won), total(NOT earlier.won)
               FROM results this INDEXED BY results_by_game
               CROSS JOIN results earlier INDEXED BY results_by_pair
                   USING (guild_id, user_id, opponent_user_id)
               WHERE this.game_id = ? AND this.user_id = ? AND earlier.number <= this.number"""
    ((won, lost),) = await sql.rows(query, (game_id, user_id))
    return int(won), int(lost)


async def career(sql: Sql, guild_id: int, user_id: int) -> tuple[Tally, Feats]:
    """Totals over a member's games with other members, rated or not."""
    totals = ", ".join(f"total({column})" for column in ("won", *Feats._fields))
    query = f"""SELECT count(*), {totals} FROM results
                WHERE guild_id = ? AND user_id = ? AND +opponent_user_id != ?"""
    games, wins, *feats = map(int, (await sql.rows(query, (guild_id, user_id, COMPUTER_ID)))[0])
    return Tally(games, wins), Feats(*feats)


async def recent(sql: Sql, guild_id: int, user_id: int, most: int, skipped: int = 0) -> list[Recent]:
    rows = await sql.rows(
        """
        SELECT game_id, channel_id, private, results.ended_at, opponent_user_id, name, won, value, change
        FROM results JOIN games ON games.id = game_id
        LEFT JOIN members ON (members.guild_id, members.user_id) = (results.guild_id, opponent_user_id)
        WHERE results.guild_id = ? AND results.user_id = ? ORDER BY number DESC LIMIT ? OFFSET ?
        """,
        (guild_id, user_id, most, skipped),
    )
    return [
        Recent(game, channel, bool(private), ended, Player(opponent, name or ""), bool(won), value, change)
        for game, channel, private, ended, opponent, name, won, value, change in rows
    ]


async def backed_seat(sql: Sql, game_id: int, user_id: int) -> Seat | None:
    query = "SELECT seat FROM backings WHERE game_id = ? AND user_id = ?"
    seat: Seat | None = await sql.value(query, (game_id, user_id))
    return seat


async def add_backing(sql: Sql, guild_id: int, game_id: int, user_id: int, seat: Seat) -> None:
    await sql.run("INSERT INTO backings VALUES (?, ?, ?, ?)", (game_id, user_id, guild_id, seat))


async def backers(sql: Sql, game_ids: Collection[int]) -> list[int]:
    return await sql.values(f"SELECT user_id FROM backings WHERE {_OF_GAMES}", (json.dumps(list(game_ids)),))


_BACKINGS = """
    SELECT backings.user_id, results.ended_at, season, won != seat
    FROM backings CROSS JOIN games ON games.id = backings.game_id
    CROSS JOIN results INDEXED BY results_by_game
        ON (results.game_id, results.user_id) = (games.id, host_user_id)
    WHERE mu NOT NULL AND
"""


async def backings_on(sql: Sql, game_id: int) -> list[Backing]:
    return [Backing(*row) for row in await sql.rows(_BACKINGS + "backings.game_id = ?", (game_id,))]


async def backings_of(sql: Sql, guild_id: int, user_id: int) -> list[Backing]:
    query = _BACKINGS + "backings.guild_id = ? AND backings.user_id = ? ORDER BY number"
    return [Backing(*row) for row in await sql.rows(query, (guild_id, user_id))]
