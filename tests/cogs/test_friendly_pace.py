"""The friendly pace: no clock, a claim after three days, and no dead ends."""

import pytest

from bot.model.terms import DAY, HOUR, MINUTE
from tests.positions import layout


@pytest.fixture
def pace_chosen():
    return None


@pytest.fixture(autouse=True)
def _the_host_speaks_first(server):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))


def losers(server):
    return [user for (user,) in server.sql("SELECT user_id FROM results WHERE NOT won AND mu NOT NULL")]


async def accepted_while_ada_sleeps(server, **options):
    table = await server.ada.slash("challenge", opponent=server.bea, **options)
    await server.env.advance_time(8 * HOUR)
    await server.bea.click(table, "Accept")
    return table


async def test_a_new_server_is_friendly_except_where_a_clock_is_needed(server):
    await server.ada.slash("challenge", opponent=server.bea)
    await server.ada.slash("challenge")
    await server.cy.click(await server.cy.slash("help"), "Play")
    await server.bea.slash("event", kind="pool")
    assert server.sql("SELECT pace FROM games UNION ALL SELECT pace FROM events") == [
        ("friendly",),
        ("normal",),
        ("normal",),
    ]

    moderator = server.moderator()
    for pace in ("relaxed", "friendly"):
        await moderator.choose(await moderator.admin("Games"), "admin:pace", pace)
        assert server.sql("SELECT pace FROM servers") == [(pace,)]


async def test_a_challenge_stands_for_a_week_once_for_each_pair(server):
    table = await server.ada.slash("challenge", opponent=server.bea)
    assert "still stands" in (await server.ada.slash("challenge", opponent=server.bea)).text
    assert not (await server.ada.slash("challenge", opponent=server.cy)).private
    await server.restart(after=7 * DAY - 5)
    assert "Accept" in table.labels
    await server.env.advance_time(6)
    assert "ada’s challenge to bea expired" in table.text


async def test_accepting_deals_at_once_and_the_sleeper_is_told_of_their_turn(server):
    await accepted_while_ada_sleeps(server)
    assert server.state() in ("turn", "warned")
    assert "take turns when you can" in server.bea.panel().text
    assert server.ada.panel() is None
    (ping,) = server.pings(server.ada)
    assert "your turn" in ping
    assert (await server.ada.click(server.public()[-1], "My hand")).moves


async def test_two_who_are_both_there_play_live_with_no_ping(server):
    await server.start()
    while await server.play_out(most=1):
        await server.env.advance_time(20)
    assert server.status() == "finished"
    assert (len(server.pings(server.ada)), len(server.pings(server.bea))) == (0, 1)  # the challenge


async def test_friendly_and_daily_games_share_the_limit_of_ten(server):
    for pace in ("friendly", "daily") * 5:
        await server.start(pace=pace)
    assert "already have 10" in (await server.ada.slash("challenge", opponent=server.cy)).text


@pytest.mark.parametrize("locale", ["en-US", "fr"])
async def test_after_a_warning_and_three_days_the_win_can_be_claimed(server, locale):
    server.locales[server.bea.id] = locale
    table = await server.start()
    await server.env.advance_time(2 * DAY + 1)
    assert "bea may claim the win" in server.pings(server.ada)[-1]
    await server.env.advance_time(DAY - 2)
    await server.bea.forge(table, "claim:1:0:1")
    assert (server.state(), table.has("claim")) == ("warned", False)

    await server.env.advance_time(2)
    assert "You may claim the win" in server.pings(server.bea)[-1]
    await server.restart(after=DAY)
    assert "only your opponent" in (await server.ada.click(table, "Claim the win")).text
    assert "not playing" in (await server.cy.click(table, "Claim the win")).text
    for _ in range(2):
        assert "🏆" in (await server.bea.forge(table, "claim:1:0:1")).text

    assert losers(server) == [server.ada.id]
    assert "ada did not move for three days" in table.text
    assert ["is over" in ping for ping in server.pings(server.ada)] == [False, False, True]
    assert len(server.pings(server.bea)) == 2


async def test_until_it_is_claimed_the_late_player_can_move(server):
    table = await server.start()
    await server.env.advance_time(10 * DAY)
    await server.ada.play("propose", await server.ada.slash("hand"))
    assert not any(seen.has("claim") for seen in server.public())
    await server.bea.forge(table, "claim:1:0:1")
    assert server.state() in ("turn", "warned")


async def test_two_weeks_after_that_it_ends_unrated_and_both_are_told(server):
    await server.start()
    await server.env.advance_time(17 * DAY - 1)
    assert server.status() == "playing"
    assert all("lapses" in server.pings(each)[-1] for each in (server.ada, server.bea))
    await server.env.advance_time(2)
    assert (server.status(), losers(server)) == ("abandoned", [])
    assert all("is over" in server.pings(each)[-1] for each in (server.ada, server.bea))


@pytest.mark.parametrize("how", ["claim", "forged claim", "resignation", "erasure"])
async def test_someone_who_never_opened_their_cards_loses_nothing(server, how):
    table = await accepted_while_ada_sleeps(server)
    await server.env.advance_time(3 * DAY + 1)
    assert "Claim the win" not in table.labels
    if how == "forged claim":
        await server.bea.forge(table, "claim:1:0:1")
    if "claim" in how:
        await server.bea.click(table, "Call it off, unrated")
    elif how == "resignation":
        question = await server.ada.slash("resign")
        assert "no rating changes" in question.text
        await server.ada.click(question, "Yes, resign")
    else:
        await server.ada.forge(table, "erase-sure")
    assert (server.status(), server.sql("SELECT * FROM results")) == ("abandoned", [])
    assert "never opened their cards" in table.text


async def test_someone_who_looked_and_stayed_away_loses_and_cannot_withdraw_for_free(server):
    table = await accepted_while_ada_sleeps(server)
    question = await server.ada.slash("resign")
    await server.ada.slash("hand")
    await server.restart()
    assert "rated loss" in (await server.ada.click(question, "Yes, resign")).text
    await server.env.advance_time(3 * DAY + 1)
    await server.bea.click(table, "Claim the win")
    assert losers(server) == [server.ada.id]


async def test_a_panel_that_was_left_open_on_the_challenge_shows_no_cards_unasked(server):
    table = await server.ada.slash("challenge", opponent=server.bea)
    panel = await server.ada.slash("hand")
    await server.env.advance_time(300)
    await server.bea.click(table, "Accept")
    assert (panel.labels, panel.files) == (["My hand"], {})
    assert not (await server.club.load(1)).has_opened(0)
    assert (await server.ada.click(panel, "My hand")).moves


@pytest.mark.parametrize("trouble", ["stopped", "Discord down"])
async def test_time_in_which_nobody_could_move_does_not_count(server, trouble, monkeypatch):
    await server.start()
    await server.env.advance_time(DAY)
    lost = 2 * HOUR if trouble == "Discord down" else 5 * DAY
    if trouble == "Discord down":
        monkeypatch.setattr("bot.delivery.access.outages.ASK_EVERY", 600)
        server.env.inject_error("*", "*", status=503, times=None)
        await server.cy.actor.slash(server.channel, "help")
        await server.env.advance_time(lost - 1)
        server.env.backend.faults.clear()
    else:
        await server.restart(after=lost)
    await server.env.advance_time(2 * DAY - 10)
    assert server.state() in ("turn", "warned")
    await server.env.advance_time(20 + HOUR * (trouble == "stopped"))
    assert server.state() == "overdue"


async def test_a_moderators_time_out_does_not_count(server):
    await server.start()
    server.time_out(server.ada, 4 * DAY)
    await server.env.advance_time(7 * DAY - 1)
    assert server.state() in ("turn", "warned")
    await server.env.advance_time(2)
    assert server.state() == "overdue"


async def test_a_rubber_goes_on_with_no_ready(server):
    await server.start(rubber=True)
    await server.bea.resign()
    await server.ada.click(server.ada.panel(1), "Next game")
    assert server.status(2) == "playing"
    await server.bea.click(server.bea.panel(1), "Next game")
    await server.play_out(game=2)
    assert server.status(2) == "finished"
    assert not any("Ready" in ping for ping in server.pings(server.bea) + server.pings(server.ada))


async def test_a_rubbers_next_game_calls_both_if_neither_deals_it(server):
    await server.start(rubber=True)
    await server.bea.resign()
    await server.restart(after=HOUR)
    (ping,) = (seen for seen in server.public() if "is waiting for you" in seen.text)
    await server.bea.click(ping, "My hand")
    assert list(map((await server.club.load(2)).has_opened, (0, 1))) == [False, True]


async def test_a_game_gets_its_thread_and_its_pings_go_there(server):
    moderator = server.moderator()
    await moderator.forge(await moderator.slash("admin"), "admin:threads:1")
    table = await accepted_while_ada_sleeps(server)
    assert "is played in" in table.text
    assert not any("your turn" in seen.text for seen in server.public())
    assert len(server.pings(server.ada)) == 1


@pytest.mark.parametrize("who", ["ada", "bea"])
@pytest.mark.parametrize("accepted", [False, True], ids=["expired", "called off"])
async def test_a_challenge_that_came_to_nothing_names_both_and_either_can_try_again(server, who, accepted):
    table = await server.ada.slash("challenge", opponent=server.bea, pace="fast", rules="parlour")
    await server.env.advance_time(480)
    if accepted:
        await server.bea.click(table, "Accept")
    await server.env.advance_time(301)
    assert all(name in table.text for name in ("ada", "bea"))
    assert "Challenge again" in server.pings(server.ada)[-1]
    await server.restart(after=DAY)

    assert "not your challenge" in (await server.cy.click(table, "Challenge again")).text
    for _ in range(2):
        await getattr(server, who).click(table, "Challenge again")
    assert server.sql("SELECT host_user_id, pace, code FROM games WHERE id > 1") == [
        (getattr(server, who).id, "friendly", "parlour")
    ]


async def test_a_seat_that_nobody_took_can_stay_open_and_play_never_pairs_into_it(server):
    expired = await server.ada.slash("challenge")
    await server.env.advance_time(601)
    seat = await server.ada.click(expired, "Keep it open, by turns")
    await server.cy.click(await server.cy.slash("help"), "Play")
    await server.env.advance_time(6 * DAY)
    assert "still stands" in (await server.ada.click(expired, "Keep it open, by turns")).text
    assert "take turns when you can" in seat.text

    await server.bea.click(seat, "Accept")
    assert "take turns when you can" in server.bea.panel().text
    assert server.sql("SELECT status FROM games") == [("expired",), ("playing",), ("expired",)]


async def test_a_first_look_after_the_three_days_starts_them_again(server):
    table = await accepted_while_ada_sleeps(server)
    await server.env.advance_time(4 * DAY)
    await server.ada.slash("hand")
    await server.env.advance_time(3 * DAY - 1)
    assert not any(seen.has("claim") for seen in server.public())
    await server.env.advance_time(2)
    assert "Claim the win" in table.labels


@pytest.mark.parametrize("trouble", ["channel deleted", "timed out"])
async def test_a_claim_outlives_its_channel_and_its_owners_time_out(server, trouble):
    thread = server.thread(server.ada, server.bea)
    await server.start(channel=thread)
    await server.env.advance_time(4 * DAY)
    if trouble == "timed out":
        server.time_out(server.bea, 14 * DAY)
    else:
        server.env.backend.delete_channel(thread.id)
    await server.env.advance_time(15 * DAY if trouble == "timed out" else DAY)
    await server.bea.click(await server.bea.slash("hand"), "Claim the win")
    assert losers(server) == [server.ada.id]


async def test_a_rubber_that_one_never_came_to_is_won_by_nobody(server):
    table = await accepted_while_ada_sleeps(server, rubber=True)
    await server.env.advance_time(3 * DAY + 1)
    await server.ada.click(table, "Call it off, unrated")
    assert server.sql("SELECT stage, winner FROM events") == [("cancelled", None)]


async def test_two_who_go_from_game_to_game_get_no_pings(server):
    await server.start()
    await server.start(server.bea, server.ada)
    await server.ada.play("propose", server.ada.panel(1))
    await server.ada.click(server.ada.panel(1), "My hand")
    await server.bea.play("propose", server.bea.panel(2))
    await server.bea.play("refuse", await server.bea.click(server.bea.panel(2), "Next game"))
    await server.ada.play("refuse", server.ada.panel(2))
    assert not any("your turn" in ping for each in (server.ada, server.bea) for ping in server.pings(each))


async def test_a_challenger_is_told_of_a_late_refusal(server):
    table = await server.ada.slash("challenge", opponent=server.bea)
    await server.env.advance_time(DAY)
    await server.ada.slash("help")
    await server.bea.click(table, "Decline")
    assert "bea declined" in server.pings(server.ada)[-1]


async def test_a_move_by_turns_is_one_commit_and_what_discord_confirms_is_another(server, weeks_pass):
    """The messages of an earlier visit, which the bot has let go, must not bring its ping forward."""
    await server.start()
    await server.env.advance_time(13 * MINUTE)  # so bea's panel is left out of date when its token ends
    await server.ada.play("propose", await server.ada.slash("hand"))
    await server.env.advance_time(HOUR)
    statements = []
    await server.club.database._writer.set_trace_callback(statements.append)
    await server.bea.play("refuse", await server.bea.slash("hand"))
    await server.env.advance_time(5 * MINUTE)
    assert statements.count("COMMIT") == 2
    assert len(server.posted("your turn")) == 1
