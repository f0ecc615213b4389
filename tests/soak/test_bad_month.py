"""A month in which permissions come and go, Discord fails, members leave and return, and the bot restarts.

It is judged from what the channels hold at its end, against the database.
"""

import random
import re
from collections import Counter
from itertools import pairwise

import discord
import pytest

from bot.club.events import runner
from bot.model.terms import DAY, HOUR, MINUTE, WEEK


async def trouble(server, rng, members):
    """Returns its name."""
    kind = rng.choice(("permission", "outage", "lost replies", "restart", "rejoin", "calm"))
    lasts = rng.choice((5 * MINUTE, HOUR, 5 * HOUR))
    if kind == "permission":
        await server.deny(rng.choice(("send_messages", "view_channel")))
        await server.env.advance_time(lasts)
        await server.deny()
    elif kind == "outage":
        with server.failing():
            await server.env.advance_time(lasts)
    elif kind == "lost replies":
        with server.strict.losing_replies():
            await server.env.advance_time(lasts)
    elif kind == "restart":
        await server.restart(after=lasts)
    elif kind == "rejoin":
        await server.leave_and_return(rng.choice(members))
    return kind


@pytest.mark.usefixtures("weeks_pass")
@pytest.mark.parametrize("seed", [2])
async def test_everything_owed_arrives_once_and_a_broken_event_harms_no_other_server(
    server, monkeypatch, caplog, seed
):
    rng, start, members = random.Random(seed), server.now, [server.ada, server.bea, server.cy]
    powers = discord.Permissions(manage_guild=True, manage_roles=True)
    moderator = server.join("mod", roles=[server.guild.create_role("moderators", permissions=powers)])
    badge = server.guild.create_role("champion", permissions=discord.Permissions.none())
    await moderator.slash("clubhouse")
    await moderator.press("admin-role", [str(badge.id)])
    for custom_id in ("admin:digest:1", "admin:season_length:month"):
        await moderator.press(custom_id)
    await moderator.slash("event", kind="arena", at="Friday 20:00", repeat="weekly", minutes=5)

    other = server.env.create_guild()
    elsewhere, unlucky = other.create_text_channel("cards"), server.join("di", guild=other)
    await server.env.settle()
    await unlucky.slash("event", kind="arena", at="Friday 19:00", channel=elsewhere)
    wake = runner._wake

    async def faulty(change, event, **obstacle):
        if event.place.guild_id == other.id:
            raise RuntimeError("planted")
        await wake(change, event, **obstacle)

    monkeypatch.setattr(runner, "_wake", faulty)

    troubles, ever_posted = Counter(), []
    server.env.backend.subscribers.append(
        lambda event, message: event == "MESSAGE_CREATE" and ever_posted.append(message["content"])
    )
    for day in range(33):
        # Each trouble begins just before something falls due: a result's ping, a digest, a bell or a season.
        await server.wait_until(start + day * DAY + 8 * HOUR + 59 * MINUTE)
        await server.win(*rng.sample(members, 2))
        troubles[await trouble(server, rng, members)] += 1
        if day % 7 == 1:
            await play_the_arena(server, start + day * DAY + 20 * HOUR, rng.sample(members, 2))
        else:
            await server.wait_until(start + (day + 1) * DAY - MINUTE)
        troubles[await trouble(server, rng, members)] += 1
    await server.env.advance_time(DAY + HOUR)

    assert len(troubles) == 6
    assert (
        server.sql("SELECT kind FROM owed WHERE kind NOT IN ('role', 'clubhouse', 'unping') OR tries") == []
    )
    texts = [seen.text for seen in server.public()]

    def found(pattern):
        return [int(each[1]) for text in texts if (each := re.search(pattern, text, re.DOTALL))]

    ended = [when for (when,) in server.sql("SELECT ended_at FROM results WHERE won")]
    mondays = [0, *(start + 4 * DAY + 9 * HOUR + week * WEEK for week in range(5))]
    assert found(r"The week.*? (\d+) games?") == [
        sum(since <= when < until for when in ended) for since, until in pairwise(mondays)
    ]
    arenas = [event for (event,) in server.sql("SELECT id FROM events WHERE guild_id != ?", other.id)]
    assert len(arenas) == 6
    assert found(r"Event (\d+) · by") == arenas  # the posters
    assert found(r"Event (\d+) · Arena") == arenas[:-1]  # the results
    assert found(r"(?:wins|share) season (\d+)") == [1]
    results = (re.search(r"game (\d+) is over", text) for text in ever_posted)  # each goes once it is read
    assert [int(each[1]) for each in results if each] == [
        game for (game,) in server.sql("SELECT id FROM games WHERE event_id IS NULL")
    ]
    assert [(user,) for user in sorted(server.holders(badge))] == server.sql("SELECT user_id FROM titles")
    assert sum("The Écarté clubhouse" in text for text in texts) == 1
    assert {str(record.exc_info[1]) for record in caplog.records if record.levelname == "ERROR"} == {
        "planted"
    }
    caplog.clear()


async def play_the_arena(server, start, pair):
    await server.wait_until(start - 5 * MINUTE)
    ((event,),) = server.sql("SELECT max(id) FROM events WHERE guild_id = ?", server.guild.id)
    for member in pair:
        await member.press(f"event-join:{event}")
    await server.wait_until(start)
    await server.arena_win(*pair)
    for member in pair:
        await member.press(f"event-rest:{event}")
    await server.wait_until(start + 4.5 * MINUTE)
