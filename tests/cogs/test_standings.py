"""Leaderboards, profiles and seasons."""

import re

import pytest

from tests.positions import layout
from tests.support.members import Member


def names(board):
    return re.findall(r"^`[ \d]+` _*(\w+?)_* ·", board.text, re.MULTILINE)


@pytest.fixture(autouse=True)
def _no_king_is_turned_up(server):
    """So that a game resigned at once is always a treble."""
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))


async def test_one_rated_game_puts_both_players_on_the_board_and_visibly_moves_them(server):
    table = await server.win(server.ada, server.bea)
    gain = int(re.search(r"ada \*\*\d+\*\* \(\+(\d+)\)", table.text)[1])
    board = await server.bea.slash("leaderboard")
    assert gain >= 5
    assert f"` 1` ada · **{1500 + gain}?**" in board.text
    assert f"` 2` __bea__ · **{1500 - gain}?**" in board.text


async def test_casual_games_count_on_no_board(server):
    await server.win(server.ada, server.bea, rated=False)
    for board in ("rating", "points", "wins", "voles", "streaks"):
        assert "Nobody is on this board" in (await server.ada.slash("leaderboard", board=board)).text
    assert "**1** won" in (await server.ada.slash("profile")).text


async def test_a_player_is_provisional_until_ten_games_against_three_opponents(server):
    ada, bea, cy, di = server.ada, server.bea, server.cy, server.join("di")
    await server.win(di, bea)  # so that there are three others to play
    for winner in [bea] * 5 + [cy] * 5:
        await server.win(winner, ada)
        await server.env.advance_time(5)
    board = await ada.slash("leaderboard")
    assert names(board)[-1] == "ada"
    assert board.text.count("?**") == 4

    await server.win(di, ada)

    board = await ada.slash("leaderboard")
    assert names(board)[-1] == "ada", "a board of one page is in the order of its ratings"
    assert "place **4**" in (await ada.slash("profile")).text
    assert re.search(r"__ada__ · \*\*1\d{3}\*\* · 0 won of 11\n", board.text)
    assert board.text.count("?**") == 3
    for number in range(4):
        await server.win(server.join(f"winner{number}"), server.join(f"loser{number}"))
    assert names(await ada.slash("leaderboard"))[0] == "ada", "on a longer board, the established come first"


async def test_a_board_is_paged_and_equal_scores_share_a_place(server):
    for number in range(6):
        await server.win(
            server.join(f"winner{number}"), server.bea if number == 0 else server.join(f"loser{number}")
        )
    board = await server.bea.slash("leaderboard", board="points")
    assert re.findall(r"^`([ \d]+)`", board.text, re.MULTILINE) == [" 1"] * 6 + [" 7"] * (4 + 2)
    assert "` 7` __bea__ · **−3**" in board.text

    await server.bea.click(board, "Next")

    assert re.findall(r"^`([ \d]+)`", board.text, re.MULTILINE) == [" 7"] * 2
    assert board.labels == ["This month", "Season 1", "Previous"]


async def test_points_wins_and_streaks_are_counted_for_all_time_and_for_this_month(server):
    ada, bea = server.ada, server.bea
    for winner, loser in ((ada, bea), (ada, bea), (bea, ada)):
        await server.win(winner, loser)
    await server.env.advance_time(32 * 86400)
    await server.win(ada, bea)

    board = await ada.slash("leaderboard", board="points")
    assert "__ada__ · **+6**" in board.text
    assert "__ada__ · **3** of 4" in (await ada.choose(board, "boards", "wins")).text
    assert "__ada__ · **2** · now 1" in (await ada.choose(board, "boards", "streaks")).text
    await ada.click(board, "This month")
    assert names(board) == ["ada"]
    assert "__ada__ · **1** · now 1" in board.text


@pytest.mark.parametrize(("pairs", "left"), [(5, 10), (6, 0)])
async def test_sixty_idle_days_take_players_off_a_rating_board_that_has_more_than_a_page(
    server, weeks_pass, pairs, left
):
    await server.win(server.ada, server.bea)
    for number in range(pairs - 1):
        await server.win(server.join(f"winner{number}"), server.join(f"loser{number}"))
    await server.env.advance_time(60 * 86400 - 60)
    assert len(names(await server.ada.slash("leaderboard"))) == 10
    await server.env.advance_time(120)
    assert len(names(await server.ada.slash("leaderboard"))) == left
    assert ("last 60 days" in (await server.ada.slash("clubhouse")).text) == (not left)
    assert "ada" in names(await server.ada.slash("leaderboard", board="wins"))
    await server.win(server.ada, server.cy)
    assert names(await server.ada.slash("leaderboard")) == ["ada", "cy"]


async def test_three_friends_have_established_ratings_after_ten_games_against_each_other(server):
    ada, bea, cy = server.ada, server.bea, server.cy
    for winner, loser in [(ada, bea), (bea, cy), (cy, ada)] * 5:
        assert "?" in (await ada.slash("leaderboard")).text or server.dump() == ([], [], [])
        await server.win(winner, loser)
    assert "?" not in (await ada.slash("leaderboard")).text


async def test_one_server_never_sees_anothers_boards_or_profiles(server):
    await server.win(server.ada, server.bea)
    elsewhere = server.env.create_guild("elsewhere")
    channel, visitor = (
        elsewhere.create_text_channel("cards"),
        Member(server, elsewhere.add_member(server.ada.actor.user)),
    )
    await server.env.settle()
    for name, nothing in (
        ("leaderboard", "Nobody is on"),
        ("profile", "not finished"),
        ("privacy", "Nothing."),
    ):
        assert nothing in (await visitor.slash(name, channel=channel)).text
    assert "no such game" in (await visitor.slash("replay", game=1, channel=channel)).text


async def test_a_profile_shows_rating_plot_record_feats_and_the_head_to_head(server):
    ada, bea = server.ada, server.bea
    server.stack(*[layout("7S 8S 9S 7D 8D", "KH QH JH AH TH", "9H")] * 2)
    await server.start()
    while server.status() == "playing":
        mover = ada if ada.panel().moves else bea
        await mover.click(mover.panel(), custom_id=mover.panel().moves[0]["custom_id"])
    await server.win(bea, server.cy)

    profile = ada._answer(await ada.actor.context_menu(server.channel, "Écarté profile", bea.actor))

    for line in (
        "place **1**",
        "Against members, casual games too: **2** won, **0** lost",
        "Against you: **1** won, **0** lost",
        "Club points: +6 · Best streak: 2",
        "Voles: 2 · Kings: 2",
        "Standing paid 1 of 1 (100%)",
        "Won a treble against cy",
    ):
        assert line in profile.text
    assert [content[:4] for content in profile.files.values()] == [b"\x89PNG"]
    assert "Standing paid 0 of 1" in (await ada.slash("profile")).text
    assert "bea · **2** in 2 games" in (await ada.slash("leaderboard", board="voles")).text


async def close_season(moderator, season):
    question = await moderator.click(await moderator.slash("admin"), f"Close season {season}")
    answer = await moderator.click(question, "Yes, close it")
    return question, moderator.server.public()[-1] if "is closed" in question.text else answer


async def test_closing_a_season_announces_its_winner_and_keeps_its_boards(server):
    ada, bea, moderator = server.ada, server.bea, server.moderator()
    assert "stays open" in (await close_season(moderator, 1))[1].text
    await server.win(ada, bea)

    question, announcement = await close_season(moderator, 1)
    await server.restart()
    await server.win(bea, ada)

    assert not announcement.private
    assert "ada wins season 1" in announcement.text
    assert (question.text.splitlines()[0], question.labels[-1]) == ("Season 1 is closed.", "Close season 2")
    assert "already closed" in (await moderator.forge(question, "season-sure:1")).text
    assert "Manage Server" in (await ada.forge(announcement, "season-sure:2")).text
    assert names(await server.cy.click(announcement, "See its boards")) == ["ada", "bea"]
    assert names(await ada.slash("leaderboard", board="points", period="season")) == ["bea", "ada"]
    assert "Champion of season 1" in (await bea.slash("profile", member=ada)).text
    assert "Champion" not in (await bea.slash("profile")).text


async def test_voiding_the_game_that_decided_a_season_moves_its_title(server):
    ada, bea, moderator = server.ada, server.bea, server.moderator()
    await server.win(ada, bea)
    await server.win(bea, ada)
    assert "share season 1" in (await close_season(moderator, 1))[1].text

    await moderator.click(await moderator.slash("admin", void=1), "Yes, void it")

    assert "Champion" not in (await ada.slash("profile")).text
    assert "Champion" in (await bea.slash("profile")).text
