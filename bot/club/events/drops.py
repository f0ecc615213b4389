"""Taking an entrant out of an event by someone else's decision, and undoing that."""

from bot.club.bars import admit
from bot.club.club import Caller, Change, Club
from bot.club.events import entries, publishing
from bot.club.events.formats import format_of, still_in
from bot.club.events.organising import check_in_charge
from bot.model.errors import Refusal
from bot.model.event import Decided, Entrant, Event, Stage
from bot.model.owed import Item, Owed
from bot.model.settings import Activity
from bot.model.terms import Player
from bot.store import bars, events


def would_gain(event: Event, decider_id: int, entrant: Entrant) -> bool:
    """Whether dropping an entrant could improve the place of whoever decides it."""
    own = event.number_of(decider_id)
    if event.stage is not Stage.RUNNING or own in (None, entrant.number):
        return False
    if not format_of(event).is_open:
        return own in still_in(event)
    placings = format_of(event).placings(event)
    places = {each.number: each.place for each in placings if each.points}
    return places.get(entrant.number, len(placings) + 1) < places.get(own or 0, len(placings) + 1)


def check(event: Event, caller: Caller, user_id: int, *, moderator: bool) -> Entrant:
    """The entrant, if the caller may drop them."""
    check_in_charge(event, caller, moderator=moderator)
    if (entrant := _entrant(event, user_id)) is None:
        raise Refusal("not-droppable")
    if would_gain(event, caller.player.id, entrant):
        raise Refusal("drop-own-gain", name=entrant.player)
    return entrant


def _entrant(event: Event, user_id: int) -> Entrant | None:
    return next((each for each in entries.droppable(event) if each.player.id == user_id), None)


async def drop(club: Club, caller: Caller, event_id: int, user_id: int, *, moderator: bool) -> Player:
    """That takes away no points, and decides no rated game: a dealt one is played out."""
    async with club.change() as change:
        event = await publishing.find(change, caller.guild_id, event_id)
        entrant = check(event, caller, user_id, moderator=moderator)
        if not moderator:
            await admit(change, caller.guild_id, caller.player, Activity.ORGANISING)
        await _drop(change, event, entrant, caller.player.id, by_bar=False)
        return entrant.player


async def _drop(change: Change, event: Event, entrant: Entrant, decider_id: int, *, by_bar: bool) -> None:
    await bars.drop(change.sql, event.place.guild_id, entrant.player.id, event.id, by_bar=by_bar)
    await _announce(change, event, entrant.number, decider_id)
    await entries.take_out(change, event, entrant.number, resign=False)


async def _announce(change: Change, event: Event, number: int, decider_id: int) -> None:
    if event.stage is not Stage.SIGN_UP:  # results now hang on it, so everyone is told who decided
        await change.owe(Item(event.place.guild_id, Owed.DROP, event.id, number, decider_id))


async def dropped(club: Club, event: Event) -> list[Player]:
    return await bars.dropped_from(club.database.read, event.place.guild_id, event.id)


async def undo(club: Club, caller: Caller, event_id: int, user_id: int, *, moderator: bool) -> Player:
    async with club.change() as change:
        event = await publishing.find(change, caller.guild_id, event_id)
        check_in_charge(event, caller, moderator=moderator)
        out = await bars.dropped_from(change.sql, caller.guild_id, event_id)
        if (player := next((each for each in out if each.id == user_id), None)) is None:
            raise Refusal("not-dropped")
        if not await _let_back(change, event, player, caller.player.id):
            raise Refusal("drop-stands", name=player)
        return player


async def _let_back(change: Change, event: Event, player: Player, decider_id: int) -> bool:
    """False if it is too late: the event has gone on without them."""
    number = event.number_of(player.id)
    if event.stage is Stage.RUNNING and not format_of(event).is_open:
        forfeits = (
            each for each in event.pairings if each.decision in (Decided.WALKOVER, Decided.WITHDRAWAL)
        )
        if number is None or any(number in each.numbers and each.winner != number for each in forfeits):
            return False
    await bars.undo_drop(change.sql, event.place.guild_id, player.id, event.id)
    if number:
        back = event.entrants[number - 1]._replace(
            withdrawn=format_of(event).is_open
        )  # there, they join again
        await events.update_entrant(change.sql, event.id, back)
        await _announce(change, event, number, decider_id)
    await publishing.publish(change, event)
    return True


async def after_a_bar(change: Change, moderator: Caller, player: Player) -> None:
    """A barred member leaves every event, but one in which the moderator would gain by that."""
    for event_id in await events.live_of(change.sql, moderator.guild_id, player.id):
        event = await publishing.find(change, moderator.guild_id, event_id)
        entrant = _entrant(event, player.id) if event.stage.live else None
        if entrant and not would_gain(event, moderator.player.id, entrant):
            await _drop(change, event, entrant, moderator.player.id, by_bar=True)


async def after_a_lifted_bar(change: Change, moderator: Caller, player: Player) -> None:
    for event_id in await bars.dropped_by_bar(change.sql, moderator.guild_id, player.id):
        if (event := await publishing.find(change, moderator.guild_id, event_id)).stage.live:
            await _let_back(change, event, player, moderator.player.id)


async def after_disqualification(change: Change, guild_id: int, user_id: int, event_ids: set[int]) -> None:
    """Call this before their games are voided. Whoever beat them then keeps that win's place in a bracket."""
    for event_id in event_ids:
        await bars.drop(change.sql, guild_id, user_id, event_id)
        event = await publishing.find(change, guild_id, event_id)
        if event.stage.live and (entrant := _entrant(event, user_id)):
            await entries.take_out(change, event, entrant.number, resign=False)
