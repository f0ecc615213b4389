"""What an organiser does to an event: open, start, skip and cancel it."""

from dataclasses import replace

from bot.club.bars import admit
from bot.club.club import Caller, Change, Club
from bot.club.events import own_interest, publishing, runner, schedule
from bot.club.events.entries import enter
from bot.club.events.formats import FORMATS, SIGN_UP_KINDS, format_of
from bot.model.errors import Refusal
from bot.model.event import Event, EventPlan, Ruling, Stage
from bot.model.owed import Owed
from bot.model.settings import Activity
from bot.model.terms import Place
from bot.store import bars, events

MAX_IN_A_SERVER, MAX_BY_ONE_MEMBER = 10, 2  # unfinished events with a sign-up


async def open_event(club: Club, caller: Caller, place: Place, plan: EventPlan) -> Event:
    """Open a sign-up, with the organiser as its first entrant."""
    kind, terms, rubbers, places, sign_up, minutes, at, weekly = plan
    FORMATS[kind].check(plan)
    if (at and sign_up) or (weekly and not at):
        raise Refusal("at-options")
    async with club.change() as change:
        await _admit_organiser(change, caller)
        organisers = list((await events.organisers(change.sql, caller.guild_id, SIGN_UP_KINDS)).values())
        if organisers.count(caller.player.id) >= MAX_BY_ONE_MEMBER:
            raise Refusal("too-many-own-events", most=MAX_BY_ONE_MEMBER)
        if len(organisers) >= MAX_IN_A_SERVER:
            raise Refusal("too-many-events", most=MAX_IN_A_SERVER)
        event = Event(
            place=place,
            kind=kind,
            stage=Stage.SIGN_UP,
            organiser=caller.player,
            places=places or FORMATS[kind].max_entrants,
            rubbers=rubbers,
            terms=terms,
            deadline=change.now + (sign_up or runner.usual_sign_up(terms.pace)),
            minutes=minutes or FORMATS[kind].usual_minutes,
            weekly=at.replace(tzinfo=None) if at and weekly else None,
        )
        if at:
            event = schedule.starting(event, at.timestamp(), change.now)
        event = await enter(
            change, await events.insert(change.sql, event), caller.player, present=event.checking_in
        )
        at_once = FORMATS[kind].begins_at_once(plan)
        return await runner.begin(change, replace(event, deadline=None)) if at_once else event


async def _admit_organiser(change: Change, caller: Caller) -> None:
    for activity in (Activity.ORGANISING, Activity.PLAYING):
        await admit(change, caller.guild_id, caller.player, activity)


async def in_charge_of(change: Change, caller: Caller, event_id: int, *, moderator: bool) -> Event:
    """An unfinished event, if the caller is a moderator, or its organiser and not barred."""
    event = await publishing.find_live(change, caller.guild_id, event_id)
    if not moderator:
        if not format_of(event).has_sign_up:  # a challenger has no more say than the opponent
            raise Refusal("moderators-only")
        if event.organiser.id != caller.player.id:
            raise Refusal("not-the-organiser", name=event.organiser)
        await _admit_organiser(change, caller)
    return event


async def check_in_charge(club: Club, caller: Caller, event_id: int, *, moderator: bool) -> None:
    """Refuse a caller who is not in charge, before they are asked to confirm anything."""
    async with club.change() as change:
        await in_charge_of(change, caller, event_id, moderator=moderator)


async def start(club: Club, caller: Caller, event_id: int, *, moderator: bool) -> Event:
    async with club.change() as change:
        event = await in_charge_of(change, caller, event_id, moderator=moderator)
        if event.stage is not Stage.SIGN_UP:
            raise Refusal("event-begun")
        if (count := len(format_of(event).starters(event))) < (fewest := format_of(event).min_entrants):
            raise Refusal("too-few-entrants", fewest=fewest, count=count)
        return await runner.begin(change, event)


async def cancel(club: Club, caller: Caller, event_id: int, *, moderator: bool) -> Event:
    async with club.change() as change:
        event = await in_charge_of(change, caller, event_id, moderator=moderator)
        if own_interest.gains_by_cancelling(event, caller.player.id):
            await bars.set_ruling(change.sql, caller.guild_id, caller.player.id, event.id, Ruling.STOOD_DOWN)
        return await runner.close(change, event, Stage.CANCELLED, caller.player.id)


async def skip_week(club: Club, caller: Caller, event_id: int, starts_at: int, *, moderator: bool) -> Event:
    """Move a weekly event on by a week. `starts_at` is the start that was to be skipped, so it acts once."""
    async with club.change() as change:
        event = await in_charge_of(change, caller, event_id, moderator=moderator)
        if event.stage is not Stage.SIGN_UP:
            raise Refusal("event-begun")
        if event.weekly is None or int(event.starts_at or 0) != starts_at:
            raise Refusal("already-skipped")
        await publishing.owe(change, event, Owed.MOVED, caller.player.id)
        return await schedule.move(change, await schedule.a_week_on(change, event))


async def stop_repeating(club: Club, caller: Caller, event_id: int, *, moderator: bool) -> Event:
    async with club.change() as change:
        event = await in_charge_of(change, caller, event_id, moderator=moderator)
        return await schedule.end_series(change, event, caller.player.id)
