"""Events that start at a set time, and every week."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.club import moderation, privacy
from bot.club.events import entries, organising
from bot.club.events.formats import arena
from bot.club.standings.league import read_league
from bot.model.errors import Refusal
from bot.model.event import Stage
from bot.model.happenings import Obstacle
from bot.model.owed import Owed
from bot.model.terms import DAY, HOUR, MINUTE
from tests.support.club import GUILD, member

PARIS = ZoneInfo("Europe/Paris")
FRIDAY = datetime(2027, 3, 26, 20, tzinfo=PARIS)  # the clocks go forward two days later


@pytest.fixture
async def night(night):
    await night.restart(after=FRIDAY.timestamp() - DAY - night.now)
    await moderation.configure(night.club, GUILD, time_zone="Europe/Paris")
    return night


async def until(night, moment):
    await night.wait(moment - night.now)


async def to_the_start(night, *checking_in):
    """Of the latest event."""
    ((night.event_id,),) = await night.rows("SELECT max(id) FROM events")
    start = (await night.event()).starts_at
    await until(night, start - 10 * MINUTE)
    for number in checking_in:
        await entries.join(night.club, member(number), night.event_id)
    await until(night, start)


async def starts(night):
    rows = await night.rows("SELECT starts_at FROM events ORDER BY id")
    return [f"{datetime.fromtimestamp(at, PARIS):%d %b %H:%M}" for (at,) in rows]


async def test_a_weekly_night_keeps_its_local_hour_and_stops_after_three_empty_ones(night):
    await night.sign_up(1, "arena", at=FRIDAY, weekly=True)

    for _ in range(3):
        await to_the_start(night)
        await night.wait(HOUR)
        await night.restart()

    assert await starts(night) == ["26 Mar 20:00", "02 Apr 20:00", "09 Apr 20:00"]
    assert not (await night.event()).stage.live


async def test_a_week_is_skipped_once_however_often_that_is_pressed_and_the_series_can_be_stopped(night):
    await night.sign_up(1, "arena", at=FRIDAY, weekly=True)
    skip = (night.club, member(1), night.event_id, int(FRIDAY.timestamp()))

    await organising.skip_week(*skip, moderator=False)
    with pytest.raises(Refusal, match="already-skipped"):
        await organising.skip_week(*skip, moderator=False)
    with pytest.raises(Refusal, match="not-the-organiser"):
        await organising.stop_repeating(night.club, member(2), night.event_id, moderator=False)
    await organising.stop_repeating(night.club, member(1), night.event_id, moderator=False)
    await to_the_start(night)
    await night.wait(HOUR)

    assert await starts(night) == ["02 Apr 20:00"]


async def test_a_knockout_reminds_once_and_drops_those_who_do_not_check_in(night):
    await night.sign_up(6, at=FRIDAY)

    await to_the_start(night, 1, 3, 4, 6)

    assert len(night.told(Owed.REMINDER)) == 1
    assert {each.player for each in (await night.event()).entrants} == {
        member(n).player for n in (1, 3, 4, 6)
    }


async def test_a_start_that_was_just_missed_is_run_late_and_once(night):
    await night.sign_up(2, "arena", at=FRIDAY, weekly=True)

    await night.restart(after=DAY + 20 * MINUTE)
    await night.restart()
    await night.wait(MINUTE)
    await to_the_start(night)
    await night.wait(HOUR)

    assert await starts(night) == ["26 Mar 20:31", "02 Apr 20:00"]


async def test_a_start_that_was_long_missed_is_off_and_the_next_week_opens_once(night):
    await night.sign_up(2, "arena", at=FRIDAY, weekly=True)

    await night.restart(after=9 * DAY)
    await night.restart()

    assert (await night.event()).stage is Stage.MISSED
    assert await starts(night) == ["26 Mar 20:00", "09 Apr 20:00"]


async def test_the_league_counts_the_best_two_nights_in_three(night):
    await night.sign_up(1, "arena", at=FRIDAY, weekly=True, minutes=5)
    scored = []

    for _ in range(3):
        await to_the_start(night, 1, 2)
        await night.wait(5)
        match = await night.wins((await night.event()).number_of(member(1).player.id))
        scored.append(match.game.outcome.value)
        await arena.rest(night.club, member(1), night.event_id)
        await night.wait(5 * MINUTE)

    league = await read_league(night.club, GUILD)
    assert [line.points for line in league.lines] == [sum(scored) - min(scored), 0]


async def test_an_arena_that_is_started_before_its_reminder_pairs_its_entrants(night):
    await night.sign_up(4, "arena", at=FRIDAY)

    await organising.start(night.club, member(1), night.event_id, moderator=False)
    await night.wait(5)

    assert await night.pairs() == [(1, 2), (3, 4)]


@pytest.mark.parametrize(("minutes", "stage", "calls"), [(20, Stage.SIGN_UP, 2), (70, Stage.MISSED, 1)])
async def test_a_start_while_discord_is_down_is_called_afresh_or_is_off(night, minutes, stage, calls):
    await night.sign_up(4, at=FRIDAY)
    await until(night, FRIDAY.timestamp() - 10 * MINUTE)

    night.obstacle = Obstacle(outage=True)
    for _ in range(10 + minutes):
        await night.wait(MINUTE)
    night.obstacle = Obstacle()
    await night.wait(MINUTE)
    await night.wait(MINUTE)

    assert ((await night.event()).stage, len(night.told(Owed.REMINDER))) == (stage, calls)


async def test_a_weekly_night_that_its_organisers_erasure_ends_does_not_repeat(night):
    await night.sign_up(2, "arena", at=FRIDAY, weekly=True, minutes=1)
    await to_the_start(night, 1, 2)
    await night.wait(5)
    await night.sit(await night.match_of(1), 0, 1)
    await night.wait(55)

    await privacy.erase(night.club, member(1))

    assert await night.rows("SELECT stage FROM events") == [("finished",)]
