"""Walks the transition function alone, with no database and no Discord."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from bot.model import happenings as on
from bot.model.match import Match
from bot.model.terms import DAY, HOUR, Pace, Place, Player, Status, Terms
from bot.model.transitions import after
from bot.model.wait import EndReason, State
from bot.rules.game import Ending

ADA, BEA = Player(1, "ada"), Player(2, "bea")


def begin(rng, pace, number):
    event_id = rng.choice((None, None, 1))
    match = Match(
        place=Place(1, 1, "en"), host=ADA, guest=BEA, terms=Terms(pace=pace), event_id=event_id, created_at=0,
        seed=str(number),
    )  # fmt: skip
    return after(match, on.Called() if event_id else on.Offered(), 0)


def something(rng, match, now):
    """A happening, and when it happens. The clock rings on time, and nothing else comes after it is due."""
    seat, wake_at = rng.choice((0, 1)), match.wait.wake_at
    trouble = rng.choice(
        [on.Obstacle()] * 8
        + [on.Obstacle(outage=True), on.Obstacle(no_channel=True), on.Obstacle(failed_at=wake_at - 5)]
        + [on.Obstacle(timed_out_until=wake_at + rng.choice((60, 30 * DAY)))]
    )
    weighted = {
        on.ClockRang(trouble, frozenset(rng.sample(range(24), 2))): 14,
        on.Accepted(BEA, (rng.random() < 0.5, True), "1"): 14,
        on.SatDown(seat, now - rng.choice((1, HOUR, HOUR)), "1", rng.random() < 0.5): 14,
        on.Reached(seat, match.move_number, rng.random() < 0.5): 6,
        on.Claimed(): 4,
        on.GaveTime(): 1,
        on.Left(seat): 0.7,
        on.Stopped(rng.choice((EndReason.VOID, EndReason.UNFINISHED))): 0.2,
        on.Outage(rng.choice((0, 60, DAY))): 2,
        on.ClockSetBack(): 0.3,
        on.ChannelLost(): 0.5,
        on.Rehoused(rng.choice((1, 2))): 1,
        on.Restored("another"): 0.3,
    }
    if match.turn is not None:
        weighted[on.Moved(match.shuffle.play(match.game, rng.choice(match.game.legal())))] = 6
    (happening,) = rng.choices(list(weighted), list(weighted.values()))
    rings = isinstance(happening, on.ClockRang)
    return happening, max(now, wake_at if rings else now + (wake_at - now) * rng.random() ** 4)


def check(before, happening, match, now):
    state, seats, until, wake_at, number = match.wait
    assert (state is State.OVER) == (match.end is not None) == (until is None)
    assert number >= before.wait.number + (state is not before.wait.state)
    if match.end is None:
        assert wake_at <= until
        assert until > now or match.wait == before.wait
        assert seats == (match.turn,) if state.clock_runs or state.is_overdue else seats
        assert not state.is_overdue or match.is_friendly
    else:
        assert (match.status is Status.FINISHED) == bool(match.game and match.game.outcome)
    if isinstance(happening, on.ClockRang) and match.end is None:
        assert match.wait != before.wait, "the clock would ring for ever"


@pytest.fixture(scope="module")
def walks():
    """Each is a list of steps: the match before, what happened, the match after, and the time."""
    rng, walks = random.Random(1), []
    for number in range(3000):
        match, now, steps = begin(rng, rng.choice(list(Pace)), number), 0, []
        while match.end is None:
            happening, now = something(rng, match, now)
            steps.append((match, happening, match := after(match, happening, now), now))
        walks.append(steps)
    return walks


def test_every_state_and_ending_is_reached_and_every_step_is_sound(walks):
    reached = Counter()
    for before, happening, match, now in (step for steps in walks for step in steps):
        check(before, happening, match, now)
        assert after(before, happening, now) == match
        reached.update([match.wait.state, match.end and match.end.reason, type(happening)])
    assert {*State, *EndReason} <= set(reached)
    assert set(on.Happening.__args__) - set(reached) == {on.Offered, on.Called}


def test_nobody_loses_by_turns_through_absence_without_a_day_since_word_of_that_turn(walks):
    losses = 0
    for steps in walks:
        *_, (_, _, last, ended_at) = steps
        if last.by_turns and last.game and last.game.outcome and last.game.outcome.by is Ending.TIMEOUT:
            word = 1 - last.game.outcome.winner, last.move_number
            times = [
                now
                for _, each, _, now in steps
                if isinstance(each, on.Reached) and (each.seat, each.move_number) == word
            ]
            assert ended_at - min(times) >= (DAY if last.is_friendly else 4 * HOUR)
            losses += 1
    assert losses > 20


def test_only_a_void_changes_a_match_that_is_over(walks):
    for (_, _, last, now), steps in zip((each[-1] for each in walks), walks[1:200], strict=False):
        for _, happening, _, _ in steps:
            again = replace(after(last, happening, now + 1), told=last.told)
            assert again == last or (again.end.reason, again.ended_at) == (EndReason.VOID, last.ended_at)


def test_after_a_restore_the_mover_must_be_told_of_their_turn_again():
    match = begin(random.Random(1), Pace.FRIENDLY, 1)
    match = after(match, on.Accepted(BEA, (True, True), "1"), 0)
    match = after(match, on.Moved(match.game.after(match.game.legal()[-1])), 0)
    for on_panel in (True, False):
        match = after(match, on.Reached(match.turn, match.move_number, on_panel), 0)
    restored = after(match, on.Restored("2"), 1)
    assert (match.lateness_loses, restored.lateness_loses) == (True, False)
    assert restored.has_opened(match.turn)


def test_by_turns_an_events_game_is_never_held_against_a_player_whom_no_word_reached(walks):
    ends = [steps[-1][2] for steps in walks if steps[-1][2].event_id and steps[-1][2].by_turns]
    assert len(ends) > 100
    assert not [match.end for match in ends if match.end.reason is EndReason.UNTOLD]
