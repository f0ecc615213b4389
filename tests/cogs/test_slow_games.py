"""Games of a move a day: direct messages, results for the absent, and getting from game to game."""

import pytest

from tests.positions import layout


@pytest.fixture(autouse=True)
def _the_host_speaks_first(server):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))


def direct(server, member):
    return server.public(member.actor.user.dm_channel)


async def away_with_direct_messages(server):
    await server.bea.click(await server.bea.slash("preferences"), "Turns: in the channel")
    table = await server.start(pace="daily")
    await server.restart(after=1000)
    return table


async def test_a_turn_comes_by_direct_message_with_a_link_and_goes_when_it_is_taken(server):
    table = await away_with_direct_messages(server)
    await server.ada.play("propose")

    (message,) = direct(server, server.bea)
    assert message.text.startswith("ada proposes. bea, your turn to accept or refuse.")
    assert message.parts[-1]["url"].endswith(f"/{server.channel.id}/{table.id}")
    assert server.public()[1:] == []
    await server.restart()
    await server.bea.play("refuse", await server.bea.slash("hand"))
    assert direct(server, server.bea) == []


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_direct_messages_fall_back_to_the_channel_and_that_is_said_once(server, code):
    await away_with_direct_messages(server)
    server.env.inject_error(
        "POST", f"/channels/{server.bea.actor.user.dm_channel.id}/*", status=403, code=code, times=None
    )
    await server.ada.play("propose")
    await server.env.advance_time(21 * 3600)

    assert ["could not reach you" in text for text in server.pings(server.bea)] == [True, False]
    assert "Turns: in the channel" in (await server.bea.slash("preferences")).labels


async def test_an_absent_player_is_told_how_the_game_ended_and_a_present_one_is_not(server):
    await server.start(pace="daily")
    await server.env.advance_time(1000)
    await server.ada.click(await server.ada.slash("resign"), "Yes, resign")
    assert "game 1 is over: ada 0 – 0 bea" in server.pings(server.bea)[-1]
    assert "**bea wins**" in server.public()[-1].text
    await server.env.advance_time(1000)
    assert [ping for ping in server.pings(server.ada) if "is over" in ping] == []

    await server.win(server.cy, server.ada, pace="daily")
    assert server.pings(server.cy) == []


async def test_the_result_comes_by_direct_message_and_never_names_one_who_was_erased(server):
    table = await away_with_direct_messages(server)
    await server.ada.forge(table, "erase-sure")

    (message,) = direct(server, server.bea)
    assert "**bea wins**" in message.text
    assert "ada" not in message.text


async def test_one_button_leads_from_a_move_to_the_next_game_that_waits(server):
    ada = server.ada
    await server.start(server.bea, ada, pace="daily")  # bea's turn
    for opponent in (server.bea, server.cy):
        await server.start(ada, opponent, pace="daily")
    await server.win(ada, server.cy)
    chooser = await ada.slash("hand")
    assert [each["custom_id"] for each in chooser.controls] == ["hand:2", "hand:3", "hand:1"]
    assert "The first 2 wait for you" in chooser.text
    assert "Your last game: Won a treble against cy" in chooser.text

    panel = await ada.choose(chooser, "hand", "2")
    await ada.play("propose", panel)
    assert "One other game waits for you" in panel.text
    await ada.click(panel, "Next game")
    await server.bea.play("refuse", server.bea.panel(2))

    assert "cy** · Game 3" in panel.text
    assert "Game 2, against bea" in server.pings(ada)[-1]


async def test_with_no_game_hand_recalls_the_last_result(server):
    await server.win(server.bea, server.ada)
    assert "Your last game: Lost a treble to bea" in (await server.ada.slash("hand")).text


async def test_daily_games_have_their_own_limit_of_ten(server):
    for _ in range(10):
        await server.start(pace="daily")
    assert "10 daily games" in (await server.ada.slash("challenge", pace="daily")).text
    seat = await server.cy.slash("challenge", pace="daily")
    assert "10 daily games" in (await server.bea.click(seat, "Accept")).text
    for _ in range(5):
        await server.start()
    assert server.sql("SELECT count(*) FROM games WHERE status = 'playing'") == [(15,)]


async def test_a_direct_message_is_in_its_readers_language(server):
    server.locales[server.bea.id] = "fr"
    await server.bea.forge(await server.bea.slash("preferences"), "prefer:direct:1")
    await server.start(pace="daily")
    await server.restart(after=1000)
    await server.ada.play("propose")
    assert "à vous d’accepter" in direct(server, server.bea)[0].text


async def test_a_panel_stops_saying_that_another_game_waits_once_it_has_been_played(server):
    for opponent in (server.bea, server.cy):
        await server.start(server.ada, opponent, pace="daily")
    await server.ada.play("propose", server.ada.panel(1))
    await server.ada.play("propose", server.ada.panel(2))
    assert "waits for you" not in server.ada.panel(1).text + server.ada.panel(2).text


async def test_when_direct_messages_are_opened_too_fast_they_pause_and_the_preference_stays(server):
    await away_with_direct_messages(server)
    server.env.http_requests.clear()
    direct = f"/channels/{server.bea.actor.user.dm_channel.id}/"
    server.env.inject_error("POST", direct + "*", status=403, code=40003, times=1)
    await server.ada.play("propose")
    await server.ada.resign()
    assert sum(direct in request.path for request in server.env.http_requests) == 1
    assert "is over" in server.pings(server.bea)[-1]
    assert "Turns: in the channel" not in (await server.bea.slash("preferences")).labels
