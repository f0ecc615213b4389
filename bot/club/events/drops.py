"""Taking an entrant out of an event by someone else's decision, and undoing that."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from bot.club.club import Caller, Change, Club
from bot.club.events import entries, publishing, results
from bot.club.events.formats import format_of
from bot.club.events.organising import in_charge_of
from bot.club.events.own_interest import Sanction, gains_by
from bot.model.errors import Refusal
from bot.model.event import Decided, Entrant, Event, Ruling, Stage
from bot.model.owed import Owed
from bot.model.settings import Activity
from bot.model.terms import Player
from bot.store import bars, events


def check(event: Event, caller: Caller, user_id: int, *, moderator: bool) -> Entrant:
    """The entrant, if a caller who is in charge of the event may drop them."""
    entrant = next((each for each in entries.droppable(event) if each.player.id == user_id), None)
    if entrant is None:
        raise Refusal("not-droppable")
    if entrant.ruling is Ruling.LET_BACK and not moderator:
        raise Refusal("moderator-decided", name=entrant.player)
    if gains_by(event, caller.player.id, Sanction(Ruling.ORGANISER, [user_id])):
        raise Refusal("drop-own-gain", name=entrant.player)
    return entrant


async def drop(club: Club, caller: Caller, event_id: int, user_id: int, *, moderator: bool) -> Player:
    """A drop takes away no points and decides no rated game: a game that is dealt is played out."""
    async with club.change() as change:
        event = await in_charge_of(change, caller, event_id, moderator=moderator)
        entrant = check(event, caller, user_id, moderator=moderator)
        sanction = Sanction(Ruling.MODERATOR if moderator else Ruling.ORGANISER, [user_id])
        await impose(change, [event], caller.player.id, sanction)
        return entrant.player


async def impose(change: Change, affected: Iterable[Event], decider_id: int, sanction: Sanction) -> None:
    """Take members out of these events, with the decider wherever they would gain by the sanction.

    Call this before its games are voided, so that an entrant who is out is not called to play one again.
    """
    for stale in affected:
        event = await publishing.reread(change, stale)  # a forfeit in an earlier event may have moved it on
        out = {each: sanction.ruling for each in event.entrants if each.player.id in sanction.user_ids}
        if gains_by(event, decider_id, sanction):
            out |= {each: Ruling.STOOD_DOWN for each in event.entrants if each.player.id == decider_id}
        # All are withdrawn before any forfeits, or one of them could win by the other's forfeit.
        for entrant, ruling in out.items():
            await bars.set_ruling(change.sql, event.place.guild_id, entrant.player.id, event.id, ruling)
            if event.stage is Stage.RUNNING:
                await events.withdraw(change.sql, event.id, entrant.number)
                if ruling not in (Ruling.DISQUALIFIED, Ruling.STOOD_DOWN):
                    await publishing.owe(change, event, Owed.DROP, decider_id, detail=entrant.number)
        for entrant in out:
            if (event := await publishing.reread(change, event)).stage.live:
                await entries.take_out(change, event, entrant.number, resign=False)
        if not event.stage.live:
            await _take_back_together(change, event, sanction.voided)


async def _take_back_together(change: Change, past: Event, voided: Collection[int]) -> None:
    """Count a past event once for all its voided games. Counting it after each would hold up the bot."""
    games = [
        each.game_id
        for each in past.decided_pairings
        if each.game_id and each.game_id in voided and format_of(past).undone_by_void(past, each) == []
    ]
    for game_id in games:
        await events.decide(change.sql, past.id, game_id, Decided.VOID, None)
    if games:
        await results.count(change, past)


def _undoable(*, moderator: bool) -> tuple[Ruling, ...]:
    return (Ruling.ORGANISER, Ruling.MODERATOR) if moderator else (Ruling.ORGANISER,)


async def dropped(club: Club, event: Event, *, moderator: bool) -> list[Player]:
    """The dropped members whom a moderator, or else the organiser, may let back."""
    rulings = await bars.rulings(club.database.read, event.place.guild_id, event.id)
    return [player for player, ruling in rulings.items() if ruling in _undoable(moderator=moderator)]


async def undo(club: Club, caller: Caller, event_id: int, user_id: int, *, moderator: bool) -> Player:
    async with club.change() as change:
        event = await in_charge_of(change, caller, event_id, moderator=moderator)
        rulings = await bars.rulings(change.sql, caller.guild_id, event_id)
        player = next((each for each in rulings if each.id == user_id), None)
        if player is None or (ruling := rulings[player]) is Ruling.LET_BACK:
            raise Refusal("not-dropped")
        barred = await bars.is_barred(change.sql, caller.guild_id, user_id, Activity.PLAYING)
        if barred or ruling not in _undoable(moderator=True):
            raise Refusal("not-merely-dropped", name=player)
        if ruling not in _undoable(moderator=moderator):
            raise Refusal("moderator-decided", name=player)
        await _let_back(change, event, player, caller.player.id, Ruling.LET_BACK if moderator else None)
        return player


async def _let_back(
    change: Change, event: Event, player: Player, decider_id: int, ruling: Ruling | None
) -> None:
    """Make a dropped member an entrant again. A running arena pairs them once they press Join."""
    running = event.stage is Stage.RUNNING
    if running and player.id == decider_id:
        raise Refusal("let-back-oneself")
    if running and not format_of(event).can_return(event, event.number_of(player.id)):
        raise Refusal("drop-stands", name=player)
    await bars.set_ruling(change.sql, event.place.guild_id, player.id, event.id, ruling)
    entries.check_room(event)
    event = await entries.enter(change, event, player, present=event.checking_in and not running)
    if running and (number := event.number_of(player.id)):
        await publishing.owe(change, event, Owed.DROP, decider_id, detail=-number)
    await entries.carry_on(change, event)


async def entered_by(change: Change, guild_id: int, user_id: int) -> list[Event]:
    """The unfinished events from which a member could be dropped."""
    own = [
        await publishing.find(change, guild_id, each)
        for each in await events.live_of(change.sql, guild_id, user_id)
    ]
    return [event for event in own if any(each.player.id == user_id for each in entries.droppable(event))]


async def after_a_lifted_bar(change: Change, moderator: Caller, player: Player) -> None:
    """Return a member to the events that the bar took them out of. A full one must be joined later."""
    for event_id in await bars.dropped_by_bar(change.sql, moderator.guild_id, player.id):
        with suppress(Refusal):
            event = await publishing.find_live(change, moderator.guild_id, event_id)
            await _let_back(change, event, player, moderator.player.id, None)
