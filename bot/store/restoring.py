"""Puts a backup in the database's place. Blocking, and for a caller who holds the lock.

The old database is whole under its new name before anything of it is touched, and the backup takes its
place in one rename. So a kill at any instant loses neither, and never leaves the bot without a database.
"""

import logging
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store import copies, going_back, ledger, schema

_LOGS = ("-wal", "-journal")  # each may hold part of a database


log = logging.getLogger(__name__)


def bring_back(database: Path, folder: Path | None, now: float) -> None:
    """If the database is missing, put the newest sound backup in its place."""
    try:
        missing = not database.exists() or (database.is_file() and database.stat().st_size == 0)
        if missing and folder and (backup := copies.last_good_backup(database, folder, now)):
            database.parent.mkdir(parents=True, exist_ok=True)
            restore(backup, database)
            log.warning(
                "%s was missing, so it was restored from %s. To start afresh instead, stop the bot, move "
                "the folder %s elsewhere, and delete the database",
                *(database, backup, folder),
            )
    except (OSError, sqlite3.Error) as error:
        raise schema.cannot_open(database, error) from None


def check_age(database: Path, folder: Path | None, now: float) -> None:
    """Note whether a database that is up to date in its schema is an old copy."""
    try:
        with closing(sqlite3.connect(database)) as connection, connection:
            restored = going_back.compare_with_ledger(connection, ledger.read(database, folder), now)
    except sqlite3.Error as error:
        raise schema.cannot_open(database, error) from None
    newest = copies.last_good_backup(database, folder, now) if folder and restored.went_back else None
    if newest and copies.holds_more(newest, database):
        log.warning(
            "%s has games that the database lacks, and is kept for up to 30 days. To have them back, stop "
            "the bot and run `ecarte restore` on it, or copy it over the database",
            newest,
        )


def restore(backup: Path, database: Path) -> Path | None:
    """Returns the new name of the database that was there, if one was."""
    database = database.resolve()
    schema.remove_partial_copies(database.parent, f"{database.name}.restored")
    incoming = Path(f"{database}.restored.partial")
    try:
        schema.copy(backup, incoming)
        aside = _set_aside(database) if _holds_anything(database) else None
        with closing(sqlite3.connect(incoming)) as connection, connection:
            if "-daily-" in backup.name:  # an earlier release left no note in it
                schema.set_note(connection, schema.COPIED, "0")
            if aside:
                going_back.compare_with_replaced(connection, aside)
        for ending in (*_LOGS, "-shm"):
            Path(f"{database}{ending}").unlink(missing_ok=True)
        incoming.replace(database)
    finally:
        incoming.unlink(missing_ok=True)
    return aside


def _holds_anything(database: Path) -> bool:
    return any(file.exists() and file.stat().st_size for file in (database, Path(f"{database}-wal")))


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
            os.utime(partial)  # its 30 days begin now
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
