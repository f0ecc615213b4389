"""Finds out whether a database is an old copy, and who has erased their data since it was made.

Blocking. What it finds is left in a note, on which `club/restoring.py` acts before anything is shown.
"""

import json
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.model.terms import DAY
from bot.store import erasures, ledger, schema
from bot.store.ledger import Ledger

RESTORED = "restored"
ERASURES_UNTIL = "erasures repeated until"  # the expiry of the latest one that this database has taken in
MOVE_WITHIN = 3 * DAY  # a copy of a stopped bot that is older than this may no longer be its latest state


class Repeat(NamedTuple):
    """An erasure that is to be made again."""

    guild_id: int
    user_id: int
    expires_at: float  # of the keyed hash; 0 if that has expired


class Findings(NamedTuple):
    went_back: bool = False  # else the copy is the bot's latest state, as after a move to another machine
    erased: tuple[Repeat, ...] = ()


def parse(note: str | None) -> Findings:
    went_back, erased = json.loads(note or "[false, []]")
    return Findings(went_back, tuple(Repeat(*each) for each in erased))


def compare_with_ledger(connection: sqlite3.Connection, known: Ledger, now: float) -> Findings:
    """Find out at each start whether the database is behind the ledger."""
    copied = schema.note(connection, schema.COPIED)
    own_count = ledger.of_database(connection).reached
    went_back = own_count < known.reached or (copied is not None and now - float(copied) > MOVE_WITHIN)
    if not (went_back or copied):
        return parse(schema.note(connection, RESTORED))
    connection.execute("DELETE FROM notes WHERE key = ?", (schema.COPIED,))
    schema.set_note(connection, ledger.COUNT, str(max(own_count, known.reached)))
    return _note(connection, Findings(went_back, _erased_by_hash(connection, known)))


def compare_with_replaced(connection: sqlite3.Connection, replaced: Path) -> None:
    """Note what a backup lacks, when it is about to take a database's place."""
    went_back, erased = True, list[Repeat]()  # unless the replaced database can be read, and shows otherwise
    with suppress(sqlite3.Error), schema.read_only(replaced) as old:
        erased += _erased_by_hash(connection, ledger.of_database(old))
        hashed = {each[:2] for each in erased}
        connection.commit()
        old.execute("ATTACH ? AS backup", (schema.read_only_uri(_file_of(connection)),))
        anonymous = (each for each in old.execute(_NOW_ANONYMOUS) if each not in hashed)
        erased += (Repeat(guild_id, user_id, 0) for guild_id, user_id in anonymous)
        went_back = old.execute(_PLAYED_SINCE).fetchone() is not None
    _note(connection, Findings(went_back, tuple(erased)))


_PLAYED_SINCE = """SELECT 1 FROM main.games live LEFT JOIN backup.games old USING (id, created_at)
                   WHERE live.record NOT NULL AND live.record IS NOT old.record"""
# The keyed hashes last for 30 days, but an anonymous player in a member's seat shows an erasure for good.
_NOW_ANONYMOUS = " UNION ".join(
    f"""SELECT old.guild_id, old.{seat} FROM main.games live JOIN backup.games old USING (id, created_at)
        WHERE live.{seat} < 0 AND old.{seat} > 0"""
    for seat in ("host_user_id", "guest_user_id")
)


def _file_of(connection: sqlite3.Connection) -> Path:
    return Path(connection.execute("PRAGMA database_list").fetchone()[2])


def _note(connection: sqlite3.Connection, found: Findings) -> Findings:
    earlier = parse(schema.note(connection, RESTORED))
    both = Findings(earlier.went_back or found.went_back, earlier.erased + found.erased)
    schema.set_note(connection, RESTORED, json.dumps(both))
    return both


def _erased_by_hash(connection: sqlite3.Connection, known: Ledger) -> tuple[Repeat, ...]:
    """Only erasures later than any that this database has: a member may have erased and come back."""
    own = (each.expires_at for each in ledger.of_database(connection).erased)
    until = max((float(schema.note(connection, ERASURES_UNTIL) or 0), *own))
    later = [each for each in known.erased if each.expires_at > until]
    schema.set_note(connection, ERASURES_UNTIL, str(max((until, *(each.expires_at for each in later)))))
    members = "SELECT user_id FROM members WHERE guild_id = ? AND user_id > 0"
    return tuple(
        Repeat(each.guild_id, user_id, each.expires_at)
        for each in later
        for (user_id,) in connection.execute(members, (each.guild_id,))
        if erasures.digest(each.key, each.guild_id, user_id) == each.digest
    )
