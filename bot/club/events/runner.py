"""Runs events: starts each, notes what its games decide, calls the next ones, and ends it."""

from dataclasses import replace

from bot.club.club import Change, Club
from bot.club.events import publishing, results, schedule
from bot.club.events.formats import format_of
from bot.club.games.clock import Ask
from bot.club.games.flow import happen
from bot.club.standings.eligibility import why_unrated
from bot.model.event import BYE, Decided, Due, Event, Pairing, Stage
from bot.model.happenings import Called, Obstacle, Stopped
from bot.model.match import Match
from bot.model.owed import Owed
from bot.model.story import Margins, margins_of
from bot.model.terms import DAY, MINUTE, Pace, Status
from bot.model.transitions.lateness import LATE, is_due
from bot.model.wait import EndReason
from bot.rules.game import Ending
from bot.rules.seats import SEATS, Seat, other
from bot.rules.views import public_view
from bot.store import events, games


def usual_sign_up(pace: Pace) -> int:
    """In seconds."""
    return DAY if pace is Pace.DAILY else 30 * MINUTE


class EventRunner:
    def __init__(self, club: Club, ask: Ask) -> None:
        self._club, self._ask = club, ask
        self._loop = club.add_loop("the timetable of event", events.upcoming, self._keep_time)
        club.on_deal.append(_game_dealt)
        club.on_end += [_game_ended, _players_freed]
        club.event_changed.connect(self._expect)

    def _expect(self, event: Event) -> None:
        if event.deadline is not None:
            self._loop.expect(event.deadline)

    async def _keep_time(self, event_id: int) -> None:
        event, obstacle = await publishing.load(self._club, event_id), Obstacle()
        if event and event.stage is Stage.SIGN_UP:  # asked before the lock is taken
            obstacle = await self._ask(event.place.guild_id, event.place.channel_id, None)
        async with self._club.change() as change:
            if (event := await events.load(change.sql, event_id)) and is_due(event.deadline, change.now):
                await _wake(change, event, outage=obstacle.outage)


async def postpone_check_ins(change: Change, away_since: float) -> None:
    """Postpone each event that lost much of its check-in to an outage, unless `_wake` will find it late."""
    for event_id in await events.checking_in(change.sql):
        event = await events.load(change.sql, event_id)
        if event is None or event.starts_at is None or change.now > event.starts_at + LATE:
            continue
        lost = change.now - max(away_since, event.starts_at - schedule.REMINDER)
        if lost > schedule.REMINDER / 3 and len(format_of(event).starters(event)) < len(event.entrants):
            await schedule.postpone(change, event)


async def _wake(change: Change, event: Event, *, outage: bool) -> None:
    now, at = change.now, event.starts_at
    if event.stage is Stage.RUNNING:
        await proceed(change, event)
    elif at and now - at > schedule.LATEST_START:
        await close(change, event, Stage.MISSED)
    elif at and outage:  # the start stays as it is, so that its lateness is known
        await events.set_times(change.sql, replace(event, deadline=now + MINUTE))
    elif schedule.is_late(event, now, LATE):
        await schedule.postpone(change, event)
    elif outage or now - (event.deadline or now) > LATE:  # nobody could join, or expects a start just now
        await events.set_times(change.sql, replace(event, deadline=now + usual_sign_up(event.terms.pace)))
        await publishing.publish(change, event)
    elif not event.checking_in:
        await events.set_times(change.sql, replace(event, reminded=True, deadline=at))
        await publishing.owe(change, await publishing.publish(change, event), Owed.REMINDER)
    elif format_of(event).lapses(event):
        await close(change, event, Stage.LAPSED)
    else:
        await begin(change, event)


async def begin(change: Change, event: Event) -> Event:
    # Begun before the reminder, nobody has had the chance to check in.
    starters = format_of(event).starters(event)
    entrants = (each if event.checking_in else each._replace(present=True) for each in starters)
    seeded = await format_of(event).seed(change, replace(event, entrants=tuple(entrants)))
    await events.set_entrants(change.sql, event, seeded)
    await events.set_stage(change.sql, event.id, Stage.RUNNING)
    ends_at = change.now + event.minutes * MINUTE if event.minutes else None
    await events.set_times(change.sql, replace(event, deadline=None, ends_at=ends_at))
    begun = await proceed(change, event)
    if not format_of(event).has_tables and event.deadline:  # no table will call the entrants
        await publishing.owe(change, begun, Owed.REMINDER)
    return begun


async def proceed(change: Change, event: Event) -> Event:
    """Call every game that can now be played, or declare the event over."""
    event = await publishing.reread(change, event)
    busy = await _busy(change, event)
    timely, retimed = format_of(event).pair_off(event, busy, change.now)
    await events.set_times(change.sql, retimed)
    for due in timely:
        await events.add_pairing(change.sql, event, await _call(change, event, due))
    while True:
        event = await publishing.reread(change, event)
        step = format_of(event).progress(event)
        walkovers = {BYE, *event.withdrawn}
        ready = [due for due in step.due if busy.isdisjoint(due.numbers) or walkovers & set(due.numbers)]
        if not ready:
            break
        for due in ready:
            await events.add_pairing(change.sql, event, await _call(change, event, due))
    if not step.over:
        return await publishing.publish(change, event)
    await events.set_stage(change.sql, event.id, Stage.FINISHED)
    return await _after_the_end(change, await results.count(change, event))


async def _busy(change: Change, event: Event) -> set[int]:
    """The entrants who are at a clock in another game. They are called here once that game ends."""
    guild_id = event.place.guild_id
    elsewhere = [] if event.terms.pace.by_turns else await games.at_a_clock(change.sql, guild_id, event.id)
    matches = [await change.find(guild_id, game_id) for game_id in elsewhere]
    user_ids = {player.id for match in matches if match.needs_presence for player in match.players}
    return {each.number for each in event.entrants if each.player.id in user_ids}


async def _players_freed(change: Change, match: Match) -> None:
    if match.guest is None or match.terms.pace.by_turns:
        return
    entered = [await events.live_of(change.sql, match.place.guild_id, player.id) for player in match.players]
    for event_id in sorted({*entered[0], *entered[1]} - {match.event_id or 0}):
        if (event := await publishing.find(change, match.place.guild_id, event_id)).stage is Stage.RUNNING:
            await proceed(change, event)


async def _after_the_end(change: Change, event: Event, decided_by: int = 0) -> Event:
    """An event that is off is announced if anyone was waiting for it."""
    waiting = (
        any(each.player.id != decided_by for each in event.entrants) and event.stage is not Stage.FINISHED
    )
    if event.pairings or waiting:
        await publishing.owe(change, event, Owed.EVENT_END, decided_by)
    await schedule.open_the_next(change, event)
    return event


async def _call(change: Change, event: Event, due: Due) -> Pairing:
    willing = [number for number in due.numbers if number not in (BYE, *event.withdrawn)]
    if len(willing) < 2:
        return Pairing(due.numbers, None, Decided.WALKOVER, willing[0] if willing else None)
    host, guest = map(event.player, due.numbers)
    match = Match(
        place=event.place,
        host=host,
        guest=guest,
        terms=event.terms,
        unrated=await why_unrated(change, event.place.guild_id, host, guest, event.terms),
        event_id=event.id,
        first_dealer=due.first_dealer,
        tableless=not format_of(event).has_tables,
        created_at=change.now,
    )
    return Pairing(due.numbers, (await change.add(match, Called(format_of(event).to_sit_down))).id)


async def close(change: Change, event: Event, stage: Stage, decided_by: int = 0) -> Event:
    """End an event before its time. A game already dealt goes on, so this is no free abort."""
    await events.set_stage(change.sql, event.id, stage)
    await events.set_times(change.sql, replace(event, deadline=None, ends_at=None))
    for pairing in event.live_pairings:
        if (match := await _match_of(change, event, pairing)).game is None:
            await _call_off(change, event, match)
    return await _after_the_end(change, await results.count(change, event), decided_by)


async def _match_of(change: Change, event: Event, pairing: Pairing) -> Match:
    assert pairing.game_id is not None
    return await change.find(event.place.guild_id, pairing.game_id)


async def _call_off(change: Change, event: Event, match: Match) -> None:
    await events.decide(change.sql, event.id, match.id, Decided.VOID, None)
    await happen(change, match, Stopped(EndReason.UNFINISHED))


async def _game_dealt(change: Change, match: Match) -> None:
    if match.event_id:  # its poster has said that the game waits
        await publishing.publish(change, await publishing.find(change, match.place.guild_id, match.event_id))


async def _game_ended(change: Change, match: Match) -> None:
    """Move an event on when one of its games ends, or when a finished game is voided."""
    if match.event_id is None or await events.has_taken_back(change.sql, match.event_id, match.id):
        return
    event = await events.load(change.sql, match.event_id)
    if event is None or await _rubber_fell_through(change, event, match):
        return
    (pairing,) = (pairing for pairing in event.pairings if pairing.game_id == match.id)
    await (_take_back if pairing.decision else _note_result)(change, event, pairing, match)
    await (proceed if event.stage is Stage.RUNNING else results.count)(change, event)


async def _rubber_fell_through(change: Change, event: Event, match: Match) -> bool:
    """End a rubber whose challenge was not accepted, or to whose first game one player never came."""
    if event.stage is Stage.OFFERED:
        await events.delete(change.sql, event.id)
        return True
    unopened = match.game is not None and not all(map(match.has_opened, SEATS))
    unplayed = match.status is Status.ABANDONED and unopened and not event.decided_pairings
    if unplayed and event.stage is Stage.RUNNING:
        await events.decide(change.sql, event.id, match.id, Decided.VOID, None)
        await close(change, await publishing.reread(change, event), Stage.CANCELLED)
        return True
    return False


async def _note_result(change: Change, event: Event, pairing: Pairing, match: Match) -> None:
    for seat, number in zip(SEATS, pairing.numbers, strict=True):
        entrant, absent = event.entrants[number - 1], _was_absent(match, seat)
        if (after := format_of(event).after_game(entrant, pairing, absent=absent, now=change.now)) != entrant:
            await events.update_entrant(change.sql, event.id, after)
    await events.decide(change.sql, event.id, match.id, *_decision(match, pairing), *_margins(match))


async def _take_back(change: Change, event: Event, pairing: Pairing, voided: Match) -> None:
    """Undo what a voided game decided. If it is too late for that, its winner still goes through."""
    if (later := format_of(event).undone_by_void(event, pairing)) is not None:
        for each in later:
            await _call_off(change, event, await _match_of(change, event, each))
        await events.decide(change.sql, event.id, voided.id, Decided.VOID, None)


def _was_absent(match: Match, seat: Seat) -> bool:
    if match.status is Status.FINISHED and match.game and (outcome := match.game.outcome):
        return outcome.by is Ending.TIMEOUT and outcome.winner != seat
    blamed = match.end.blamed if match.end else ()
    return match.status is not Status.VOID and (seat in blamed or not blamed)


def _margins(match: Match) -> Margins:
    return (
        margins_of(public_view(match.game)) if match.game and match.status is Status.FINISHED else Margins()
    )


def _decision(match: Match, pairing: Pairing) -> tuple[Decided, int | None]:
    if match.status is Status.FINISHED and match.game and match.game.outcome:
        return Decided.PLAYED, pairing.numbers[match.game.outcome.winner]
    if match.status is Status.VOID:
        return Decided.VOID, None
    if match.end and len(match.end.blamed) == 1:  # only the other sat down, or could play on
        undealt = Decided.WITHDRAWAL if match.end.reason is EndReason.WITHDREW else Decided.ABSENCE
        return Decided.UNFINISHED if match.game else undealt, pairing.numbers[other(match.end.blamed[0])]
    return Decided.UNFINISHED if match.game else Decided.ABSENCE, None
