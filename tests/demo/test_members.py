"""The simulated members keep the demo's time, which here is far behind the real time."""

import pytest

from bot.demo.members import Simulated, SimulatedMembers
from bot.model.terms import Place
from bot.strategy.players import Level


@pytest.fixture
def wait(server):
    """Lets so many seconds pass, in which the simulated members may act four times a second."""
    members = [Simulated(server.join(name).actor, Level.NOVICE) for name in ("owl", "fox")]
    back_table = server.guild.create_text_channel("back-table")
    simulated = SimulatedMembers(members, Place(server.guild.id, back_table.id, "en"), server.channel)

    async def wait(seconds, alone=False):
        for _ in range(4 * seconds):
            await simulated.step(server.env, server.club, alone=alone)
            await server.env.advance_time(0.25)

    return wait


async def test_the_game_to_watch_goes_at_one_move_in_three_seconds(server, wait):
    await server.env.settle()
    move_numbers = []
    for _ in range(10):
        await wait(1)
        move_numbers.append((await server.club.load(1)).game.move_number)

    assert [second for second in range(1, 10) if move_numbers[second] > move_numbers[second - 1]] == [3, 6, 9]


async def test_an_open_seat_is_left_to_people_for_twenty_seconds(server, wait):
    await server.env.settle()
    seat = await server.ada.slash("challenge", pace="relaxed", rules="parlour")

    await wait(20)
    assert seat.has("accept")
    await wait(2)
    assert not seat.has("accept")


@pytest.mark.quick
async def test_someone_who_is_alone_does_not_wait_for_an_opponent(server, wait):
    await server.env.settle()
    seat = await server.ada.slash("challenge")
    await wait(1, alone=True)
    assert not seat.has("accept")


async def test_they_leave_their_own_seat_in_the_clubhouse_to_people(server, wait):
    await server.env.settle()
    await wait(1)
    clubhouse = await server.ada.slash("clubhouse")
    assert clubhouse.has("accept")
    await wait(25)
    assert server.sql("SELECT count(*) FROM games") == [(2,)]


async def test_notify_me_pings_in_sight_for_their_seat_and_then_for_a_persons(server, wait):
    await server.env.settle()
    await wait(1)
    await server.ada.press("notify-for:hours")
    await wait(10)
    await server.bea.slash("challenge")
    await wait(1)
    assert len(server.pings(server.ada)) == len(server.posted(f"<@{server.ada.id}>")) == 2


async def test_they_join_an_arena_and_sit_down_with_whoever_opened_it(server, wait):
    await server.ada.slash("event", kind="arena")
    await wait(15)
    assert server.sql("SELECT count(*) FROM entrants") == [(3,)]
    assert server.sql("SELECT 1 FROM games WHERE event_id NOT NULL AND host_user_id = ?", server.ada.id)


async def test_they_have_played_todays_deals(server):
    members = [Simulated(server.join(name).actor, Level.NOVICE) for name in ("owl", "fox")]
    simulated = SimulatedMembers(members, Place(server.guild.id, server.channel.id, "en"), server.channel)
    await server.env.bot.close()
    await simulated.play_history(server.database, server.now)
    assert server.sql("SELECT count(finished_at) FROM daily_tries") == [(2,)]
