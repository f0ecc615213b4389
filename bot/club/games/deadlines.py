"""What happens when a deadline passes: the one account of who could have acted, and who could not."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple

from bot.club.club import Change
from bot.club.games.moves import advance
from bot.club.games.timing import after_outage, without_channel
from bot.model.match import Match
from bot.model.terms import Pause, Status
from bot.rules.game import Ending
from bot.rules.seats import with_seat

LATE = 30.0  # an alarm this late means that the machine slept, or the database was unavailable


class Obstacle(NamedTuple):
    """What Discord says, when a clock runs out, of whether the game could be played."""

    outage: bool = False
    no_channel: bool = False
    timed_out_until: float = 0  # the end of the awaited player's latest time-out, given by a moderator


Ask = Callable[[int, int, int | None], Awaitable[Obstacle]]
"""Asks Discord afresh about a server, a channel, and perhaps one member."""


def is_due(when: float | None, now: float) -> bool:
    return when is not None and when <= now + 0.001  # a timer may fire a hair early


async def expire(change: Change, match: Match, obstacle: Obstacle) -> Match:
    if match.status is Status.OFFERED:
        return await change.save(replace(match, status=Status.EXPIRED))
    if not match.is_practice and (excused := _excused(change, match, obstacle)):
        return await change.save(excused)
    if not match.awaited:  # paused, and nobody took it up
        return await change.save(replace(match, status=Status.ABANDONED))
    if match.game is None:
        return await change.save(replace(match, status=Status.UNATTENDED))
    return await advance(change, match, match.game.forfeited(match.awaited[0], Ending.TIMEOUT))


def _excused(change: Change, match: Match, obstacle: Obstacle) -> Match | None:
    """The match with its time given back, if the players could not have acted."""
    now, pace = change.now, match.terms.pace
    outage = obstacle.outage or now - (match.deadline or 0) > LATE
    if not match.awaited:
        return (
            after_outage(match, now) if outage and match.event_id and match.paused is Pause.OUTAGE else None
        )
    if obstacle.no_channel:
        return without_channel(match, now)
    moving = match.game is not None and not match.paused
    if outage and moving:
        return after_outage(match, now)
    if outage:  # only a lapse that forfeits something needs to wait
        return replace(match, deadline=now + pace.to_sit_down) if match.game or match.event_id else None
    if match.game and obstacle.timed_out_until > now + pace.to_answer:  # too long to wait for
        return replace(match, status=Status.ABANDONED, ready=with_seat((True, True), match.awaited[0], False))
    presence, guild_id = change.club.presence, match.place.guild_id
    failed_at = max(presence.last_failed(guild_id, match.players[seat].id) for seat in match.awaited)
    able_from = max(failed_at, obstacle.timed_out_until if match.game else 0)
    deadline = able_from + (pace.given_back if moving else pace.given_back_to_sit_down)
    return None if is_due(deadline, now) else replace(match, deadline=deadline)
