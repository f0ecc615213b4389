"""An arena through the screens: played from one's panel, in a quiet channel."""

import json
import re
from datetime import datetime, timedelta

import pytest

from bot.club.club import Caller
from bot.club.privacy import export
from bot.model.terms import Player


async def open_arena(server, *joining, **options):
    """The poster, and each entrant's panel."""
    await server.ada.slash("event", kind="arena", **options)
    poster = server.public()[-1]
    return poster, [server.ada.sees()[-1], *[await member.click(poster, "Join") for member in joining]]


async def finish_a_night(server):
    """Ada beats Bea, and that is all."""
    poster, (adas, beas) = await open_arena(server, server.bea, minutes=5)
    await server.env.advance_time(6)
    await server.ada.click(adas, "Ready")
    await server.bea.click(beas, "Ready")
    await server.bea.resign()
    await server.ada.click(adas, "Rest")
    await server.env.advance_time(300)
    return poster


async def test_game_after_game_arrives_on_one_panel_and_the_channel_stays_quiet(server):
    ada, bea, cy = server.ada, server.bea, server.cy
    poster, (adas, beas) = await open_arena(server, bea, minutes=5)
    assert "Looking for your next opponent" in beas.text

    for game in (1, 2):
        await server.env.advance_time(6)
        await ada.click(adas, custom_id=f"ready:{game}")
        await bea.click(beas, custom_id=f"ready:{game}")
        assert ("of 2" in adas.text) == (game > 1), "nobody has a place before their first result"
        assert "ada" in (await cy.choose(poster, "watch", str(game))).text
        await server.play_out(game=game)
    await ada.click(adas, "Rest")
    await server.env.advance_time(300)

    assert "Best moment" in poster.text
    assert poster.files
    assert "The event is over" in beas.text
    assert len(server.public()) == 2


async def test_a_night_goes_on_after_a_restart(server):
    ada, bea = server.ada, server.bea
    poster, _ = await open_arena(server, bea)

    await server.restart()
    await server.env.advance_time(6)

    (call,) = server.public()[1:]
    for member in (ada, bea):
        await member.click(call, "Ready")
    await server.play_out(game=1)
    assert len(server.public()) == 1
    assert "**0**" in poster.text


async def test_a_podium_reaches_the_profile_the_league_and_the_export_and_is_erased(server):
    ada, poster = server.ada, await finish_a_night(server)

    assert "Arena: 🥇 1" in (await ada.slash("profile")).text
    assert "ada" in (await server.cy.click(poster, "League")).text
    assert "ada" in (await server.cy.choose(await server.cy.slash("leaderboard"), "boards", "league")).text
    exported = await export(server.club, Caller(server.guild.id, Player(ada.id, "ada"), "1"))
    assert [row["place"] for row in exported["placings"]] == [1]

    assert "ada" in (await server.bea.forge(poster, "event-game:1")).text

    await ada.forge(poster, "erase-sure")

    assert "ada" not in (await server.bea.forge(poster, "event-game:1")).text
    assert "ada" not in (await server.cy.click(poster, "League")).text
    assert str(ada.id) not in json.dumps(server.sql("SELECT * FROM placings"))


async def test_a_scheduled_night_reminds_its_entrants_and_can_skip_a_week(server):
    ada = server.ada
    at = datetime.fromisoformat(server.env.backend.now_iso()) + timedelta(hours=2)
    poster = await ada.slash("event", kind="arena", at=f"{at:%Y-%m-%d %H:%M}", repeat="weekly")
    assert "every week" in poster.text
    await server.bea.click(poster, "Join")

    await server.env.advance_time(7200 - 590)
    reminder = server.public()[-1]
    assert f"<@{server.bea.id}>" in reminder.text
    assert "You are in" in (await server.bea.click(reminder, custom_id="event-join:1")).text

    answer = await ada.click(await ada.click(poster, "Cancel"), "Skip this week")
    assert "skipped" in answer.text
    assert f"<t:{int(at.timestamp()) // 60 * 60 + 7 * 86400}:F>" in poster.text


async def test_a_start_lost_to_an_outage_is_announced_as_off_once(server):
    await server.ada.slash("event", kind="arena", at="20:00")

    await server.restart(after=2 * 86400)
    await server.restart()

    poster, announcement = server.public()
    assert "away" in poster.text
    assert "away" in announcement.text


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"at": "8:00"}, "two times"),
        ({"at": "2001-01-01 20:00"}, "past"),
        ({"repeat": "weekly"}, "needs a starting time"),
        ({"kind": "arena", "pace": "daily"}, "fast or normal"),
        ({"kind": "knockout", "minutes": 30}, "no `minutes`"),
        ({"kind": "knockout", "places": 33}, "4 to 32"),
    ],
)
async def test_options_that_cannot_work_are_refused_with_the_reason(server, options, says):
    answer = await server.ada.slash("event", **options)

    assert says in answer.text
    assert server.sql("SELECT * FROM events") == []


async def test_autocomplete_shows_what_was_understood(server):
    async def suggested(typed):
        (choice,) = await server.ada.actor.autocomplete(server.channel, "event", "at", typed)
        return choice["name"]

    assert re.fullmatch(
        r"Friday \d+ \w+ \d{4}, 20:00 \(UTC\) · in \d+ hours", await suggested("vendredi 20h")
    )
    assert "no hour" in await suggested("Friday")


async def test_a_typed_zone_and_every_week_survive_the_suggestion_and_reach_the_poster(server):
    (choice,) = await server.ada.actor.autocomplete(server.channel, "event", "at", "every Friday 8pm CET")
    for at in ("every Friday 8pm CET", choice["value"], choice["name"]):
        assert "every week" in (await server.join("host").slash("event", kind="arena", at=at)).text
    assert server.sql("SELECT DISTINCT weekly FROM events") == [("2026-01-02T19:00:00",)]


async def test_a_player_who_dismissed_their_panel_is_pinged_for_the_game(server):
    _, (_, beas) = await open_arena(server, server.bea)
    server.env.backend.delete_message(server.channel.id, beas.id)

    await server.env.advance_time(6)

    (call,) = server.public()[1:]
    assert f"<@{server.bea.id}>" in call.text
    assert f"<@{server.ada.id}>" not in call.text
