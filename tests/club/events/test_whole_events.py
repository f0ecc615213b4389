"""Knockouts of every size, and pools, played to their ends through restarts, resignations and absences."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from bot.club.events.bracket import bracket_of, seeding
from bot.club.events.formats import still_in
from bot.model.event import Stage
from bot.model.terms import Status

EVERY_SIZE = range(4, 33)


@pytest.mark.parametrize("entrants", EVERY_SIZE)
def test_the_best_seeds_get_the_byes_and_meet_as_late_as_they_can(entrants):
    order = seeding(entrants)
    first_round = list(zip(order[::2], order[1::2], strict=True))

    assert len(order) // 2 < entrants <= len(order)
    assert sorted(filter(None, order)) == list(range(1, entrants + 1))
    assert sorted(a for a, b in first_round if b is None) == list(range(1, len(order) - entrants + 1))
    while len(order) > 1:
        order = [min(filter(None, pair)) for pair in zip(order[::2], order[1::2], strict=True)]
        assert sorted(order) == list(range(1, len(order) + 1))


async def play_the_night(night, rng):
    """Give each game a fate until none is called. Returns each as (players' ids, losers' ids), in order."""
    story, waiting, to_play_out = [], {}, 1
    while live := await night.live():
        seated = Counter(player.id for match in live for player in match.players)
        assert max(seated.values()) == 1, "someone is called to two games at once"
        match = next((match for match in live if match.id not in waiting), None)
        if match is None:
            await night.wait(300)
            for game, came in waiting.items():
                match = await night.club.load(game)
                assert (match.status, match.ratings) == (Status.UNATTENDED, None)
                ids = [player.id for player in match.players]
                story.append((ids, [ids[seat] for seat in (0, 1) if seat not in came]))
            waiting.clear()
        elif (fate := rng.random()) < 0.3:
            waiting[match.id] = rng.choice([(), (0,), (1,)])
            await night.sit(match, *waiting[match.id])
        else:
            if fate > 0.97 and to_play_out:
                match, to_play_out = await night.play_out(match), 0
            else:
                match = await night.resign(match, rng.choice((0, 1)))
            ids = [player.id for player in match.players]
            story.append((ids, [ids[1 - match.game.outcome.winner]]))
        if rng.random() < 0.05:
            await night.restart(after=rng.choice((1, 7200)))
    return story


@pytest.mark.parametrize("entrants", EVERY_SIZE)
async def test_a_knockout_of_any_size_ends_with_the_one_who_was_never_beaten(night, entrants):
    rubbers = entrants in (5, 8, 13)
    everyone = {entrant.player.id for entrant in (await night.knockout(entrants, rubbers=rubbers)).entrants}
    await night.restart()

    story, out, losses = await play_the_night(night, random.Random(entrants)), set(), Counter()

    for players, losers in story:
        assert out.isdisjoint(players), "someone who was out was called again"
        losses.update((loser, *players) for loser in losers)
        out |= {loser for loser in losers if losses[loser, *players] == 1 + rubbers}
    event = await night.event()
    assert event.stage is Stage.FINISHED
    assert everyone - out == ({event.player(event.winner).id} if event.winner else set())
    assert still_in(event) == {event.winner} - {None}
    assert len(bracket_of(event)) == (entrants - 1).bit_length()
    dealt = await night.rows("SELECT id FROM games WHERE record NOT NULL ORDER BY id")
    assert await night.rows("SELECT DISTINCT game_id FROM results WHERE mu NOT NULL ORDER BY 1") == dealt


@pytest.mark.parametrize("seed", range(8))
async def test_a_pool_ends_at_the_first_two_wins_in_a_row_or_when_nobody_comes(night, seed):
    await night.pool()
    await night.restart()

    story = await play_the_night(night, random.Random(seed))

    winners = [next(iter(set(players) - set(losers)), None) for players, losers in story]
    repeats = [earlier == later for earlier, later in pairwise(winners)]
    assert repeats == [False] * (len(story) - 2) + [True]
    for (players, _), winner, (following, _) in zip(story, winners, story[1:], strict=False):
        assert len({*players, *following}) == 3
        assert winner in (None, *following)
    event = await night.event()
    assert (event.stage, event.winner) == (Stage.FINISHED, event.number_of(winners[-1]))
