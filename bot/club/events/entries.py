"""What members do to an event: join it, check in and leave."""

from dataclasses import replace

from bot.club.bars import admit
from bot.club.club import Caller, Change, Club
from bot.club.events import publishing, runner, schedule
from bot.club.events.formats import SIGN_UP_KINDS, format_of, still_in
from bot.club.games import moves
from bot.model.errors import Refusal
from bot.model.event import Decided, Entrant, Event, Stage, Stake
from bot.model.match import Match
from bot.model.owed import Item, Owed
from bot.model.terms import Player
from bot.rules.seats import Seat, other
from bot.store import bars, events


async def find(club: Club, guild_id: int, event_id: int) -> Event:
    async with club.change() as change:
        return await publishing.find(change, guild_id, event_id)


async def under_way(club: Club, caller: Caller) -> list[Event]:
    """The server's unfinished events with a sign-up, and the member's own others."""
    async with club.change() as change:
        own = await events.live_of(change.sql, caller.guild_id, caller.player.id)
        listed = {*own, *await events.organisers(change.sql, caller.guild_id, SIGN_UP_KINDS)}
        return [await publishing.find(change, caller.guild_id, event_id) for event_id in sorted(listed)]


async def join(club: Club, caller: Caller, event_id: int) -> Event:
    """For an entrant, this checks in, or ends a rest."""
    async with club.change() as change:
        event = await publishing.find_live(change, caller.guild_id, event_id)
        number = event.number_of(caller.player.id)
        entrant = event.entrants[number - 1] if number else None
        if entrant is None or entrant.withdrawn:
            check_room(event)
        format_of(event).check_joining(event, entrant)
        if entrant is None or entrant.withdrawn or not entrant.present:
            await admit(change, caller.guild_id, caller.player)
            if await bars.was_dropped(change.sql, caller.guild_id, caller.player.id, event.id):
                raise Refusal("dropped")
            event = await enter(change, event, caller.player, present=event.checking_in)
        return await carry_on(change, event)


def check_room(event: Event) -> None:
    if event.places_taken >= event.places:
        raise Refusal("event-full", places=event.places)


async def enter(change: Change, event: Event, player: Player, *, present: bool) -> Event:
    """A member who has been an entrant since the start keeps their number."""
    if number := event.number_of(player.id):
        back = event.entrants[number - 1]._replace(withdrawn=False, present=present, waiting_since=change.now)
        await events.update_entrant(change.sql, event.id, back)
    else:
        new = Entrant(0, player, present=present, waiting_since=change.now)
        await events.set_entrants(change.sql, event, (*event.entrants, new))
    return await publishing.publish(change, event)


async def carry_on(change: Change, event: Event) -> Event:
    """After an entry, a game may be due, or the event may be ready to begin."""
    if event.stage is Stage.RUNNING:
        return await runner.proceed(change, event)
    full = format_of(event).starts_when_full and len(event.entrants) == event.places
    return await runner.begin(change, event) if full and not event.starts_at else event


async def leave(club: Club, caller: Caller, event_id: int, *, knowing_begun: bool) -> Event | None:
    """None if the event has begun and they must first be asked, since there is then no way back."""
    async with club.change() as change:
        event = await publishing.find_live(change, caller.guild_id, event_id)
        if (number := event.number_of(caller.player.id)) is None:
            raise Refusal("not-entered")
        if event.stage is Stage.RUNNING and number not in still_in(event):
            raise Refusal("dropped" if event.entrants[number - 1].dropped else "already-out")
        if event.stage is Stage.RUNNING and not knowing_begun:
            return None
        return await take_out(change, event, number)


async def take_out(change: Change, event: Event, number: int, *, resign: bool = True) -> Event:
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
    await moves.leave(change, match, seat)  # the game's end moves the event on
    return await publishing.reread(change, event)


def droppable(event: Event) -> list[Entrant]:
    signing_up = event.stage is Stage.SIGN_UP
    return [each for each in event.entrants if signing_up or each.number in still_in(event)]


async def stake_of(club: Club, match: Match, seat: Seat) -> Stake | None:
    """What it would cost a player, in a running event, to lose this game now."""
    event = await publishing.load(club, match.event_id) if match.event_id else None
    if event is None or event.stage is not Stage.RUNNING:
        return None
    pairings = tuple(
        each._replace(decision=Decided.PLAYED, winner=each.numbers[other(seat)])
        if each.game_id == match.id
        else each
        for each in event.pairings
    )
    after = replace(event, pairings=pairings)
    if (
        event.number_of(match.players[seat].id) in still_in(after)
        and not format_of(after).progress(after).over
    ):
        return Stake.GAME if format_of(event).has_sign_up else Stake.RUBBER_GAME
    return Stake.EVENT if format_of(event).has_sign_up else Stake.RUBBER


async def abandon(change: Change, guild_id: int, channel_id: int | None = None) -> None:
    """End the events of a channel that is gone, or of a whole server."""
    for event_id in await events.live_in(change.sql, guild_id, channel_id):
        await runner.close(change, await publishing.find(change, guild_id, event_id), Stage.ABANDONED)


async def leave_all(change: Change, caller: Caller) -> list[Event]:
    """Take a member out of every event, before their erasure. Returns the unfinished events that name them.

    The messages of past events are redrawn without their name, a few at a time.
    """
    for event_id, has_poster, has_result in await events.past_of(
        change.sql, caller.guild_id, caller.player.id
    ):
        await events.revise(change.sql, event_id)
        for kind in [Owed.POSTER] * has_poster + [Owed.EVENT_END] * has_result:
            await change.owe(Item(caller.guild_id, kind, event_id))
    await schedule.end_series_of(change, caller.guild_id, caller.player.id)  # first: leaving may end a night
    own = await events.live_of(change.sql, caller.guild_id, caller.player.id)
    naming = [await publishing.find(change, caller.guild_id, event_id) for event_id in own]
    for event in naming:
        for entrant in (each for each in droppable(event) if each.player.id == caller.player.id):
            await take_out(change, event, entrant.number)
    return naming
