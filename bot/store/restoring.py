"""Puts a backup in the database's place. Blocking, and for a caller who holds the lock.

The old database is whole under its new name before anything of it is touched, and the backup takes its
place in one rename. So a kill at any instant loses neither, and never leaves the bot without a database.
"""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store import schema

_LOGS = ("-wal", "-journal")  # each may hold part of a database


def restore(backup: Path, database: Path) -> Path | None:
    """Returns the new name of the database that was there, if one was."""
    database = database.resolve()
    schema.remove_partial_copies(database.parent, f"{database.name}.restored")
    incoming = Path(f"{database}.restored.partial")
    try:
        schema.copy(backup, incoming)
        aside = _set_aside(database) if database.exists() or Path(f"{database}-wal").exists() else None
        for ending in (*_LOGS, "-shm"):
            Path(f"{database}{ending}").unlink(missing_ok=True)
        incoming.replace(database)
    finally:
        incoming.unlink(missing_ok=True)
    return aside


def _set_aside(database: Path) -> Path:
    """Byte for byte, since it may be damaged. Its own file comes last, so a copy that shows is whole."""
    _fold_in_log(database)
    aside, partial = schema.unused_name(database, "replaced"), Path(f"{database}.restored.partial-aside")
    for ending in (*_LOGS, ""):
        source, target = Path(f"{database}{ending}"), Path(f"{aside}{ending}")
        if source.exists():
            shutil.copy2(source, partial)
            with partial.open("rb+") as file:
                os.fsync(file.fileno())
            partial.replace(target)
        else:
            target.unlink(missing_ok=True)  # from a restore that was killed
    return aside


def _fold_in_log(database: Path) -> None:
    """After a crash the latest moves are in the log. This also finds out whether the file is open."""
    try:
        if not schema.inspect(database):
            return
    except schema.UnusableDatabase as error:
        if error.temporary:
            raise
        return
    try:
        with closing(sqlite3.connect(database, timeout=1)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.Error as error:
        raise schema.cannot_open(database, error) from None
