"""/preferences, /admin, /privacy, and French."""

import json

import discord
import pytest

from bot.rules.record import verify_record
from tests.positions import layout

DEAL = layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H")


@pytest.fixture(autouse=True)
def _bea_deals(server):
    server.stack(DEAL)


async def test_text_only_spells_out_every_card_and_sends_no_picture(server):
    await server.bea.choose(await server.bea.slash("preferences"), "prefer:cards", "text")
    await server.restart()
    await server.start()
    await server.ada.play("stand")
    await server.ada.play("7S")

    panel = server.bea.panel()
    assert (
        "Your hand: king of hearts, eight of hearts, jack of spades, eight of spades, nine of clubs"
        in panel.text
    )
    assert "Follow suit to seven of spades" in panel.text
    assert panel.labels[:2] == ["jack of spades", "eight of spades"]
    await server.play_out()
    assert not any(seen.files or set(seen.text) & set("♠♥♦♣") for seen in server.bea.sees() if seen.private)


async def test_two_colours_change_a_members_own_pictures_and_emojis(server):
    await server.start()
    await server.ada.play("stand")
    four = server.ada.panel()
    pictures, diamond = list(four.files.values()), four.moves[-1]["emoji"]
    await server.ada.click(await server.ada.slash("preferences"), "Suit colours: four")
    two = await server.ada.slash("hand")
    assert list(two.files.values()) != pictures
    assert two.moves[-1]["emoji"] != diamond


async def test_a_member_chooses_who_may_challenge_them(server):
    ada, bea, cy = server.ada, server.bea, server.cy
    table = await server.win(ada, bea)
    preferences = await bea.choose(await bea.slash("preferences"), "prefer:challengers", "opponents")
    assert "only from past opponents" in (await cy.slash("challenge", opponent=bea)).text
    assert not (await ada.slash("challenge", opponent=bea)).private
    await bea.choose(preferences, "prefer:challengers", "nobody")
    assert "not taking challenges" in (await ada.slash("challenge", opponent=bea)).text
    assert "not taking challenges" in (await ada.click(table, "Rematch")).text


async def test_only_a_moderator_can_use_admin_buttons(server):
    table = await server.start()
    for custom_id in (
        "admin:threads:1",
        "admin-channels",
        f"admin-restrict:hidden:1:{server.bea.id}",
        "void:1",
        "void-sure:1",
        "season:1",
    ):
        assert "Manage Server" in (await server.ada.forge(table, custom_id)).text
    assert "admin" not in server.ada.actor.available_commands(server.channel)


async def test_a_moderator_chooses_channels_rules_and_pace(server):
    moderator, lounge = server.moderator(), server.guild.create_text_channel("lounge")
    admin = await moderator.admin("Games")
    await moderator.choose(admin, "admin-channels", lounge)
    await moderator.choose(admin, "admin:code", "parlour")
    await moderator.choose(admin, "admin:pace", "fast")

    assert f"played in <#{lounge.id}>" in (await server.ada.slash("challenge")).text
    assert "Parlour rules · 30 s" in (await server.ada.slash("challenge", channel=lounge)).text
    challenge = await server.ada.slash("challenge", channel=lounge, rules="club")
    assert "Club rules" in (await server.ada.more(challenge)).text
    await moderator.choose(admin, "admin-channels")
    assert not (await server.ada.slash("challenge")).private


async def test_with_threads_each_game_is_played_in_its_own_once_both_are_ready(server):
    moderator = server.moderator()
    await moderator.click(await moderator.admin("Games"), "A thread for each game: off")
    challenge = await server.start()

    (thread,) = server.channel.threads
    assert f"is played in <#{thread.id}>" in challenge.text
    assert thread.name == "Écarté 1: ada – bea"
    (ping,) = (seen for seen in server.public(thread) if "about to start" in seen.text)
    for player in (server.ada, server.bea):
        assert "about to start" in server.pings(player)[-1]
        await player.click(ping, "Ready")
    await server.play_out(channel=thread)

    (table,) = (seen for seen in server.public(thread) if seen.has("more"))
    assert "wins**" in table.text
    assert [seen.id for seen in server.public() if seen.parts] == [challenge.id]


async def test_without_the_permission_for_threads_the_game_stays_in_its_channel(server):
    moderator = server.moderator()
    await moderator.click(await moderator.admin("Games"), "A thread for each game: off")
    denied = {server.env.bot.user: discord.PermissionOverwrite(create_public_threads=False)}
    server.channel = server.guild.create_text_channel("no-threads", overwrites=denied)
    table = await server.start()
    assert "Create Public Threads" in table.text
    assert await server.play_out(most=2) == 2


async def test_a_hidden_member_is_on_no_board_until_they_are_shown_again(server):
    moderator = server.moderator()
    await server.win(server.ada, server.bea)
    admin = await moderator.restrict(server.ada, "Hide")
    await server.win(server.ada, server.cy)
    assert "Hidden from the boards: ada" in (await moderator.admin("Members")).text
    assert "ada" not in (await server.bea.slash("leaderboard", period="month")).text

    await moderator.click(admin, "Show")

    assert "` 1` ada" in (await server.bea.slash("leaderboard")).text


async def test_voiding_a_running_game_frees_both_and_is_announced(server):
    server.stack(dealer=None)
    moderator, table = server.moderator(), await server.start()
    question = await moderator.choose(await moderator.admin("Games"), "void", "1")
    await moderator.click(question, "Yes, void it")

    assert "mod voided game 1 (ada, bea)" in server.public()[-1].text
    assert "voided" in table.text
    assert server.ada.panel().moves == []
    assert verify_record(
        json.loads((await server.ada.more(table, "Record")).files["ecarte-1.json"])
    ) in table.id_of("More")
    assert server.sql("SELECT * FROM results") == []
    assert "no result to void" in (await moderator.forge(table, "void-sure:1")).text


async def test_voiding_a_finished_game_takes_it_out_of_the_ratings(server):
    moderator, table = server.moderator(), await server.win(server.ada, server.bea)
    await server.env.advance_time(3600)
    await moderator.click(await moderator.slash("admin", void=1), "Yes, void it")
    assert "voided" in table.text
    assert server.sql("SELECT * FROM scores") == []


async def test_privacy_exports_a_members_data(server):
    await server.win(server.ada, server.bea)
    await server.start(server.ada, server.cy)
    await server.win(server.bea, server.cy)
    summary = await server.ada.slash("privacy")
    assert "with their cards and moves: 2" in summary.text

    stored = json.loads((await server.ada.click(summary, "Export")).files["ecarte-data.json"])

    assert stored["members"][0]["name"] == "ada"
    assert [game["record"] is None for game in stored["games"]] == [False, True]
    assert {row["user_id"] for table in ("members", "results", "scores") for row in stored[table]} == {
        server.ada.id
    }


async def erase(member):
    return await member.click(await member.click(await member.slash("privacy"), "Erase"), "Yes, erase it")


async def test_erasing_resigns_running_games_and_leaves_distinct_anonymous_opponents(server):
    ada, bea, cy = server.ada, server.bea, server.cy
    await server.win(ada, bea)
    await server.win(cy, bea)
    table = await server.start(ada, bea)
    await cy.back(table, "ada")
    await ada.slash("challenge")

    for member in (ada, cy):
        assert "is erased" in (await erase(member)).text
    await server.env.advance_time(60)

    assert "Anonymous 1 resigned" in table.text
    everything = repr(
        [
            server.sql(f"SELECT * FROM {name}")
            for (name,) in server.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
    )
    for member, name in ((ada, "'ada'"), (cy, "'cy'")):
        assert str(member.id) not in everything
        assert name not in everything
        assert "Nothing but" in (await member.slash("privacy")).text
    profile = await bea.slash("profile")
    assert "**1** won, **2** lost" in profile.text
    assert (profile.text.count("Anonymous 1"), profile.text.count("Anonymous 2")) == (2, 1)
    assert "Anonymous" not in (await bea.slash("leaderboard")).text
    assert "Anonymous 1" in (await bea.slash("replay", game=1)).text
    assert "not taking challenges" in (await bea.click(table, "Rematch")).text


async def test_a_servers_data_is_erased_thirty_days_after_the_bot_is_removed(server):
    elsewhere = server.env.create_guild("elsewhere")
    channel, visitor = elsewhere.create_text_channel("cards"), server.join("visitor", guild=elsewhere)
    await server.env.settle()
    await visitor.slash("challenge", channel=channel)
    await server.win(server.ada, server.bea)
    server.env.backend.remove_guild(server.guild.id)
    await server.env.advance_time(20 * 86400)
    await server.restart()
    await server.env.advance_time(10 * 86400 - 60)
    assert server.sql("SELECT count(*) FROM results") == [(2,)]

    await server.env.advance_time(120)

    for table in ("servers", "members", "games"):
        assert server.sql(f"SELECT guild_id FROM {table}") == [(elsewhere.id,)]
    assert server.sql("SELECT * FROM results") == server.sql("SELECT * FROM scores") == []


async def test_a_removal_while_the_bot_was_down_starts_the_countdown_too(server):
    await server.win(server.ada, server.bea)
    await server.env.bot.close()
    del server.env.backend.guilds[server.guild.id]
    await server.restart()
    await server.env.advance_time(30 * 86400 + 60)
    assert server.sql("SELECT * FROM games") == []


async def test_private_screens_follow_the_member_and_public_ones_the_server(server):
    server.locales[server.ada.id] = "fr"
    server.sql("UPDATE servers SET language = 'en'")
    table = await server.start()
    assert "jouez d’autorité" in server.ada.panel().text
    assert "is to stand or propose" in table.text
    assert "is to stand or propose" in server.bea.panel().text
    await server.play_out()

    moderator = server.moderator()
    await moderator.choose(await moderator.admin("Games"), "admin:language", "fr")
    assert "Accepter" in (await server.bea.slash("challenge")).labels


async def test_a_french_server_gets_french_tables_without_any_setting(server):
    server.locales[server.guild.id] = "fr"
    assert "propose un écarté" in (await server.ada.slash("challenge")).text


@pytest.mark.first_start
async def test_every_command_and_option_is_described_in_french_within_discords_limits(server):
    (synced,) = (call.json for call in server.env.http_requests if call.method == "PUT")
    chat_commands = [command for command in synced if command["type"] == 1]
    for described in (
        *chat_commands,
        *(option for command in chat_commands for option in command["options"]),
    ):
        french = described["description_localizations"]["fr"]
        assert french != described["description"]
        assert max(len(french), len(described["description"])) <= 100
        assert all(choice["name_localizations"]["fr"] for choice in described.get("choices", ()))
    assert {(tuple(command["contexts"]), tuple(command["integration_types"])) for command in synced} == {
        ((0,), (0,))
    }


async def test_every_command_answers_with_no_options_in_both_languages(server):
    moderator = server.moderator()
    for locale in ("en-GB", "fr"):
        server.locales[moderator.id] = locale
        for name in moderator.actor.available_commands(server.channel):
            await server.env.advance_time(1)
            assert (await moderator.slash(name)).text


async def test_an_erased_name_is_gone_from_the_files_too(server):
    def stored():
        return any(b"Philidor" in file.read_bytes() for file in server.database.parent.glob("ecarte.db*"))

    member = server.join("Philidor")
    await server.win(member, server.bea)
    assert stored()
    await erase(member)
    assert not stored()


async def test_a_member_who_has_left_can_be_hidden_and_is_offered_by_name(server):
    await server.win(server.ada, server.bea)
    server.guild.remove_member(server.ada.actor)
    moderator = server.moderator()
    (offered,) = await moderator.actor.autocomplete(server.channel, "admin", "hide", "AD")
    assert (offered["name"], offered["value"]) == ("ada", str(server.ada.id))

    await moderator.slash("admin", hide=" Ada ")
    assert "ada" not in (await server.bea.slash("leaderboard", board="wins")).text
    await moderator.click(await moderator.slash("admin", hide=offered["value"]), "Show")
    assert "ada" in (await server.bea.slash("leaderboard", board="wins")).text
    assert "exactly one member" in (await moderator.slash("admin", hide="a")).text


async def test_with_no_language_of_its_own_public_messages_follow_whoever_started_them(server):
    server.locales[server.ada.id] = "fr"
    assert "Accepter" in (await server.ada.slash("challenge", opponent=server.cy)).labels
    assert "Accept" in (await server.bea.slash("challenge", opponent=server.cy)).labels
    await server.moderator().press("admin:language", ["en"])
    assert "Accept" in (await server.ada.slash("challenge", opponent=server.bea)).labels
