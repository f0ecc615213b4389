"""Spaces out the logins of a bot that keeps failing, whatever restarts it.

Discord resets the token of a bot that logs in 1,000 times in a day, and Docker and most panels restart
a failed program for ever. The count is in a file of its own, since the database may be what fails.
"""

import hashlib
import logging
from asyncio import sleep
from contextlib import suppress
from pathlib import Path
from time import time

from bot import __version__

FREE_FAILURES = 5  # in a row, before the first wait
FIRST_WAIT, LONGEST_WAIT = 30.0, 900.0  # seconds; the wait doubles from the first to the longest
UNCOUNTED_WAIT = 90.0  # seconds, which allows 960 logins in a day
FORGOTTEN_AFTER = 3600.0  # seconds since the last login

log = logging.getLogger(__name__)


def count_file(database: Path) -> Path:
    return Path(f"{database.resolve()}.logins")


class Logins:
    """A login counts as a failure until it is excused, since a crash cannot report itself."""

    def __init__(self, database: Path, token: str) -> None:
        self._file = count_file(database)
        # Another token or another release may be the cure, so either starts a new count.
        self._identity = hashlib.sha256(f"{__version__} {token}".encode()).hexdigest()[:16]
        self._last_login, self._failures = 0.0, 0
        with suppress(OSError, ValueError):
            identity, last_login, failures = self._file.read_text(encoding="ascii").split()
            if identity == self._identity and abs(time() - float(last_login)) < FORGOTTEN_AFTER:
                self._last_login, self._failures = min(float(last_login), time()), int(failures)

    async def wait_and_count(self) -> None:
        """Return when the bot may log in."""
        if (wait := self._last_login + self._gap() - time()) > 0:
            log.warning(
                "The last %d starts failed, so this one waits %.0f seconds: Discord resets the token of a "
                "bot that logs in too often. Once the cause is fixed, restart the bot to skip the wait",
                self._failures,
                wait,
            )
            await sleep(wait)
        try:
            self._write(time(), self._failures + 1)
        except OSError as error:
            log.warning(
                "Cannot count logins in %s (%s), so each start waits %.0f seconds",
                self._file,
                error.strerror,
                UNCOUNTED_WAIT,
            )
            await sleep(UNCOUNTED_WAIT)

    def excuse(self) -> None:
        """The host stopped the bot, or it never reached Discord, so the next start need not wait."""
        with suppress(OSError):
            if self._failures:
                self._write(self._last_login, min(self._failures, FREE_FAILURES - 1))
            else:
                self._file.unlink()

    def _gap(self) -> float:
        if self._failures < FREE_FAILURES:
            return 0.0
        doublings = min(self._failures - FREE_FAILURES, 10)
        return min(FIRST_WAIT * 2.0**doublings, LONGEST_WAIT)

    def _write(self, last_login: float, failures: int) -> None:
        self._file.write_text(f"{self._identity} {last_login} {failures}\n", encoding="ascii")
