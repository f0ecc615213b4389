"""Spectators, the gallery, open hands and replays."""

import json
import re

import discord
import pytest

from bot.rules.record import verify_record
from bot.screens.localizer import Localizer
from tests.positions import layout

DEAL = layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H", "AH TH QH JH")


@pytest.fixture(autouse=True)
def _bea_deals(server):
    server.stack(DEAL)


async def test_a_spectator_follows_a_game_from_another_channel_to_its_end(server):
    table = await server.start()
    lounge = server.guild.create_text_channel("lounge")
    listing = await server.cy.slash("spectate", channel=lounge)
    assert f"/{server.guild.id}/{server.channel.id}/{table.id})" in listing.text

    view = await server.cy.choose(listing, "watch", "1")
    assert view.private
    assert "1 watching" in table.text
    while "**Deal 2**" not in table.text:
        await server.play_out(most=1)
    assert "**Deal 2**" in view.text
    await server.play_out()

    assert "wins**" in view.text
    assert server.public(lounge) == []


async def test_a_view_says_how_to_resume_before_its_token_runs_out(server):
    table = await server.start(pace="daily")
    view = await server.cy.click(table, "Watch")
    await server.env.advance_time(890)
    assert "Press **Keep watching** to resume" in view.text
    assert "watching" not in table.text

    await server.cy.click(view, "Keep watching")
    await server.ada.play("stand")

    assert "ada stands" in view.text
    await server.cy.click(view, "Stop")
    await server.ada.play("7S")
    assert "ada leads" not in view.text


async def test_a_long_list_of_games_is_paged(server):
    for number in range(12):
        await server.start(server.join(f"host{number}"), server.join(f"guest{number}"))
    listing = await server.cy.slash("spectate")
    assert listing.text.count("[Game") == 10
    await server.cy.click(listing, "Next")
    assert listing.text.count("[Game") == 2
    assert "host0" in listing.text


async def test_a_game_in_a_hidden_channel_is_not_listed_watched_or_replayed(server):
    ada, bea, cy = server.ada, server.bea, server.cy
    back_room = server.hidden_channel(ada, bea)
    await server.start(channel=back_room)
    anchor = await cy.slash("spectate")
    assert "No game is being played" in anchor.text
    assert "[Game 1]" in (await ada.slash("spectate")).text
    for attempt in (
        cy.slash("spectate", game=1),
        cy.forge(anchor, "unwatch:1"),
        cy.forge(anchor, "back:1:0"),
    ):
        assert "no such game" in (await attempt).text

    await ada.click(await ada.slash("resign"), "Yes, resign")

    for attempt in (cy.slash("replay", game=1), cy.forge(anchor, "record:1"), cy.forge(anchor, "step:1:0:x")):
        assert "no such game" in (await attempt).text
    assert "Recent games" not in (await cy.slash("profile", member=ada)).text
    assert "Recent games" in (await bea.slash("profile", member=ada)).text
    assert "only there" in (await ada.click(await ada.slash("replay", game=1), "Post deal")).text
    assert server.public() == []


async def test_a_private_thread_hides_its_game_from_all_but_its_members(server):
    parent = server.env.bot.get_channel(server.channel.id)
    created = await parent.create_thread(name="secret", type=discord.ChannelType.private_thread)
    for member in (server.ada, server.bea):
        await created.add_user(discord.Object(member.id))
    await server.env.settle()
    (thread,) = server.channel.threads
    assert "cannot see" in (await server.ada.slash("challenge", opponent=server.cy, channel=thread)).text
    await server.start(channel=thread)

    assert "No game is being played" in (await server.cy.slash("spectate")).text
    assert "no such game" in (await server.cy.slash("spectate", game=1)).text
    await created.add_user(discord.Object(server.cy.id))
    assert "[Game 1]" in (await server.cy.slash("spectate")).text


async def test_onlookers_back_a_player_once_in_the_first_deal_and_are_ranked_as_judges(server):
    cy, di, late = server.cy, server.join("di"), server.join("late")
    table = await server.start()
    await cy.back(table, "ada")
    assert "You back bea" in (await di.back(table, "bea")).text
    assert "already backed ada" in (await cy.forge(table, "back:1:1")).text
    assert "their own game" in (await server.ada.forge(table, "back:1:0")).text
    assert "1 for ada, 1 for bea" in table.text
    while "**Deal 2**" not in table.text:
        await server.play_out(most=1)
    assert "only during the first deal" in (await late.forge(table, "back:1:0")).text

    await server.bea.resign()

    board = await cy.slash("leaderboard", board="judges")
    assert "` 1` __cy__ · **+1** · 1 right of 1\n` 2` di · **−1** · 0 right of 1" in board.text


async def test_spectators_see_the_hands_only_while_both_players_agree(server):
    ada, bea = server.ada, server.bea
    table = await server.start(rated=False)
    view, own_view = await server.cy.click(table, "Watch"), await ada.click(table, "Watch")
    await ada.more(ada.panel(), "Show to spectators")
    assert "bea: king of hearts" not in view.alt

    await bea.more(bea.panel(), "Show to spectators")

    assert "bea: king of hearts" in view.alt
    assert "let spectators see their hands" in table.text
    for opens_another in (False, True):
        seen = await ada.slash("spectate", game=1) if opens_another else own_view
        assert "king" not in seen.alt + table.alt
        assert seen.files == table.files != view.files
    await bea.more(bea.panel(), "Hide from spectators")
    assert "bea: king of hearts" not in view.alt


async def test_hands_cannot_be_shown_in_a_rated_game(server):
    await server.start()
    assert "Show to spectators" not in server.ada.panel().labels
    assert "only in an unrated game" in (await server.ada.forge(server.ada.panel(), "show:1:1")).text


@pytest.mark.parametrize("style", ["pictures", "emojis"])
async def test_a_replay_steps_through_every_trick_with_all_cards_shown(server, style):
    await server.start()
    for player, action in zip("abab", ("propose", "accept", "discard 8D", "discard"), strict=True):
        await (server.ada if player == "a" else server.bea).play(action)
    await server.play_out()
    await server.env.advance_time(60)

    await server.ada.press("prefer:cards", [style])
    replay = await server.ada.choose(await server.ada.slash("replay"), "replay", "1")
    assert ("bea holds " in replay.text) == (style == "emojis")
    assert ("bea: king of hearts" in json.dumps(replay.stored.components)) == (style == "pictures")
    assert "Previous" not in replay.labels
    await server.ada.click(replay, "Next")
    assert "ada throws " + ("`8♦" if style == "pictures" else "<:") in replay.text
    for trick in range(1, 6):
        await server.ada.click(replay, "Next")
        assert f"\n{trick}. " in replay.text
        assert f"\n{trick + 1}. " not in replay.text
    posted = await server.ada.click(replay, "Post deal")
    assert not posted.private
    assert "\n5. " in posted.text
    await server.ada.click(replay, "Next deal")
    assert "Deal 2 of" in replay.text
    while "Next" in replay.labels:
        await server.env.advance_time(1)
        await server.ada.click(replay, "Next")
    assert "🏆" in replay.text


async def test_the_record_of_a_resigned_game_can_be_verified(server):
    server.stack(dealer=None)
    table = await server.win(server.ada, server.bea)
    replay = await server.cy.slash("replay", game=1)
    assert "bea resigned" in replay.text
    record = json.loads((await server.cy.click(replay, "Record")).files["ecarte-1.json"])
    assert record["ended"] == {"by": "resignation", "loser": 1}
    assert verify_record(record) in table.id_of("More")


async def test_nothing_to_show_gets_a_helpful_sentence(server):
    for name, options, hint in (
        ("spectate", {}, "/challenge"),
        ("spectate", {"game": 7}, "no such game"),
        ("replay", {}, "no finished game"),
        ("replay", {"game": 7}, "no such game"),
        ("leaderboard", {}, "/challenge"),
        ("leaderboard", {"season": 3}, "in season 1"),
        ("profile", {}, "You have not finished"),
        ("profile", {"member": server.bea}, "bea has not finished"),
        ("hand", {}, "no game here"),
        ("resign", {}, "no game here"),
        ("privacy", {}, "Nothing."),
    ):
        answer = await server.ada.slash(name, **options)
        assert answer.private
        assert hint in answer.text


async def offered(member, name, option, typed="", channel=None):
    choices = await member.actor.autocomplete(channel or member.server.channel, name, option, typed)
    return [choice["name"] for choice in choices]


async def test_game_numbers_are_found_by_their_players_and_offered_only_to_those_who_may_see_them(server):
    ada, bea, cy, moderator = server.ada, server.bea, server.cy, server.moderator()
    room = server.hidden_channel(ada, bea)
    await server.win(ada, bea)
    await server.start(cy, bea)
    await server.start(ada, bea, channel=room)
    await ada.slash("practice")
    await ada.resign(4)
    await server.restart()
    server.locales[bea.id] = "fr"

    first, second, third = "1 · ada – bea", "2 · cy – bea", "3 · ada – bea"
    assert await offered(cy, "spectate", "game") == [second]
    assert await offered(ada, "spectate", "game") == [third, second]
    for typed in ("2", " CY", second):
        assert await offered(ada, "spectate", "game", typed) == [second]
    assert await offered(ada, "replay", "game") == ["4 · ada – Computer", first]
    assert await offered(bea, "replay", "game") == [first]
    assert await offered(moderator, "admin", "void") == [second, first]


async def test_a_game_is_read_from_its_number_from_a_whole_suggestion_or_from_a_player_with_one_game(server):
    await server.start()
    await server.start(server.join("2pac"), server.bea)
    for typed in ("1", " 01 ", "#1", "Game 1", "partie n° 1", "1 · ada – bea", "ADA"):
        assert "ada 0 – 0 bea" in (await server.cy.slash("spectate", game=typed)).text, typed
    assert "2pac 0 – 0 bea" in (await server.cy.slash("spectate", game="2pac")).text
    assert "Several games fit" in (await server.cy.slash("spectate", game="bea")).text
    for typed in ("zed", "-1", "1.5", "1,200", "9" * 30):
        assert "neither a game’s number" in (await server.cy.slash("spectate", game=typed)).text, typed
    assert "no such game" in (await server.cy.slash("spectate", game="9" * 18)).text
    assert "game 2" in (await server.moderator().slash("admin", void="2 · 2pac – bea")).text


async def test_suggestions_ask_discord_about_three_archived_threads_at_most(server):
    threads = [server.thread() for _ in range(5)]
    for number, thread in enumerate(threads):
        await server.env.settle()
        await server.win(server.join(f"host{number}"), server.bea, channel=thread)
    guild = server.env.bot.get_guild(server.guild.id)
    for thread in guild.threads:  # as after a start, when Discord sends no archived thread
        guild._remove_thread(thread)
    counts = []
    for _ in range(3):
        server.env.http_requests.clear()
        games = await offered(server.cy, "replay", "game")
        counts.append((len(games), sum(call.method == "GET" for call in server.env.http_requests)))
    assert counts == [(3, 3), (5, 2), (5, 0)]


async def test_a_replaced_panel_or_view_is_retired_and_can_be_brought_back(server):
    table = await server.start()
    old_panel, old_view = server.ada.panel(), await server.cy.click(table, "Watch")

    new_panel, new_view = await server.ada.slash("hand"), await server.cy.click(table, "Watch")

    for old, label in ((old_panel, "My hand"), (old_view, "Watch")):
        assert (old.text, old.labels, old.files) == ("Game 1 is now shown in another message.", [label], {})
    old_panel = await server.ada.click(old_panel, "My hand")
    assert old_panel.id > new_view.id
    await server.cy.click(old_view, "Watch")
    assert [bool(seen.files) for seen in (old_panel, old_view, new_panel, new_view)] == [
        True,
        True,
        False,
        False,
    ]
    await server.play_out()
    assert ["Head to head" in seen.text for seen in (old_panel, old_view)] == [True, True]


@pytest.mark.parametrize(
    ("backed", "rated", "says"), [("ada", True, "a good call"), ("bea", False, "who lost")]
)
async def test_a_backer_is_told_how_it_went_and_whether_it_counts(server, backed, rated, says):
    view = await server.cy.back(await server.start(rated=rated), backed)
    assert ("does not count" in view.text) != rated
    await server.bea.resign()
    assert (says in view.text, "does not count" in view.text) == (True, not rated)


async def test_a_spectator_sees_each_deal_so_far_and_the_last_ones_hands_without_a_tap(server):
    table = await server.start(game_to=11)
    while "**Deal 4**" not in table.text:
        await server.play_out(most=1)
    view = await server.cy.click(table, "Watch")
    assert re.findall(r"Deal (\d) · \w+ takes", view.text) == ["1", "2", "3"]
    for name, hand in zip(
        ("ada", "bea"), (await server.club.load(1)).game.deals[2].layout.hands, strict=True
    ):
        shown = re.search(rf"{name}: (.*?)\.", view.alt)[1]
        assert sorted(shown.split(", ")) == sorted(map(Localizer().spoken, hand))


async def test_a_player_of_a_slow_friendly_game_can_be_backed_while_that_is_offered(server):
    table = await server.start(pace="friendly")
    await server.env.advance_time(86400)
    assert "You back ada" in (await server.cy.back(table, "ada")).text
    while server.state() == "turn":
        await server.env.advance_time(6 * 3600)
    late = server.join("late")
    assert not (await late.click(table, "Watch")).has("back")
    assert "running late" in (await late.forge(table, "back:1:0")).text


async def test_a_menu_whose_reset_discord_refuses_is_still_answered(server):
    for number in range(4):
        await server.win(server.ada, server.join(f"guest{number}"))
    menu = await server.ada.slash("replay")
    server.env.inject_error("POST", "/interactions/*/*/callback", status=400, code=50006)
    assert "Game 2 · Deal 1 of 1" in (await server.ada.choose(menu, "replay", "2")).text
