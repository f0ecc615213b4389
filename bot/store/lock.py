"""One bot to a database, by a lock that the system releases however the process ends."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from bot.store.schema import UnusableDatabase

_MAX_WAIT = 0.5  # seconds; `is_in_use` holds the lock for an instant


class InUse(UnusableDatabase):
    def __init__(self, database: Path) -> None:
        super().__init__(f"A bot is already running on {database}.", "Stop it first.", temporary=True)


def _lock_file(database: Path) -> Path:
    return Path(f"{database.resolve()}.lock")


@contextmanager
def sole_user(database: Path) -> Iterator[None]:
    lock = filelock.FileLock(_lock_file(database), timeout=_MAX_WAIT)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise InUse(database) from None
    except OSError as error:
        cause = f"Cannot write beside {database}: {error.strerror}."
        raise UnusableDatabase(cause, "Run as the bot's user, or set ECARTE_DATABASE elsewhere.") from None
    try:
        yield
    finally:
        lock.release()


def is_in_use(database: Path) -> bool:
    if not _lock_file(database).exists():  # one made by another user would shut the bot out
        return False
    try:
        with sole_user(database):
            return False
    except InUse:
        return True
