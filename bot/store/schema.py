"""Checks, copies and migrates the database file. Blocking: run it before the bot, or in a thread."""

import errno
import logging
import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from importlib.resources import files
from itertools import count
from pathlib import Path

APPLICATION_ID = 0x45434152  # "ECAR", in the file's header
# A note in each backup. It gives the time of the copy if the bot was stopped, and 0 if the bot ran on.
COPIED = "copied"
# Reading every page of a larger file would slow each start; `inspect(thorough=True)` still does.
MAX_SIZE_CHECKED_AT_START = 256_000_000

log = logging.getLogger(__name__)


class UnusableDatabase(Exception):
    """The file cannot be used, and was left as it was. The message names the cause and the cure."""

    def __init__(self, cause: str, cure: str, *, temporary: bool = False) -> None:
        super().__init__(f"{cause} {cure}")
        self.cause = cause
        self.temporary = temporary  # starting again later may be enough


def migrations() -> list[str]:
    """The scripts in order: the first makes version 1."""
    scripts = (
        path for path in files("bot.store").joinpath("migrations").iterdir() if path.name.endswith(".sql")
    )
    return [path.read_text(encoding="utf-8") for path in sorted(scripts, key=lambda path: path.name)]


def read_only_uri(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(read_only_uri(path), uri=True))


def inspect(path: Path, *, thorough: bool = False) -> int:
    """The file's schema version, 0 if it is still to be made. Writes nothing to it."""
    try:
        if path.is_dir():
            raise UnusableDatabase(f"{path} is a folder.", "Set ECARTE_DATABASE to a file.")
        if not path.exists() or path.stat().st_size == 0:
            return 0
        _refuse_stale_log(path)
        with read_only(path) as connection:
            (owner,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            (objects,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
            if owner != APPLICATION_ID and (owner or version or objects):
                raise UnusableDatabase(
                    f"{path} is not an Écarté database.", "Set ECARTE_DATABASE to another file."
                )
            if version > len(migrations()):
                raise UnusableDatabase(
                    f"{path} is from a newer release (schema {version}).", "Upgrade, or restore a backup."
                )
            if version:
                connection.execute("SELECT 1 FROM games, members, notes LIMIT 0")
            if thorough or path.stat().st_size <= MAX_SIZE_CHECKED_AT_START:
                _check(connection, "integrity_check" if thorough else "quick_check")
    except OSError as error:
        raise cannot_open(path, error) from None
    except sqlite3.Error as error:
        unreadable = isinstance(error, sqlite3.OperationalError) and "no such table" not in str(error)
        raise (cannot_open if unreadable else _corrupt)(path, error) from None
    return int(version)


def note(connection: sqlite3.Connection, key: str) -> str | None:
    rows = connection.execute("SELECT value FROM notes WHERE key = ?", (key,))
    return next((value for (value,) in rows), None)


def set_note(connection: sqlite3.Connection, key: str, value: str) -> None:
    connection.execute("REPLACE INTO notes VALUES (?, ?)", (key, value))


def _check(connection: sqlite3.Connection, pragma: str) -> None:
    (verdict,) = connection.execute(f"PRAGMA {pragma}(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def _corrupt(path: Path, error: Exception) -> UnusableDatabase:
    cure = "Rename it, and the next start brings back the newest sound backup; or use `ecarte restore`."
    return UnusableDatabase(f"{path} is corrupt, or no database at all ({error}).", cure)


def _refuse_stale_log(path: Path) -> None:
    """SQLite would apply the old database's last changes to a restored backup, and so corrupt it."""
    changes = path.with_name(f"{path.name}-wal")
    if not changes.is_file() or changes.stat().st_size == 0:
        return
    # Closing a file drops all of a process's locks on it, so the bot calls this before it connects.
    with path.open("rb") as file:
        header = file.read(19)
    if header.startswith(b"SQLite format 3\0") and header[18:] == b"\x01":  # it keeps no such log
        raise UnusableDatabase(
            f"{path} is a restored backup, but {changes.name} is left from the database before it.",
            f"Move {changes.name} and {path.name}-shm to another folder.",
        )


def check_writable(path: Path) -> None:
    """Find out whether the database could be created or changed, without doing either."""
    try:
        folder = next(parent for parent in path.resolve().parents if parent.exists())
        tempfile.TemporaryFile(dir=folder).close()
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError("it is read-only")
    except OSError as error:
        raise cannot_open(path, error) from None


def cannot_open(path: Path, error: Exception) -> UnusableDatabase:
    cause, code = getattr(error, "strerror", None) or error, getattr(error, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_READONLY_ROLLBACK:
        return UnusableDatabase(
            f"A start was interrupted while it wrote to {path}.", "The next start repairs that."
        )
    if code & 0xFF in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return UnusableDatabase(
            f"Another program has locked {path}.", "Close it, and start again.", temporary=True
        )
    if (
        code & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
        or getattr(error, "errno", 0) == errno.ENOSPC
    ):
        return UnusableDatabase(
            f"Cannot write to {path} ({cause}).", "Free some room on its disk.", temporary=True
        )
    return UnusableDatabase(
        f"Cannot open {path} ({cause}).", "Check permissions and free room, or set ECARTE_DATABASE."
    )


def copy(path: Path, target: Path, *, stopped_at: float | None = None) -> None:
    """Write a consistent copy, also during play. It appears only once checked, and replaces nothing.

    A backup is given `stopped_at`, for its note `COPIED`.
    """
    handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)  # for its owner alone
    os.close(handle)
    partial = Path(name)
    try:
        with read_only(path) as source, closing(sqlite3.connect(partial)) as destination:
            source.backup(destination)
            destination.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
            _check(destination, "integrity_check")  # SQLite copies a damaged page as readily as a sound one
            if stopped_at is not None:
                with destination:
                    set_note(destination, COPIED, str(stopped_at))
        if os.path.lexists(target):
            raise FileExistsError(f"{target} exists already")
        partial.replace(target)
    except sqlite3.OperationalError as error:
        raise OSError(str(error)) from None
    except sqlite3.DatabaseError as error:
        raise _corrupt(path, error) from None
    finally:
        partial.unlink(missing_ok=True)


def remove_partial_copies(folder: Path, prefix: str) -> None:
    """Remove the unfinished copies that a killed process left."""
    for path in folder.glob("*.partial*"):
        if path.name.startswith(prefix):
            path.unlink()


def has_members(path: Path) -> bool:
    try:
        with read_only(path) as connection:
            return connection.execute("SELECT 1 FROM members LIMIT 1").fetchone() is not None
    except sqlite3.OperationalError as error:
        raise OSError(str(error)) from None
    except sqlite3.DatabaseError as error:
        raise _corrupt(path, error) from None


def unused_name(path: Path, label: str) -> Path:
    """A free name beside the database, for a copy of it."""
    path = path.resolve()
    names = (f"{path.name}.{label}{f'.{n}' if n > 1 else ''}.bak" for n in count(1))
    return next(file for file in map(path.with_name, names) if not os.path.lexists(file))


def _recover(path: Path) -> None:
    """Undo what a killed start left half done. Only a connection that may write rolls a journal back."""
    with suppress(OSError, sqlite3.Error):  # `inspect` then says what is wrong
        remove_partial_copies(path.parent, f"{path.name}.schema-")
        if path.is_file() and path.with_name(f"{path.name}-journal").exists():
            with closing(sqlite3.connect(path)) as connection:
                connection.execute("SELECT count(*) FROM sqlite_master")


def prepare(path: Path) -> None:
    """Create the database, or bring it up to date after copying it."""
    _recover(path)
    version, scripts = inspect(path), migrations()
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds every hidden card
        if 0 < version < len(scripts):
            backup = unused_name(path, f"schema-{version}")
            log.info("Upgrading the database. The old one is first copied to %s, for 30 days", backup)
            copy(path, backup, stopped_at=0)
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            if version < len(scripts):
                stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(scripts)};"
                connection.executescript(
                    "\n".join(("BEGIN IMMEDIATE;", *scripts[version:], stamp, "COMMIT;"))
                )
    except (OSError, sqlite3.Error) as error:
        raise cannot_open(path, error) from None
