"""Seeded nights, in which members come late, wander off and are voided, and the bot restarts."""

import random
import statistics
from collections import Counter

import pytest

from bot.club import moderation
from bot.club.events import entries
from bot.club.events.formats import arena, format_of
from bot.model.errors import Refusal
from bot.model.event import Stage
from bot.model.terms import Terms
from bot.rules.seats import SEATS
from tests.support.club import GUILD, member

STEP = 5  # seconds between looks
FORFEIT_AFTER = 40  # seconds into a game, at the least


async def run_night(night, entrants, minutes, rng):
    """Returns every wait of someone who was present, from one game or their arrival to their next call."""
    await night.sign_up(max(2, entrants * 3 // 4), "arena", minutes=minutes)
    late = {number: rng.uniform(0, minutes * 30) for number in range(1, entrants + 1)}
    late = {number: at for number, at in late.items() if number > len((await night.event()).entrants)}
    began, ends, ignored, free_since, waits, finished = night.now, {}, set(), {}, [], []
    while (event := await night.event()).stage is Stage.RUNNING:
        for number in [number for number, at in late.items() if night.now - began >= at]:
            del late[number]
            await entries.join(night.club, member(number), event.id)
        for entrant in (await night.event()).entrants:
            if not entrant.present and event.ends_at and rng.random() < 0.2:
                await entries.join(night.club, await night.caller(entrant.number), event.id)
        for match in await night.live():
            if match.id not in ends:
                ends[match.id] = night.now + rng.uniform(FORFEIT_AFTER, 110)
                if rng.random() < 0.08:
                    ignored.add(match.id)
                await night.sit(match, *(SEATS[:1] if match.id in ignored else SEATS))
            elif match.id not in ignored and night.now >= ends[match.id]:
                by_play = rng.random() < 6 / (entrants + 6)
                finished.append(
                    await (night.play_out(match) if by_play else night.resign(match, rng.choice(SEATS)))
                )
        if finished and (await night.event()).ends_at and rng.random() < 0.05:
            await moderation.void(night.club, GUILD, finished.pop(rng.randrange(len(finished))).id, 0)
        event = await night.event()
        for entrant in event.entrants:
            if event.game_of(entrant.number):
                waits += [night.now - free_since.pop(entrant.number)] if entrant.number in free_since else []
            elif entrant.present and event.ends_at:
                free_since.setdefault(entrant.number, night.now)
                # Only the odd one out, or two who have just met twice, wait longer than a game.
                assert night.now - free_since[entrant.number] <= 240
        if rng.random() < 0.02:
            await night.restart()
        await night.wait(STEP)
    return waits


@pytest.mark.parametrize(("entrants", "minutes"), [(2, 12), (3, 12), (8, 12), (9, 12), (21, 8), (64, 5)])
async def test_everyone_present_keeps_playing_and_the_standings_equal_a_recount(night, entrants, minutes):
    waits = await run_night(night, entrants, minutes, random.Random(entrants))

    event, points, games = await night.event(), Counter(), Counter()
    for (game_id,) in await night.rows("SELECT id FROM games WHERE status = 'finished'"):
        match = await night.club.load(game_id)
        points[match.players[match.game.outcome.winner].id] += match.game.outcome.value
        games.update(player.id for player in match.players)
    placings = format_of(event).placings(event)
    assert {event.player(each.number).id: each.points for each in placings} == {
        member(number).player.id: points[member(number).player.id] for number in range(1, entrants + 1)
    }
    assert [each.points for each in placings] == sorted((each.points for each in placings), reverse=True)
    assert event.winner == placings[0].number
    assert len(games) >= entrants * 0.9
    assert await night.live() == []
    assert statistics.median(waits) < (30 if entrants >= 8 else 120)


async def test_whoever_misses_a_game_is_rested_and_the_opponent_is_paired_again_at_once(night):
    await night.sign_up(3, "arena")
    await night.wait(STEP)
    await night.sit(await night.match_of(1), 0)

    await night.wait(45)

    assert await night.pairs() == [(1, 3)]
    event = await night.event()
    assert [each.present for each in event.entrants] == [True, False, True]
    assert format_of(event).placings(event) == []


async def test_winners_meet_winners_and_nobody_meets_their_last_opponent(night):
    await night.sign_up(4, "arena")
    await night.wait(STEP)
    assert await night.pairs() == [(1, 2), (3, 4)]

    await night.wins(2, 3)
    await night.wait(STEP)

    assert sorted(map(sorted, await night.pairs())) == [[1, 4], [2, 3]]


async def test_a_game_that_runs_past_the_bell_counts_and_no_other_is_called(night):
    await night.sign_up(2, "arena", minutes=5)
    await arena.rest(night.club, member(2), night.event_id)
    await night.wait(280)
    await entries.join(night.club, member(2), night.event_id)
    await night.wait(STEP)
    await night.sit(await night.match_of(1), 0, 1)

    await night.wait(20)
    with pytest.raises(Refusal, match="bell-rung"):
        await entries.join(night.club, member(3), night.event_id)
    await night.wins(2)

    assert ((await night.event()).winner, await night.live()) == (2, [])


@pytest.mark.parametrize("casual", [False, True])
async def test_only_a_rated_night_scores_in_the_league(night, casual):
    await night.sign_up(2, "arena", Terms(casual=casual), minutes=5)
    await night.wait(STEP)
    await night.wins(1)
    await arena.rest(night.club, member(1), night.event_id)
    await night.wait(300)

    assert await night.rows("SELECT count(*), count(points) FROM placings") == [(2, 0 if casual else 2)]
