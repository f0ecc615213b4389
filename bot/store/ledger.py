"""A small file among the backups, with what must outlive the database: how far it had got, and who erased
their data. Blocking.

A database whose count is behind the ledger's is an old copy, however it was put in place.
"""

import json
import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.store import erasures, schema

COUNT = "ledger count"  # a note, which goes up each hour and at each start and stop


class Erased(NamedTuple):
    """An erasure, with the keyed hash that the privacy policy describes."""

    guild_id: int
    digest: str
    key: str
    expires_at: float


class Ledger(NamedTuple):
    reached: int = 0  # the database's count
    erased: frozenset[Erased] = frozenset()


def _path(database: Path, folder: Path) -> Path:
    return folder / f"{database.stem}-ledger.json"


def read(database: Path, folder: Path | None) -> Ledger:
    if folder:
        with suppress(OSError, ValueError, TypeError):
            count, erased = json.loads(_path(database, folder).read_bytes())
            return Ledger(int(count), frozenset(Erased(*each) for each in erased))
    return Ledger()


def of_database(connection: sqlite3.Connection) -> Ledger:
    """As much as can be read, since the database may be damaged or of an early release."""
    count, erased = 0, frozenset[Erased]()
    with suppress(sqlite3.Error):
        count = int(schema.note(connection, COUNT) or 0)
        query = "SELECT guild_id, digest, value, expires_at FROM erasures JOIN notes ON key = ?"
        erased = frozenset(Erased(*row) for row in connection.execute(query, (erasures.KEY,)))
    return Ledger(count, erased)


def update(database: Path, folder: Path, expire_by: float) -> None:
    with schema.read_only(database) as connection:
        count, erased = of_database(connection)
    kept = [each for each in erased | read(database, folder).erased if each.expires_at > expire_by]
    partial = _path(database, folder).with_suffix(".partial")
    partial.touch(mode=0o600)
    with partial.open("w", encoding="utf-8") as file:
        json.dump([count, sorted(kept)], file)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(_path(database, folder))
