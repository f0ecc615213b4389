"""What happens when a deadline passes: the one account of who could have acted, and who could not."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple

from bot.club.club import Change, Club
from bot.club.due import is_due
from bot.club.games import pings
from bot.club.games.moves import advance, called_off
from bot.club.games.timing import (
    EVENT_OUTAGE_PAUSE,
    OUTAGE_PAUSE,
    TO_CLAIM,
    after_outage,
    overdue,
    without_channel,
)
from bot.model.match import Match
from bot.model.terms import Status
from bot.model.wait import State
from bot.rules.game import Ending
from bot.store import games

LATE = 30.0  # an alarm this late means that the machine slept, or the database was unavailable


class Obstacle(NamedTuple):
    """What Discord says, when a clock runs out, of whether the game could be played."""

    outage: bool = False
    no_channel: bool = False
    timed_out_until: float = 0  # the end of the awaited player's latest time-out, given by a moderator


Ask = Callable[[int, int, int | None], Awaitable[Obstacle]]
"""Asks Discord afresh about a server, a channel, and perhaps one member."""


async def expire(change: Change, match: Match, obstacle: Obstacle) -> Match:
    state, seats, *_ = match.wait
    if state is State.OFFERED:
        return await change.save(replace(match, status=Status.EXPIRED))
    if not match.is_practice and (excused := _excused(change, match, obstacle)):
        return await change.save(excused)
    if state in (State.INTERRUPTED, State.NO_CHANNEL, State.OVERDUE):
        return await change.save(replace(match, status=Status.ABANDONED))
    if match.game is None:
        return await change.save(replace(match, status=Status.UNATTENDED))
    if match.is_friendly:
        return await change.save(overdue(match, change.now))
    return await advance(change, match, match.game.forfeited(seats[0], Ending.TIMEOUT))


def _excused(change: Change, match: Match, obstacle: Obstacle) -> Match | None:
    """The match with its time given back, if the players could not have acted."""
    now, pace, (state, seats, until, _) = change.now, match.terms.pace, match.wait
    outage = obstacle.outage or now - (until or 0) > LATE
    if state in (State.INTERRUPTED, State.NO_CHANNEL):
        return after_outage(match, now) if outage and match.event_id and state is State.INTERRUPTED else None
    if obstacle.no_channel and state is not State.OVERDUE:
        return without_channel(match, now)
    if outage and match.is_friendly:
        return replace(match, deadline=now + pace.given_back)
    if state is State.OVERDUE:
        deadline = obstacle.timed_out_until + pace.per_move
        return None if is_due(deadline, now) else replace(match, deadline=deadline)
    if outage and state.clock_runs:
        return after_outage(match, now)
    if outage:  # only a lapse that forfeits something needs to wait
        return replace(match, deadline=now + pace.to_sit_down) if match.game or match.event_id else None
    timed_out_until = obstacle.timed_out_until if match.game else 0
    if timed_out_until > now + pace.to_answer:  # too long to wait for
        return called_off(match, seats[0])
    if match.is_friendly and not is_due(timed_out_until + pace.per_move, now):
        # Discord does not say when a time-out began, so the turn starts again from its end.
        return replace(match, deadline=timed_out_until + pace.per_move, reminded=False)
    presence, guild_id = change.club.presence, match.place.guild_id
    able_from = max(
        timed_out_until, *(presence.last_failed(guild_id, match.players[seat].id) for seat in seats)
    )
    deadline = able_from + (pace.given_back if state.clock_runs else pace.given_back_to_sit_down)
    return None if is_due(deadline, now) else replace(match, deadline=deadline)


async def excuse_timed_games(change: Change, *, top_up: bool) -> None:
    """After a gap in the connection. With `top_up`, clocks that have not run out get time too."""
    await games.excuse_outage(change.sql, change.now, OUTAGE_PAUSE, EVENT_OUTAGE_PAUSE, top_up=top_up)


async def delay_friendly_games(change: Change, seconds: float) -> None:
    if seconds > 0:
        await games.delay_friendly(change.sql, change.now, seconds, TO_CLAIM)


async def ping_again(club: Club) -> None:
    """After an outage, repeat any ping that it would cost something to miss."""
    for game_id in await games.called(club.database.read):
        await pings.ping_again(club, game_id)
