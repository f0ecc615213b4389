"""The copies of the database that the bot makes by itself: their names, and when each is removed.

Blocking. No other file is ever touched.
"""

import logging
import os
import re
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.model.terms import DAY, HOUR
from bot.store import schema

DAILY_KEPT = 7
KEPT_FOR = 30 * DAY - HOUR  # the privacy policy says 30 days

log = logging.getLogger(__name__)


def daily_name(database: Path, folder: Path, now: float) -> Path:
    return folder / f"{database.stem}-daily-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"


def _day_of(daily: Path) -> float:
    return datetime.fromisoformat(daily.stem[-10:]).replace(tzinfo=UTC).timestamp()


def daily_backups(database: Path, folder: Path, now: float) -> list[Path]:
    """The newest first. A backup that a wrong clock dated in the future comes last."""
    name = re.compile(rf"{re.escape(database.stem)}-daily-\d{{4}}-(0[1-9]|1[012])-[0-3]\d\.db")
    found = (path for path in folder.glob("*.db") if name.fullmatch(path.name))
    tomorrow = daily_name(database, folder, now + DAY)
    return sorted(found, key=lambda path: (path <= tomorrow, path), reverse=True)


def last_good_backup(database: Path, folder: Path, now: float) -> Path | None:
    for path in daily_backups(database, folder, now):
        with suppress(schema.UnusableDatabase):
            if schema.inspect(path, thorough=True):
                return path
    return None


def holds_more(backup: Path, database: Path) -> bool:
    """Whether a backup has a game, a result or a day of the daily deals that the database lacks."""
    games = """SELECT 1 FROM backup.games old LEFT JOIN main.games live USING (id, created_at)
               WHERE old.record NOT NULL
                 AND (live.record IS NULL OR old.ended_at NOT NULL AND old.ended_at IS NOT live.ended_at)"""
    days = (
        "SELECT guild_id, day FROM backup.dailies WHERE streak EXCEPT SELECT guild_id, day FROM main.dailies"
    )
    with schema.read_only(database) as connection:
        try:
            connection.execute("ATTACH ? AS backup", (schema.read_only_uri(backup),))
            has_days = connection.execute("PRAGMA backup.table_info(dailies)").fetchone()
            return any(
                connection.execute(query).fetchone() for query in (games, days)[: 2 if has_days else 1]
            )
        except sqlite3.Error:  # it may still be of use to the host, and it expires in any case
            return True


def rotate(database: Path, folder: Path, now: float) -> None:
    """Keep the last seven daily backups, and any older one with history that the database lacks."""
    for backup in daily_backups(database, folder, now)[DAILY_KEPT:]:
        if not holds_more(backup, database):
            backup.unlink()


def _set_aside(database: Path) -> list[Path]:
    """The copies that an upgrade or a restore left beside the database."""
    name = re.compile(rf"{re.escape(database.name)}\.(schema-\d+|replaced)(\.\d+)?\.bak(-wal|-shm|-journal)?")
    return [path for path in database.resolve().parent.glob("*.bak*") if name.fullmatch(path.name)]


def expire(database: Path, folder: Path, now: float) -> float | None:
    """Remove each copy that is 30 days old. Returns when the next one will be."""
    dailies, expiries = daily_backups(database, folder, now), []
    for path in (*dailies, *_set_aside(database)):
        if path.stat().st_mtime > now + DAY:  # a wrong clock wrote it, so its 30 days begin now
            os.utime(path, (now, now))
        made = _day_of(path) if path in dailies and _day_of(path) <= now else path.stat().st_mtime
        if made + KEPT_FOR > now:
            expiries.append(made + KEPT_FOR)
        else:
            path.unlink()
            log.info("Removed %s, since no copy is kept beyond 30 days", path)
    return min(expiries, default=None)
