"""The podium, movement and neighbours on a leaderboard, and Share."""

import json
import re

import pytest

from tests.positions import layout

WEEK = 7 * 86400


@pytest.fixture(autouse=True)
def _every_win_is_a_treble(server):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))


def rows(board):
    listed = (line for line in board.text.splitlines() if line[0] in "`⋯")
    return [re.sub(r"__|\*\*| · \d+ won of \d+", "", line) for line in listed]


async def test_a_board_shows_movement_since_last_week_through_a_restart(server):
    ada, bea, cy = server.ada, server.bea, server.cy
    await server.win(ada, bea)
    await server.win(ada, bea)
    first_week = await ada.slash("leaderboard", board="points")
    assert rows(first_week) == ["` 1` ada · +6", "` 2` bea · −6"]
    assert first_week.alt == "The podium: 1. ada, 2. bea."
    await server.env.advance_time(WEEK)
    for _ in range(3):
        await server.win(bea, ada)
    await server.restart()
    await server.win(bea, cy)
    await server.win(bea, cy)

    assert rows(await ada.slash("leaderboard", board="points")) == [
        "` 1` bea · +9  ▲1",
        "` 2` ada · −3  ▼1",
        "` 3` cy · −6  *new*",
    ]
    await ada.forge(first_week, "prefer:cards:text")
    spoken = await ada.slash("leaderboard", board="points")
    assert (rows(spoken)[0], spoken.files) == ("` 1` bea · +9  up 1", {})
    await server.env.advance_time(WEEK)
    assert rows(await bea.slash("leaderboard", board="points"))[0] == "` 1` bea · +9"


async def test_past_places_are_exported_and_erased_with_their_member(server):
    await server.win(server.ada, server.bea)
    await server.env.advance_time(WEEK)
    table = await server.win(server.bea, server.cy)
    (export,) = (await server.ada.forge(table, "export")).files.values()
    assert {row["place"] for row in json.loads(export)["past_places"]} == {1}

    await server.ada.forge(table, "erase-sure")

    assert server.sql("SELECT DISTINCT user_id FROM past_places") == [(server.bea.id,)]


async def test_someone_far_down_the_board_sees_their_neighbours_at_their_true_places(server):
    members = [server.join(f"m{number}") for number in range(16)]
    for winner, loser in zip(members[:8], members[8:], strict=True):
        await server.win(winner, loser)
    scores = [20 - number for number in range(11)] + [5, 5, 4, 1, 1]
    for member, score in zip(members, scores, strict=True):
        server.sql("UPDATE scores SET score = ? WHERE user_id = ? AND board = 'points'", score, member.id)

    async def below_the_page(member):
        return rows(await member.slash("leaderboard", board="points"))[10:]

    assert await below_the_page(members[13]) == ["⋯", "`12` m11 · +5", "`14` m13 · +4", "`15` m15 · +1"]
    assert await below_the_page(members[10]) == ["⋯", "`11` m10 · +10", "`12` m12 · +5"]
    assert await below_the_page(members[3]) == []
    second_page = await members[0].click(await members[0].slash("leaderboard", board="points"), "Next")
    assert rows(second_page)[:4] == ["` 1` m0 · +20", "` 2` m1 · +19", "⋯", "`11` m10 · +10"]


@pytest.mark.parametrize("command", ["leaderboard", "profile", "hand"])
async def test_share_posts_once_however_it_is_tapped(server, command):
    await server.win(server.ada, server.bea)
    private = server.ada.panel() if command == "hand" else await server.ada.slash(command)
    before, share = len(server.public()), private.id_of("Share")

    taps = [server.ada.start_click(private, share) for _ in range(2)]
    await server.env.settle()

    assert all(tap.acknowledged for tap in taps)
    (posted,) = server.public()[before:]
    assert "Posted by ada" in posted.text
    assert posted.files
    assert not re.search("__|You|Recent", posted.text), "nothing in it is for one reader"
    assert "Share" not in private.labels


async def test_a_result_is_shared_by_one_player_only_even_after_a_restart(server):
    await server.win(server.ada, server.bea)
    await server.ada.click(server.ada.panel(), "Share")
    assert "Share" not in server.bea.panel().labels
    await server.restart()
    assert "shared already" in (await server.bea.forge(server.bea.panel(), "share-result:1")).text


async def test_a_result_that_could_not_be_posted_can_be_shared_again(server):
    await server.win(server.ada, server.bea)
    server.env.inject_error("POST", "/webhooks/*", status=400, code=200000, times=1)
    await server.ada.click(server.ada.panel(), "Share")
    assert "Posted by" not in server.public()[-1].text

    await server.ada.click(server.ada.panel(), "Share")

    assert "Posted by ada" in server.public()[-1].text


async def test_what_is_posted_of_a_private_practice_has_no_button_that_would_refuse(server):
    panel = await server.ada.slash("practice")
    await server.ada.resign()
    await server.ada.click(await server.ada.click(panel, "Replay"), "Post deal")
    await server.ada.click(panel, "Share")
    assert [seen.controls for seen in server.public()] == [[], []]


async def test_a_posted_deal_that_was_resigned_says_so(server):
    table = await server.win(server.ada, server.bea)
    posted = await server.cy.click(await server.cy.click(table, "Replay"), "Post deal")
    assert (posted.private, "bea resigned" in posted.text) == (False, True)


async def test_a_hidden_members_profile_and_a_hidden_channels_result_are_not_shared(server):
    ada, bea, moderator = server.ada, server.bea, server.moderator()
    await server.win(ada, bea, channel=server.hidden_channel(ada, bea))
    await moderator.restrict(bea, "Hide")
    profile = await ada.slash("profile", member=bea)

    assert "Share" not in profile.labels
    assert "nothing there to share" in (await ada.forge(profile, f"share-profile:{bea.id}")).text
    assert "only there" in (await ada.forge(profile, "share-result:1")).text
    assert server.public() == []


async def test_what_has_been_shared_is_not_posted_again_from_another_screen_until_it_changes(server):
    ada, table = server.ada, await server.win(server.ada, server.bea)
    for _ in range(2):
        board, profile = await ada.slash("leaderboard"), await ada.slash("profile")
        answers = [await ada.click(each, "Share") for each in (board, profile)]
        answers.append(await ada.click(await ada.click(table, "Replay"), "Post deal"))
        await server.env.advance_time(60)
    assert ["just posted" in each.text for each in answers] == [True] * 3
    assert len(server.posted("Posted by")) == 3

    await server.win(server.ada, server.cy)
    await ada.click(await ada.slash("leaderboard"), "Share")
    assert len(server.posted("Posted by")) == 4
