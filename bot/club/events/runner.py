"""Runs events: starts each, notes what its games decide, calls the next ones, and ends it."""

from dataclasses import replace

from bot.club.club import Change, Club
from bot.club.events import publishing
from bot.club.events.formats import format_of, progress_of
from bot.club.games.deadlines import LATE, Ask, is_due
from bot.club.standings.eligibility import why_unrated
from bot.club.tasks import Alarm
from bot.model.event import Decision, Due, Event, Pairing, Stage
from bot.model.match import Match
from bot.model.terms import DAY, MINUTE, Pace, Status
from bot.store import events


def usual_sign_up(pace: Pace) -> int:
    """In seconds."""
    return DAY if pace is Pace.DAILY else 30 * MINUTE


class EventRunner:
    def __init__(self, club: Club, ask: Ask) -> None:
        self._club, self._ask = club, ask
        self._alarm = Alarm(club.tasks, self._close_sign_ups, "closing sign-ups")
        club.on_deal.append(_game_dealt)
        club.on_end.append(_game_ended)
        club.event_listeners.append(self._expect)

    def start(self) -> None:
        self._alarm.ring()

    def _expect(self, event: Event) -> None:
        if event.deadline is not None:
            self._alarm.by(event.deadline)

    async def _close_sign_ups(self) -> None:
        while first := await events.next_to_close(self._club.database.read):
            event_id, deadline = first
            if not is_due(deadline, self._club.now()):
                self._alarm.by(deadline)
                return
            if (event := await publishing.load(self._club, event_id)) is None:
                continue
            obstacle = await self._ask(event.place.guild_id, event.place.channel_id, None)  # before the lock
            async with self._club.change() as change:
                if (event := await events.load(change.sql, event_id)) and event.deadline == deadline:
                    await self._close_sign_up(
                        change, event, outage=obstacle.outage or change.now - deadline > LATE
                    )

    async def _close_sign_up(self, change: Change, event: Event, *, outage: bool) -> None:
        if outage:  # nobody could join, and nobody expects a start just now
            await events.set_deadline(change.sql, event.id, change.now + usual_sign_up(event.terms.pace))
            await publishing.publish(change, event)
        elif len(event.entrants) < format_of(event).min_entrants:
            await close(change, event, Stage.LAPSED)
        else:
            await begin(change, event)


async def begin(change: Change, event: Event) -> Event:
    await events.set_entrants(change.sql, event, await format_of(event).seed(change, event))
    await events.set_stage(change.sql, event.id, Stage.RUNNING)
    return await proceed(change, event)


async def proceed(change: Change, event: Event) -> Event:
    """Call every game that can now be played, or declare the event over."""
    while (progress := progress_of(event := await publishing.reread(change, event))).due:
        for due in progress.due:
            await events.add_pairing(change.sql, event, await _call(change, event, due))
    if progress.over:
        await events.set_stage(change.sql, event.id, Stage.FINISHED, progress.winner)
    return await publishing.publish(change, event)


async def _call(change: Change, event: Event, due: Due) -> Pairing:
    willing = [number for number in due.numbers if number not in event.withdrawn]
    if len(willing) < 2:
        return Pairing(due.numbers, None, Decision.WALKOVER, willing[0] if willing else None)
    host, guest = map(event.player, due.numbers)
    match = Match(
        place=event.place,
        status=Status.SEATING,
        host=host,
        guest=guest,
        terms=event.terms,
        unrated=await why_unrated(change, event.place.guild_id, host, guest, event.terms),
        event_id=event.id,
        first_dealer=due.first_dealer,
        deadline=change.now + event.terms.pace.to_sit_down,
        created_at=change.now,
    )
    return Pairing(due.numbers, (await change.add(match)).id)


async def close(change: Change, event: Event, stage: Stage) -> Event:
    """End an event before its time. A game already dealt goes on, so this is no free abort."""
    await events.set_stage(change.sql, event.id, stage)
    for pairing in event.live_pairings:
        if (match := await _match_of(change, event, pairing)).game is None:
            await _call_off(change, event, match)
    return await publishing.publish(change, event)


async def _match_of(change: Change, event: Event, pairing: Pairing) -> Match:
    assert pairing.game_id is not None
    return await change.find(event.place.guild_id, pairing.game_id)


async def _call_off(change: Change, event: Event, match: Match) -> None:
    await events.decide(change.sql, event.id, match.id, Decision.VOID, None)
    await change.save(replace(match, status=Status.ABANDONED))


async def _game_dealt(change: Change, match: Match) -> None:
    if match.event_id:  # its poster has said that the game waits
        await publishing.publish(change, await publishing.find(change, match.place.guild_id, match.event_id))


async def _game_ended(change: Change, match: Match) -> None:
    event = await events.load(change.sql, match.event_id) if match.event_id else None
    if event and event.stage is Stage.OFFERED:
        await events.delete(change.sql, event.id)
    if event is None or event.stage is not Stage.RUNNING:
        return
    (pairing,) = (pairing for pairing in event.pairings if pairing.game_id == match.id)
    if pairing.decision is None or (
        pairing.decision is Decision.PLAYED and await _undo_what_followed(change, event, pairing)
    ):
        await events.decide(change.sql, event.id, match.id, *_decision(match, pairing))
        await proceed(change, event)


def _decision(match: Match, pairing: Pairing) -> tuple[Decision, int | None]:
    if match.status is Status.FINISHED and match.game and match.game.outcome:
        return Decision.PLAYED, pairing.numbers[match.game.outcome.winner]
    if match.status is Status.VOID:
        return Decision.VOID, None
    if match.ready.count(True) == 1:  # only one sat down, or could play on
        how = (
            Decision.UNFINISHED
            if match.game
            else Decision.ABSENCE
            if match.left_by is None
            else Decision.WITHDRAWAL
        )
        return how, pairing.numbers[match.ready.index(True)]
    return Decision.UNFINISHED if match.game else Decision.ABSENCE, None


async def _undo_what_followed(change: Change, event: Event, voided: Pairing) -> bool:
    """Call off its players' next games, so that a voided game can be played again. That is too late,
    and its result stands in the event, once one of those is dealt or decided."""
    later = [
        pairing
        for pairing in event.pairings[event.pairings.index(voided) + 1 :]
        if pairing.decision is not Decision.VOID and set(pairing.numbers) & set(voided.numbers)
    ]
    if any(pairing.decision for pairing in later):
        return False
    matches = [await _match_of(change, event, pairing) for pairing in later]
    if any(match.game for match in matches):
        return False
    for match in matches:
        await _call_off(change, event, match)
    return True
