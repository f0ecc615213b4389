"""The day's one post about the daily deals, and their day when the server's zone changes."""

import pytest

from bot.model.terms import DAY, HOUR
from tests.cogs.test_daily import _few_candidates, move, play_day  # noqa: F401  (a fixture)


@pytest.mark.slow
async def test_the_first_finish_posts_once_and_the_others_edit_it_through_a_restart(server):
    hidden, moderator = server.join("hidden"), server.moderator()
    await moderator.restrict(hidden, "Hide")
    await play_day(hidden)
    assert server.public() == []

    await play_day(server.ada)
    await server.restart(after=HOUR)
    await play_day(server.bea, None)

    (post,) = server.public()
    assert ["ada" in post.text, "bea" in post.text, "hidden" in post.text] == [True, True, False]
    assert (post.files, server.pings(server.ada), server.pings(server.bea)) == ({}, [], [])
    assert "Daily 1/3" in (await server.cy.click(post, "Play today’s deals")).text
    await server.ada.press("erase-sure")
    assert "ada" not in post.text

    await server.env.advance_time(DAY)
    await play_day(server.bea)
    assert len(server.public()) == 2


@pytest.mark.parametrize(("turned_off", "posts"), [(False, 1), (True, 0)])
async def test_it_goes_beside_the_clubhouse_unless_a_moderator_turns_it_off(server, turned_off, posts):
    moderator, lounge = server.moderator(), server.guild.create_text_channel("lounge")
    await moderator.slash("clubhouse", channel=lounge)
    if turned_off:
        await moderator.click(await moderator.admin("Calendar"), "Daily post: on")
    await play_day(server.ada)
    assert (server.public(), len(server.public(lounge)[1:])) == ([], posts)


async def test_a_change_of_zone_cuts_no_day_short_and_reopens_none(server):
    moderator = server.moderator()
    await server.env.advance_time(20 * HOUR)
    shown = await server.ada.slash("daily")
    await moderator.slash("admin", time_zone="Tokyo")  # where it is 05:00 on the next day
    assert "Daily 1/3" in (await move(server.ada, shown)).text

    await server.env.advance_time(6 * HOUR)
    today = (await play_day(server.bea)).text.splitlines()[0]
    await moderator.slash("admin", time_zone="Los Angeles")  # where it is still the day before
    assert (await server.bea.slash("daily")).text.splitlines()[0] == today


async def test_a_double_tap_plays_one_move_and_says_nothing_false(server):
    shown = await server.ada.slash("daily")
    tapped = next(
        each
        for each in shown.controls
        if each["custom_id"].startswith("exercise-move") and not each.get("disabled")
    )
    for _ in range(2):
        server.ada.start_click(shown, tapped["custom_id"])
    await server.env.settle()
    await server.ada.forge(shown, tapped["custom_id"])
    assert "nothing was played" not in shown.text
