"""While the bot runs: a checked copy of the database each day, the ledger, and the expiry of old copies."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from bot.club.club import Club
from bot.club.tasks import Alarm
from bot.model.errors import StoreUnavailable
from bot.model.terms import DAY, HOUR
from bot.store import copies, ledger, restoring, schema
from bot.store.database import RAN_UNTIL

log = logging.getLogger(__name__)


class Backups:
    def __init__(self, club: Club, folder: Path | None) -> None:
        """With no folder, no backup is made, and the copies that were made before still expire."""
        self._club, self._database, self._folder = club, club.database.path, folder
        self._hourly = Alarm(club.tasks, self._back_up, "the daily backup")
        self._expiry = Alarm(club.tasks, self._expire, "removing old copies")
        self._damaged_on: float | None = None  # a day, so that the check is not repeated each hour
        self._writing = asyncio.Lock()
        club.member_erased.connect(lambda *_: club.tasks.start(self.write_ledger(), "noting an erasure"))

    async def open_database(self) -> None:
        """Restore the database first if it is missing, and note if it is an old copy."""
        await asyncio.to_thread(restoring.bring_back, self._database, self._folder, self._club.now())
        await self._club.database.open()
        await asyncio.to_thread(restoring.check_age, self._database, self._folder, self._club.now())

    async def start(self) -> None:
        if self._folder:
            self._hourly.ring()
        # A clock that has jumped ahead makes every copy look old, so it gets an hour to be set right.
        jumped = self._club.now() - float(await self._club.note(RAN_UNTIL) or 0) > DAY
        self._expiry.within(HOUR if jumped else 0)

    async def write_ledger(self) -> None:
        """A failure is left for the next backup to report."""
        if self._folder:
            with suppress(OSError, StoreUnavailable):
                await self._write_ledger(self._folder)

    async def _write_ledger(self, folder: Path, *, expire_by: float = 0) -> None:
        async with self._writing:
            count = int(await self._club.note(ledger.COUNT) or 0) + 1
            await self._club.set_note(
                ledger.COUNT, str(count)
            )  # first, so the database never lags its ledger
            await asyncio.to_thread(folder.mkdir, mode=0o700, parents=True, exist_ok=True)
            await asyncio.to_thread(ledger.update, self._database, folder, expire_by)

    async def _back_up(self) -> None:
        assert self._folder is not None
        now = self._club.now()
        try:
            await self._write_ledger(self._folder, expire_by=now)
            if self._damaged_on != now // DAY and await asyncio.to_thread(self._copy, self._folder, now):
                self._expiry.within(HOUR)
        except OSError as error:
            log.warning("No backup could be written to %s (%s); trying again in an hour", self._folder, error)
        except schema.UnusableDatabase as error:
            self._damaged_on = now // DAY
            log.warning("No backup was made, and the older ones are kept. %s", error)
        self._hourly.by((now // HOUR + 1) * HOUR + 1)

    def _copy(self, folder: Path, now: float) -> bool:
        """Returns whether a backup was due."""
        target = copies.daily_name(self._database, folder, now)
        if target.exists() or not schema.has_members(self._database):
            return False
        schema.remove_partial_copies(folder, f"{self._database.stem}-daily-")
        schema.copy(self._database, target, stopped_at=0)
        log.info("Backed up the database to %s. That copy is removed within 30 days", target)
        copies.rotate(self._database, folder, now)
        return True

    async def _expire(self) -> None:
        folder = self._folder or self._database.parent / "backups"
        try:
            when = await asyncio.to_thread(copies.expire, self._database, folder, self._club.now())
        except OSError as error:
            log.warning("An old copy of the database could not be removed (%s)", error)
            when = self._club.now() + DAY
        if when:
            self._expiry.by(when + 1)
