"""Events to and from the `events`, `entrants` and `pairings` tables."""

import json
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import datetime

from bot.model.event import Decided, Entrant, Event, Pairing, Ruling, Stage
from bot.model.terms import Place, Player
from bot.rules.cards import Card
from bot.store.database import Sql
from bot.store.terms import terms_columns, terms_of

_LIVE = "stage IN ('sign-up', 'running')"
_OF_MEMBER = """guild_id = :guild AND (organiser_user_id = :user OR id IN (
              SELECT event_id FROM entrants WHERE guild_id = :guild AND user_id = :user))"""


def _times(event: Event) -> dict[str, object]:
    return {
        "deadline": event.deadline,
        "ends_at": event.ends_at,
        "starts_at": event.starts_at,
        "reminded": event.reminded,
        "weekly": event.weekly and event.weekly.isoformat(),
    }


async def set_times(sql: Sql, event: Event) -> None:
    row = _times(event)
    await sql.run(f"UPDATE events SET {' = ?, '.join(row)} = ? WHERE id = ?", (*row.values(), event.id))


async def insert(sql: Sql, event: Event) -> Event:
    row = event.place._asdict() | {
        "kind": event.kind,
        "stage": event.stage,
        "organiser_user_id": event.organiser.id,
        "places": event.places,
        "rubbers": event.rubbers,
        **terms_columns(event.terms),
        **_times(event),
        "minutes": event.minutes,
        "empty_nights": event.empty_nights,
        "series_id": event.series_id,
    }
    await sql.run(f"INSERT INTO events ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
    return replace(event, id=await sql.value("SELECT last_insert_rowid()"))


async def delete(sql: Sql, event_id: int) -> None:
    """Only for a rubber that was never accepted, and so has no other rows."""
    await sql.run("DELETE FROM events WHERE id = ?", (event_id,))


async def load(sql: Sql, event_id: int) -> Event | None:
    rows = await sql.rows(
        """SELECT events.*, name FROM events
           LEFT JOIN members ON (members.guild_id, user_id) = (events.guild_id, organiser_user_id)
           WHERE id = ?""",
        (event_id,),
    )
    if not rows:
        return None
    row = rows[0]
    return Event(
        id=event_id,
        place=Place(row["guild_id"], row["channel_id"], row["language"]),
        poster_id=row["poster_id"],
        kind=row["kind"],
        stage=Stage(row["stage"]),
        organiser=Player(row["organiser_user_id"], row["name"] or ""),
        places=row["places"],
        rubbers=bool(row["rubbers"]),
        terms=terms_of(row),
        deadline=row["deadline"],
        minutes=row["minutes"],
        ends_at=row["ends_at"],
        starts_at=row["starts_at"],
        reminded=bool(row["reminded"]),
        weekly=datetime.fromisoformat(row["weekly"]) if row["weekly"] else None,
        empty_nights=row["empty_nights"],
        series_id=row["series_id"],
        next_channel_id=row["next_channel_id"],
        season=row["season"],
        winner=row["winner"],
        announced=row["announced"],
        result_ids=tuple(json.loads(row["result_ids"])),
        revision=row["revision"],
        entrants=await _entrants(sql, event_id),
        pairings=await _pairings(sql, event_id),
    )


async def _entrants(sql: Sql, event_id: int) -> tuple[Entrant, ...]:
    query = """SELECT number, user_id, name, cut, withdrawn, present, waiting_since, ruling
               FROM entrants LEFT JOIN members USING (guild_id, user_id)
               LEFT JOIN drops USING (guild_id, user_id, event_id)
               WHERE entrants.event_id = ? ORDER BY number"""
    return tuple(
        Entrant(
            number,
            Player(user_id, name or ""),
            Card(cut) if cut else None,
            bool(out),
            bool(present),
            since,
            Ruling(ruling) if ruling else None,
        )
        for number, user_id, name, cut, out, present, since, ruling in await sql.rows(query, (event_id,))
    )


async def _pairings(sql: Sql, event_id: int) -> tuple[Pairing, ...]:
    query = """SELECT first, second, game_id, decision, winner, click NOT NULL, value, comeback,
                      click NOT NULL AND unrated IS NULL, status IS 'void'
               FROM pairings LEFT JOIN games ON games.id = game_id
               WHERE pairings.event_id = ? ORDER BY pairings.id"""
    return tuple(
        Pairing((first, second), game_id, Decided(decision) if decision else None, *rest)
        for first, second, game_id, decision, *rest in await sql.rows(query, (event_id,))
    )


async def set_stage(sql: Sql, event_id: int, stage: Stage) -> None:
    await sql.run("UPDATE events SET stage = ?, deadline = NULL WHERE id = ?", (stage, event_id))


async def set_result(sql: Sql, event_id: int, winner: int | None, season: int) -> None:
    await sql.run("UPDATE events SET winner = ?, season = ? WHERE id = ?", (winner, season, event_id))


async def set_announced(sql: Sql, event_id: int, winner: int, message_ids: Iterable[int]) -> None:
    query = "UPDATE events SET announced = ?, result_ids = ? WHERE id = ?"
    await sql.run(query, (winner, json.dumps(list(message_ids)), event_id))


async def set_place(sql: Sql, event: Event) -> None:
    query = "UPDATE events SET channel_id = ?, language = ?, next_channel_id = ? WHERE id = ?"
    await sql.run(query, (event.place.channel_id, event.place.language, event.next_channel_id, event.id))


async def set_entrants(sql: Sql, event: Event, entrants: Iterable[Entrant]) -> None:
    """Replace the list, and number it in the order given."""
    await sql.run("DELETE FROM entrants WHERE event_id = ?", (event.id,))
    await sql.run_each(
        "INSERT INTO entrants VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (event.id, entrant.player.id, event.place.guild_id, number, *entrant[2:6])
            for number, entrant in enumerate(entrants, 1)
        ),
    )


async def withdraw(sql: Sql, event_id: int, number: int) -> None:
    await sql.run("UPDATE entrants SET withdrawn = 1 WHERE event_id = ? AND number = ?", (event_id, number))


async def add_pairing(sql: Sql, event: Event, pairing: Pairing) -> None:
    await sql.run(
        "INSERT INTO pairings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 0, 0)",
        (event.id, event.place.guild_id, *pairing.numbers, pairing.game_id, pairing.decision, pairing.winner),
    )


async def update_entrant(sql: Sql, event_id: int, entrant: Entrant) -> None:
    query = (
        "UPDATE entrants SET withdrawn = ?, present = ?, waiting_since = ? WHERE event_id = ? AND number = ?"
    )
    await sql.run(
        query, (entrant.withdrawn, entrant.present, entrant.waiting_since, event_id, entrant.number)
    )


async def decide(
    sql: Sql,
    event_id: int,
    game_id: int,
    decision: Decided,
    winner: int | None,
    value: int = 0,
    comeback: int = 0,
) -> None:
    query = """UPDATE pairings SET decision = ?, winner = ?, value = ?, comeback = ?
               WHERE event_id = ? AND game_id = ?"""
    await sql.run(query, (decision, winner, value, comeback, event_id, game_id))


async def has_taken_back(sql: Sql, event_id: int, game_id: int) -> bool:
    """Whether an event already counts a game for nothing, as when it has called the game off itself."""
    query = "SELECT 1 FROM pairings WHERE event_id = ? AND game_id = ? AND decision = ?"
    return bool(await sql.value(query, (event_id, game_id, Decided.VOID)))


async def live_in(sql: Sql, guild_id: int, channel_id: int | None = None) -> list[int]:
    query = f"SELECT id FROM events WHERE guild_id = ? AND {_LIVE} AND channel_id = coalesce(?, channel_id)"
    return sorted(await sql.values(query, (guild_id, channel_id)))


async def live_of(sql: Sql, guild_id: int, user_id: int) -> list[int]:
    """The unfinished events that a member entered or organises."""
    query = f"SELECT id FROM events WHERE {_LIVE} AND {_OF_MEMBER} ORDER BY id"
    return await sql.values(query, {"guild": guild_id, "user": user_id})


async def of_games(sql: Sql, guild_id: int, game_ids: Collection[int]) -> list[int]:
    """A rubber is left out until its challenge is accepted."""
    query = """SELECT DISTINCT event_id FROM json_each(?) CROSS JOIN games ON games.id = value
               JOIN events ON events.id = event_id
               WHERE events.guild_id = ? AND stage != 'offered' ORDER BY 1"""
    return await sql.values(query, (json.dumps(list(game_ids)), guild_id))


async def organisers(sql: Sql, guild_id: int, kinds: Collection[str]) -> dict[int, int]:
    """Who opened each of a server's unfinished events of these kinds, by the event's id."""
    query = f"SELECT id, organiser_user_id, kind FROM events WHERE guild_id = ? AND {_LIVE}"
    return {number: user for number, user, kind in await sql.rows(query, (guild_id,)) if kind in kinds}


async def count_open(sql: Sql, guild_id: int, user_id: int, kind: str) -> int:
    """How many events of a kind a member is playing or has offered."""
    query = (
        f"SELECT count(*) FROM events WHERE stage IN ('offered', 'running') AND kind = :kind AND {_OF_MEMBER}"
    )
    return int(await sql.value(query, {"guild": guild_id, "user": user_id, "kind": kind}))


async def upcoming(sql: Sql, most: int) -> list[tuple[int, float]]:
    rows = await sql.rows(
        "SELECT id, deadline FROM events WHERE deadline IS NOT NULL ORDER BY 2 LIMIT ?", (most,)
    )
    return [(event_id, deadline) for event_id, deadline in rows]


async def checking_in(sql: Sql) -> list[int]:
    return await sql.values(
        "SELECT id FROM events WHERE deadline IS NOT NULL AND stage = 'sign-up' AND reminded"
    )


async def revise(sql: Sql, event_id: int) -> None:
    await sql.run("UPDATE events SET revision = revision + 1 WHERE id = ?", (event_id,))


async def set_poster(sql: Sql, event_id: int, message_id: int) -> None:
    await sql.run("UPDATE events SET poster_id = ? WHERE id = ?", (message_id, event_id))


async def past_of(sql: Sql, guild_id: int, user_id: int) -> list[tuple[int, bool, bool]]:
    """Each ended event that names a member, and whether its poster and its result are known messages."""
    query = (
        f"SELECT id, poster_id NOT NULL, result_ids != '[]' FROM events WHERE NOT {_LIVE} AND {_OF_MEMBER}"
    )
    rows = await sql.rows(query, {"guild": guild_id, "user": user_id})
    return [(event_id, bool(poster), bool(result)) for event_id, poster, result in rows]
