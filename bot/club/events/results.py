"""An event's winner, medals and league points. They derive from the games that still count."""

from dataclasses import replace

from bot.club.club import Change
from bot.club.events import publishing
from bot.club.events.formats import format_of
from bot.club.standings.seasons import PODIUM
from bot.model.event import Decided, Event, Placing
from bot.store import events, placings, settings


async def count(change: Change, event: Event) -> Event:
    """For an event that is over: when it ends, and again whenever one of its games changes."""
    event = await publishing.reread(change, event)
    season = event.season
    if season is None:
        season = (await settings.load_server(change.sql, event.place.guild_id)).season
    if format_of(event).has_standings:
        winner = next((each.number for each in format_of(event).placings(event) if each.points), None)
        kept = _standings(event)
    else:
        winner, struck_off = format_of(event).progress(event).winner, _struck_off(event)
        kept = [each for each in _podium(replace(event, winner=winner)) if each.number not in struck_off]
        winner = None if winner in struck_off else winner
    await events.set_result(change.sql, event.id, winner, season)
    await placings.replace(change.sql, event, season, kept)
    return await publishing.publish(change, event)


def _standings(event: Event) -> list[Placing]:
    """Nobody stands on the podium with no points, and only rated games score in the league."""
    rated = [each for each in event.pairings if each.decision is Decided.PLAYED and each.rated]
    in_league = {number for each in rated for number in each.numbers if format_of(event).in_league}
    return [
        Placing(
            place if points else max(place, PODIUM + 1),
            number,
            sum(each.value for each in rated if each.winner == number) if number in in_league else None,
        )
        for place, number, points in format_of(event).placings(event)
    ]


def _podium(event: Event) -> list[Placing]:
    """Of those who played. The winner of an event that anyone could enter has a medal even on forfeits."""
    earned = {number for each in event.pairings if each.decision is Decided.PLAYED for number in each.numbers}
    if event.winner and format_of(event).has_sign_up:
        earned.add(event.winner)
    return [each for each in format_of(event).placings(event) if each.number in earned]


def _struck_off(event: Event) -> set[int]:
    """Whoever was dropped, or went through by a game that is now void. Beating one who was dropped stands."""
    dropped = {entrant.number for entrant in event.entrants if entrant.dropped}
    voided = (each for each in event.pairings if each.voided and each.decision is Decided.PLAYED)
    return dropped | {each.winner for each in voided if each.winner and dropped.isdisjoint(each.numbers)}
