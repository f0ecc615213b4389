"""Reminders, pings, time-outs and outages."""

import pytest

from bot.demo import simulation
from tests.positions import layout

DEAL = layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H")


@pytest.fixture(autouse=True)
def _bea_deals(server):
    server.stack(DEAL)


def reminders(server, member):
    return [ping for ping in server.pings(member) if "unless you move" in ping]


def turn_pings(server, member):
    return [ping for ping in server.pings(member) if "your turn" in ping]


@pytest.mark.parametrize(
    ("moves", "silent"),
    [
        ("", "ada"),
        ("propose", "bea"),
        ("propose,accept", "ada"),
        ("propose,accept,discard 7S", "bea"),
        ("stand", "bea"),
        ("stand,ready", "ada"),
    ],
)
async def test_silence_in_any_phase_brings_one_reminder_and_then_a_loss(server, moves, silent):
    table = await server.start(rules="parlour")
    for action in filter(None, moves.split(",")):
        await (server.ada if server.ada.panel().moves else server.bea).play(action)
    loser = getattr(server, silent)

    await server.env.advance_time(119)
    assert len(reminders(server, loser)) == 1
    assert server.status() == "playing"
    await server.env.advance_time(2)

    assert f"{silent} ran out of time" in table.text
    assert len(reminders(server, loser)) == 1
    assert server.sql("SELECT won, change < 0 FROM results WHERE user_id = ?", loser.id) == [(0, 1)]
    for player in (server.ada, server.bea):
        assert "no game here" in (await player.slash("hand")).text


@pytest.mark.parametrize(("pace", "seconds"), [("fast", 30), ("normal", 120), ("daily", 86400)])
async def test_each_move_has_the_whole_time_of_its_pace(server, pace, seconds):
    await server.start(pace=pace)
    await server.env.advance_time(seconds - 1)
    await server.ada.play("propose")
    await server.env.advance_time(seconds - 1)
    assert server.status() == "playing"
    await server.env.advance_time(2)
    assert server.status() == "finished"


async def test_a_player_who_leaves_the_server_loses_on_time(server):
    table = await server.start()
    server.guild.remove_member(server.ada.actor)
    await server.env.advance_time(121)
    assert "**bea wins**" in table.text


async def test_someone_who_is_away_gets_one_ping_and_someone_who_is_playing_none(server):
    ada, bea = server.ada, server.bea
    await server.start(pace="daily")
    await server.env.advance_time(3600)
    await ada.play("propose")
    await server.env.advance_time(3600)
    assert (len(turn_pings(server, ada)), len(turn_pings(server, bea))) == (1, 1)  # each left a turn waiting

    await bea.play("accept", await bea.click(server.public()[-1], "My hand"))
    await ada.play("discard 7S", await ada.click(server.public()[-1], "My hand"))
    await server.play_out(most=6)

    assert (len(turn_pings(server, ada)), len(turn_pings(server, bea))) == (
        2,
        1,
    )  # she was away when bea came


async def test_a_member_who_turned_pings_off_is_never_notified(server):
    await server.bea.click(await server.bea.slash("preferences"), "Pings: on")
    await server.start(pace="daily")
    await server.env.advance_time(3600)
    await server.ada.play("propose")
    await server.env.advance_time(86401)
    assert server.status() == "finished"
    assert server.pings(server.bea) == []


async def test_the_last_card_a_resignation_and_the_clock_give_one_result(server):
    server.stack(
        layout("7S 8S 9S 7D 8D", "QH JH AH TH 9H", "KH"), layout("7S 8S 9S 7D 8D", "KH QH JH AH TH", "9H")
    )
    table = await server.start()
    while "ada 0 – 4 bea" not in table.text or table.alt.count(";") < 2 or not server.ada.panel().moves:
        mover = server.ada if server.ada.panel().moves else server.bea
        await mover.click(mover.panel(), custom_id=mover.panel().moves[0]["custom_id"])
    last_card = server.ada.panel().moves[0]["custom_id"]
    await server.env.advance_time(119.9995)

    server.ada.start_click(server.ada.panel(), last_card)
    server.bea.start_click(server.bea.panel(), "resign-sure:1:1")
    server.ada.start_click(server.ada.panel(), "resign-sure:1:1")
    await server.env.advance_time(1)

    assert server.sql("SELECT count(*), sum(won) FROM results") == [(2, 1)]
    assert server.sql("SELECT DISTINCT games FROM scores") == [(1,)]


async def test_a_restart_loses_nothing_and_pings_the_player_whose_panel_it_cannot_reach(server):
    table = await server.start()
    await server.restart()
    await server.ada.play("propose")
    assert "ada proposes" in table.text
    assert len(turn_pings(server, server.bea)) == 1

    await server.bea.click(server.public()[-1], "My hand")
    await server.play_out()

    assert server.status() == "finished"


async def test_a_challenge_survives_a_restart(server):
    table = await server.ada.slash("challenge", opponent=server.bea)
    await server.restart()
    await server.bea.click(table, "Accept")
    await server.ada.click(table, "Ready")
    assert await server.play_out(most=3) == 3


async def test_a_short_restart_gives_the_mover_their_whole_time_again(server):
    await server.start()
    await server.env.advance_time(50)
    await server.restart(after=65)
    await server.env.advance_time(119)
    assert server.status() == "playing"
    await server.env.advance_time(2)
    assert server.status() == "finished"


async def test_after_a_long_outage_nobody_forfeits_and_no_notice_is_sent(server):
    tables = [
        await server.start(server.join(f"host{number}"), server.join(f"guest{number}")) for number in range(3)
    ]
    tables.append(await server.start())
    await server.restart(after=7200)
    await server.env.advance_time(3600)

    assert server.sql("SELECT DISTINCT status FROM games") == [("playing",)]
    assert len(server.public()) == 4
    assert all("the clock is stopped" in table.text for table in tables)

    await server.bea.click(tables[-1], "My hand")
    assert len(turn_pings(server, server.ada)) == 1
    await server.env.advance_time(600)
    assert server.status(4) == "playing", "one player alone cannot restart the other's clock"
    for player in (server.ada, server.bea):
        await player.click(tables[-1], "My hand")
    await server.env.advance_time(121)
    assert "ada ran out of time" in tables[-1].text
    await server.env.advance_time(86400)
    assert "over, unrated" in tables[0].text
    assert server.sql("SELECT DISTINCT game_id FROM results") == [(4,)]


async def test_nobody_forfeits_while_the_gateway_is_away(server):
    table = await server.start()
    simulation.dispatch(server.env, "shard_disconnect", 0)
    await server.env.advance_time(600)
    simulation.dispatch(server.env, "shard_resumed", 0)
    await server.env.advance_time(600)
    assert len(server.public()) == 1

    await server.ada.play("propose")
    await server.env.advance_time(600)
    assert (server.status(), len(turn_pings(server, server.bea))) == ("playing", 1)
    await server.bea.play("refuse", await server.bea.slash("hand"))
    await server.ada.play("7S", await server.ada.slash("hand"))

    assert "the clock is stopped" not in table.text
    await server.env.advance_time(121)
    assert server.status() == "finished"


async def test_a_ping_that_discord_failed_to_take_is_sent_again(server):
    await server.start(pace="daily")
    await server.env.advance_time(3600)
    server.env.inject_error("POST", "/channels/*/messages", status=503, times=4)
    await server.ada.play("propose")
    await server.env.advance_time(3600)
    assert sum("your turn" in seen.text for seen in server.public()) == 1
