"""An event's timetable: its reminder, its start, and the same event a week later."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.club.club import Caller, Change, Club
from bot.club.events import publishing
from bot.club.events.formats import SIGN_UP_KINDS
from bot.model.event import Decided, Event, Stage
from bot.model.owed import Owed
from bot.model.settings import Server
from bot.model.terms import HOUR, MINUTE, Player
from bot.store import events, series, settings

REMINDER = 10 * MINUTE  # before the start; a panel that is fetched then still follows at the start
LATEST_START = HOUR  # after its time, if that fell in an outage
MAX_EMPTY_NIGHTS = 3
LAST_NIGHT = 1  # the detail of `Owed.MOVED` when an event stops repeating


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
    """The event at its next weekly start: the same local hour, whatever the clocks have done."""
    assert event.weekly is not None
    zone = ZoneInfo((await settings.load_server(change.sql, event.place.guild_id)).time_zone)
    local: datetime = event.weekly + timedelta(weeks=1)
    while (at := local.replace(tzinfo=zone).timestamp()) <= change.now:
        local += timedelta(weeks=1)
    return starting(replace(event, weekly=local), at, change.now)


def empty_nights(event: Event) -> int:
    """The run of nights without a game, up to this one. A night that nobody could come to is skipped."""
    if any(pairing.decision is Decided.PLAYED for pairing in event.pairings):
        return 0
    return event.empty_nights + (event.stage is not Stage.MISSED and event.poster_id is not None)


async def open_the_next(change: Change, event: Event) -> None:
    """Open next week's event, once a weekly event has run its course."""
    if event.weekly is None or event.stage in (Stage.CANCELLED, Stage.ABANDONED):
        return
    if empty_nights(event) >= MAX_EMPTY_NIGHTS:
        return
    place = event.place._replace(channel_id=event.next_channel_id or event.place.channel_id)
    fresh = replace(event, place=place, stage=Stage.SIGN_UP, ends_at=None, series_id=event.series)
    fresh = replace(fresh, empty_nights=empty_nights(event))
    await publishing.publish(change, await events.insert(change.sql, await a_week_on(change, fresh)))


async def end_series(change: Change, event: Event, decided_by: int = 0) -> Event:
    """The event goes ahead as the last of its series, and its channel is told."""
    if event.weekly is None:
        return event
    await events.set_times(change.sql, replace(event, weekly=None))
    await publishing.owe(change, event, Owed.MOVED, decided_by, detail=LAST_NIGHT)
    return await publishing.publish(change, event)


async def end_series_of(change: Change, guild_id: int, organiser_id: int) -> None:
    for event_id, user_id in (await events.organisers(change.sql, guild_id, SIGN_UP_KINDS)).items():
        if user_id == organiser_id:
            await end_series(change, await publishing.find(change, guild_id, event_id))


async def follow_language(change: Change, guild_id: int, language: str) -> None:
    for event_id in await events.live_in(change.sql, guild_id):
        event = await publishing.find(change, guild_id, event_id)
        await events.set_place(change.sql, replace(event, place=event.place._replace(language=language)))
        await publishing.publish(change, event)


async def follow_settings(
    change: Change, guild_id: int, before: Server, server: Server, allows: Callable[[int], bool]
) -> list[Event]:
    """Weekly events take a server's new time zone and channels.

    Returns those that moved. `allows` says whether games may still be played in a channel.
    """
    moved = []
    for event_id in await events.organisers(change.sql, guild_id, SIGN_UP_KINDS):
        old = event = await publishing.find(change, guild_id, event_id)
        if event.weekly and server.channels != before.channels:
            channel_id = event.place.channel_id if allows(event.place.channel_id) else server.channels[0]
            if event.stage is Stage.SIGN_UP:
                event = replace(event, place=event.place._replace(channel_id=channel_id))
            else:
                event = replace(event, next_channel_id=None if allows(event.place.channel_id) else channel_id)
        await events.set_place(change.sql, event)
        if event.weekly and event.stage is Stage.SIGN_UP and server.time_zone != before.time_zone:
            event = await a_week_on(change, replace(event, weekly=event.weekly - timedelta(weeks=1)))
        if event.starts_at != old.starts_at:
            event = await move(change, event)
        elif (event.place, event.next_channel_id) != (old.place, old.next_channel_id):
            event = await publishing.publish(change, event)
        if (event.starts_at, event.place.channel_id) != (old.starts_at, old.place.channel_id):
            await publishing.owe(change, event, Owed.MOVED, change.actor_id or 0)
            moved.append(event)
        elif event.next_channel_id not in (None, old.next_channel_id):
            moved.append(event)
    return moved


async def regulars(club: Club, event: Event) -> list[Player]:
    """Those who are reminded of a series' night although they have not joined it."""
    played = await series.regulars(club.database.read, event)
    return [player for player in played if event.number_of(player.id) is None]


async def mute(club: Club, caller: Caller, event: Event, *, muted: bool) -> None:
    async with club.change() as change:
        if await settings.name_of(change.sql, caller.guild_id, caller.player.id) is not None:
            await series.set_muted(change.sql, event, caller.player.id, muted=muted)
