"""A moderator's export, read as a spreadsheet would read it; and the league, recounted from it."""

import csv
import io
import math
import random
import re
import zipfile
from collections import Counter, defaultdict

import discord
import pytest
from babel import Locale

from bot.club.standings.league import read_league
from bot.model.terms import HOUR


async def exported(moderator, separator=","):
    files = (await moderator.press("admin-export")).files
    assert all(content.startswith(b"\xef\xbb\xbf") for content in files.values()), "or Excel garbles accents"
    return {
        name.removesuffix(".csv"): list(
            csv.DictReader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator)
        )
        for name, content in files.items()
    }


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ('Zoé, "la"; reine', None),
        ("=1+1", "'=1+1"),
        ("@sum", "'@sum"),
        ('a;=A1, "+1', """a;'=A1,' "+1"""),
        ("007", "'007"),
        ("May 5", "'May 5"),
        ("TRUE", "'TRUE"),
    ],
)
async def test_a_name_stays_text(server, name, cell):
    await server.win(server.join(name), server.bea)
    tables = await exported(server.moderator())
    assert tables["games"][0]["first name"] == tables["standings"][0]["name"] == (cell or name)


async def test_the_separator_is_that_of_the_moderators_locale(server):
    moderator = server.moderator()
    await server.win(server.ada, server.bea)
    for locale, separator, heading in (("fr", ";", "partie"), ("de", ";", "game"), ("ja", ",", "game")):
        server.locales[moderator.id] = locale
        assert (await exported(moderator, separator))["games"][0][heading] == "1"
        await server.env.advance_time(HOUR)
    assert all(Locale.parse(each.value, sep="-") for each in discord.Locale)


async def test_only_an_administrator_gets_the_games_of_a_deleted_channel(server):
    admins = server.guild.create_role("admins", permissions=discord.Permissions(administrator=True))
    boss, old = server.join("boss", roles=[admins]), server.guild.create_text_channel("old")
    await server.win(server.ada, server.bea, channel=old)
    server.env.backend.delete_channel(old.id)
    await server.env.settle()
    assert [len((await exported(each))["games"]) for each in (boss, server.moderator())] == [1, 0]
    assert "Game 1" in (await boss.slash("admin", disqualify="ada")).text


async def test_it_has_no_game_in_play_nothing_erased_and_no_game_that_the_moderator_cannot_see(server):
    ada, bea, cy, moderator = server.ada, server.bea, server.cy, server.moderator()
    await server.win(ada, bea)
    await server.win(ada, bea, channel=server.hidden_channel(ada, bea))
    await server.win(cy, bea)
    await server.start()
    await cy.press("erase-sure")

    tables = await exported(moderator)

    assert [(row["game"], row["first name"]) for row in tables["games"]] == [
        ("1", "ada"),
        ("3", "Anonymous 1"),
    ]
    assert {row["name"] for row in tables["standings"]} == {"ada", "bea"}
    assert "cannot see it: 1" in (await moderator.admin("Export")).text
    assert "Moderators can export" in (await ada.slash("privacy")).text


@pytest.mark.slow
async def test_a_hundred_thousand_games_with_long_names_fit_the_upload_limit(server):
    await server.win(server.join("é" * 32), server.join("語" * 32))
    for table, number in (("games", "id"), ("results", "game_id")):
        columns = [name for (name,) in server.sql("SELECT name FROM pragma_table_info(?)", table)]
        changed = {
            number: "n",
            "number": "n",
            "click": "n",
            "record": "NULL",
            "ended_at": "ended_at + 61 * n",
        }
        server.sql(
            f"""INSERT INTO {table} WITH RECURSIVE copies (n) AS
                (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < 100000)
                SELECT {", ".join(changed.get(name, f"[{name}]") for name in columns)} FROM {table}, copies"""
        )

    (content,) = (await server.moderator().press("admin-export")).files.values()

    assert len(content) < 10_000_000
    assert zipfile.ZipFile(io.BytesIO(content)).read("games.csv").count(b"\n") == 1 + 100_000


def recount(tables):
    """Each arena's podium, and the league, by the rules in docs/events.md and from the files alone."""
    entry = {(row["event"], row["player"]): int(row["entry"]) for row in tables["events"]}
    arenas, podiums, scored = defaultdict(list), {}, defaultdict(list)
    for game in (each for each in tables["games"] if each["event"] and each["void"] == "0"):
        arenas[game["event"]].append(game)
    for event, games in arenas.items():
        points, wins, played, league = Counter(), Counter(), Counter(), Counter()
        for game in games:
            played.update((game["first player"], game["second player"]))
            points[game["winner"]] += int(game["value"])
            wins[game["winner"]] += 1
            if game["rated"] == "1":
                league.update({game["first player"]: 0, game["second player"]: 0})
                league[game["winner"]] += int(game["value"])
        placed = [each for each in played if (event, each) in entry]  # not an organiser who cut it short
        order = sorted(
            placed, key=lambda each: (-points[each], -wins[each], played[each], entry[event, each])
        )
        podiums[event] = [each for each in order[:3] if points[each]]
        for player, total in league.items():
            scored[player] += [total] * (player in placed)
    counted = math.ceil(2 * sum(any(game["rated"] == "1" for game in games) for games in arenas.values()) / 3)
    league = {
        player: sum(sorted(totals, reverse=True)[:counted]) for player, totals in scored.items() if totals
    }
    return {event: podium for event, podium in podiums.items() if podium}, league


async def troubled_night(server, rng, members, moderator, done):
    """The last member is the first one's second account, and loses to them whenever they meet."""
    organiser, by_id = rng.choice(members[:-1]), {member.id: member for member in members}
    await organiser.slash("event", kind="arena", minutes=10)
    ((event,),) = server.sql("SELECT max(id) FROM events")
    for _ in range(12):
        for member in members:
            await member.press(f"event-join:{event}")
        await server.env.advance_time(30)
        for game, *seats in server.sql(
            "SELECT id, host_user_id, guest_user_id FROM games WHERE status = 'seating'"
        ):
            pair = [by_id[each] for each in seats]
            for member in pair:
                await member.press(f"ready:{game}")
            await (members[-1] if members[-1] in pair else rng.choice(pair)).press(f"resign-sure:{game}:1")
        target, games = rng.choice(members), server.sql("SELECT id FROM games WHERE status = 'finished'")
        trouble, actor, custom_id = rng.choices(
            [
                ("void", moderator, f"void-sure:{rng.choice(games or [(1,)])[0]}"),
                ("drop", rng.choice((organiser, moderator)), f"event-drop-sure:{event}:{target.id}"),
                ("undo", moderator, f"event-undrop:{event}:0:{target.id}"),
                ("bar", moderator, f"admin-restrict:playing:1:{target.id}"),
                ("cancel", organiser, f"event-cancel-sure:{event}"),
            ],
            (5, 2, 2, 1, 1),
        )[0]
        await actor.press(custom_id)
        done[trouble] += 1
        if trouble == "cancel":
            break
    await server.env.advance_time(HOUR)
    for member in members:
        await moderator.press(f"admin-restrict:playing:0:{member.id}")


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.slow
async def test_league_and_podiums_equal_a_recount_after_drops_cancels_voids_and_bars(
    server, monkeypatch, seed
):
    monkeypatch.setattr("bot.club.standings.eligibility.RATED_GAMES_A_DAY", 3)
    rng, moderator, done = random.Random(seed), server.moderator(), Counter()
    members = [server.ada, server.bea, server.cy, server.join("di"), server.join("second")]
    for night in range(4):
        if night < 3:
            await troubled_night(server, rng, members, moderator, done)
        else:
            await moderator.click(await moderator.slash("admin", disqualify="second"), "Yes, void them all")
        tables = await exported(moderator)
        podiums, league = recount(tables)

        numbers = {row["name"]: row["player"] for row in tables["events"]}
        shown = (await read_league(server.club, server.guild.id)).lines
        assert {numbers[line.player.name]: line.points for line in shown} == league
        kept = defaultdict(list)
        for event, name in server.sql(
            "SELECT event_id, name FROM placings JOIN members USING (user_id) WHERE medal ORDER BY place"
        ):
            kept[str(event)].append(numbers[name])
        assert kept == podiums
        for message in server.public():  # each poster, and each result as it now reads
            if shown := re.findall(r"^` (\d)` (\w+)", message.text, re.MULTILINE):
                (event,) = re.findall(r"Event (\d+)", message.text)
                rows = [(row["place"], row["name"]) for row in tables["events"] if row["event"] == event]
                assert shown == (rows[:3] if "See the event" in message.labels else rows)
                done["messages compared"] += 1
    assert (len(done) >= 5, done["messages compared"] >= 12, max(league.values()) > 0) == (True, True, True)
