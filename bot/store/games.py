"""Matches to and from the `games` table."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import product

import orjson

from bot.model.match import Match
from bot.model.terms import TIMED_PACES, Pace, Pause, Place, Player, RatingChange, Status, Unrated
from bot.rules.cards import parse_cards
from bot.rules.record import read_record, write_record
from bot.store import results
from bot.store.database import Sql
from bot.store.terms import terms_columns, terms_of


def _columns(match: Match) -> dict[str, object]:
    return {
        "guild_id": match.place.guild_id,
        "channel_id": match.place.channel_id,
        "language": match.place.language,
        "table_id": match.table_id,
        "ping_id": match.ping_id,
        "ping_channel_id": match.ping_channel_id,
        "shared": match.shared,
        "status": match.status,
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
        "host_ready": match.ready[0],
        "guest_ready": match.ready[1],
        "host_looked": match.looked[0],
        "guest_looked": match.looked[1],
        "marked": " ".join(match.marked),
        "marks_confirmed": match.marks_confirmed,
        "host_shows": match.shows_hand[0],
        "guest_shows": match.shows_hand[1],
        "host_backers": match.backers[0],
        "guest_backers": match.backers[1],
        "king_hidden_in": match.king_hidden_in,
        "deadline": match.deadline,
        "reminded": match.reminded,
        "paused": match.paused,
        "wake_at": match.wake_at,
        "created_at": match.created_at,
        "ended_at": match.ended_at,
        "recalls": match.recalls,
        "left_by": match.left_by,
        "gifts": match.gifts,
        "went_back_in": match.went_back_in,
        "revision": match.revision,
        "buttons_from": match.buttons_from,
    }


def _record(match: Match) -> str | None:
    return orjson.dumps(write_record(match.game)).decode() if match.game else None


async def insert(sql: Sql, match: Match) -> Match:
    row = _columns(match) | {"record": _record(match)}
    await sql.run(f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
    return replace(match, id=await sql.value("SELECT last_insert_rowid()"))


async def update(sql: Sql, before: Match, after: Match, now: float) -> None:
    """Write only what changed: SQLite rewrites the indexes of every column that is named."""
    old = _columns(before)
    row = {name: value for name, value in _columns(after).items() if value != old[name]}
    if after.game is not before.game:
        row |= {"record": _record(after), "moved_at": now}
    if row:
        await sql.run(f"UPDATE games SET {' = ?, '.join(row)} = ? WHERE id = ?", (*row.values(), after.id))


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
    return Match(
        id=game_id,
        place=Place(row["guild_id"], row["channel_id"], row["language"]),
        table_id=row["table_id"],
        ping_id=row["ping_id"],
        ping_channel_id=row["ping_channel_id"],
        shared=bool(row["shared"]),
        status=Status(row["status"]),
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
        ready=(bool(row["host_ready"]), bool(row["guest_ready"])),
        looked=(bool(row["host_looked"]), bool(row["guest_looked"])),
        marked=parse_cards(row["marked"]),
        marks_confirmed=bool(row["marks_confirmed"]),
        shows_hand=(bool(row["host_shows"]), bool(row["guest_shows"])),
        backers=(row["host_backers"], row["guest_backers"]),
        deadline=row["deadline"],
        reminded=bool(row["reminded"]),
        paused=Pause(row["paused"]) if row["paused"] else None,
        created_at=row["created_at"],
        ended_at=row["ended_at"],
        revision=row["revision"],
        buttons_from=row["buttons_from"],
        recalls=row["recalls"],
        left_by=row["left_by"],
        gifts=row["gifts"],
        went_back_in=row["went_back_in"],
        ratings=ratings,
        head_to_head=await results.wins_up_to(sql, game_id, row["host_user_id"])
        if row["status"] == Status.FINISHED
        else None,
        click=row["click"],
        seed=row["seed"],
        game=read_record(orjson.loads(row["record"])) if row["record"] else None,
        king_hidden_in=row["king_hidden_in"],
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


async def excuse_outage(sql: Sql, now: float, pause: float, event_pause: float, *, top_up: bool) -> None:
    """Pause each timed game whose clock ran out, and give the rest time to act.

    This is in SQL, not match by match, so that a start with many games stays quick.
    """
    waiting = "wake_at IS NOT NULL AND level IS NULL AND status != 'offered' AND pace != 'friendly'"
    until = ":now + iif(event_id IS NULL OR pace = 'daily', :pause, :event_pause)"
    await sql.run(
        f"""UPDATE games SET paused = 'outage', deadline = {until}, wake_at = {until}, revision = revision + 1
            WHERE {waiting} AND status = 'playing' AND paused IS NULL AND deadline <= :now""",
        {"now": now, "pause": pause, "event_pause": event_pause},
    )
    if top_up:
        await sql.run_each(
            f"""UPDATE games
                SET wake_at = wake_at + :until - deadline, deadline = :until, revision = revision + 1
                WHERE {waiting} AND (status = 'playing' AND paused IS NULL) = :moving AND pace = :pace
                  AND deadline < :until""",
            (
                {"moving": moving, "pace": pace, "until": now + allowed}
                for pace in TIMED_PACES
                for moving, allowed in ((True, pace.given_back), (False, pace.given_back_to_sit_down))
            ),
        )


_FRIENDLY = "wake_at IS NOT NULL AND pace = 'friendly' AND status != 'offered'"


async def delay_friendly(sql: Sql, now: float, seconds: float, to_claim: float) -> None:
    """Move each friendly game's deadline on, but no further than it would be if its wait began now."""
    whole = "iif(paused = 'overdue', :to_claim, iif(paused IS NULL AND status = 'playing', :move, :answer))"
    delay = f"max(0, min(:seconds, :now + {whole} - deadline))"
    await sql.run(
        f"""UPDATE games SET wake_at = wake_at + {delay}, deadline = deadline + {delay},
                revision = revision + (reminded OR paused NOT NULL OR status = 'seating')  -- it is shown
            WHERE {_FRIENDLY}""",
        {
            "now": now,
            "seconds": seconds,
            "to_claim": to_claim,
            "move": Pace.FRIENDLY.per_move,
            "answer": Pace.FRIENDLY.to_answer,
        },
    )


async def limit_deadlines(sql: Sql, latest: Mapping[Pace, float]) -> None:
    await sql.run_each(
        """UPDATE games SET wake_at = wake_at + :latest - deadline, deadline = :latest,
               revision = revision + 1
           WHERE wake_at IS NOT NULL AND pace = :pace AND deadline > :latest""",
        ({"pace": pace, "latest": when} for pace, when in latest.items()),
    )


async def called(sql: Sql) -> list[int]:
    """Timed games whose deadline has just moved, and in which a missed ping would cost a player."""
    return await sql.values(
        """SELECT id FROM games WHERE wake_at IS NOT NULL AND revision > drawn AND pace != 'friendly'
           AND (paused = 'called' OR
                event_id NOT NULL AND (paused = 'outage' OR paused IS NULL AND status = 'seating'))"""
    )


async def mark_drawn(sql: Sql, revisions: Mapping[int, int]) -> None:
    await sql.run_each(
        "UPDATE games SET drawn = max(drawn, ?) WHERE id = ?",
        ((seen, game) for game, seen in revisions.items()),
    )
