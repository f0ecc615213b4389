"""What `ecarte status` says. It reads the database and the backups, and contacts nobody."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta

from babel.dates import format_timedelta

from bot.club.uptime import NOTE_EVERY
from bot.locales import words
from bot.model.owed import EVERY_SERVER, Cause, Entry, Problem
from bot.model.terms import MINUTE
from bot.settings import BACKUPS, DATABASE, Settings
from bot.store import copies, schema, summary

MAX_PROBLEMS = 10

Line = tuple[str, str]  # a subject, and what there is to say of it

_CAUSES = {
    Cause.DISCORD: "Discord did not take it; the log says why",
    Cause.ROLE_POWERS: "the role now carries a permission",
    Cause.ROLE_ABOVE: "the bot may not manage the role",
}


def report(settings: Settings, *, running: bool, now: float) -> Iterator[Line]:
    database, state = settings.database, "running" if running else "NOT RUNNING"
    try:
        version = schema.inspect(database)
        trouble = (
            f"There is none at {database}. Start the bot, run this in its folder, or set {DATABASE}."
            if version == 0
            else f"{database} is of an earlier release. It has figures once this release has started."
            if version < len(schema.migrations())
            else None
        )
    except schema.UnusableDatabase as error:
        trouble = str(error)
    if trouble:
        yield from (("Bot", state), ("Database", trouble), ("Last backup", _backup(settings, now)))
        return
    seen = asyncio.run(summary.activity(database, now))
    if seen.ran_until is None:
        state += "; it has not reached Discord yet"
    elif not running or now - seen.ran_until > NOTE_EVERY + 5 * MINUTE:
        state += f"; last known to be connected to Discord {_when(seen.ran_until, now)}"
    yield "Bot", state
    yield "Servers", f"{seen.servers:,}"
    yield "Last 7 days", f"games {seen.games:,}, daily deals {seen.dailies:,}, players {seen.players:,}"
    yield "Last move", _when(seen.last_move, now) if seen.last_move else "none yet"
    yield "Last backup", _backup(settings, now)
    yield from (("Stuck", text) for text in _stuck(seen.stuck, now) or ["nothing"])


def _when(then: float, now: float) -> str:
    ago = format_timedelta(timedelta(seconds=then - now), threshold=1.5, add_direction=True, locale="en")
    return f"{ago} ({datetime.fromtimestamp(then, UTC):%Y-%m-%d %H:%M} UTC)"


def _backup(settings: Settings, now: float) -> str:
    if settings.backups is None:
        return f"none are made, since {BACKUPS} is off"
    if backup := copies.last_good_backup(settings.database, settings.backups, now):
        return f"{_when(backup.stat().st_mtime, now)}, sound: {backup}"
    return f"no good one in {settings.backups}. One is made each day, once the bot has been used"


def _stuck(entries: Sequence[Entry], now: float) -> list[str]:
    """A line for each problem in each server. The entries come oldest first."""
    problems: dict[tuple[int, Problem], list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.problem:
            problems[entry.item.guild_id, entry.problem].append(entry)
    told = []
    for (guild_id, problem), waiting in problems.items():
        what = ", ".join(dict.fromkeys(words("en", f"owed.{each.item.kind}") for each in waiting))
        where = "" if guild_id == EVERY_SERVER else f" in server {guild_id}"
        told.append(f"{what}{where}, owed {_when(waiting[0].owed_at, now)}: {_why(problem)}")
    more = len(told) - MAX_PROBLEMS
    return told[:MAX_PROBLEMS] + [f"and {more} more"] * (more > 0)


def _why(problem: Problem) -> str:
    if problem.cause is not Cause.PERMISSIONS:
        return _CAUSES[problem.cause]
    names = ", ".join(words("en", f"permission.{name}") for name in problem.permissions)
    return f"the bot lacks {names} in channel {problem.channel_id}"
