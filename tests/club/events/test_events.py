"""Sign-ups, absences, pools and rubbers."""

import asyncio

import pytest

from bot.club import challenges
from bot.club.events import entries, organising
from bot.club.events.bracket import bracket_of
from bot.club.events.formats.pool import MAX_POOL_GAMES
from bot.model.event import EventPlan, Stage
from bot.model.happenings import Obstacle
from bot.model.terms import DAY, Pace, Place, Status, Terms, Unrated
from tests.club.events.night import TERMS, challenge, outcome, reason
from tests.support.club import GUILD, PLACE, member

# The sign-up


async def test_seeds_go_by_rating_and_then_by_who_joined_first(night):
    await night.resign(await challenge(night, 4, 1), 1)

    event = await night.knockout(5)

    assert [entrant.player for entrant in event.entrants] == [member(n).player for n in (4, 2, 3, 5, 1)]
    assert await night.pairs() == [(4, 5), (2, 3)]


async def test_two_who_want_the_last_place_do_not_both_get_it(night):
    await night.sign_up(3, places=4)

    first, second = await asyncio.gather(
        *(entries.join(night.club, member(n), night.event_id) for n in (4, 5)), return_exceptions=True
    )

    assert (len(first.entrants), second.reason) == (4, "event-full")
    assert await outcome(night) == (Stage.SIGN_UP, None, [])


async def test_one_who_leaves_the_sign_up_frees_their_place_and_may_come_back(night):
    await night.sign_up(4, places=4)

    await entries.leave(night.club, member(2), night.event_id, knowing_begun=False)
    event = await entries.join(night.club, member(2), night.event_id)

    assert [(each.number, each.player.id) for each in event.entrants] == [
        (1, 101),
        (2, 103),
        (3, 104),
        (4, 102),
    ]
    assert await reason(entries.join(night.club, member(2), night.event_id)) == "already-entered"


@pytest.mark.parametrize(
    ("kind", "entrants", "stage"),
    [("knockout", 4, Stage.RUNNING), ("knockout", 3, Stage.LAPSED), ("pool", 2, Stage.LAPSED)],
)
async def test_when_the_sign_up_closes_the_event_starts_or_lapses(night, kind, entrants, stage):
    await night.sign_up(entrants, kind)
    await night.restart(after=1799)
    assert (await night.event()).stage is Stage.SIGN_UP

    await night.wait(1)

    assert (await night.event()).stage is stage


@pytest.mark.parametrize("stopped", [True, False], ids=["stopped", "cut off"])
async def test_a_sign_up_that_closes_while_the_bot_is_away_is_extended(night, stopped):
    await night.sign_up(4)

    night.obstacle = Obstacle(outage=not stopped)
    await (night.restart(after=DAY) if stopped else night.wait(1800))

    event = await night.event()
    assert (event.stage, event.deadline) == (Stage.SIGN_UP, night.now + 1800)


async def test_a_server_and_a_member_may_have_only_so_many_events(night):
    def opening(number, guild=GUILD):
        return organising.open_event(
            night.club, member(number, guild), Place(guild, 70, "en"), EventPlan("pool", TERMS)
        )

    opened = [await opening(number) for number in range(5) for _ in range(2)]

    assert await reason(opening(0)) == "too-many-own-events"
    assert await reason(opening(5)) == "too-many-events"
    assert (await opening(0, guild=8)).stage is Stage.SIGN_UP
    await organising.cancel(night.club, member(0), opened[0].id, moderator=False)
    assert (await opening(5)).stage is Stage.SIGN_UP


# Absences


async def test_one_who_does_not_come_in_five_minutes_forfeits_unrated(night):
    await night.knockout(4)
    await night.wins(2)
    await night.sit(await night.match_of(4), 1)

    await night.wait(299)
    assert await night.pairs() == [(1, 4)]
    await night.wait(1)

    assert await night.pairs() == [(4, 2)]
    assert await night.rows("SELECT user_id FROM results ORDER BY 1") == [(102,), (103,)]


async def test_at_daily_pace_there_is_a_day_to_come(night):
    await night.knockout(4, terms=Terms(pace=Pace.DAILY, casual=True))

    assert {(match.wait.until - night.now, match.unrated) for match in await night.live()} == {
        (DAY, Unrated.CASUAL)
    }


async def test_when_both_are_absent_both_are_out_and_the_next_has_a_bye(night):
    await night.knockout(8)
    await night.wins(4, 2, 3, 3)

    await night.wait(300)

    assert await night.pairs() == [(4, 3)]


@pytest.mark.parametrize("rubbers", [False, True])
async def test_a_knockout_to_which_nobody_comes_ends_with_no_winner(night, rubbers):
    await night.knockout(4, rubbers=rubbers)

    for _ in range(1 + rubbers):
        await night.wait(300)

    assert await outcome(night) == (Stage.FINISHED, None, [])


async def test_a_paused_game_that_nobody_takes_up_is_lost_by_both(night):
    await night.knockout(4)
    await night.wins(1)
    await night.sit(await night.match_of(2), 0, 1)
    await night.restart(after=3600)
    assert await night.pairs() == [(2, 3)]

    await night.wait(1800)

    assert await outcome(night) == (Stage.FINISHED, 1, [])


# Pools


async def test_the_lowest_cut_sits_out_and_each_game_has_a_fresh_cut(night):
    first, second, third = (entrant.cut.strength for entrant in (await night.pool()).entrants)
    assert first > second > third
    assert await night.pairs() == [(1, 2)]

    await night.wins(2)

    assert await night.pairs() == [(2, 3)]
    assert (await night.match_of(2)).first_dealer is None


async def test_two_wins_take_the_pool_only_in_a_row(night):
    await night.pool()

    await night.wins(1, 3, 2, 1)
    assert await night.pairs() == [(1, 3)]
    await night.wins(1)

    assert await outcome(night) == (Stage.FINISHED, 1, [])


async def test_a_pool_ends_once_all_three_have_been_called_in_vain(night):
    await night.pool()

    await night.wait(300)
    assert await night.pairs() == [(2, 3)]
    await night.wait(300)

    assert await outcome(night) == (Stage.FINISHED, None, [])


async def test_a_pool_that_goes_round_and_round_ends_at_last(night):
    await night.pool()

    await night.wins(*([1, 3, 2] * MAX_POOL_GAMES)[:MAX_POOL_GAMES])

    assert await outcome(night) == (Stage.FINISHED, None, [])


async def test_when_one_leaves_a_pool_the_others_play_on_and_the_last_takes_it(night):
    await night.pool()
    await night.leaves(3)

    await night.wins(1, 2, 1)
    assert await night.pairs() == [(1, 2)]
    await night.leaves(1)

    assert await outcome(night) == (Stage.FINISHED, 2, [])


# Rubbers


async def test_the_loser_of_a_game_deals_first_in_the_next(night):
    assert (await challenge(night, 1, 2, rubber=True)).first_dealer is None

    for winner, losers_seat in ((1, 1), (2, 0)):
        await night.wins(winner)
        assert (await night.sit(await night.match_of(1), 0, 1)).game.deal.dealer == losers_seat
    await night.wins(2)

    assert await outcome(night) == (Stage.FINISHED, 2, [])
    assert await night.rows("SELECT count(DISTINCT seed) FROM games") == [(3,)]


async def test_an_absence_costs_one_game_of_a_rubber(night):
    await challenge(night, 1, 2, rubber=True)
    await night.wins(1)
    await night.sit(await night.match_of(2), 1)

    await night.wait(300)

    assert bracket_of(await night.event())[0][0].score == (1, 1)
    assert await night.pairs() == [(1, 2)]


async def test_a_rubber_that_is_never_accepted_leaves_no_event(night):
    await challenges.offer(night.club, member(1), PLACE, None, TERMS, rubber=True)
    assert await reason(entries.find(night.club, GUILD, 1)) == "unknown-event"

    await night.wait(600)

    assert await night.rows("SELECT * FROM events") == []


async def test_only_a_moderator_cancels_a_rubber(night):
    await challenge(night, 1, 2, rubber=True)

    assert await reason(organising.cancel(night.club, member(1), 1, moderator=False)) == "moderators-only"
    assert (await organising.cancel(night.club, member(9), 1, moderator=True)).stage is Stage.CANCELLED


async def test_event_games_are_outside_a_members_limit_and_rubbers_have_their_own(night):
    for guest in range(12, 17):
        await challenge(night, 11, guest, rubber=True)
    assert await reason(challenge(night, 11, 17, rubber=True)) == "too-many-rubbers"
    assert await reason(challenge(night, 17, 11, rubber=True)) == "too-many-rubbers"
    for guest in range(12, 17):
        await challenge(night, 11, guest)
    for guest in range(21, 31):
        await challenge(night, 1, guest, terms=Terms(pace=Pace.DAILY))

    await night.knockout(4)

    assert (await night.match_of(1)).status is Status.SEATING


async def test_a_pairs_rated_games_are_limited_in_an_event_too(night):
    for _ in range(9):
        await night.resign(await challenge(night, 1, 2), 1)
    assert (await challenge(night, 1, 2, rubber=True)).unrated is None

    await night.wins(1)

    assert (await night.match_of(1)).unrated is Unrated.PAIR_LIMIT
