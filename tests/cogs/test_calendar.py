"""Time zones, the weekly digest, seasons that close themselves, and the champion's role."""

from datetime import UTC, datetime

import discord
import pytest

from bot.club.clubhouse.calendar import next_due
from bot.model.owed import Owed
from bot.model.settings import SeasonLength, Server
from bot.typed.zones import find_zones
from tests.positions import layout

DAY = 86400

pytestmark = pytest.mark.usefixtures("weeks_pass")


@pytest.fixture
async def rhythm(server):
    """The clock starts on Thursday, 1 January 2026, at midnight UTC."""
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))
    powers = discord.Permissions(manage_guild=True, manage_roles=True)
    server.mod = server.join("mod", roles=[server.guild.create_role("moderators", permissions=powers)])
    server.badge = server.guild.create_role("champion", permissions=discord.Permissions.none())
    await server.mod.slash("clubhouse")
    return await server.mod.admin("Calendar")


def posted(server, words):
    return [seen.text for seen in server.public() if words in seen.text]


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("zone", "kind", "length", "after", "due"),
    [
        ("Europe/Paris", "digest", "manual", "2026-03-24T12:00Z", "2026-03-30T09:00+02:00"),
        ("Europe/Paris", "digest", "manual", "2026-03-23T08:59+01:00", "2026-03-23T09:00+01:00"),
        ("Pacific/Auckland", "digest", "manual", "2026-01-04T20:00Z", "2026-01-12T09:00+13:00"),
        ("America/New_York", "season", "month", "2026-11-01T03:00Z", "2026-11-01T00:00-04:00"),
        ("Asia/Tokyo", "season", "month", "2026-12-15T00:00Z", "2027-01-01T00:00+09:00"),
        ("UTC", "season", "quarter", "2026-04-01T00:00Z", "2026-07-01T00:00Z"),
        ("UTC", "season", "quarter", "2026-12-31T23:59Z", "2027-01-01T00:00Z"),
    ],
)
def test_each_beat_keeps_its_local_time(zone, kind, length, after, due):
    server = Server(time_zone=zone, digest=True, season_length=SeasonLength(length))
    assert next_due(server, Owed(kind), at(after)) == at(due)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("paris", "Europe/Paris"),
        (" New York ", "America/New_York"),
        ("utc", "UTC"),
        ("Asia/Tokyo", "Asia/Tokyo"),
    ],
)
def test_a_zone_is_found_as_people_type_it(typed, zone):
    assert find_zones(typed, datetime(2026, 1, 1, tzinfo=UTC)) == [zone]


async def test_an_unclear_zone_is_refused_and_suggestions_are_offered(server, rhythm):
    for typed in ("../etc/passwd", "Atlantis"):
        assert "no one time zone" in (await server.mod.slash("admin", time_zone=typed)).text
    choices = await server.mod.actor.autocomplete(server.channel, "admin", "time_zone", "toro")
    assert [choice["value"] for choice in choices] == ["America/Toronto"]


async def test_the_digest_comes_once_even_after_an_outage_and_not_for_an_idle_week(server, rhythm):
    ada, bea = server.ada, server.bea
    await server.mod.slash("admin", time_zone="Paris")
    await server.mod.click(rhythm, "Digest: off")
    for loser in (bea, server.cy):
        await server.win(ada, loser)
    await server.env.advance_time(4 * DAY + 7 * 3600)  # 08:00 on Monday, in Paris
    assert posted(server, "The week") == []

    await server.restart(after=2 * 3600)
    await server.mod.slash("admin", time_zone="Los Angeles")  # where that Monday's 09:00 is still to come
    await server.win(bea, ada)
    await server.restart()
    await server.env.advance_time(DAY)

    (digest,) = posted(server, "The week")
    assert "2 games between 3 players" in digest
    assert "Most club points: ada (+6)" in digest
    await server.env.advance_time(21 * DAY)
    assert ["1 game between 2" in text for text in posted(server, "The week")] == [False, True]


async def test_a_digest_that_discord_fails_to_take_is_posted_later_and_names_nobody_hidden(server, rhythm):
    await server.mod.click(rhythm, "Digest: off")
    await server.win(server.ada, server.bea)
    await server.mod.restrict(server.ada, "Hide")
    server.env.inject_error("POST", "/channels/*", status=503, times=None)
    await server.env.advance_time(4 * DAY + 9 * 3600 + 100)
    server.env.backend.faults.clear()
    await server.restart()

    (digest,) = posted(server, "The week")
    assert "ada" not in digest


def holders(server):
    members = server.env.backend.guilds[server.guild.id].members
    return {
        name for name in ("ada", "bea", "cy") if server.badge.id in members[getattr(server, name).id].role_ids
    }


async def test_seasons_close_themselves_and_the_role_passes_to_each_champion(server, rhythm):
    await server.mod.choose(rhythm, "admin:season_length", "month")
    await server.mod.choose(rhythm, "admin-role", server.badge)
    await server.win(server.ada, server.bea)
    await server.restart(after=32 * DAY)
    assert (len(posted(server, "ada wins season 1")), holders(server)) == (1, {"ada"})

    await server.restart(after=26 * DAY)  # February, in which nothing is played
    await server.env.advance_time(4 * DAY)
    assert (server.sql("SELECT season FROM servers"), holders(server)) == ([(2,)], {"ada"})
    await server.win(server.cy, server.ada)
    await server.env.advance_time(31 * DAY)

    assert (len(posted(server, "wins season")), holders(server)) == (2, {"cy"})
    await server.mod.forge(rhythm, "void-sure:2")
    assert holders(server) == set()


@pytest.mark.parametrize("how", ["erasure", "no role"])
async def test_the_role_is_taken_back_after_an_erasure_or_when_it_is_unset(server, rhythm, how):
    await server.win(server.ada, server.bea)
    await server.mod.forge(await server.mod.slash("admin"), "season-sure:1")
    await server.mod.choose(rhythm, "admin-role", server.badge)
    assert holders(server) == {"ada"}

    if how == "erasure":
        await server.ada.forge(await server.ada.slash("privacy"), "erase-sure")
    else:
        await server.mod.choose(rhythm, "admin-role")

    assert (holders(server), server.sql("SELECT * FROM role_holders")) == (set(), [])


async def test_a_role_that_cannot_be_taken_back_does_not_hold_up_the_next(server, rhythm):
    await server.win(server.ada, server.bea)
    await server.mod.forge(await server.mod.slash("admin"), "season-sure:1")
    await server.mod.choose(rhythm, "admin-role", server.badge)
    backend, guild = server.env.backend, server.guild
    fresh = guild.create_role("laurels", permissions=discord.Permissions.none())
    backend.edit_role(guild.id, fresh.id, {"position": 1})
    backend.edit_role(guild.id, server.badge.id, {"position": 500})
    await server.mod.choose(rhythm, "admin-role", fresh)
    assert server.sql("SELECT count(*) FROM role_holders WHERE role_id = ?", fresh.id) == [(1,)]
    assert not [
        each for each in server.env.http_requests if each.method == "DELETE" and "/roles/" in each.path
    ]


async def test_a_role_with_any_power_or_beyond_the_moderator_is_refused(server, rhythm):
    none, guild = discord.Permissions.none(), server.guild
    strong, keyed, high = (
        guild.create_role(name, permissions=powers)
        for name, powers in (
            ("strong", discord.Permissions(add_reactions=True)),
            ("keyed", none),
            ("high", none),
        )
    )
    guild.create_text_channel("vault", overwrites={keyed: discord.PermissionOverwrite(view_channel=True)})
    server.env.backend.edit_role(guild.id, high.id, {"position": 50})
    lesser = server.moderator()
    for moderator, role, reason in (
        (server.mod, strong, "carries a permission"),
        (server.mod, keyed, "carries a permission"),
        (server.mod, guild.default_role, "Discord manages"),
        (server.mod, high, "could not give that role yourself"),
        (lesser, server.badge, "could not give that role yourself"),
    ):
        assert (
            reason
            in (await moderator.forge(await moderator.slash("admin"), "admin-role", [str(role.id)])).text
        )
    assert server.sql("SELECT champion_role_id FROM servers") == [(None,)]


async def test_a_role_that_has_since_gained_a_power_is_not_given(server, rhythm, caplog):
    await server.mod.choose(rhythm, "admin-role", server.badge)
    server.env.backend.edit_role(server.guild.id, server.badge.id, {"permissions": 8})
    await server.win(server.ada, server.bea)
    await server.mod.forge(await server.mod.slash("admin"), "season-sure:1")
    assert holders(server) == set()
    assert "the role carries a permission" in caplog.text


async def test_a_change_of_zone_that_puts_a_beat_in_the_past_runs_it_at_once(server, rhythm):
    await server.mod.click(rhythm, "Digest: off")
    await server.win(server.ada, server.bea)
    await server.env.advance_time(4 * DAY + 8.5 * 3600)  # Monday, 09:30 in Paris
    await server.mod.slash("admin", time_zone="Paris")
    assert len(posted(server, "The week")) == 1


async def test_a_locked_database_does_not_repeat_a_digest(server, rhythm):
    await server.mod.click(rhythm, "Digest: off")
    await server.win(server.ada, server.bea)
    server.env.inject_error("POST", "/channels/*", status=503, times=None)
    await server.env.advance_time(4 * DAY + 9 * 3600 + 5)
    server.env.backend.faults.clear()
    with server.locked_database():
        await server.env.advance_time(120)
    await server.env.advance_time(20)
    assert (len(posted(server, "The week")), server.sql("SELECT * FROM outbox")) == (1, [])


async def test_an_erased_champion_loses_the_role_once_discord_is_back(server, rhythm):
    await server.win(server.ada, server.bea)
    await server.mod.forge(await server.mod.slash("admin"), "season-sure:1")
    await server.mod.choose(rhythm, "admin-role", server.badge)
    server.env.inject_error("*", "/guilds/*", status=503, times=None)
    await server.ada.forge(await server.ada.slash("privacy"), "erase-sure")
    server.env.backend.faults.clear()
    await server.env.advance_time(61)
    assert holders(server) == set()


async def test_a_hidden_champion_is_not_named_by_the_role(server, rhythm):
    await server.win(server.ada, server.bea)
    await server.mod.forge(await server.mod.slash("admin"), "season-sure:1")
    await server.mod.choose(rhythm, "admin-role", server.badge)
    await server.mod.restrict(server.ada, "Hide")
    assert holders(server) == set()


async def test_a_zone_with_several_readings_is_asked_about_and_each_shows_its_time(server):
    moderator = server.moderator()
    question = await moderator.slash("admin", time_zone="United States")
    assert server.sql("SELECT time_zone FROM servers") == [("UTC",)]
    assert "New York · 19:00" in str(question.controls)
    assert "**19:00** now" in (await moderator.choose(question, "admin:time_zone", "America/New_York")).text
    assert "**01:00** now" in (await moderator.slash("admin", time_zone="GMT+1")).text


async def test_every_suggestion_is_read_when_a_client_sends_its_name(server):
    moderator = server.moderator()
    await server.win(server.ada, server.bea)
    for typed in ("toro", "GMT+2", "Bruxelles", "Inde"):
        name, *_ = await moderator.suggestions("admin", "time_zone", typed)
        assert f"**{name[-5:]}** now" in (await moderator.slash("admin", time_zone=name)).text
    for option, says in (("hide", "Hidden from"), ("disqualify", "Void them all"), ("void", "Void game 1")):
        (name,) = await moderator.suggestions("admin", option, "ada")
        assert says in (await moderator.slash("admin", **{option: name})).text
    for member, locale in ((server.ada, "en-US"), (server.bea, "fr")):
        server.locales[member.id] = locale
        for name in await member.suggestions("event", "at", "Friday 10:30"):
            assert not (await member.slash("event", at=name)).private
    starts = [start for (start,) in server.sql("SELECT starts_at FROM events")]
    assert (starts[:2], starts[1] - starts[0]) == (starts[2:], 12 * 3600)


async def test_each_option_of_admin_applies_and_a_digest_with_no_clubhouse_is_warned_of(server):
    moderator = server.moderator()
    await server.win(server.ada, server.bea)
    await moderator.slash("admin", hide="ada", time_zone="Paris")
    assert server.sql("SELECT time_zone, sum(hidden) FROM servers JOIN members USING (guild_id)") == [
        ("Europe/Paris", 1)
    ]
    page = await moderator.click(await moderator.admin("Calendar"), "Digest: off")
    assert "None is posted until there is a clubhouse" in page.text
