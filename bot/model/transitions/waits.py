"""The ways into each state, with their deadlines."""

from dataclasses import replace

from bot.model.match import GUEST, Match
from bot.model.plan import Plan
from bot.model.terms import DAY, MINUTE
from bot.model.wait import End, EndReason, State, Wait
from bot.rules.game import Ending
from bot.rules.seats import SEATS, Seat

COMPUTER_PACE = 1.5  # seconds, whatever it holds
OUTAGE_PAUSE = DAY  # how long a game stopped by an outage waits for either player
EVENT_OUTAGE_PAUSE = 30 * MINUTE  # at a live pace, where other entrants are waiting
LAPSE_WARNING = 3 * DAY  # before an overdue game ends unrated


def waiting(match: Match, state: State, seats: tuple[Seat, ...], until: float) -> Match:
    """A new wait, so that any ping about the last one goes."""
    wait = Wait(state, seats, until, until - _notice(match, state), match.wait.number + 1)
    return replace(match, wait=wait)


def with_deadline(match: Match, until: float) -> Match:
    """The same wait, until another time."""
    wake_at = until - _notice(match, match.wait.state)
    return replace(match, wait=match.wait._replace(until=until, wake_at=wake_at))


def _notice(match: Match, state: State) -> float:
    """How long before the deadline the clock first looks at a match."""
    if state is State.TURN and not match.is_practice:
        return match.timing.warning + match.timing.leeway
    return LAPSE_WARNING if state is State.OVERDUE else 0


def turn_until(match: Match, until: float) -> Match:
    assert match.turn is not None
    return waiting(match, State.TURN, (match.turn,), until)


def whole_turn(match: Match, now: float) -> Match:
    is_computers = match.is_practice and match.turn == GUEST
    return turn_until(match, now + (COMPUTER_PACE if is_computers else match.timing.per_move))


def afresh(match: Match, now: float) -> Match:
    """An accepted match goes on, with all its time."""
    if match.game:
        return whole_turn(match, now)
    return waiting(match, State.SEATING, SEATS, now + match.timing.to_sit_down)


def interrupted(match: Match, now: float) -> Match:
    holds_up_others = match.event_id is not None and not match.terms.pace.by_turns
    return waiting(
        match, State.INTERRUPTED, SEATS, now + (EVENT_OUTAGE_PAUSE if holds_up_others else OUTAGE_PAUSE)
    )


def without_channel(match: Match, now: float) -> Match:
    """The clock stops until /hand moves the game to another channel, or until it is given up."""
    return waiting(match, State.NO_CHANNEL, SEATS, now + match.timing.to_answer)


def ended(match: Match, reason: EndReason, now: float, *blamed: Seat) -> Match:
    over = Wait(State.OVER, number=match.wait.number + 1)
    return replace(match, wait=over, end=End(reason, match.ended_at or now, blamed), plans=(Plan(), Plan()))


def forfeited(match: Match, loser: Seat, by: Ending, now: float) -> Match:
    assert match.game is not None
    return ended(replace(match, game=match.game.forfeited(loser, by)), EndReason.PLAYED, now)
