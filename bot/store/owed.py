"""The `owed` table: what is still to be done on Discord."""

import json
import sqlite3
from collections.abc import Mapping

from bot.model.owed import EVERY_SERVER, ONE_MESSAGE, Cause, Entry, Item, Owed, Problem
from bot.store.database import Sql

_KEY = "guild_id, kind, subject, detail, user_id"
_ITEM = f"({_KEY}) = (?, ?, ?, ?, ?)"
_INSERT = f"INSERT INTO owed ({_KEY}, owed_at, due_at) VALUES (?, ?, ?, ?, ?, ?, ?)"
_SELECT = f"SELECT {_KEY}, version, owed_at, due_at, tries, problem FROM owed"


def _item(row: sqlite3.Row) -> Item:
    return Item(row[0], Owed(row[1]), *row[2:5])


def _entry(row: sqlite3.Row) -> Entry:
    problem = None
    if row["problem"]:
        cause, channel_id, permissions = json.loads(row["problem"])
        problem = Problem(Cause(cause), channel_id, tuple(permissions))
    return Entry(_item(row), row["version"], row["owed_at"], row["due_at"], row["tries"], problem)


async def add(sql: Sql, item: Item, owed_at: float, due_at: float) -> None:
    await sql.run(
        f"""{_INSERT} ON CONFLICT DO UPDATE SET version = version + 1, owed_at = excluded.owed_at,
                due_at = excluded.due_at, tries = 0, problem = NULL,
                unsure_posts = iif(?, unsure_posts, 0)""",
        (*item, owed_at, due_at, item.kind in ONE_MESSAGE),
    )


async def add_failed(sql: Sql, item: Item, now: float, due_at: float, problem: Problem) -> None:
    """Owe an item whose first try has failed. If it is owed already, its back-off goes on."""
    await sql.run(f"{_INSERT} ON CONFLICT DO UPDATE SET version = version + 1", (*item, now, due_at))
    query = f"UPDATE owed SET tries = max(tries, 1), problem = ? WHERE {_ITEM}"
    await sql.run(query, (json.dumps(problem), *item))


async def add_if_absent(sql: Sql, item: Item, now: float, due_at: float) -> None:
    await sql.run(f"{_INSERT} ON CONFLICT DO NOTHING", (*item, now, due_at))


async def unsure_posts(sql: Sql, item: Item) -> int:
    return await sql.value(f"SELECT unsure_posts FROM owed WHERE {_ITEM}", item) or 0


async def set_unsure_posts(sql: Sql, item: Item, posts: int) -> None:
    await sql.run(f"UPDATE owed SET unsure_posts = ? WHERE {_ITEM}", (posts, *item))


async def add_undrawn(sql: Sql, now: float, seconds_each: float) -> None:
    """Every table and poster that may be behind, the newest first."""
    behind = (
        (Owed.POSTER, "events INDEXED BY events_undrawn WHERE revision > drawn"),
        (Owed.TABLE, "games INDEXED BY games_undrawn WHERE revision > drawn AND NOT private"),
    )
    for kind, source in behind:
        await sql.run(
            f"""INSERT OR IGNORE INTO owed (guild_id, kind, subject, detail, owed_at, due_at)
                SELECT guild_id, :kind, id, 0, :now,
                       :now + :each * max(0, row_number() OVER (ORDER BY id DESC) - 20)
                FROM {source}""",
            {"kind": kind, "now": now, "each": seconds_each},
        )


async def hurry_undrawn_pings(sql: Sql, now: float) -> None:
    """A player's panel may have missed the last move, if the table did."""
    await sql.run(
        """UPDATE owed SET due_at = min(due_at, ?) WHERE kind = 'ping' AND subject IN (
               SELECT id FROM games INDEXED BY games_undrawn WHERE revision > drawn AND NOT private)""",
        (now,),
    )


async def load(sql: Sql, item: Item) -> Entry | None:
    return next(map(_entry, await sql.rows(f"{_SELECT} WHERE {_ITEM}", item)), None)


async def upcoming(sql: Sql, most: int) -> list[tuple[Item, int, float]]:
    """The earliest items, each with its version and when it is due."""
    rows = await sql.rows(f"SELECT {_KEY}, version, due_at FROM owed ORDER BY due_at LIMIT ?", (most,))
    return [(_item(row), row["version"], row["due_at"]) for row in rows]


async def stuck(sql: Sql, guild_id: int | None = None) -> list[Entry]:
    """What has failed for one server, or for any; the oldest first."""
    query = f"{_SELECT} WHERE tries AND (:guild IS NULL OR guild_id IN (:guild, :all)) ORDER BY owed_at"
    return list(map(_entry, await sql.rows(query, {"guild": guild_id, "all": EVERY_SERVER})))


async def hurry(sql: Sql, item: Item, when: float) -> None:
    """A message that is being drawn just now gets a new version, so that it is drawn once more."""
    query = f"UPDATE owed SET due_at = min(due_at, ?), version = version + ? WHERE {_ITEM} AND NOT tries"
    await sql.run(query, (when, item.kind in ONE_MESSAGE, *item))


async def hurry_removals(sql: Sql, due_at: Mapping[tuple[int, int], float]) -> None:
    """Bring forward the removal of these members' result pings. Each key is a server and a member."""
    await sql.run_each(
        "UPDATE owed SET due_at = min(due_at, ?) WHERE guild_id = ? AND kind = 'unping' AND user_id = ?",
        ((when, *member) for member, when in due_at.items()),
    )


async def hurry_stuck(sql: Sql, guild_id: int | None, now: float) -> None:
    query = "UPDATE owed SET due_at = min(due_at, ?) WHERE tries AND guild_id = coalesce(?, guild_id)"
    await sql.run(query, (now, guild_id))


async def postpone(sql: Sql, entry: Entry) -> None:
    """A failure holds for a newer version too, since that would meet the same problem."""
    await sql.run(
        f"UPDATE owed SET due_at = ?, tries = ?, problem = ? WHERE {_ITEM} AND (version = ? OR ?)",
        (
            entry.due_at,
            entry.tries,
            entry.problem and json.dumps(entry.problem),
            *entry.item,
            entry.version,
            entry.tries,
        ),
    )


async def remove(sql: Sql, versions: Mapping[Item, int]) -> None:
    """An item that has been owed again since that version stays."""
    query = f"DELETE FROM owed WHERE {_ITEM} AND version = ?"
    await sql.run_each(query, ((*item, version) for item, version in versions.items()))


_DRAWN_IN = {Owed.TABLE: "games", Owed.POSTER: "events"}


async def save_drawn(sql: Sql, revisions: Mapping[Item, int]) -> None:
    for kind, table in _DRAWN_IN.items():
        if drawn := [(revision, item.subject) for item, revision in revisions.items() if item.kind is kind]:
            await sql.run_each(f"UPDATE {table} SET drawn = max(drawn, ?) WHERE id = ?", drawn)


async def give_up_drawing(sql: Sql, item: Item) -> None:
    """A table or a poster that has gone stale is not owed again at the next start."""
    if table := _DRAWN_IN.get(item.kind):
        await sql.run(f"UPDATE {table} SET drawn = revision WHERE id = ?", (item.subject,))
