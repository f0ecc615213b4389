"""Who beats whom, the boards that are offered, and Challenge on a member's Apps menu."""

import pytest

from tests.positions import layout


@pytest.fixture(autouse=True)
def _no_king_is_turned_up(server):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))


def pairs(seen):
    return [line for line in seen.text.splitlines() if "–" in line and "**" in line and "Live" not in line]


async def test_the_leaderboard_and_the_clubhouse_lead_with_each_pair_up_to_six_players(server):
    ada, bea, cy = server.ada, server.bea, server.cy
    house = await server.moderator().slash("clubhouse")
    for winner, loser in ((bea, ada), (ada, bea), (ada, bea), (bea, ada), (ada, bea), (ada, bea)):
        await server.win(winner, loser)
    await server.win(cy, bea, rated=False)
    await server.start(ada, cy, pace="friendly")
    await server.restart(after=60)
    await server.env.advance_time(60)

    board = await bea.slash("leaderboard")
    for seen in (board, house):
        assert pairs(seen) == ["cy **1–0** bea  ✅", "ada **4–2** bea  ✅✅❌✅✅"]
        assert seen.text.index("Who beats whom") < seen.text.index("ada – cy") < seen.text.index("` 1`")
    assert (await bea.click(board, "Watch")).private
    await cy.press("prefer:cards:text")
    assert "ada **4–2** bea · won 4 of the last 5" in (await cy.slash("leaderboard")).text

    di, ed, flo, gus = map(server.join, ("di", "ed", "flo", "gus"))
    for winner, loser in ((di, ed), (flo, ed)):
        await server.win(winner, loser)
    assert len(pairs(await bea.slash("leaderboard"))) == 4
    await server.win(gus, ed)
    assert "Who beats whom" not in (await bea.slash("leaderboard")).text


async def test_nothing_is_told_of_games_in_a_channel_that_the_readers_cannot_see(server):
    ada, bea, cy = server.ada, server.bea, server.cy
    back_room = server.hidden_channel(ada, bea)
    await server.win(ada, cy)
    await server.win(bea, ada, channel=back_room)
    await server.start(ada, bea, channel=back_room)

    own = await ada.slash("leaderboard")
    assert (len(pairs(own)), "Live:" in own.text, "left out" in own.text) == (2, True, False)
    await ada.click(own, "Share")
    for seen in (
        server.public()[-1],
        await cy.slash("leaderboard"),
        await server.moderator().slash("clubhouse"),
    ):
        assert pairs(seen) == ["ada **1–0** cy  ✅"]
        assert ("Live:" in seen.text, "left out" in seen.text) == (False, True)


async def test_a_hidden_or_erased_member_is_named_nowhere(server):
    ada, bea, cy, di, moderator = server.ada, server.bea, server.cy, server.join("dora"), server.moderator()
    house = await moderator.slash("clubhouse")
    for loser in (bea, cy, di):
        await server.win(ada, loser)
    await server.start(ada, bea, pace="friendly")
    await bea.slash("challenge", pace="relaxed")
    await server.env.advance_time(20)
    assert ("ada – bea" in house.text, "bea wants a game" in house.text) == (True, True)

    await moderator.restrict(bea, "Hide")
    await di.press("erase-sure")
    await server.env.advance_time(20)

    for seen in (house, await cy.slash("leaderboard")):
        assert pairs(seen) == ["ada **1–0** cy  ✅"]
        assert "bea" not in seen.text.replace("beat", "")


async def test_an_established_rating_stays_so_whoever_comes_or_goes(server):
    ada, bea, cy, moderator = server.ada, server.bea, server.cy, server.moderator()

    async def provisional():
        lines = (await ada.slash("leaderboard")).text.splitlines()
        return [line.split()[2] for line in lines if "?**" in line]

    for _ in range(10):
        await server.win(ada, bea)
    await server.win(bea, cy)
    assert await provisional() == ["cy"]
    await server.win(bea, di := server.join("di"))
    await server.win(cy, ada)
    await di.press("erase-sure")
    await moderator.press("void-sure:13")
    assert await provisional() == ["cy"]
    await moderator.press("void-sure:1")
    assert "__ada__" in await provisional(), "she has nine games left"


async def test_only_boards_and_periods_with_someone_on_them_are_offered(server):
    def offered(seen):
        return [option["label"] for part in seen.controls for option in part.get("options", ())] + seen.labels

    assert offered(await server.ada.slash("leaderboard")) == []
    await server.win(server.ada, server.bea)
    await server.env.advance_time(32 * 86400)
    board = await server.ada.slash("leaderboard")
    assert offered(board) == ["Rating", "Club points", "Wins", "Streaks", "Season 1", "Share"]


async def test_challenge_is_on_a_members_apps_menu(server):
    async def challenge(member):
        return server.ada._answer(
            await server.ada.actor.context_menu(server.channel, "Challenge", member.actor)
        )

    assert (await challenge(server.ada)).private
    await server.bea.click(await challenge(server.bea), "Accept")
    assert server.status() == "playing"
