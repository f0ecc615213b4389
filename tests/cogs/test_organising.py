"""What an organiser can and cannot do to a night, and who is told."""

import pytest

from bot.model.terms import DAY, HOUR, MINUTE
from tests.cogs.test_arenas import finish_a_night, open_arena


async def league(member):
    return (await member.press("league:0")).text


async def weekly_arena(server, *joining, at="20:00"):
    poster = await server.ada.slash("event", kind="arena", at=at, repeat="weekly", minutes=5)
    for member in joining:
        await member.click(poster, "Join")
    return poster


def next_start(server):
    return server.sql("SELECT starts_at FROM events ORDER BY id DESC")[0][0]


async def test_a_void_takes_a_game_out_of_the_league_the_podium_and_the_medals(server):
    ada, bea, moderator = server.ada, server.bea, server.moderator()
    poster, _ = await open_arena(server, bea, minutes=5)
    games = [await server.arena_win(*pair) for pair in ((ada, bea), (ada, bea), (bea, ada))]
    await server.env.advance_time(10 * MINUTE)
    assert "ada wins the arena" in poster.text
    assert "ada · **6" in (await league(server.cy))

    await server.restart()
    for game in games[:2]:
        await moderator.press(f"void-sure:{game}")

    assert "bea wins the arena" in poster.text
    assert "ada · **0" in (await league(server.cy))
    assert ["🥇" in (await each.slash("profile")).text for each in (ada, bea)] == [False, True]


async def test_a_losing_organiser_can_neither_drop_the_leader_nor_cancel_the_night_away(server):
    ada, bea = server.ada, server.bea
    poster, _ = await open_arena(server, bea)
    await server.arena_win(bea, ada)

    assert "could improve your own place" in (await ada.drop(poster, bea)).text
    question = await ada.click(poster, "Cancel")
    assert "its standings count" in question.text
    await ada.click(question, "Yes, cancel it")

    assert "bea wins the arena" in poster.text
    assert "bea · **3" in (await league(ada))


async def test_a_drop_is_asked_first_told_truly_keeps_the_points_and_can_be_undone(server):
    ada, bea, moderator = server.ada, server.bea, server.moderator()
    poster, _ = await open_arena(server, bea)
    await server.arena_win(bea, ada)

    dropped = await moderator.drop(poster, bea)
    await server.restart()

    assert "You have been dropped" in (await bea.press("event-game:1")).text
    assert "has dropped you" in (await bea.click(poster, "Join")).text
    assert "bea · **3" in poster.text
    assert "only a moderator can change that" in (await ada.press(f"event-undrop:1:0:{bea.id}")).text
    await moderator.click(dropped, "Let them back")
    told = server.public()[-1]
    assert f"Press **Join** to be paired.\n<@{bea.id}>" in told.text
    assert "Looking for" in (await bea.click(told, "Join")).text


async def test_one_who_is_let_back_during_the_sign_up_is_entered_again(server):
    poster = await server.ada.slash("event", kind="knockout")
    await server.bea.click(poster, "Join")
    await server.ada.click(await server.ada.drop(poster, server.bea), "Let them back")
    assert "2 of 32:** ada, bea" in poster.text


async def test_an_organiser_who_cuts_an_arena_short_while_leading_takes_no_place(server):
    ada, poster = server.ada, (await open_arena(server, server.bea, at="in 1 minute", repeat="weekly"))[0]
    await server.env.advance_time(MINUTE)
    for pair in ((ada, server.bea), (ada, server.bea), (server.bea, ada)):
        await server.arena_win(*pair)
    question = await ada.click(poster, "Cancel")
    assert ("you give up that place" in question.text, "skip" in question.text.lower()) == (True, False)
    await ada.click(question, "Yes, cancel it")
    assert "bea wins the arena" in poster.text
    assert ("🥇" in (await ada.slash("profile")).text, "ada" in await league(ada)) == (False, False)


async def test_a_changed_winner_is_corrected_in_place_and_announced_even_after_an_erasure(server):
    ada, bea, cy, moderator = server.ada, server.bea, server.cy, server.moderator()
    poster, _ = await open_arena(server, bea, minutes=5)
    games = [await server.arena_win(*pair) for pair in ((ada, bea), (ada, bea), (bea, ada))]
    await server.env.advance_time(10 * MINUTE)
    _, result = server.posted("ada wins the arena")
    await ada.press("erase-sure")
    assert ["Anonymous 1 wins" in each.text and "ada" not in each.text for each in (poster, result)] == [
        True
    ] * 2
    await server.restart()
    for game in games[:2]:
        await moderator.press(f"void-sure:{game}")
    (correction,) = server.posted("has been corrected")
    assert [each.id for each in server.posted("bea wins the arena")] == [poster.id, result.id, correction.id]

    await server.env.advance_time(MINUTE)
    with server.failing("PATCH", "/channels/*"):
        await moderator.press(f"void-sure:{games[2]}")
    await server.restart(after=HOUR)
    assert (server.posted(" wins the arena"), len(server.posted("has been corrected"))) == ([], 2)
    assert "No arena" in await league(cy)


@pytest.mark.parametrize("gone", ["poster", "channel"])
async def test_an_erasure_posts_no_old_poster_again_and_leaves_nothing_owed(server, gone):
    poster, lounge = await finish_a_night(server), server.guild.create_text_channel("lounge")
    if gone == "poster":
        server.env.backend.delete_message(server.channel.id, poster.id)
    else:
        server.env.backend.delete_channel(server.channel.id)
        server.channel = lounge
    await server.env.settle()
    before = len(server.public())
    await server.ada.press("erase-sure")
    await server.env.advance_time(HOUR)
    assert (len(server.public()), server.sql("SELECT kind FROM owed")) == (before, [])


async def test_the_league_button_of_an_old_poster_opens_its_own_season(server):
    poster = await finish_a_night(server)
    await server.moderator().press("season-sure:1")
    assert "season 1\n` 1` ada" in (await server.cy.click(poster, "League")).text


async def test_places_are_freed_and_one_who_plays_nothing_is_unplaced(server):
    ada, bea, idler = server.ada, server.bea, server.join("idler")
    poster, _ = await open_arena(server, places=3, minutes=5)
    for number in range(3):
        passer = server.join(f"passer{number}")
        await passer.click(poster, "Join")
        await passer.press("event-leave-sure:1")
    await idler.click(await idler.click(poster, "Join"), "Rest")
    await bea.click(poster, "Join")
    await server.arena_win(ada, bea)
    await server.env.advance_time(10 * MINUTE)

    assert server.sql("SELECT user_id, place, medal FROM placings ORDER BY place") == [
        (ada.id, 1, 1),
        (bea.id, 2, 0),
    ]


async def test_a_pool_that_is_won_on_forfeits_brings_a_medal(server):
    poster = await server.ada.slash("event", kind="pool")
    for member in (server.bea, server.cy):
        await member.click(poster, "Join")
    while games := server.sql("SELECT id FROM games WHERE status = 'seating'"):
        await server.ada.press(f"ready:{games[0][0]}")
        await server.env.advance_time(6 * MINUTE)
    assert "ada takes the pool" in poster.text
    assert server.sql("SELECT user_id, place FROM placings") == [(server.ada.id, 1)]


async def test_an_arena_waits_45_seconds_in_all_for_both_to_be_ready(server):
    await open_arena(server, server.bea, pace="fast")
    await server.env.advance_time(6)
    await server.ada.press("ready:1")
    await server.env.advance_time(35)
    await server.bea.press("ready:1")
    assert server.status(1) == "playing" or server.sql("SELECT deadline FROM games")[0][0] <= server.now + 10


async def test_joining_and_resting_again_and_again_pings_the_waiting_player_only_so_often(server):
    poster, _ = await open_arena(server)
    await server.env.advance_time(16 * MINUTE)  # her panel no longer follows
    for _ in range(20):
        await server.bea.click(poster, "Join")
        await server.env.advance_time(6)
        await server.bea.press("event-rest:1")
    assert 1 <= len(server.pings(server.ada)) <= 5


async def test_opening_seats_and_cancelling_them_pings_few_and_uses_up_nobodys_hour(server):
    await server.bea.press("notify-for:always")
    for _ in range(20):
        await server.ada.click(await server.ada.slash("challenge"), "Cancel")
        await server.env.advance_time(3)
    abuse = len(server.pings(server.bea))

    await server.cy.slash("challenge")
    await server.env.advance_time(3)
    assert (abuse <= 5, len(server.pings(server.bea))) == (True, abuse + 1)


async def test_those_who_played_in_the_last_two_nights_are_reminded_until_they_ask_not_to_be(server):
    bea, cy = server.bea, server.cy
    await weekly_arena(server, bea, cy)
    await server.wait_until(next_start(server) - 60)
    for member in (bea, cy):
        await member.press("event-join:1")
    await server.env.advance_time(60)
    await server.arena_win(bea, cy)
    await server.env.advance_time(HOUR)

    reminded = []
    for week in range(3):
        before = [len(server.pings(each)) for each in (bea, cy)]
        await server.restart()
        await server.wait_until(next_start(server) - 60)
        reminded.append(
            [len(server.pings(each)) - count for each, count in zip((bea, cy), before, strict=True)]
        )
        if week == 0:
            reminder = server.posted("⏰")[-1]
            assert "Join" in reminder.labels
            await cy.click(reminder, "Stop reminding me")
        await server.env.advance_time(HOUR)
    assert reminded == [[1, 1], [1, 0], [0, 0]]
    assert "muted_series" in (await cy.press("export")).files["ecarte-data.json"].decode()


@pytest.mark.parametrize(
    ("label", "says"), [("Skip this week", "has moved"), ("Yes, cancel it", "cancelled")]
)
async def test_entrants_are_told_once_when_a_night_is_skipped_or_off(server, label, says):
    poster = await weekly_arena(server, server.bea)
    await server.ada.click(await server.ada.click(poster, "Cancel"), label)
    await server.restart(after=60)
    assert [says in ping for ping in server.pings(server.bea)] == [True]
    assert "resting" not in (await server.bea.press("event-game:1")).text


@pytest.mark.parametrize("first", ["skip", "zone", "challenge"])
async def test_the_newest_date_reaches_the_entrants_however_many_changes_came_before(server, first):
    ada, moderator, poster = server.ada, server.moderator(), await weekly_arena(server, server.bea)
    if first == "zone":
        for zone in ("Tokyo", "Paris"):
            await moderator.slash("admin", time_zone=zone)
    else:
        if first == "challenge":
            await ada.slash("challenge", opponent=server.bea)
        for _ in range(1 if first == "challenge" else 4):
            await ada.click(await ada.click(poster, "Cancel"), "Skip this week")
    await server.env.advance_time(12 * MINUTE)
    told = [each for each in server.pings(server.bea) if "has moved" in each]
    assert (len(told) <= 2, f"<t:{int(next_start(server))}:F>" in told[-1]) == (True, True)


async def test_starting_next_weeks_night_now_is_asked_first(server):
    poster = await weekly_arena(server, server.bea)
    question = await server.ada.click(poster, "Start now")
    assert ("uses up this week" in question.text, server.sql("SELECT stage FROM events")) == (
        True,
        [("sign-up",)],
    )
    await server.ada.click(question, "Yes, start now")
    assert server.sql("SELECT stage FROM events") == [("running",)]


async def test_a_weekly_event_follows_the_zone_the_channels_and_the_language(server):
    moderator, lounge = server.moderator(), server.guild.create_text_channel("lounge")
    await weekly_arena(server, server.bea)
    start = next_start(server)

    assert "Weekly event 1 has moved" in (await moderator.slash("admin", time_zone="Paris")).text
    assert next_start(server) == start - HOUR
    await moderator.press("admin:language", ["fr"])
    moved = await moderator.press("admin-channels", [str(lounge.id)])

    assert f"<#{lounge.id}>" in moved.text
    assert [each for each in server.public(lounge) if "chaque semaine" in each.text]
    assert not [each for each in server.public() if each.has("event-join")]


async def test_open_events_follow_the_language_back_to_automatic(server):
    moderator = server.moderator()
    await moderator.press("admin:language", ["fr"])
    poster = await weekly_arena(server)
    assert "chaque semaine" in poster.text
    await moderator.press("admin:language", ["auto"])
    assert "every week" in poster.text


async def test_an_event_is_scheduled_with_no_option_typed(server):
    ada = server.ada
    planner = await ada.click(await ada.slash("event"), custom_id="event-plan:arena:0:20:0")
    for field, value in (("form", "pool"), ("day", str(int(server.now // DAY) + 2)), ("hour", "18")):
        (menu,) = (each for each in planner.controls if each["custom_id"].endswith(f":{field}"))
        await ada.choose(planner, menu["custom_id"], value)
    await ada.click(planner, custom_id=planner.controls[-1]["custom_id"])
    poster = await ada.click(planner, custom_id=planner.controls[-2]["custom_id"])

    assert ("every week" in poster.text, poster.private) == (True, False)
    assert server.sql("SELECT kind, starts_at FROM events") == [
        ("pool", server.now // DAY * DAY + 2 * DAY + 18 * HOUR)
    ]
