"""Runs events: starts each, notes what its games decide, calls the next ones, and ends it."""

from dataclasses import replace
from itertools import accumulate

from bot.club.club import Change, Club
from bot.club.due import is_due
from bot.club.events import publishing, results, schedule
from bot.club.events.formats import format_of, progress_of
from bot.club.games.deadlines import LATE, Ask, Obstacle
from bot.club.standings.eligibility import why_unrated
from bot.model.event import BYE, Decided, Due, Entrant, Event, Pairing, Stage
from bot.model.match import Match
from bot.model.owed import Owed
from bot.model.terms import DAY, MINUTE, Pace, Status
from bot.rules.game import Ending
from bot.rules.seats import SEATS, Seat, other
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
    """After an outage, those that it took much of. One whose start it also took is left to `_wake`."""
    for event_id in await events.checking_in(change.sql):
        event = await events.load(change.sql, event_id)
        if event is None or event.starts_at is None or change.now > event.starts_at + LATE:
            continue
        lost = change.now - max(away_since, event.starts_at - schedule.REMINDER)
        if lost > schedule.REMINDER / 3 and len(starters(event)) < len(event.entrants):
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
    elif len(starters(event)) < format_of(event).min_entrants and not format_of(event).is_open:
        await close(change, event, Stage.LAPSED)
    else:
        await begin(change, event)


def starters(event: Event) -> list[Entrant]:
    """Those who did not check in are left out, unless they can come later."""
    keeps_all = format_of(event).is_open or not event.reminded
    return [each for each in event.entrants if each.present or keeps_all]


async def begin(change: Change, event: Event) -> Event:
    # Begun before the reminder, nobody has had the chance to check in.
    entrants = (each if event.checking_in else each._replace(present=True) for each in starters(event))
    seeded = await format_of(event).seed(change, replace(event, entrants=tuple(entrants)))
    await events.set_entrants(change.sql, event, seeded)
    await events.set_stage(change.sql, event.id, Stage.RUNNING)
    ends_at = change.now + event.minutes * MINUTE if event.minutes else None
    await events.set_times(change.sql, replace(event, deadline=None, ends_at=ends_at))
    begun = await proceed(change, event)
    if not format_of(event).has_tables and event.deadline:  # they have waited, and no table will call them
        await publishing.owe(change, begun, Owed.REMINDER)
    return begun


async def proceed(change: Change, event: Event) -> Event:
    """Call every game that can now be played, or declare the event over."""
    event = await publishing.reread(change, event)
    busy = await _busy(change, event)
    if event.ends_at:
        event = replace(event, ends_at=None if is_due(event.ends_at, change.now) else event.ends_at)
        free = tuple(each._replace(present=False) if each.number in busy else each for each in event.entrants)
        timely, again_at = format_of(event).pair_off(replace(event, entrants=free), change.now)
        wake_at = min(filter(None, (again_at, event.ends_at)), default=None)
        await events.set_times(change.sql, replace(event, deadline=wake_at))
        for due in timely:
            await events.add_pairing(change.sql, event, await _call(change, event, due))
    while True:
        step = progress_of(event := await publishing.reread(change, event))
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


async def _busy(change: Change, event: Event) -> set[int | None]:
    """The entrants who are at a clock in another game. Theirs here is called when that one ends."""
    guild_id = event.place.guild_id
    elsewhere = [] if event.terms.pace.by_turns else await games.at_a_clock(change.sql, guild_id, event.id)
    matches = [await change.find(guild_id, game_id) for game_id in elsewhere]
    return {
        event.number_of(player.id) for match in matches if match.needs_presence for player in match.players
    }


async def _players_freed(change: Change, match: Match) -> None:
    if match.guest is None or match.terms.pace.by_turns:
        return
    entered = [await events.live_of(change.sql, match.place.guild_id, player.id) for player in match.players]
    for event_id in sorted({*entered[0], *entered[1]} - {match.event_id or 0}):
        if (event := await publishing.find(change, match.place.guild_id, event_id)).stage is Stage.RUNNING:
            await proceed(change, event)


async def _after_the_end(change: Change, event: Event, decided_by: int = 0) -> Event:
    """One that is off is announced if anyone was waiting for it."""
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
        status=Status.SEATING,
        host=host,
        guest=guest,
        terms=event.terms,
        unrated=await why_unrated(change, event.place.guild_id, host, guest, event.terms),
        event_id=event.id,
        first_dealer=due.first_dealer,
        tableless=not format_of(event).has_tables,
        deadline=change.now + (format_of(event).to_sit_down or event.terms.pace.to_sit_down),
        created_at=change.now,
    )
    return Pairing(due.numbers, (await change.add(match)).id)


async def close(change: Change, event: Event, stage: Stage, decided_by: int = 0) -> Event:
    """End an event before its time. A game already dealt goes on, so this is no free abort."""
    await events.set_stage(change.sql, event.id, stage)
    await events.set_times(change.sql, replace(event, deadline=None, ends_at=None))
    for pairing in event.live_pairings:
        if (match := await _match_of(change, event, pairing)).game is None:
            await _call_off(change, event, match)
    keeps_its_standings = format_of(event).has_standings and event.pairings
    event = await (results.count if keeps_its_standings else publishing.publish)(change, event)
    return await _after_the_end(change, event, decided_by)


async def _match_of(change: Change, event: Event, pairing: Pairing) -> Match:
    assert pairing.game_id is not None
    return await change.find(event.place.guild_id, pairing.game_id)


async def _call_off(change: Change, event: Event, match: Match) -> None:
    await events.decide(change.sql, event.id, match.id, Decided.VOID, None)
    await change.save(replace(match, status=Status.ABANDONED))


async def _game_dealt(change: Change, match: Match) -> None:
    if match.event_id:  # its poster has said that the game waits
        await publishing.publish(change, await publishing.find(change, match.place.guild_id, match.event_id))


async def _game_ended(change: Change, match: Match) -> None:
    event = await events.load(change.sql, match.event_id) if match.event_id else None
    if event and event.stage is Stage.OFFERED:
        await events.delete(change.sql, event.id)
    if event is None or event.stage is Stage.OFFERED:
        return
    (pairing,) = (pairing for pairing in event.pairings if pairing.game_id == match.id)
    if event.stage is not Stage.RUNNING:
        if format_of(event).has_standings and pairing.decision is not Decided.VOID:
            await events.decide(change.sql, event.id, match.id, *_decision(match, pairing), *_margins(match))
        if format_of(event).has_standings or event.stage is Stage.FINISHED:
            await results.count(change, event)
        return
    if match.status is Status.ABANDONED and not (all(match.looked) or event.decided_pairings):
        await events.decide(
            change.sql, event.id, match.id, Decided.VOID, None
        )  # one of them never came to it
        await close(change, await publishing.reread(change, event), Stage.CANCELLED)
        return
    if pairing.decision is None:
        for seat, number in zip(SEATS, pairing.numbers, strict=True):
            entrant, absent = event.entrants[number - 1], _was_absent(match, seat)
            if (
                after := format_of(event).after_game(entrant, pairing, absent=absent, now=change.now)
            ) != entrant:
                await events.update_entrant(change.sql, event.id, after)
    elif pairing.decision is not Decided.PLAYED or not (
        format_of(event).is_open
        or await _undo_what_followed(change, event, pairing)  # there, nothing hangs on it
    ):
        return
    await events.decide(change.sql, event.id, match.id, *_decision(match, pairing), *_margins(match))
    await proceed(change, event)


def _was_absent(match: Match, seat: Seat) -> bool:
    if match.status is Status.FINISHED and match.game and (outcome := match.game.outcome):
        return outcome.by is Ending.TIMEOUT and outcome.winner != seat
    return match.status is not Status.VOID and (not match.ready[seat] or all(match.ready))


def _margins(match: Match) -> tuple[int, int]:
    """What a win was worth, and the most points by which the winner had trailed."""
    if match.status is not Status.FINISHED or match.game is None or match.game.outcome is None:
        return 0, 0
    winner, value, by = match.game.outcome
    deficits = accumulate(
        (deal.points[other(winner)] - deal.points[winner] for deal in match.game.deals), initial=0
    )
    return value, max(deficits) if by is Ending.POINTS else 0


def _decision(match: Match, pairing: Pairing) -> tuple[Decided, int | None]:
    if match.status is Status.FINISHED and match.game and match.game.outcome:
        return Decided.PLAYED, pairing.numbers[match.game.outcome.winner]
    if match.status is Status.VOID:
        return Decided.VOID, None
    if match.ready.count(True) == 1:  # only one sat down, or could play on
        how = (
            Decided.UNFINISHED
            if match.game
            else Decided.ABSENCE
            if match.left_by is None
            else Decided.WITHDRAWAL
        )
        return how, pairing.numbers[match.ready.index(True)]
    return Decided.UNFINISHED if match.game else Decided.ABSENCE, None


async def _undo_what_followed(change: Change, event: Event, voided: Pairing) -> bool:
    """Call off its players' next games, so that a voided game can be played again. That is too late,
    and its result stands in the event, once one of those is dealt or decided."""
    later = [
        pairing
        for pairing in event.pairings[event.pairings.index(voided) + 1 :]
        if pairing.decision is not Decided.VOID and set(pairing.numbers) & set(voided.numbers)
    ]
    if any(pairing.decision for pairing in later):
        return False
    matches = [await _match_of(change, event, pairing) for pairing in later]
    if any(match.game for match in matches):
        return False
    for match in matches:
        await _call_off(change, event, match)
    return True
