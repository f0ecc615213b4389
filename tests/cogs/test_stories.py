"""What a finished table tells of runs and leaders, which come from the results and not from the record."""

LEADS, RUN, ENDS = "goes top of the leaderboard", "rated wins in a row", "run of"


async def story(server, game):
    """As the table would be drawn now."""
    lines = (await server.cy.slash("spectate", game=game)).text.splitlines()
    return next((line for line in lines if any(each in line for each in (LEADS, RUN, ENDS))), None)


async def three_wins_and_a_loss(server):
    for loser in (server.bea, server.cy, server.bea):
        await server.win(server.ada, loser)
    await server.win(server.bea, server.ada, rated=False)
    return await server.win(server.cy, server.ada)


async def test_a_run_and_its_end_are_told_as_they_were_then_and_share_posts_the_same(server):
    table = await three_wins_and_a_loss(server)
    ended = "✂️ cy ends ada’s run of 3 rated wins."
    assert ended in table.text
    await server.cy.click(server.cy.panel(), "Share")
    assert server.posted("Posted by cy")[0].text.startswith(table.text)
    await server.win(server.ada, server.cy)
    await server.restart()
    third = "🔥 That makes 3 rated wins in a row for ada."
    assert [await story(server, game) for game in range(1, 7)] == [None, None, third, None, ended, None]


async def test_a_void_game_is_part_of_no_run(server):
    await three_wins_and_a_loss(server)
    await server.moderator().press("void-sure:2")
    assert [await story(server, game) for game in (2, 3, 5)] == [None] * 3


async def test_the_run_of_a_hidden_or_erased_member_is_not_told(server):
    await three_wins_and_a_loss(server)
    moderator = server.moderator()
    await moderator.slash("admin", hide="ada")
    assert [await story(server, game) for game in (3, 5)] == [None, None]
    await moderator.restrict(server.ada, "Show")
    assert await story(server, 3)
    await server.ada.press("erase-sure")
    assert [await story(server, game) for game in (3, 5)] == [None, None]


async def test_a_new_leader_is_told_for_good_unless_an_earlier_game_is_voided(server):
    await server.win(server.ada, server.bea)
    assert "With this win, cy goes top" in (await server.win(server.cy, server.ada)).text
    assert "` 1` __cy__" in (await server.cy.slash("leaderboard")).text
    assert LEADS not in (await server.win(server.cy, server.bea)).text
    for _ in range(3):
        await server.win(server.ada, server.cy)
    await server.restart()
    assert LEADS in await story(server, 2)
    await server.moderator().press("void-sure:1")
    assert await story(server, 2) is None


async def test_a_hidden_member_takes_no_lead_and_keeps_nobody_from_it(server):
    await server.win(server.bea, server.cy)
    await server.win(server.bea, server.ada)
    moderator = server.moderator()
    await moderator.slash("admin", hide="bea")
    di = server.join("di")
    assert "di goes top" in (await server.win(di, server.ada)).text
    assert LEADS not in (await server.win(server.bea, di)).text


async def test_the_pings_of_a_result_tell_its_story_to_the_player_and_to_a_follower(server):
    for loser in (server.bea, server.cy, server.bea):
        await server.win(server.ada, loser)
    table = await server.start(server.cy, server.ada, pace="daily")
    await server.bea.click(await server.bea.click(table, "Watch"), "Tell me the result")
    await server.env.advance_time(3600)
    await server.ada.press("resign-sure:4:1")
    await server.env.advance_time(60)
    for member in (server.cy, server.bea):
        assert "game 4 is over" in (ping := server.pings(member)[-1])
        assert "cy ends ada’s run of 3 rated wins." in ping
