"""Each request acts once, and costly work is shared fairly."""

import asyncio

import pytest

from bot.club.work import MAX_WAITING, WorkQueue
from bot.model.errors import Refusal
from tests.positions import layout


async def tap_twice(member, seen, custom_id, values=None):
    taps = [member.start_click(seen, custom_id, values) for _ in range(2)]
    await member.server.env.settle()
    assert all(tap.acknowledged for tap in taps)
    return "\n".join(each.text for each in member.sees())


@pytest.mark.parametrize(
    ("before", "custom_id", "values"),
    [
        ((), "play:1:0:stand", None),
        (("stand",), "play:1:1:7S", None),
        (("propose", "accept"), "play:1:2:discard 8D 7S", None),
    ],
    ids=["a call", "a card that brings the king", "a discard"],
)
async def test_a_move_tapped_twice_is_played_once_and_said_to_be_played(server, before, custom_id, values):
    server.stack(layout("KH QS 7S 9H 8D", "KS 8H JS 8S 9C", "7H"))
    await server.start()
    for action in before:
        await (server.ada if server.ada.panel().moves else server.bea).play(action)
    await server.ada.forge(server.ada.panel(), custom_id, values)
    played = server.dump()
    assert "had already been played" in (await server.ada.forge(server.ada.panel(), custom_id, values)).text
    assert "nothing was played" in (await server.ada.forge(server.ada.panel(), "play:1:0:refuse")).text
    assert server.dump() == played


async def test_practice_tapped_twice_is_one_game_and_a_later_tap_is_another(server):
    guide = await server.ada.click(await server.ada.slash("help"), "How to play")
    assert "second tap" in await tap_twice(server.ada, guide, "practice")
    assert server.sql("SELECT count(*) FROM games") == [(1,)]
    await server.env.advance_time(11)
    await server.ada.forge(guide, "practice")
    assert server.sql("SELECT count(*) FROM games") == [(2,)]


@pytest.mark.parametrize("custom_id", ["event-open:pool", "post:1:1", "table:1", "rematch:1"])
async def test_a_button_that_posts_posts_once(server, custom_id):
    await server.win(server.ada, server.bea)
    before = len(server.public())
    await tap_twice(server.ada, await server.ada.slash("help"), custom_id)
    assert len(server.public()) == before + 1


async def test_a_tap_that_was_refused_does_not_count(server):
    guide = await server.ada.click(await server.ada.slash("help"), "How to play")
    with server.locked_database():
        await server.ada.click(guide, "Practice")
    await server.ada.click(guide, "Practice")
    assert server.status() == "playing"


async def test_a_move_does_not_refill_the_allowance_for_odds_and_nobody_else_pays(server):
    async def odds(member):
        return (await member.slash("odds", hand="7H KC QC JC 7S", turn_up="TH")).text

    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))
    await server.ada.slash("practice")
    assert not any(["a lot of that" in await odds(server.ada) for _ in range(8)])
    await server.ada.play("stand")
    assert "Try again in 10 s" in await odds(server.ada)
    assert "a lot of that" not in await odds(server.bea)


async def test_members_take_turns_and_the_queue_is_bounded():
    queue, done, go = WorkQueue(lambda: 0), [], asyncio.Event()

    async def ask(member):
        try:
            async with queue.turn(member, None):
                await go.wait()
                done.append(member)
        except Refusal as refusal:
            return refusal.reason

    asking = asyncio.gather(*map(ask, [1, 1, 1, *range(2, MAX_WAITING + 1)]))
    await asyncio.sleep(0)
    go.set()

    assert list(filter(None, await asking)) == ["still-working", "busy"]
    assert done == [*range(1, MAX_WAITING), 1]
    assert await ask(1) is None
