"""Matches to and from the `games` table."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import product

import orjson

from bot.model.match import Match
from bot.model.plan import Plan
from bot.model.story import Milestones
from bot.model.terms import Place, Player, RatingChange, Status, Unrated
from bot.model.told import Told
from bot.model.wait import End, EndReason, State, Wait
from bot.rules.cards import parse_card
from bot.rules.game import Game
from bot.rules.record import read_record, write_record
from bot.rules.seats import SEATS, BySeat, Seat
from bot.store import milestones, results
from bot.store.database import Sql
from bot.store.terms import terms_columns, terms_of


def _columns(match: Match) -> dict[str, object]:
    wait, end = match.wait, match.end
    return {
        "guild_id": match.place.guild_id,
        "channel_id": match.place.channel_id,
        "language": match.place.language,
        "table_id": match.table_id,
        "shared": match.shared,
        "host_user_id": match.host.id,
        "guest_user_id": match.guest.id if match.guest else None,
        **terms_columns(match.terms),
        "unrated": match.unrated,
        "level": match.level,
        "private": match.private,
        "tableless": match.tableless,
        "event_id": match.event_id,
        "first_dealer": match.first_dealer,
        "paired_into": match.paired_into,
        "rematch_of": match.rematch_of,
        "seed": match.seed,
        "click": match.click,
        "host_shows": match.shows_hand[0],
        "guest_shows": match.shows_hand[1],
        "host_backers": match.backers[0],
        "guest_backers": match.backers[1],
        "status": match.status,
        "state": wait.state,
        "seats": sum(1 << seat for seat in (end.blamed if end else wait.seats)),
        "deadline": wait.until,
        "wake_at": wait.wake_at,
        "wait_number": wait.number,
        "reason": end and end.reason,
        "ended_at": end and end.at,
        "created_at": match.created_at,
        "gifts": match.gifts,
        "went_back_in": match.went_back_in,
        "revision": match.revision,
    }


def _json(pair: BySeat[Told] | BySeat[Plan]) -> str:
    return orjson.dumps(pair, default=list).decode()


def _read_told(text: str) -> BySeat[Told]:
    first, second = (Told(*each) for each in orjson.loads(text))
    return first, second


def _read_plans(text: str) -> BySeat[Plan]:
    first, second = (
        Plan(tuple(map(parse_card, marked)), bool(confirmed), tuple(map(parse_card, order)), bool(hides_king))
        for marked, confirmed, order, hides_king in orjson.loads(text)
    )
    return first, second


def _read_seats(bits: int) -> tuple[Seat, ...]:
    return tuple(seat for seat in SEATS if bits >> seat & 1)


def _record(match: Match) -> str | None:
    return orjson.dumps(write_record(match.game)).decode() if match.game else None


@lru_cache(maxsize=32)  # a game that has just ended is loaded for each message about its result
def _read_game(record: str) -> Game:
    return read_record(orjson.loads(record))


async def insert(sql: Sql, match: Match) -> Match:
    row = _columns(match) | {"record": _record(match), "told": _json(match.told), "plans": _json(match.plans)}
    await sql.run(f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
    return replace(match, id=await sql.value("SELECT last_insert_rowid()"))


async def update(sql: Sql, before: Match, after: Match, now: float) -> None:
    """Write only what changed: SQLite rewrites the indexes of every column that is named."""
    old = _columns(before)
    row = {name: value for name, value in _columns(after).items() if value != old[name]}
    if after.game is not before.game:
        row |= {"record": _record(after), "moved_at": now}
    if after.plans != before.plans:
        row["plans"] = _json(after.plans)
    row["told"] = _json(after.told)  # the stored one may be behind `before`: see `save_told`
    await sql.run(f"UPDATE games SET {' = ?, '.join(row)} = ? WHERE id = ?", (*row.values(), after.id))


async def save_told(sql: Sql, told: Mapping[int, BySeat[Told]]) -> None:
    query = "UPDATE games SET told = ? WHERE id = ?"
    await sql.run_each(query, ((_json(each), game_id) for game_id, each in told.items()))


async def load(sql: Sql, game_id: int) -> Match | None:
    rows = await sql.rows(
        """
        SELECT games.*, host.name AS host_name, guest.name AS guest_name,
               first.mu AS host_mu, first.change AS host_change,
               second.mu AS guest_mu, second.change AS guest_change
        FROM games
        LEFT JOIN members host ON (host.guild_id, host.user_id) = (games.guild_id, host_user_id)
        LEFT JOIN members guest ON (guest.guild_id, guest.user_id) = (games.guild_id, guest_user_id)
        LEFT JOIN results first INDEXED BY results_by_game
            ON (first.game_id, first.user_id) = (games.id, host_user_id)
        LEFT JOIN results second INDEXED BY results_by_game
            ON (second.game_id, second.user_id) = (games.id, guest_user_id)
        WHERE games.id = ?
        """,
        (game_id,),
    )
    if not rows:
        return None
    row = rows[0]
    ratings = None
    if row["host_mu"] is not None:
        ratings = (
            RatingChange(round(row["host_mu"]), row["host_change"]),
            RatingChange(round(row["guest_mu"]), row["guest_change"]),
        )
    state, seats, reason = State(row["state"]), _read_seats(row["seats"]), row["reason"]
    game = _read_game(row["record"]) if row["record"] else None
    if game and not (seats or reason):  # a migration could not tell whose move it was
        seats = (game.deal.turn,)
    return Match(
        id=game_id,
        place=Place(row["guild_id"], row["channel_id"], row["language"]),
        table_id=row["table_id"],
        shared=bool(row["shared"]),
        host=Player(row["host_user_id"], row["host_name"] or ""),
        guest=None if row["guest_user_id"] is None else Player(row["guest_user_id"], row["guest_name"] or ""),
        terms=terms_of(row),
        unrated=Unrated(row["unrated"]) if row["unrated"] else None,
        level=row["level"],
        private=bool(row["private"]),
        tableless=bool(row["tableless"]),
        event_id=row["event_id"],
        first_dealer=row["first_dealer"],
        paired_into=row["paired_into"],
        rematch_of=row["rematch_of"],
        wait=Wait(state, () if reason else seats, row["deadline"], row["wake_at"], row["wait_number"]),
        end=End(EndReason(reason), row["ended_at"], seats) if reason else None,
        told=_read_told(row["told"]),
        shows_hand=(bool(row["host_shows"]), bool(row["guest_shows"])),
        backers=(row["host_backers"], row["guest_backers"]),
        created_at=row["created_at"],
        revision=row["revision"],
        gifts=row["gifts"],
        went_back_in=row["went_back_in"],
        ratings=ratings,
        head_to_head=await results.wins_up_to(sql, game_id, row["host_user_id"])
        if row["status"] == Status.FINISHED
        else None,
        milestones=await milestones.load(sql, game_id) if ratings else Milestones(),
        click=row["click"],
        seed=row["seed"],
        game=game,
        plans=_read_plans(row["plans"]),
    )


_LIVE = "FROM games INDEXED BY games_live WHERE guild_id = ? AND ended_at IS NULL"


async def live_of(sql: Sql, guild_id: int, user_id: int) -> list[int]:
    """A member's unfinished games, and challenges made by or to them, oldest first."""
    query = f"SELECT id {_LIVE} AND ? IN (host_user_id, guest_user_id) ORDER BY id"
    return await sql.values(query, (guild_id, user_id))


async def at_a_clock(sql: Sql, guild_id: int, event_id: int) -> list[int]:
    """The games outside one event whose players may not be free for it."""
    query = f"""SELECT id {_LIVE} AND status != 'offered' AND pace NOT IN ('daily', 'friendly')
                AND event_id IS NOT ?"""
    return await sql.values(query, (guild_id, event_id))


async def set_parent_channel(sql: Sql, game_id: int, channel_id: int | None) -> None:
    await sql.run("UPDATE games SET parent_channel_id = ? WHERE id = ?", (channel_id, game_id))


async def live_in(sql: Sql, guild_id: int, channel_id: int | None = None) -> list[int]:
    query = f"SELECT id {_LIVE} AND channel_id = coalesce(?, channel_id) ORDER BY id"
    return await sql.values(query, (guild_id, channel_id))


async def watchable(sql: Sql, guild_id: int) -> list[tuple[int, int]]:
    """The id and channel of each public game in play, newest first."""
    query = f"SELECT id, channel_id {_LIVE} AND status = 'playing' AND NOT private ORDER BY id DESC"
    return [(row[0], row[1]) for row in await sql.rows(query, (guild_id,))]


async def sequels(sql: Sql, guild_id: int, last: Match) -> list[tuple[int, int]]:
    """The id and channel of a game's rematch, or of its players' next games in its event, dealt or not."""
    query = f"""SELECT id, channel_id {_LIVE} AND NOT private AND (rematch_of = ?
                    OR (event_id = ? AND (host_user_id IN (?, ?) OR guest_user_id IN (?, ?))))"""
    players = [player.id for player in last.players]
    rows = await sql.rows(query, (guild_id, last.id, last.event_id, *players, *players))
    return [(row[0], row[1]) for row in rows]


async def rated_between(
    sql: Sql, guild_id: int, first: Collection[int], second: Collection[int], since: float, *, promised: bool
) -> int:
    """How many rated games two people, each known by these ids, are playing or have finished since then.

    With `promised`, also those offered or called and not yet dealt.
    """
    query = """SELECT count(*) FROM games INDEXED BY games_by_host
               WHERE guild_id = ? AND host_user_id = ? AND guest_user_id = ? AND unrated IS NULL
                 AND (status = 'playing' OR (status = 'finished' AND ended_at > ?)
                      OR (? AND ended_at IS NULL))"""
    pairs = (*product(first, second), *product(second, first))
    return sum([await sql.value(query, (guild_id, *pair, since, promised)) for pair in pairs])


async def live_rematch(sql: Sql, game_id: int) -> int | None:
    query = "SELECT id FROM games INDEXED BY games_by_rematch WHERE rematch_of = ? AND ended_at IS NULL"
    rematch: int | None = await sql.value(query, (game_id,))
    return rematch


async def next_wakes(sql: Sql, most: int) -> list[tuple[int, float]]:
    query = "SELECT id, wake_at FROM games WHERE wake_at IS NOT NULL ORDER BY wake_at LIMIT ?"
    return [(row[0], row[1]) for row in await sql.rows(query, (most,))]


async def waking_by(sql: Sql, when: float) -> list[int]:
    """The unfinished matches at which the clock next looks by then, the earliest first."""
    return await sql.values("SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at", (when,))


async def exist(sql: Sql) -> bool:
    return bool(await sql.value("SELECT 1 FROM games LIMIT 1"))
