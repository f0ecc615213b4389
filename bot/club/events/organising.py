"""What an organiser does to an event: open, start, skip and cancel it."""

from dataclasses import replace

from bot.club.bars import admit
from bot.club.club import Caller, Club
from bot.club.events import publishing, runner, schedule
from bot.club.events.entries import enter
from bot.club.events.formats import FORMATS, SIGN_UP_KINDS, format_of
from bot.model.errors import Refusal
from bot.model.event import Event, Plan, Stage
from bot.model.owed import Owed
from bot.model.settings import Activity
from bot.model.terms import Place
from bot.store import events

MAX_IN_A_SERVER, MAX_BY_ONE_MEMBER = 10, 2  # unfinished events with a sign-up


async def open_event(club: Club, caller: Caller, place: Place, plan: Plan) -> Event:
    """Open a sign-up, with the organiser as its first entrant."""
    kind, terms, rubbers, places, sign_up, minutes, at, weekly = plan
    FORMATS[kind].check(plan)
    if (at and sign_up) or (weekly and not at):
        raise Refusal("at-options")
    async with club.change() as change:
        await admit(change, caller.guild_id, caller.player, Activity.ORGANISING)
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
            buttons_from=club.first_click,
            deadline=change.now + (sign_up or runner.usual_sign_up(terms.pace)),
            minutes=minutes or FORMATS[kind].usual_minutes,
            weekly=at.replace(tzinfo=None) if at and weekly else None,
        )
        if at:
            event = schedule.starting(event, at.timestamp(), change.now)
        event = await enter(change, await events.insert(change.sql, event), caller)
        at_once = FORMATS[kind].is_open and not (at or sign_up)
        return await runner.begin(change, replace(event, deadline=None)) if at_once else event


def check_in_charge(event: Event, caller: Caller, *, moderator: bool) -> None:
    if not event.stage.live:
        raise Refusal("event-over")
    if not format_of(event).has_sign_up and not moderator:  # a challenger has no more say than the opponent
        raise Refusal("moderators-only")
    if event.organiser.id != caller.player.id and not moderator:
        raise Refusal("not-the-organiser", name=event.organiser)


async def start(club: Club, caller: Caller, event_id: int, *, moderator: bool) -> Event:
    async with club.change() as change:
        event = await publishing.find(change, caller.guild_id, event_id)
        check_in_charge(event, caller, moderator=moderator)
        if event.stage is not Stage.SIGN_UP:
            raise Refusal("event-begun")
        if (count := len(runner.starters(event))) < (fewest := format_of(event).min_entrants):
            raise Refusal("too-few-entrants", fewest=fewest, count=count)
        return await runner.begin(change, event)


async def cancel(club: Club, caller: Caller, event_id: int, *, moderator: bool) -> Event:
    async with club.change() as change:
        event = await publishing.find(change, caller.guild_id, event_id)
        check_in_charge(event, caller, moderator=moderator)
        return await runner.close(change, event, Stage.CANCELLED, caller.player.id)


async def skip_week(club: Club, caller: Caller, event_id: int, starts_at: int, *, moderator: bool) -> Event:
    """Move a weekly event on by a week. `starts_at` is the start that was to be skipped, so it acts once."""
    async with club.change() as change:
        event = await publishing.find(change, caller.guild_id, event_id)
        check_in_charge(event, caller, moderator=moderator)
        if event.stage is not Stage.SIGN_UP:
            raise Refusal("event-begun")
        if event.weekly is None or int(event.starts_at or 0) != starts_at:
            raise Refusal("already-skipped")
        await publishing.owe(change, event, Owed.MOVED, caller.player.id)
        return await schedule.move(change, await schedule.a_week_on(change, event))


async def stop_repeating(club: Club, caller: Caller, event_id: int, *, moderator: bool) -> Event:
    async with club.change() as change:
        event = await publishing.find(change, caller.guild_id, event_id)
        check_in_charge(event, caller, moderator=moderator)
        await events.set_times(change.sql, replace(event, weekly=None))
        return await publishing.publish(change, event)
