"""A challenge to a rubber. Once it is accepted, the steward runs it like any other event."""

from bot.club.club import Caller, Change
from bot.club.events import publishing
from bot.model.errors import Refusal
from bot.model.event import Entrant, Event, Kind, Pairing, Stage
from bot.model.match import Match
from bot.model.terms import Place, Terms
from bot.store import events

MAX_RUBBERS = 5  # for one member, since their games are outside his limit


async def offer(change: Change, caller: Caller, place: Place, terms: Terms) -> int:
    """The id of the event, for the challenge that will be its first game."""
    await _check_room(change, caller)
    rubber = Event(
        place=place,
        kind=Kind.RUBBER,
        stage=Stage.OFFERED,
        organiser=caller.player,
        places=2,
        rubbers=True,
        terms=terms,
    )
    return (await events.insert(change.sql, rubber)).id


async def begin(change: Change, caller: Caller, event_id: int, first_game: Match) -> None:
    await _check_room(change, caller)
    await events.set_stage(change.sql, event_id, Stage.RUNNING)
    rubber = await publishing.find(change, caller.guild_id, event_id)
    await events.set_entrants(change.sql, rubber, (Entrant(0, player) for player in first_game.players))
    await events.add_pairing(change.sql, rubber, Pairing((1, 2), first_game.id))
    await publishing.publish(change, rubber)


async def _check_room(change: Change, caller: Caller) -> None:
    if await events.rubbers_of(change.sql, caller.guild_id, caller.player.id) >= MAX_RUBBERS:
        raise Refusal("too-many-rubbers", most=MAX_RUBBERS)
