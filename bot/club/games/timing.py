"""How long a match waits, in each state, and a player's gift of more time."""

from dataclasses import replace

from bot.club.club import Caller, Club
from bot.model.errors import Refusal, Stale
from bot.model.match import GUEST, Match
from bot.model.terms import DAY, MINUTE, WEEK, Pace, Pause, Status

OUTAGE_PAUSE = DAY  # how long a game stopped by an outage waits for either player
EVENT_OUTAGE_PAUSE = 30 * MINUTE  # at a live pace, where other entrants are waiting
TO_CLAIM = 2 * WEEK  # how long an overdue friendly game waits for a move or a claim
MAX_GIFTS_AHEAD = 3  # that one clock may hold at a time
COMPUTER_PACE = 1.5  # seconds, whatever it holds


def with_fresh_clock(match: Match, now: float) -> Match:
    if match.status is Status.SEATING:
        allowed: float = match.terms.pace.to_sit_down
    else:
        allowed = COMPUTER_PACE if match.is_practice and match.turn == GUEST else match.terms.pace.per_move
    return replace(match, deadline=now + allowed, reminded=False, paused=None)


def longest_wait(pace: Pace) -> float:
    """The most that is left to a game whose deadline was set by a wrong clock."""
    if pace is Pace.FRIENDLY:
        return TO_CLAIM
    return (MAX_GIFTS_AHEAD + 1) * pace.gift if pace.by_turns else max(pace.to_answer, EVENT_OUTAGE_PAUSE)


def without_channel(match: Match, now: float) -> Match:
    """Its clock stops until /hand moves it to another channel, or until it is given up."""
    ready = (True, True) if match.game else match.ready  # nobody can be called there
    return replace(match, ready=ready, paused=Pause.NO_CHANNEL, deadline=now + match.terms.pace.to_answer)


def overdue(match: Match, now: float) -> Match:
    return replace(match, paused=Pause.OVERDUE, deadline=now + TO_CLAIM)


def after_outage(match: Match, now: float) -> Match:
    holds_up_others = match.event_id and not match.terms.pace.by_turns
    return replace(
        match, paused=Pause.OUTAGE, deadline=now + (EVENT_OUTAGE_PAUSE if holds_up_others else OUTAGE_PAUSE)
    )


async def give_time(club: Club, caller: Caller, game_id: int, move_number: int, gifts: int) -> Match:
    """The waiting player adds to the mover's clock. `gifts` is how many there had been, so it acts once."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        if match.game is None or match.deadline is None or not match.allows_gift or seat == match.turn:
            raise Stale
        if move_number != match.game.move_number:
            raise Stale
        if gifts != match.gifts:
            raise Refusal("time-given")
        if match.deadline - change.now > MAX_GIFTS_AHEAD * match.terms.pace.gift:
            raise Refusal("time-enough")
        deadline = match.deadline + match.terms.pace.gift
        return await change.save(replace(match, deadline=deadline, reminded=False, gifts=gifts + 1))
