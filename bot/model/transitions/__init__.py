"""The one function that takes a match from state to state. docs/architecture.md has it as a table."""

from dataclasses import replace
from typing import assert_never

from bot.model.happenings import (
    Accepted,
    Called,
    ChannelLost,
    Claimed,
    ClockRang,
    ClockSetBack,
    GaveTime,
    Happening,
    Left,
    Moved,
    Offered,
    Outage,
    Reached,
    Rehoused,
    Restored,
    SatDown,
    Stopped,
)
from bot.model.match import GUEST, HOST, Match
from bot.model.terms import Unrated
from bot.model.transitions import lateness, seating, waits
from bot.model.wait import EndReason, State
from bot.rules.game import Ending, Game
from bot.rules.seats import SEATS, Seat


def after(match: Match, happening: Happening, now: float) -> Match:
    """The next match. It is pure, and gives back the same match if the happening means nothing to it."""
    is_void = happening == Stopped(EndReason.VOID)
    if match.end and not (is_void or isinstance(happening, Reached)):
        return match
    state, timing = match.wait.state, match.timing
    match happening:
        case Offered():
            return waits.waiting(
                match, State.OFFERED, (GUEST,) if match.guest else (), now + timing.to_answer
            )
        case Called(within):
            return waits.waiting(match, State.SEATING, SEATS, now + (within or timing.to_sit_down))
        case Accepted():
            return seating.accepted(match, happening, now) if state is State.OFFERED else match
        case SatDown():
            return seating.sat_down(match, happening, now)
        case Moved(game):
            return _moved(match, game, now)
        case Reached():
            return lateness.reached(match, happening, now)
        case GaveTime():
            return lateness.gave_time(match, now)
        case Claimed():
            return lateness.too_late(match, now) if state.is_overdue else match
        case Left(seat):
            return _left(match, seat, now)
        case Stopped(reason):
            return waits.ended(replace(match, ratings=None), reason, now)
        case ClockRang():
            return lateness.clock_rang(match, happening, now)
        case Outage(seconds):
            return lateness.after_outage(match, seconds, now)
        case ClockSetBack():
            return lateness.after_wrong_clock(match, now)
        case ChannelLost():
            return _channel_lost(match, now)
        case Rehoused(channel_id):
            return _rehoused(match, channel_id, now)
        case Restored(new_seed):
            return _restored(match, new_seed, now)
    assert_never(happening)


def _moved(match: Match, game: Game, now: float) -> Match:
    match = replace(match, game=game)
    if game.outcome:
        return waits.ended(match, EndReason.PLAYED, now)
    if match.is_interrupted or match.wait.state is State.NO_CHANNEL:
        return match  # a move is taken, but starts no clock while the opponent cannot be expected
    return waits.whole_turn(match, now)


def _left(match: Match, seat: Seat, now: float) -> Match:
    if match.wait.state is State.OFFERED:
        return waits.ended(match, EndReason.CANCELLED if seat == HOST else EndReason.DECLINED, now)
    if match.can_be_lost_by(seat):
        return waits.forfeited(match, seat, Ending.RESIGNATION, now)
    return waits.ended(match, EndReason.UNOPENED if match.game else EndReason.WITHDREW, now, seat)


def _channel_lost(match: Match, now: float) -> Match:
    state = match.wait.state
    if state is State.OFFERED:
        return waits.ended(match, EndReason.CANCELLED, now)
    if match.is_practice:  # no opponent waits, so the game simply goes on without a table
        return replace(match, private=True, table_id=None)
    if state is State.NO_CHANNEL or state.is_overdue:  # /hand can claim a game in any channel
        return match
    return waits.without_channel(match, now)


def _rehoused(match: Match, channel_id: int, now: float) -> Match:
    state = match.wait.state
    if state is State.OFFERED or (match.place.channel_id == channel_id and state is not State.NO_CHANNEL):
        return match
    return waits.afresh(replace(match, place=match.place._replace(channel_id=channel_id), table_id=None), now)


def _restored(match: Match, new_seed: str, now: float) -> Match:
    state, seats, *_ = match.wait
    if match.game is None:
        match = replace(match, seed=new_seed, went_back_in=0)
    else:
        match = replace(match, unrated=match.unrated or Unrated.RESTORED, went_back_in=len(match.game.deals))
        # The mover may since have moved, or seen the game end, so they must be told of their turn again.
        last_seen = max(match.move_number - 1, 0)
        first, second = (each._replace(seen=min(each.seen, last_seen), called=-1) for each in match.told)
        match = replace(match, told=(first, second))
    if state in (State.OFFERED, State.NO_CHANNEL):
        return waits.waiting(match, state, seats, now + match.timing.to_answer)
    if match.game and not match.terms.pace.by_turns:
        return waits.interrupted(match, now)
    return waits.afresh(match, now)
