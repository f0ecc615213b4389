"""The clubhouse, finding an opponent, and Notify me."""

import json
from itertools import pairwise

import discord
import pytest

from bot.demo import simulation
from tests.positions import layout


@pytest.fixture
async def house(server):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))
    server.mod = server.moderator()
    return await server.mod.slash("clubhouse")


def clubhouses(server, channel=None):
    return [seen for seen in server.public(channel) if seen.text.startswith("### The Écarté clubhouse")]


def edits(server):
    return sum(call.method == "PATCH" and "clubhouse" in str(call.json) for call in server.env.http_requests)


def games(server):
    return server.sql("SELECT status FROM games")


async def test_it_follows_results_games_seats_and_events_through_a_restart(server, house):
    await server.win(server.ada, server.bea)
    await server.restart()
    await server.start(server.bea, server.cy)
    await server.ada.slash("challenge", pace="daily")
    await server.cy.slash("event", kind="knockout")
    await server.env.advance_time(16)

    for line in (
        "` 1` ada",
        "**ada** beat bea",
        "bea – cy",
        "ada wants a game\n-# 24 h a move",
        "**Knockout** · 1 joined",
    ):
        assert line in house.text
    assert "bea 0 – 0 cy" in (await server.ada.choose(house, "watch", "2")).text
    assert (await server.mod.choose(house, "accept", "3")).has("order")
    assert len(clubhouses(server)) == 1


async def test_anyone_else_gets_a_private_copy_in_their_own_language(server, house):
    server.locales[server.cy.id] = "fr"
    copy = await server.cy.slash("clubhouse")
    assert (copy.private, "Le cercle d’écarté" in copy.text, len(clubhouses(server))) == (True, True, 1)


async def test_it_is_edited_once_in_fifteen_seconds_however_much_happens(server, house):
    times, seen = [], 0
    for second in range(50):
        if second % 3 == 0:
            await server.win(server.join(f"a{second}"), server.join(f"b{second}"))
        if second == 20:
            await server.restart()
        await server.env.advance_time(1)
        times += [second] * (edits(server) - seen)
        seen = len(times)
    assert len(times) >= 2
    assert min(later - earlier for earlier, later in pairwise(times)) >= 15


@pytest.mark.parametrize("wait", [20, 3700], ids=["at the next change", "within the hour"])
async def test_a_deleted_one_is_posted_again(server, house, wait):
    await server.env.advance_time(1000)
    await house.message.delete()
    if wait == 20:
        await server.win(server.ada, server.bea)
    await server.env.advance_time(wait)
    (again,) = clubhouses(server)
    assert server.sql("SELECT message_id FROM clubhouses") == [(again.id,)]


async def test_a_server_has_one_which_a_moderator_can_move_or_take_down(server, house):
    lounge = server.guild.create_text_channel("lounge")
    await server.mod.slash("clubhouse", channel=lounge)
    assert (len(clubhouses(server)), len(clubhouses(server, lounge))) == (0, 1)

    await server.mod.click(await server.mod.admin("Calendar"), "Take it down")
    await server.restart()
    await server.win(server.ada, server.bea)
    await server.env.advance_time(4000)

    assert clubhouses(server) + clubhouses(server, lounge) == []


async def test_it_names_only_games_that_every_one_of_its_readers_may_see(server, house):
    ada, bea, cy = server.ada, server.bea, server.cy
    denied = {cy.actor: discord.PermissionOverwrite(view_channel=False)}
    for channel in (
        server.hidden_channel(ada, bea),
        server.guild.create_text_channel("not-cy", overwrites=denied),
    ):
        await server.win(ada, bea, channel=channel, rated=False)
        await server.start(channel=channel)
        await ada.slash("challenge", channel=channel)
        await ada.slash("event", kind="pool", channel=channel)
    await ada.slash("practice")
    await server.start(server.join("di"), server.join("ed"), channel=server.guild.create_text_channel("open"))
    await server.env.advance_time(16)

    for seen in (house, await cy.slash("clubhouse"), await cy.slash("spectate")):
        assert "di " in seen.text
        assert not [word for word in ("ada", "bea", "Pool") if word in seen.text + json.dumps(seen.controls)]
    assert "**ada** beat bea" in (await bea.slash("clubhouse")).text


async def test_an_erased_or_hidden_member_leaves_it(server, house):
    await server.win(server.ada, server.bea)
    await server.env.advance_time(16)
    await server.ada.forge(house, "erase-sure")
    await server.mod.restrict(server.bea, "Hide")
    await server.env.advance_time(16)
    assert "ada" not in house.text
    assert "bea" not in house.text
    assert "Nobody has a rating" in house.text


async def test_play_opens_a_seat_and_offers_the_computer_and_the_next_press_takes_it(server, house):
    ada, bea = server.ada, server.bea
    table = await ada.click(house, "Play")
    assert "offers a game" in table.text
    waiting = await ada.click(house, "Play")
    assert "You have opened a seat" in waiting.text
    assert "Computer" in (await ada.click(waiting, "Play the computer")).text
    assert "wants a game" in (await server.cy.slash("spectate")).text

    panel = await bea.click(house, "Play")

    assert games(server) == [("playing",), ("playing",)]
    assert (panel.has("play"), ada.panel(1).has("play"), "ada 0 – 0 bea" in table.text) == (True, True, True)


@pytest.mark.parametrize("apart", [False, True], ids=["in one channel", "in two"])
async def test_presses_at_once_make_one_game_for_each_two_members(server, house, apart):
    elsewhere = await server.cy.slash("clubhouse", channel=server.guild.create_text_channel("lounge"))
    members = [server.ada, server.bea, server.cy, server.mod]
    presses = [
        member.start_click(elsewhere if apart and member is server.cy else house, "find-game")
        for member in members * 2
    ]
    await server.env.settle()
    await server.env.advance_time(2)

    assert all(press.acknowledged for press in presses)
    live = server.sql("SELECT host_user_id, guest_user_id FROM games WHERE ended_at IS NULL")
    assert sorted(user for pair in live for user in pair) == sorted(member.id for member in members)


@pytest.mark.parametrize(
    ("first", "second", "paired"),
    [
        ({}, {}, True),
        ({"rubber": True}, {"rubber": True}, True),
        ({}, {"rubber": True}, False),
        ({}, {"pace": "fast"}, False),
        ({"rated": False}, {}, False),
    ],
)
async def test_open_seats_pair_only_on_the_same_terms(server, first, second, paired):
    await server.ada.slash("challenge", **first)
    await server.bea.slash("challenge", **second)
    await server.env.advance_time(2)
    assert games(server) == ([("playing",)] if paired else [("offered",)] * 2)


async def test_seats_pair_in_the_one_channel_that_both_can_see_and_otherwise_not(server):
    ada, bea, cy = server.ada, server.bea, server.cy
    await ada.slash("challenge", channel=server.hidden_channel(ada))
    await cy.slash("challenge", channel=server.hidden_channel(cy))
    await server.env.advance_time(2)
    assert games(server) == [("offered",)] * 2

    table = await bea.slash("challenge")
    await server.restart()
    await server.env.advance_time(2)

    assert games(server) == [("cancelled",), ("offered",), ("seating",)]
    assert "bea against ada" in table.text
    assert "about to start" in server.pings(ada)[-1]


async def test_one_who_takes_only_past_opponents_is_paired_with_no_stranger_until_they_relent(server):
    preferences = await server.ada.choose(
        await server.ada.slash("preferences"), "prefer:challengers", "opponents"
    )
    await server.ada.slash("challenge")
    await server.bea.slash("challenge")
    await server.env.advance_time(2)
    assert games(server) == [("offered",)] * 2

    await server.ada.choose(preferences, "prefer:challengers", "anyone")
    await server.env.advance_time(2)

    assert games(server) == [("seating",), ("cancelled",)]


async def test_play_keeps_to_the_limit_on_games(server, house):
    for _ in range(5):
        await server.start(server.bea, server.cy)
    await server.ada.click(house, "Play")
    assert "already have 5" in (await server.bea.click(house, "Play")).text
    assert games(server)[5:] == [("offered",)]


def calls(server):
    return [seen for seen in server.public() if "wants a game" in seen.stored.content]


async def test_notify_me_calls_once_an_hour_until_it_ends_and_the_call_goes_with_the_seat(server, house):
    ada, bea, cy = server.ada, server.bea, server.cy
    await bea.click(await bea.click(house, "Notify me"), "For 3 hours")
    always = await cy.click(await cy.click(house, "Notify me"), "Always")
    await server.restart()

    async def counts_after_a_seat(seconds):
        await server.env.advance_time(seconds)
        await ada.click(house, "Play")
        return [
            sum("wants a game" in text for text in server.pings(member))
            for member in (ada, bea, cy, server.mod)
        ]

    assert await counts_after_a_seat(0) == [0, 1, 1, 0]
    (call,) = calls(server)
    assert (await bea.click(call, "Accept")).has("play")
    assert calls(server) == []
    assert await counts_after_a_seat(3000) == [0, 1, 1, 0]
    assert await counts_after_a_seat(700) == [0, 2, 2, 0]
    assert await counts_after_a_seat(2 * 3600) == [0, 2, 3, 0]
    await cy.click(always, "Stop")
    assert await counts_after_a_seat(2 * 3600) == [0, 2, 3, 0]
    assert calls(server) == []


async def test_nobody_is_called_to_a_channel_that_they_cannot_see_or_once_erased(server, house):
    ada, bea, cy = server.ada, server.bea, server.cy
    for member in (bea, cy):
        await member.forge(house, "notify-for:always")
    (export,) = (await cy.forge(house, "export")).files.values()
    assert json.loads(export)["members"][0]["notify_until"] > 0
    await cy.forge(house, "erase-sure")

    await ada.slash("challenge", channel=server.hidden_channel(ada, cy))

    assert server.pings(bea) + server.pings(cy) == []


async def test_a_new_server_is_greeted_once_in_two_lines(server):
    guild = server.env.create_guild("new")
    channel = guild.create_text_channel("general")
    await server.env.settle()
    await server.restart()
    simulation.dispatch(server.env, "guild_join", server.env.bot.get_guild(guild.id))
    await server.env.settle()

    (greeting,) = server.public(channel)
    assert len(greeting.text.splitlines()) == 2
    assert "</clubhouse:" in greeting.markup


async def test_seats_that_could_not_be_paired_for_a_while_are_paired_later(server):
    seat = await server.ada.slash("challenge", pace="daily", channel=server.hidden_channel(server.ada))
    server.env.inject_error("GET", "/guilds/*", status=503, times=None)
    await server.bea.slash("challenge", pace="daily")
    await server.env.advance_time(10)
    server.env.backend.faults.clear()
    await server.env.advance_time(130)
    assert games(server) == [("cancelled",), ("seating",)]
    assert "ada has found an opponent, in game 2" in seat.text


async def test_a_clubhouse_posted_again_under_a_locked_database_is_not_doubled(server, house):
    await server.env.advance_time(1000)
    await house.message.delete()
    with server.locked_database():
        await server.env.advance_time(2700)
    await server.env.advance_time(20)
    await server.restart()
    await server.env.advance_time(20)
    assert len(clubhouses(server)) == 1


async def test_play_takes_a_seat_elsewhere_even_where_none_may_be_opened(server, house):
    tables = server.guild.create_text_channel("tables")
    await server.mod.choose(await server.mod.admin("Games"), "admin-channels", tables)
    assert "are played in" in (await server.bea.click(house, "Play")).text
    await server.ada.slash("challenge", channel=tables)
    assert (await server.bea.click(house, "Play")).has("play")


async def test_a_stranger_cannot_take_the_seat_of_one_who_plays_only_past_opponents(server, house):
    await server.ada.forge(house, "prefer:challengers:opponents")
    seat = await server.ada.click(house, "Play")
    assert "only from past opponents" in (await server.bea.click(seat, "Accept")).text


async def test_erasing_and_opting_in_again_brings_no_second_call_within_the_hour(server, house):
    for custom_id, pace in (
        ("notify-for:always", "fast"),
        ("erase-sure", "normal"),
        ("notify-for:always", "daily"),
    ):
        await server.bea.forge(house, custom_id)
        await server.ada.slash("challenge", pace=pace)
    assert len(server.pings(server.bea)) == 1


async def test_it_is_not_posted_in_a_thread(server):
    moderator = server.moderator()
    assert "archived" in (await moderator.slash("clubhouse", channel=server.thread(moderator))).text
    assert server.sql("SELECT * FROM clubhouses") == []


@pytest.mark.parametrize(("taken", "says"), [(True, "bea has taken your seat"), (False, "nobody took it")])
async def test_the_offer_of_the_computer_is_retired_with_the_seat(server, house, taken, says):
    await server.ada.click(house, "Play")
    waiting = server.ada.sees()[-1]
    await (server.bea.click(house, "Play") if taken else server.env.advance_time(610))
    assert (says in waiting.text, "Play the computer" in waiting.labels) == (True, False)


async def test_its_menu_answers_again_for_the_same_game_and_its_buttons_outlive_restarts(server, house):
    await server.restart()
    for number in range(4):
        await server.start(server.join(f"host{number}"), server.join(f"guest{number}"), pace="daily")
    await server.env.advance_time(16)
    await server.restart()
    for _ in range(2):
        assert "host0 0 – 0 guest0" in (await server.ada.choose(house, "watch", "1")).text


async def test_a_clubhouse_that_cannot_be_edited_is_tried_ever_less_often(server, house):
    await server.win(server.ada, server.bea)
    await server.env.advance_time(20 * 60)
    await server.win(server.ada, server.bea)
    with server.failing("PATCH", f"*/messages/{house.id}"):
        before = len(server.env.http_requests)
        await server.env.advance_time(3600)
    assert 0 < sum(call.path.endswith(str(house.id)) for call in list(server.env.http_requests)[before:]) < 60
