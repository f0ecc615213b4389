"""One rule for sitting down: to a challenge, to an event's game, and again after an outage.

A clock starts only when both players are there. One who sat down and has since gone quiet is called
back first, so being punctual never costs more than being absent. A friendly game has no clock, so it is
dealt as soon as either is there.
"""

from dataclasses import replace

from bot.model.happenings import Accepted, SatDown
from bot.model.match import Match
from bot.model.terms import AWAY_AFTER
from bot.model.transitions.waits import waiting, whole_turn
from bot.model.wait import State
from bot.rules.seats import SEATS, other


def is_there(match: Match, seen_at: float, now: float) -> bool:
    """Whether a player was seen so lately that their clock may start without a word."""
    recalled = match.wait.state is State.RECALLED
    return 0 <= now - seen_at < (AWAY_AFTER if recalled else min(AWAY_AFTER, match.timing.per_move))


def accepted(match: Match, acceptance: Accepted, now: float) -> Match:
    match = replace(match, guest=acceptance.guest)
    if (any if match.is_friendly else all)(acceptance.present):
        return _started(match, acceptance.click, now)
    absent = tuple(seat for seat in SEATS if not acceptance.present[seat])
    return waiting(match, State.SEATING, absent, now + match.timing.to_sit_down)


def sat_down(match: Match, arrival: SatDown, now: float) -> Match:
    state, opponent = match.wait.state, other(arrival.seat)
    if arrival.seat not in match.wait.seats or not (state.is_call or state is State.INTERRUPTED):
        return match
    if state.is_call and opponent in match.wait.seats and not match.is_friendly:
        return replace(match, wait=match.wait._replace(seats=(opponent,)))
    just_called = match.tableless and match.game is None  # an arena's call is too short to leave during it
    if just_called or match.terms.pace.by_turns or is_there(match, arrival.other_seen_at, now):
        return _started(match, arrival.click, now)
    if state is State.INTERRUPTED:
        if arrival.calls_back or match.event_id:  # in an event, others are waiting
            return waiting(match, State.CALLED_BACK, (opponent,), now + match.timing.to_sit_down)
        return match
    # The second call is as short as a player counts as present, so that there cannot be a third.
    allowed = AWAY_AFTER if state is State.RECALLED else match.timing.to_sit_down
    return waiting(match, State.RECALLED, (opponent,), now + allowed)


def _started(match: Match, click: str, now: float) -> Match:
    if match.game is None:
        match = replace(match, click=click)
        match = replace(match, game=match.shuffle.start(match.terms.rules))
    return whole_turn(match, now)
