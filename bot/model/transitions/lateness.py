"""What lateness costs, and who is excused. Nothing else decides either."""

from dataclasses import replace

from bot.model.happenings import ClockRang, Obstacle, Reached
from bot.model.match import Match
from bot.model.terms import HOUR
from bot.model.transitions.waits import (
    EVENT_OUTAGE_PAUSE,
    ended,
    forfeited,
    interrupted,
    turn_until,
    waiting,
    with_deadline,
    without_channel,
)
from bot.model.wait import EndReason, State
from bot.rules.game import Ending
from bot.rules.seats import with_seat

LATE = 30.0  # an alarm this late means that the machine slept, or the database was unavailable
MAX_GIFTS_AHEAD = 3  # that one clock may hold at a time


def is_due(when: float | None, now: float) -> bool:
    return when is not None and when <= now + 0.001  # a timer may fire a hair early


def clock_rang(match: Match, ring: ClockRang, now: float) -> Match:
    state, seats, until, wake_at, _ = match.wait
    if until is None or not is_due(wake_at, now):
        return match
    if not is_due(until, now):
        return _warned(match, ring.hours, until, now)
    if state is State.OFFERED:
        return ended(match, EndReason.EXPIRED, now)
    obstacle = ring.obstacle._replace(outage=ring.obstacle.outage or now - until > LATE)
    if not match.is_practice and (excused := _excused(match, obstacle, now)):
        return excused
    if not (state.clock_runs or state.is_call):
        return ended(match, EndReason.UNFINISHED, now)
    if match.game is None:
        return ended(match, EndReason.ABSENT, now, *seats)
    if match.timing.to_claim:
        return waiting(match, State.OVERDUE, seats, now + match.timing.to_claim)
    return too_late(match, now)


def _warned(match: Match, hours: frozenset[int], until: float, now: float) -> Match:
    """A turn's warning comes as late as it may, at an hour when its player plays if there is one."""
    wait, timing = match.wait, match.timing
    if wait.state is State.OVERDUE:
        return waiting(match, State.LAPSING, wait.seats, until)
    times = [until - timing.warning - sooner for sooner in range(0, timing.leeway + 1, HOUR)]
    best = next((when for when in times if when // HOUR % 24 in hours), times[0])
    if is_due(best, now):
        return waiting(match, State.WARNED, wait.seats, until)
    return replace(match, wait=wait._replace(wake_at=best))


def too_late(match: Match, now: float) -> Match:
    (late,) = match.wait.seats
    if match.lateness_loses:
        return forfeited(match, late, Ending.TIMEOUT, now)
    return ended(match, EndReason.UNTOLD if match.has_opened(late) else EndReason.UNOPENED, now, late)


def _excused(match: Match, obstacle: Obstacle, now: float) -> Match | None:
    """The match with its time given back, if the players could not have acted."""
    state, timing = match.wait.state, match.timing
    if state in (State.INTERRUPTED, State.NO_CHANNEL):
        holds_up_an_event = obstacle.outage and match.event_id and state is State.INTERRUPTED
        return interrupted(match, now) if holds_up_an_event else None
    if obstacle.no_channel and not state.is_overdue:
        return without_channel(match, now)
    if obstacle.outage and match.is_friendly:
        return with_deadline(match, now + timing.given_back)
    if state.is_overdue:  # the time-out is then the waiting player's, who could not claim
        return _if_still_ahead(match, obstacle.timed_out_until + timing.per_move, now)
    if obstacle.outage and state.clock_runs:
        return interrupted(match, now)
    if obstacle.outage:  # only a call that forfeits something needs to wait
        return with_deadline(match, now + timing.to_sit_down) if match.game or match.event_id else None
    timed_out_until = obstacle.timed_out_until if match.game else 0
    if timed_out_until > now + timing.to_answer:
        return ended(match, EndReason.TIMED_OUT, now, *match.wait.seats)
    if match.event_id and _cannot_be_reached(match):  # calling it off would put the other player through
        return without_channel(match, now)
    if match.is_friendly and not is_due(timed_out_until + timing.per_move, now):
        # Discord does not say when a time-out began, so the turn starts again from its end.
        return turn_until(match, timed_out_until + timing.per_move)
    return _if_still_ahead(match, max(timed_out_until, obstacle.failed_at) + _given_back(match), now)


def _cannot_be_reached(match: Match) -> bool:
    """Whether, by turns, no word of the wait has reached someone for whom it waits."""
    wait = match.wait
    if not match.terms.pace.by_turns or match.tableless:
        return False
    if wait.state.is_call:
        return any(match.told[seat].wait != wait.number for seat in wait.seats)
    return not match.mover_was_told


def _given_back(match: Match) -> float:
    return match.timing.given_back if match.wait.state.clock_runs else match.timing.given_back_to_sit_down


def _if_still_ahead(match: Match, until: float, now: float) -> Match | None:
    return None if is_due(until, now) else with_deadline(match, until)


def reached(match: Match, word: Reached, now: float) -> Match:
    """A first look gives the mover a whole turn, and so does a first word that comes after the warning."""
    seat, told, state = word.seat, match.told[word.seat], match.wait.state
    if word.on_panel:
        told = told._replace(seen=max(told.seen, word.move_number))
    else:
        told = told._replace(called=max(told.called, word.move_number))
    after = replace(match, told=with_seat(match.told, seat, told))
    if not (match.by_turns and match.turn == seat and (state.clock_runs or state.is_overdue)):
        return after
    first_word = after.mover_was_told and not match.mover_was_told
    first_look = after.has_opened(seat) and not match.has_opened(seat)
    whole = max(now + match.timing.per_move, match.wait.until or 0 if state.clock_runs else 0)
    if state is State.TURN:
        return with_deadline(after, whole) if first_look else after
    return turn_until(after, whole) if first_look or first_word else after


def gave_time(match: Match, now: float) -> Match:
    if not match.allows_gift or match.wait.until is None:
        return match
    left_until = now if match.wait.state.is_overdue else match.wait.until
    if left_until - now > MAX_GIFTS_AHEAD * match.timing.gift:
        return match
    given, until = replace(match, gifts=match.gifts + 1), left_until + match.timing.gift
    return with_deadline(given, until) if match.wait.state is State.TURN else turn_until(given, until)


def after_outage(match: Match, seconds: float, now: float) -> Match:
    state, seats, until, *_ = match.wait
    if until is None or match.is_practice or state is State.OFFERED:
        return match
    if match.is_friendly:  # the deadline moves on, but no further than if its wait began now
        return with_deadline(match, max(until, min(until + seconds, now + _whole_wait(match))))
    if state.clock_runs and until <= now:
        return interrupted(match, now)
    if not seconds or until >= now + _given_back(match):
        return match
    if state.is_call and (match.game or match.event_id):  # a missed ping would cost something, so it is new
        return waiting(match, state, seats, now + _given_back(match))
    return with_deadline(match, now + _given_back(match))


def _whole_wait(match: Match) -> float:
    state, timing = match.wait.state, match.timing
    if state.clock_runs:
        return timing.per_move + match.gifts * timing.gift
    return timing.to_claim if state.is_overdue else timing.to_answer


def after_wrong_clock(match: Match, now: float) -> Match:
    timing = match.timing
    if match.terms.pace.by_turns:
        longest = max(timing.to_claim, timing.per_move + min(match.gifts, MAX_GIFTS_AHEAD) * timing.gift)
    else:
        longest = max(timing.to_answer, EVENT_OUTAGE_PAUSE)
    return with_deadline(match, now + longest) if (match.wait.until or 0) > now + longest else match
