"""What members do to an event: join it, check in, rest and leave."""

from dataclasses import replace

from bot.club.bars import admit
from bot.club.club import Caller, Change, Club, seat_in
from bot.club.events import publishing, runner
from bot.club.events.formats import SIGN_UP_KINDS, format_of, still_in
from bot.club.games import moves
from bot.model.errors import Refusal
from bot.model.event import Decided, Entrant, Event, Stage, Stake
from bot.model.match import Match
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


async def _live(change: Change, caller: Caller, event_id: int) -> Event:
    event = await publishing.find(change, caller.guild_id, event_id)
    if not event.stage.live:
        raise Refusal("event-over")
    return event


async def join(club: Club, caller: Caller, event_id: int) -> Event:
    """For an entrant, this checks in, or ends a rest."""
    async with club.change() as change:
        event = await _live(change, caller, event_id)
        number = event.number_of(caller.player.id)
        if (number is None or number in event.withdrawn) and event.places_taken >= event.places:
            raise Refusal("event-full", places=event.places)
        if event.stage is Stage.RUNNING and not (format_of(event).is_open and event.ends_at):
            raise Refusal("bell-rung" if format_of(event).is_open else "event-begun")
        if number is None:
            event = await enter(change, event, caller)
        elif event.checking_in and (not (entrant := event.entrants[number - 1]).present or entrant.withdrawn):
            await _admit(change, event, caller)
            back = entrant._replace(withdrawn=False, present=True, waiting_since=change.now)
            await events.update_entrant(change.sql, event.id, back)
            event = await publishing.publish(change, event)
        elif not (format_of(event).is_open and event.checking_in):
            raise Refusal("already-checked-in" if event.reminded else "already-entered")
        if event.stage is Stage.RUNNING:
            return await runner.proceed(change, event)
        full = format_of(event).starts_when_full and len(event.entrants) == event.places
        return await runner.begin(change, event) if full and not event.starts_at else event


async def rest(club: Club, caller: Caller, event_id: int) -> Event:
    """Be paired no more until joining again. A game that has been dealt is played out."""
    async with club.change() as change:
        event = await _live(change, caller, event_id)
        if (number := event.number_of(caller.player.id)) is None or not format_of(event).is_open:
            raise Refusal("not-entered")
        await events.update_entrant(change.sql, event.id, event.entrants[number - 1]._replace(present=False))
        match = await change.load(event.game_of(number) or 0)
        if match and match.game is None:
            await moves.leave(change, match, seat_in(match, caller))
        return await publishing.publish(change, event)


async def _admit(change: Change, event: Event, caller: Caller) -> None:
    await admit(change, caller.guild_id, caller.player)
    if await bars.was_dropped(change.sql, caller.guild_id, caller.player.id, event.id):
        raise Refusal("dropped")


async def enter(change: Change, event: Event, caller: Caller) -> Event:
    await _admit(change, event, caller)
    await events.set_entrants(
        change.sql,
        event,
        (*event.entrants, Entrant(0, caller.player, present=event.checking_in, waiting_since=change.now)),
    )
    return await publishing.publish(change, event)


async def leave(club: Club, caller: Caller, event_id: int, *, knowing_begun: bool) -> Event | None:
    """None if the event has begun and they must first be asked, since there is then no way back."""
    async with club.change() as change:
        event = await _live(change, caller, event_id)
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
    await moves.leave(change, match, seat)  # whose end moves the event on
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
    """Take a member out of every event, before their erasure. Returns those whose posters name them."""
    await events.forget_posters(change.sql, caller.guild_id, caller.player.id)
    own = await events.live_of(change.sql, caller.guild_id, caller.player.id)
    naming = [await publishing.find(change, caller.guild_id, event_id) for event_id in own]
    for event in naming:
        if event.organiser.id == caller.player.id:  # first, since their leaving may end it
            await events.set_times(change.sql, replace(event, weekly=None))
        for entrant in (each for each in droppable(event) if each.player.id == caller.player.id):
            await take_out(change, event, entrant.number)
    return naming
