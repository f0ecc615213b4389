"""Rubbers, pools and knockouts through the screens, by what members can see and press."""

import pytest

from tests.cogs.event_steps import beats, everyone, knockout, playing, posters, sign_up, sit


async def test_a_rubber_is_played_through_a_restart_to_two_games(server):
    ada, bea = server.ada, server.bea
    table = await ada.slash("challenge", opponent=bea, rubber=True)
    assert "to a rubber" in table.text
    assert posters(server) == []
    await bea.click(table, "Accept")
    (poster,) = posters(server)

    await bea.resign()
    assert "Rubber: ada 1 – 0 bea" in poster.text
    assert "Event 1" in table.text
    assert "Rematch" not in table.labels
    await server.restart(after=3600)
    await sit(server, ada, bea)
    assert "bea deals" in ada.panel(2).text
    await ada.resign(2)
    await sit(server, ada, bea)
    await server.play_out(game=3)

    winner = "ada" if "**You win**" in ada.panel(3).text else "bea"
    assert f"Game 3: **{winner}** beat" in poster.text
    for seen in (poster, server.public()[-1]):
        assert f"{winner} wins the rubber" in seen.text
    assert len(posters(server)) == 1
    assert server.sql("SELECT count(*) FROM results WHERE mu NOT NULL") == [(6,)]


@pytest.mark.parametrize(("first", "second"), [(True, False), (False, True), (True, True)])
async def test_crossed_challenges_are_one_only_if_both_are_for_a_rubber(server, first, second):
    await server.ada.slash("challenge", opponent=server.bea, rubber=first)

    answer = await server.bea.slash("challenge", opponent=server.ada, rubber=second)

    assert ("already challenged you" in answer.text) == (first != second)
    assert server.sql("SELECT status FROM games") == [("playing" if first == second else "offered",)]
    assert len(server.sql("SELECT * FROM events")) == first


async def test_a_declined_rubber_shows_no_event_and_the_computer_plays_none(server):
    table = await server.ada.slash("challenge", opponent=server.bea, rubber=True)
    await server.bea.click(table, "Decline")

    assert [seen.text for seen in server.public()] == ["bea declined ada’s challenge.\n-# Game 1"]
    answer = await server.ada.slash("challenge", opponent=server.bot_as_member(), rubber=True)
    assert "single games" in answer.text


async def test_a_pool_is_opened_from_the_menu_and_taken_with_an_absence_on_the_way(server):
    members = everyone(server, 4)
    menu = await server.ada.slash("event")
    assert menu.private
    poster = await server.ada.click(menu, "Pool Écarté")
    await server.bea.click(poster, "Join")
    assert "2 of 3:** ada, bea" in poster.text
    await server.cy.click(poster, "Join")
    assert "All 3 places are taken" in (await members["m4"].forge(poster, "event-join:1")).text

    first, second = playing(poster)
    await beats(server, members[first], members[second])
    assert f"One more win, and {first} takes the pool.\n{second} plays the winner." in poster.text
    _, third = playing(poster)
    await sit(server, members[third])
    await server.env.advance_time(300)
    await server.restart()
    await beats(server, members[third], members[second])

    assert f"{third} takes the pool" in poster.text
    assert f"Game 2: **{third}** won, as {first} did not come" in poster.text
    assert any(f"**{third} wins** by forfeit, unrated" in seen.text for seen in server.public())
    assert [len(server.pings(members[name])) for name in (first, second, third)] == [3, 2, 2]
    assert "game 1 is over" in server.pings(members[first])[-1]  # who left without a look at the result


async def test_a_knockout_of_six_goes_on_through_byes_absences_and_a_restart(server):
    poster, members = await knockout(server, 6)
    ada, bea, cy, _, _, m6 = members.values()
    assert "not called yet" in (await ada.click(poster, "My game")).text
    assert server.pings(ada) == []
    pictures = [poster.files]

    await beats(server, m6, cy)
    await beats(server, bea, m6)
    pictures.append(poster.files)
    await server.restart(after=86400)
    assert "m4 against m5, waiting for Ready" in poster.text
    await server.env.advance_time(300)
    await ada.click(await ada.click(poster, "My game"), "Ready")
    await sit(server, bea)
    await ada.resign()

    assert "bea wins the knockout" in poster.text
    assert "~~ada~~" in poster.text
    assert len({name for files in (*pictures, poster.files) for name in files}) == 3
    rounds = await cy.click(await cy.click(poster, "Rounds"), "Quarter-finals")
    assert "m4 (4) and m5 (5) are both out" in rounds.text
    assert "**m6 (6)** beat cy (3) · Game 2" in rounds.text
    assert "bea wins the knockout" in (await cy.click(server.public()[-1], "See the event")).text
    assert [seen.id for seen in posters(server)] == [poster.id]


async def test_thirty_two_are_all_called_at_once_and_a_thirty_third_is_told_why_not(server):
    poster, members = await sign_up(server, 32)
    assert "All 32 places are taken" in (await server.join("late").click(poster, "Join")).text

    await server.env.advance_time(1800)

    assert "**16 games** are called or under way" in poster.text
    assert {len(server.pings(member)) for member in members.values()} == {1}
    await sit(server, members["m32"])
    await server.env.advance_time(300)
    assert "m32 wins the knockout" in poster.text


async def test_each_game_gets_its_own_thread_where_the_server_wants_that(server):
    moderator = server.moderator()
    await moderator.forge(await moderator.slash("admin"), "admin:threads:1")

    await knockout(server, 4)

    channels = [channel for (channel,) in server.sql("SELECT channel_id FROM games")]
    assert len({*channels, server.channel.id}) == 3
    assert len(server.pings(server.ada)) == 1


async def test_only_the_organiser_or_a_moderator_starts_or_cancels_and_not_with_too_few(server):
    poster, _ = await sign_up(server, 3)
    moderator = server.moderator()
    for button in ("event-start:1", "event-cancel:1", "event-cancel-sure:1"):
        assert "Only its organiser, ada," in (await server.bea.forge(poster, button)).text
    assert "needs 4 entrants to start, and has 3" in (await server.ada.click(poster, "Start now")).text
    await moderator.click(poster, "Join")
    await moderator.click(poster, "Start now")

    await moderator.click(await moderator.click(poster, "Cancel"), "Yes, cancel it")

    assert "was cancelled" in poster.text
    assert "was cancelled" in server.public()[-1].text
    assert sum("called off" in seen.text for seen in server.public()) == 2
    assert "event is over" in (await server.cy.forge(poster, "event-join:1")).text


async def test_a_sign_up_that_never_fills_says_so_also_after_a_restart(server):
    poster, _ = await sign_up(server, 3, sign_up=10)
    await server.bea.click(poster, "Leave")
    assert "2 of 32:** ada, cy" in poster.text
    await server.restart(after=60)

    await server.env.advance_time(540)

    assert "it needed 4 entrants" in poster.text
    assert (poster.labels, len(server.public())) == ([], 2)
    assert ["needed 4" in each for each in server.pings(server.cy)] == [True]


async def test_leaving_an_event_that_has_begun_asks_first(server):
    poster, _ = await knockout(server, 5)

    question = await server.ada.click(poster, "Leave")
    assert "~~" not in poster.text
    await server.ada.click(question, "Yes, leave")

    assert "~~ada~~" in poster.text
    assert "already out" in (await server.ada.click(poster, "My game")).text


async def test_simultaneous_joins_fill_the_last_place_once(server):
    poster, _ = await sign_up(server, 2, kind="pool")
    clicks = [
        member.start_click(poster, "event-join:1") for member in (server.cy, server.cy, server.join("di"))
    ]

    await server.env.settle()

    assert all(click.acknowledged for click in clicks)
    assert server.sql("SELECT count(*) FROM entrants UNION ALL SELECT count(*) FROM games") == [(3,), (1,)]
    assert "plays the winner" in poster.text


async def test_forged_ids_change_nothing(server):
    poster, _ = await knockout(server, 4)
    before = server.dump(), poster.text
    forged = {
        "event-join:2": "no such event",
        "event-join:-1": "no longer works",
        "event-join": "no longer works",
        "event-round:1:0": "no longer works",
        "event-round:1:3": "no longer works",
        "event-open:rubber": "no longer works",
        "event-join:1": "already begun",
        "event-leave-sure:1": "not an entrant",
        "event-game:1": "not an entrant",
        "event-down:1": "not an entrant",
    }
    onlooker = server.join("onlooker")

    for custom_id, words in forged.items():
        assert words in (await onlooker.forge(poster, custom_id)).text, custom_id

    assert (server.dump(), poster.text) == before
