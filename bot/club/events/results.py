"""An event's places and medals. Every screen asks `placings_of`, and `count` stores what that says."""

from functools import lru_cache

from bot.club.club import Change, Club
from bot.club.events import publishing
from bot.club.events.formats import format_of
from bot.club.standings.seasons import PODIUM
from bot.model.event import Decided, Event, Placing, Ruling, Stage
from bot.model.owed import Owed
from bot.store import events, placings, settings


@lru_cache(maxsize=16)  # every panel of an arena asks
def placings_of(event: Event) -> list[Placing]:
    """Everyone who has a place, the best first."""
    if format_of(event).has_standings:
        return _standings(event)
    return _podium(event) if event.stage is Stage.FINISHED else []


def _standings(event: Event) -> list[Placing]:
    """A medal needs a point. An entrant who was only dropped keeps their place."""
    unplaced = {
        each.number for each in event.entrants if each.ruling in (Ruling.DISQUALIFIED, Ruling.STOOD_DOWN)
    }
    kept = (each for each in format_of(event).placings(event) if each.number not in unplaced)
    return [
        each._replace(place=place, medal=place <= PODIUM and bool(each.points))
        for place, each in enumerate(kept, 1)
    ]


def _podium(event: Event) -> list[Placing]:
    """The winner, and the others who played. A rubber that is won on forfeits alone brings no medal."""
    played = {number for each in event.pairings if each.decision is Decided.PLAYED for number in each.numbers}
    struck_off = _struck_off(event)
    return [
        each._replace(medal=each.number in played or format_of(event).has_sign_up)
        for each in format_of(event).placings(event)
        if each.number not in struck_off and (each.place == 1 or each.number in played)
    ]


def _struck_off(event: Event) -> set[int]:
    """Whoever was dropped, or went through by a game that is now void. Beating one who was dropped stands."""
    dropped = {entrant.number for entrant in event.entrants if entrant.dropped}
    excused = {
        each.number for each in event.entrants if each.dropped and each.ruling is not Ruling.STOOD_DOWN
    }
    voided = (each for each in event.pairings if each.voided and each.decision is Decided.PLAYED)
    return dropped | {each.winner for each in voided if each.winner and excused.isdisjoint(each.numbers)}


async def count(change: Change, event: Event) -> Event:
    """For an event that is over: when it ends, and again whenever one of its games changes."""
    event = await publishing.reread(change, event)
    season = event.season
    if season is None:
        season = (await settings.load_server(change.sql, event.place.guild_id)).season
    placed = placings_of(event)
    winner = next((each.number for each in placed if each.place == 1 and each.points != 0), None)
    await events.set_result(change.sql, event.id, winner, season)
    await placings.replace(change.sql, event, season, placed, format_of(event).league_points(event))
    if event.announced is not None:
        await publishing.owe(change, event, Owed.EVENT_END)
    return await publishing.publish(change, event)


async def note_announced(club: Club, shown: Event, message_id: int | None, *, current: bool) -> None:
    """The channel now has the result of `shown`. `current` is False if a new message may have older words."""
    async with club.change() as change:
        if (event := await events.load(change.sql, shown.id)) is None:
            return
        message_ids = dict.fromkeys(filter(None, (*event.result_ids, message_id)))
        await events.set_announced(change.sql, event.id, shown.winner or 0, message_ids)
        if event.revision != shown.revision or not current:
            await publishing.owe(change, event, Owed.EVENT_END)
