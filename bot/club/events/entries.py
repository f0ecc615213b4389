"""What members do to an event: open, join, leave, start and cancel it."""

from dataclasses import replace

from bot.club.bars import admit
from bot.club.club import Caller, Change, Club
from bot.club.events import publishing, runner
from bot.club.events.formats import FORMATS, SIGN_UP_KINDS, format_of, still_in
from bot.club.games import moves
from bot.model.errors import Refusal
from bot.model.event import Decision, Entrant, Event, Plan, Stage, Stake
from bot.model.match import Match
from bot.model.settings import Activity
from bot.model.terms import Place, Player
from bot.rules.seats import Seat, other
from bot.store import bars, events

MAX_IN_A_SERVER, MAX_BY_ONE_MEMBER = 10, 2  # unfinished events with a sign-up


async def find(club: Club, guild_id: int, event_id: int) -> Event:
    async with club.change() as change:
        return await publishing.find(change, guild_id, event_id)


async def under_way(club: Club, caller: Caller) -> list[Event]:
    """The server's unfinished events with a sign-up, and the member's own others."""
    async with club.change() as change:
        own = await events.live_of(change.sql, caller.guild_id, caller.player.id)
        listed = {*own, *await events.organisers(change.sql, caller.guild_id, SIGN_UP_KINDS)}
        return [await publishing.find(change, caller.guild_id, event_id) for event_id in sorted(listed)]


async def open_event(club: Club, caller: Caller, place: Place, plan: Plan) -> Event:
    """Open a sign-up, with the organiser as its first entrant."""
    kind, terms, rubbers, places, sign_up = plan
    FORMATS[kind].check(plan)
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
        )
        return await _enter(change, await events.insert(change.sql, event), caller)


async def _live(change: Change, caller: Caller, event_id: int) -> Event:
    event = await publishing.find(change, caller.guild_id, event_id)
    if not event.stage.live:
        raise Refusal("event-over")
    return event


async def join(club: Club, caller: Caller, event_id: int) -> Event:
    async with club.change() as change:
        event = await _live(change, caller, event_id)
        if event.stage is Stage.SIGN_UP and event.number_of(caller.player.id):
            raise Refusal("already-entered")
        if len(event.entrants) >= event.places and not event.number_of(caller.player.id):
            raise Refusal("event-full", places=event.places)
        if event.stage is not Stage.SIGN_UP:
            raise Refusal("event-begun")
        event = await _enter(change, event, caller)
        starts = format_of(event).starts_when_full and len(event.entrants) == event.places
        return await runner.begin(change, event) if starts else event


async def _enter(change: Change, event: Event, caller: Caller) -> Event:
    await admit(change, caller.guild_id, caller.player)
    if await bars.was_dropped(change.sql, caller.guild_id, caller.player.id, event.id):
        raise Refusal("dropped")
    await events.set_entrants(change.sql, event, (*event.entrants, Entrant(0, caller.player)))
    return await publishing.publish(change, event)


async def leave(club: Club, caller: Caller, event_id: int, *, knowing_begun: bool) -> Event | None:
    """None if the event has begun and they must first be asked, since there is then no way back."""
    async with club.change() as change:
        event = await _live(change, caller, event_id)
        if (number := event.number_of(caller.player.id)) is None:
            raise Refusal("not-entered")
        if event.stage is Stage.RUNNING and number not in still_in(event):
            raise Refusal("already-out")
        if event.stage is Stage.RUNNING and not knowing_begun:
            return None
        return await _take_out(change, event, number)


async def _take_out(change: Change, event: Event, number: int, *, resign: bool = True) -> Event:
    """Without `resign`, a game of theirs that has been dealt is played out."""
    if event.stage is Stage.SIGN_UP:
        await events.set_entrants(
            change.sql, event, (each for each in event.entrants if each.number != number)
        )
        return await publishing.publish(change, event)
    await events.withdraw(change.sql, event.id, number)
    if (game_id := event.game_of(number)) is None:
        return await runner.proceed(change, event)
    match = await change.find(event.place.guild_id, game_id)
    if (seat := match.seat_of(event.player(number).id)) is None or (match.game and not resign):
        return await publishing.publish(change, event)
    await moves.leave(change, match, seat)  # whose end moves the event on
    return await publishing.reread(change, event)


def droppable(event: Event) -> list[Entrant]:
    signing_up = event.stage is Stage.SIGN_UP
    return [each for each in event.entrants if signing_up or each.number in still_in(event)]


async def drop(
    club: Club, caller: Caller, event_id: int, user_id: int, *, moderator: bool
) -> tuple[Event, Player]:
    """An organiser takes an entrant out for good. That decides no rated game: a dealt one is played out."""
    async with club.change() as change:
        event = await publishing.find(change, caller.guild_id, event_id)
        check_in_charge(event, caller, moderator=moderator)
        if not moderator:
            await admit(change, caller.guild_id, caller.player, Activity.ORGANISING)
        if (entrant := next((each for each in droppable(event) if each.player.id == user_id), None)) is None:
            raise Refusal("not-droppable")
        await bars.drop(change.sql, caller.guild_id, user_id, event_id)
        return await _take_out(change, event, entrant.number, resign=False), entrant.player


async def drop_from_all(change: Change, guild_id: int, player: Player) -> None:
    for event_id in await events.live_of(change.sql, guild_id, player.id):
        event = await publishing.find(change, guild_id, event_id)
        for entrant in (each for each in droppable(event) if each.player.id == player.id):
            await _take_out(change, event, entrant.number, resign=False)


async def stake_of(club: Club, match: Match, seat: Seat) -> Stake | None:
    """What it would cost a player, in a running event, to lose this game now."""
    event = await publishing.load(club, match.event_id) if match.event_id else None
    if event is None or event.stage is not Stage.RUNNING:
        return None
    pairings = tuple(
        each._replace(decision=Decision.PLAYED, winner=each.numbers[other(seat)])
        if each.game_id == match.id
        else each
        for each in event.pairings
    )
    after = replace(event, pairings=pairings)
    if (
        event.number_of(match.players[seat].id) in still_in(after)
        and not format_of(after).progress(after).over
    ):
        return Stake.GAME
    return Stake.EVENT if format_of(event).has_sign_up else Stake.RUBBER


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
        if len(event.entrants) < (fewest := format_of(event).min_entrants):
            raise Refusal("too-few-entrants", fewest=fewest, count=len(event.entrants))
        return await runner.begin(change, event)


async def cancel(club: Club, caller: Caller, event_id: int, *, moderator: bool) -> Event:
    async with club.change() as change:
        event = await publishing.find(change, caller.guild_id, event_id)
        check_in_charge(event, caller, moderator=moderator)
        return await runner.close(change, event, Stage.CANCELLED)


async def abandon(change: Change, guild_id: int, channel_id: int | None = None) -> None:
    """End the events of a channel that is gone, or of a whole server."""
    for event_id in await events.live_in(change.sql, guild_id, channel_id):
        await runner.close(change, await publishing.find(change, guild_id, event_id), Stage.ABANDONED)


async def leave_all(change: Change, caller: Caller) -> list[Event]:
    """Take a member out of every event, before their erasure. Returns those whose posters name them."""
    await events.forget_posters(change.sql, caller.guild_id, caller.player.id)
    own = await events.live_of(change.sql, caller.guild_id, caller.player.id)
    naming = [await publishing.find(change, caller.guild_id, event_id) for event_id in own]
    for event in naming:
        for entrant in (each for each in droppable(event) if each.player.id == caller.player.id):
            await _take_out(change, event, entrant.number)
    return naming
