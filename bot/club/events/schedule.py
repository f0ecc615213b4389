"""An event's timetable: its reminder, its start, and the same event a week later."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.club.club import Change
from bot.club.events import publishing
from bot.model.event import Decided, Event, Stage
from bot.model.settings import Activity
from bot.model.terms import HOUR, MINUTE
from bot.store import bars, events, settings

REMINDER = 10 * MINUTE  # before the start; a panel that is fetched then still follows at the start
LATEST_START = HOUR  # after its time, if that fell in an outage
MAX_EMPTY_NIGHTS = 3


def starting(event: Event, at: float, now: float) -> Event:
    """With too little notice for a reminder, checking in begins at once."""
    reminded = at - now <= REMINDER
    return replace(event, starts_at=at, reminded=reminded, deadline=at if reminded else at - REMINDER)


def is_late(event: Event, now: float, by: float) -> bool:
    """Whether the reminder, or after it the start, is overdue by more than so many seconds."""
    return event.starts_at is not None and now - event.starts_at + REMINDER * (not event.reminded) > by


async def move(change: Change, moved: Event) -> Event:
    """Store an event's new start. Everyone checks in afresh."""
    await events.set_times(change.sql, moved)
    await events.set_entrants(change.sql, moved, (each._replace(present=False) for each in moved.entrants))
    return await publishing.publish(change, moved)


async def postpone(change: Change, event: Event) -> None:
    """After an outage everyone is reminded again, since some will have given up waiting."""
    await move(change, starting(event, change.now + REMINDER + MINUTE, change.now))


async def a_week_on(change: Change, event: Event) -> Event:
    """At the same local hour, whatever the clocks have done."""
    assert event.weekly is not None
    zone = ZoneInfo((await settings.load_server(change.sql, event.place.guild_id)).time_zone)
    local: datetime = event.weekly + timedelta(weeks=1)
    while (at := local.replace(tzinfo=zone).timestamp()) <= change.now:
        local += timedelta(weeks=1)
    return starting(replace(event, weekly=local), at, change.now)


def empty_nights(event: Event) -> int:
    """How many in a row there have been, once this event is over. One that nobody could come to is not."""
    if any(pairing.decision is Decided.PLAYED for pairing in event.pairings):
        return 0
    return event.empty_nights + (event.stage is not Stage.MISSED and event.poster_id is not None)


async def open_the_next(change: Change, event: Event) -> None:
    """After a weekly event that has run its course."""
    if event.weekly is None or event.stage in (Stage.CANCELLED, Stage.ABANDONED):
        return
    barred = await bars.is_barred(change.sql, event.place.guild_id, event.organiser.id, Activity.ORGANISING)
    if barred or event.organiser.id < 0 or empty_nights(event) >= MAX_EMPTY_NIGHTS:
        return
    fresh = replace(event, stage=Stage.SIGN_UP, ends_at=None, empty_nights=empty_nights(event))
    await publishing.publish(change, await events.insert(change.sql, await a_week_on(change, fresh)))
