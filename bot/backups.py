"""A checked copy of the database each day, of which the last seven are kept."""

import asyncio
import logging
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.club.tasks import Alarm, BackgroundTasks
from bot.model.terms import DAY, HOUR
from bot.store import schema

KEPT = 7

log = logging.getLogger(__name__)


def daily_backups(database: Path, folder: Path) -> list[Path]:
    """Oldest first. No other file in the folder is ever touched."""
    name = re.compile(rf"{re.escape(database.stem)}-daily-\d{{4}}-\d\d-\d\d\.db")
    return sorted(path for path in folder.glob("*.db") if name.fullmatch(path.name))


def last_good_backup(database: Path, folder: Path) -> Path | None:
    """The newest daily one that is still sound."""
    for path in reversed(daily_backups(database, folder)):
        with suppress(schema.UnusableDatabase):
            if schema.inspect(path):
                return path
    return None


class DailyBackups:
    def __init__(self, database: Path, folder: Path, tasks: BackgroundTasks) -> None:
        self._database, self._folder, self._now = database, folder, tasks.now
        self._alarm = Alarm(tasks, self._back_up, "the daily backup")

    def start(self) -> None:
        self._alarm.ring()

    async def _back_up(self) -> None:
        now = self._now()
        try:
            await asyncio.to_thread(self._copy, datetime.fromtimestamp(now, UTC))
        except OSError as error:
            log.warning("No backup could be written to %s (%s); trying again in an hour", self._folder, error)
            self._alarm.within(HOUR)
            return
        except schema.UnusableDatabase as error:
            log.warning("No backup was made, and the older ones are kept. %s", error)
        self._alarm.by((now // DAY + 1) * DAY + 1)

    def _copy(self, day: datetime) -> None:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        earlier = daily_backups(self._database, self._folder)
        if not schema.has_games(self._database):  # a week of empty copies must not replace the last good one
            if earlier:
                log.warning("The database has no games. If it was lost, restore %s", earlier[-1])
            return
        target = self._folder / f"{self._database.stem}-daily-{day:%Y-%m-%d}.db"
        if target in earlier:
            return
        schema.remove_partial_copies(self._folder, f"{self._database.stem}-daily-")
        schema.copy(self._database, target)
        log.info("Backed up the database to %s", target)
        for old in earlier[: 1 - KEPT]:
            old.unlink()
