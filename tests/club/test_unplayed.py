"""A challenge that came to nothing is deleted after 30 days."""

from bot.model.terms import DAY


async def test_only_unplayed_games_go_and_their_buttons_and_numbers_reach_no_other(server):
    ada, bea = server.ada, server.bea
    await server.win(ada, bea)
    await ada.click(await ada.slash("challenge", opponent=bea), "Cancel")
    await bea.click(await ada.slash("challenge", opponent=bea, rubber=True), "Decline")
    expired = await ada.slash("challenge", opponent=bea)
    await server.env.advance_time(DAY)
    await server.restart(after=28 * DAY)
    assert len(server.sql("SELECT id FROM games")) == 4

    await server.env.advance_time(2 * DAY)

    assert server.sql("SELECT id, status FROM games") == [(1, "finished")]
    assert server.sql("SELECT id FROM events") == []
    await server.restart()
    await ada.slash("challenge", opponent=bea)
    assert server.sql("SELECT id FROM games") == [(1,), (5,)]
    assert "forgotten after 30 days" in (await ada.click(expired, "Challenge again")).text


async def test_an_events_undealt_game_stays_and_a_running_bot_prunes_without_a_restart(server):
    poster = await server.ada.slash("event", kind="knockout")
    for member in (server.ada, server.bea, server.cy, server.join("dee")):
        await member.forge(poster, poster.id_of("Join"))
    await server.ada.click(await server.ada.slash("challenge"), "Cancel")
    await server.env.advance_time(32 * DAY)
    kept = server.sql("SELECT event_id, record FROM games")
    assert set(kept) == {(1, None)}
