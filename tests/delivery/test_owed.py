"""What the bot owes arrives once, late if need be, and `/admin` says meanwhile what is stuck."""

import shutil
from datetime import timedelta

import discord
import pytest

from bot.club.events import runner
from bot.demo import simulation
from bot.model.owed import Item, Owed
from bot.model.terms import DAY, HOUR, MINUTE

FRIDAY_AT_8 = DAY + 20 * HOUR  # the clock starts on Thursday, 1 January 2026, at midnight UTC
MONDAY_AT_9 = 4 * DAY + 9 * HOUR


async def a_weekly_arena_near_its_bell(server):
    start = server.now + FRIDAY_AT_8
    poster = await server.cy.slash("event", kind="arena", at="Friday 20:00", repeat="weekly", minutes=5)
    await server.wait_until(start - 5 * MINUTE)
    for member in (server.ada, server.bea):
        await member.click(poster, "Join")
    await server.wait_until(start)
    await server.arena_win(server.ada, server.bea)
    await server.bea.press("event-rest:1")
    await server.wait_until(start + 4 * MINUTE)


@pytest.mark.parametrize("trouble", ["no permission", "an outage", "an outage and a restart"])
async def test_a_result_and_next_weeks_poster_arrive_when_they_can(server, trouble):
    await a_weekly_arena_near_its_bell(server)
    before = len(server.public())
    if trouble == "no permission":
        await server.deny("send_messages")
        await server.env.advance_time(HOUR)
        assert "Send Messages" in (await server.moderator().slash("admin")).text
        await server.deny()
    else:
        with server.failing():
            await server.env.advance_time(15 * MINUTE)
        if "restart" in trouble:
            await server.restart()
    await server.env.advance_time(HOUR)

    assert sorted("Join" in seen.labels for seen in server.public()[before:]) == [False, True]
    assert server.sql("SELECT empty_nights, poster_id NOT NULL FROM events WHERE id = 2") == [(0, 1)]
    assert server.sql("SELECT kind FROM owed WHERE kind != 'unping'") == []


@pytest.fixture
async def moderator(server):
    powers = discord.Permissions(manage_guild=True, manage_roles=True)
    member = server.join("mod", roles=[server.guild.create_role("moderators", permissions=powers)])
    server.badge = server.guild.create_role("champion", permissions=discord.Permissions.none())
    await member.slash("clubhouse")
    await member.press("admin-role", [str(server.badge.id)])
    return member


async def test_a_digest_comes_late_and_admin_names_the_permission_meanwhile(server, moderator):
    await moderator.press("admin:digest:1")
    await server.win(server.ada, server.bea)
    await server.deny("send_messages")
    await server.env.advance_time(MONDAY_AT_9 + 2 * DAY)
    stuck = (await moderator.slash("admin")).text
    assert ("the digest" in stuck, "Send Messages" in stuck, server.posted("The week")) == (True, True, [])

    await server.deny()
    await server.env.advance_time(5)
    assert len(server.posted("The week")) == 1
    assert "Waiting" not in (await moderator.slash("admin")).text


async def test_a_digest_that_is_ten_weeks_old_is_dropped(server, moderator):
    await moderator.press("admin:digest:1")
    await server.win(server.ada, server.bea)
    await server.restart(after=75 * DAY)
    await server.env.advance_time(HOUR)
    assert server.posted("The week") == []


async def test_the_champion_gets_the_role_after_a_403_and_again_after_rejoining(server, moderator):
    await server.win(server.ada, server.bea)
    with server.failing("PUT", "/guilds/*", 403, code=50013):
        await moderator.press("season-sure:1")
        assert "Manage Roles" in (await moderator.slash("admin")).text
    await server.env.advance_time(HOUR)
    assert server.holders(server.badge) == {server.ada.id}

    await server.leave_and_return(server.ada)
    await server.env.advance_time(DAY)
    assert server.holders(server.badge) == {server.ada.id}


async def test_an_erased_champion_loses_the_role_through_an_outage_and_a_restart(server, moderator):
    await server.win(server.ada, server.bea)
    await moderator.press("season-sure:1")
    with server.failing("DELETE", "/guilds/*"):
        await server.ada.press("erase-sure")
        await server.restart(after=MINUTE)
    await server.env.advance_time(HOUR)
    assert (server.holders(server.badge), server.sql("SELECT * FROM owed WHERE user_id")) == (set(), [])


@pytest.mark.first_start
async def test_commands_and_emojis_are_tried_again_after_a_503_at_the_start(server):
    server.sql("DELETE FROM notes WHERE key LIKE '%command%'")
    with server.failing("*", "/applications/*"):
        await server.restart()
        assert server.sql("SELECT kind FROM owed WHERE tries ORDER BY 1") == [("commands",), ("emojis",)]
    await server.env.advance_time(MINUTE)
    await server.start()
    assert server.sql("SELECT kind FROM owed WHERE guild_id = 0") == []
    assert any("emoji" in control for control in server.ada.panel().controls)
    assert "</challenge:" in (await server.cy.slash("hand")).markup


async def test_a_server_that_invited_the_bot_before_its_first_start_is_greeted_once(server):
    server.sql("DELETE FROM servers")
    for _ in range(2):
        await server.restart()
    assert len(server.public()) == 1


async def test_an_outage_through_the_check_in_postpones_a_knockout(server):
    start = server.now + FRIDAY_AT_8
    poster = await server.ada.slash("event", kind="knockout", at="Friday 20:00")
    for member in (server.bea, server.cy, server.join("di")):
        await member.click(poster, "Join")
    await server.wait_until(start - 9.9 * MINUTE)
    await server.restart(after=10 * MINUTE)
    await server.env.advance_time(2 * MINUTE)
    assert server.sql("SELECT stage, starts_at > ? FROM events", server.now) == [("sign-up", 1)]
    assert len(server.posted("Check in by then")) == 2


async def test_a_fault_in_one_servers_event_delays_no_other_and_passes(server, monkeypatch, caplog):
    other = server.env.create_guild()
    channel, organiser = other.create_text_channel("cards"), server.join("di", guild=other)
    await server.env.settle()
    await server.ada.slash("event", kind="arena", at="Friday 19:59")
    await organiser.slash("event", kind="arena", at="Friday 20:00", channel=channel)
    begin = runner.begin

    async def faulty(change, event):
        if event.id == 1:
            raise RuntimeError("planted")
        return await begin(change, event)

    with monkeypatch.context() as planted:
        planted.setattr(runner, "begin", faulty)
        await server.env.advance_time(FRIDAY_AT_8 + 1)
    assert server.sql("SELECT stage FROM events") == [("sign-up",), ("running",)]
    assert "planted" in caplog.text
    caplog.clear()
    await server.env.advance_time(15 * MINUTE)
    assert server.sql("SELECT stage FROM events") == [("running",), ("running",)]


def step_the_clock(server, **by):
    """As a host does, while timers go on counting seconds."""
    server.env.backend.clock._epoch += timedelta(**by)


async def test_one_start_with_the_clock_a_year_ahead_does_no_lasting_harm(server, moderator):
    for custom_id in ("admin:digest:1", "admin:season_length:month"):
        await moderator.press(custom_id)
    await moderator.slash("event", kind="arena", at="Friday 20:00", repeat="weekly")
    for days in (365, -365):
        await server.env.bot.close()
        step_the_clock(server, days=days)
        await server.restart(after=MINUTE)
        await server.env.advance_time(MINUTE)
        await server.ada.slash("daily")

    due = server.sql("SELECT due_at FROM rhythms UNION SELECT starts_at FROM events WHERE stage = 'sign-up'")
    assert [0 < when - server.now < 32 * DAY for (when,) in due] == [True] * 3
    assert (server.now // DAY,) in server.sql("SELECT day FROM daily_tries")


async def test_an_event_starts_on_time_after_the_clock_has_stepped_two_hours(server):
    start = server.now + FRIDAY_AT_8
    await server.ada.slash("event", kind="arena", at="Friday 20:00")
    step_the_clock(server, hours=2)
    await server.wait_until(start + 1)
    assert server.sql("SELECT stage, starts_at FROM events") == [("running", start)]


async def test_after_a_restore_a_lost_events_poster_enters_nobody_in_a_later_one(server, tmp_path):
    await server.ada.slash("event", kind="arena", at="Friday 20:00", repeat="weekly", minutes=5)
    await server.env.bot.close()
    shutil.copy(server.database, tmp_path / "copy")
    await server.restart(after=MINUTE)
    lost = await server.bea.slash("event", kind="knockout", at="in 20 days")
    await server.env.bot.close()
    shutil.copy(tmp_path / "copy", server.database)
    await server.restart(after=MINUTE)
    await server.env.advance_time(3 * DAY)

    assert "restored" in (await server.cy.click(lost, "Join")).text


@pytest.mark.slow
async def test_a_join_or_a_result_in_an_arena_of_64_costs_a_few_calls_and_no_unchanged_picture(server):
    members, calls = [server.join(f"m{number}") for number in range(64)], server.env.http_requests
    poster = await members[0].slash("event", kind="arena")
    panels, before = {members[0].id: (members[0], members[0].sees()[-1])}, len(calls)
    panels |= {member.id: (member, await member.click(poster, "Join")) for member in members[1:]}
    assert len(calls) - before <= 8 * 63

    await server.env.advance_time(6)
    games = server.sql("SELECT id, host_user_id, guest_user_id FROM games")
    for game, *players in games:
        for member, panel in map(panels.get, players):
            await member.click(panel, custom_id=f"ready:{game}")
    before = len(calls)
    for game, loser, _ in games:
        await panels[loser][0].forge(panels[loser][1], f"resign-sure:{game}:1")
        if game == 1:
            waiting = [panel for _, panel in panels.values() if panel.moves]
            files = [panel.stored.attachments for panel in waiting]
        if game == 16:
            assert [panel.stored.attachments for panel in waiting[16:]] == files[16:]
    assert len(games) == 32
    assert len(calls) - before <= 8 * 32


@pytest.mark.parametrize(
    ("kind", "unsure", "at_once", "a_second"),
    [(Owed.PING, False, 30, 19), (Owed.PING, True, 10, 6), (Owed.GREETING, False, 30, 14)],
)
async def test_a_flood_of_what_is_owed_keeps_within_discords_global_limit(
    server, kind, unsure, at_once, a_second
):
    """An item that an earlier process may have sent takes up to three calls."""
    sent = []

    async def send(entry):
        sent.append(entry.item)

    await server.env.advance_time(MINUTE)
    server.club.outbox.senders[kind] = send

    async def owe():
        async with server.club.change() as change:
            for subject in range(80):
                await change.owe(Item(server.guild.id, kind, subject), since=1e9 if unsure else None)

    await simulation.as_the_bot(server.env, owe())
    await server.env.settle()
    assert len(sent) == pytest.approx(at_once, abs=1)
    await server.env.advance_time(1)
    assert len(sent) == pytest.approx(at_once + a_second, abs=1)
    await server.env.advance_time(12)
    assert len(sent) == len(set(sent)) == 80
