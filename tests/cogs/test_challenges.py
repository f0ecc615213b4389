"""From the challenge to the first deal, and the rematch."""

import pytest


async def test_accepting_brings_both_hands_and_turns_the_challenge_into_the_table(server):
    challenge = await server.ada.slash("challenge", opponent=server.bea)
    assert not challenge.private
    assert len(server.pings(server.bea)) == 1

    table = await server.bea.click(challenge, "Accept")

    assert [seen.id for seen in server.public()] == [table.id] == [challenge.id]
    assert "My hand" in table.labels
    for player in (server.ada, server.bea):
        assert player.panel().private
        assert len(player.panel().files) == 1
    assert [seen.id for seen in server.cy.sees()] == [table.id]


async def test_anyone_but_its_host_may_take_an_open_seat(server):
    seat = await server.ada.slash("challenge")
    assert "your own challenge" in (await server.ada.click(seat, "Accept")).text
    await server.cy.click(seat, "Accept")
    assert "cy" in server.ada.panel().text


async def test_two_people_who_take_one_seat_make_one_game(server):
    seat = await server.ada.slash("challenge")
    clicks = [member.start_click(seat, "accept:1") for member in (server.bea, server.cy)]
    await server.env.settle()

    assert all(click.acknowledged for click in clicks)
    assert sum(member.panel() is not None for member in (server.bea, server.cy)) == 1
    assert any("taken that seat" in member.sees()[-1].text for member in (server.bea, server.cy))
    assert server.sql("SELECT count(*) FROM games") == [(1,)]


@pytest.mark.parametrize(
    ("who", "label", "status"), [("bea", "Decline", "declined"), ("ada", "Cancel", "cancelled")]
)
async def test_a_challenge_can_be_declined_or_cancelled(server, who, label, status):
    challenge = await server.ada.slash("challenge", opponent=server.bea)
    await getattr(server, who).click(challenge, label)
    assert status in challenge.text
    assert challenge.controls == []
    assert "no longer open" in (await server.bea.forge(challenge, "accept:1")).text


@pytest.mark.parametrize(
    ("who", "label", "why"),
    [
        ("cy", "Accept", "is for bea"),
        ("cy", "Decline", "is for bea"),
        ("cy", "Cancel", "Only ada"),
        ("bea", "Cancel", "Only ada"),
    ],
)
async def test_a_wrong_click_on_a_challenge_is_explained_and_changes_nothing(server, who, label, why):
    challenge = await server.ada.slash("challenge", opponent=server.bea)
    before = server.dump()
    answer = await getattr(server, who).click(challenge, label)
    assert answer.private
    assert why in answer.text
    assert server.dump() == before


@pytest.mark.parametrize(("pace", "open_for"), [("normal", 600), ("fast", 600), ("daily", 86400)])
async def test_a_challenge_expires(server, pace, open_for):
    challenge = await server.ada.slash("challenge", pace=pace)
    await server.env.advance_time(open_for - 1)
    assert "Accept" in challenge.labels
    await server.env.advance_time(2)
    assert "expired" in challenge.text


async def test_impossible_challenges_are_explained_in_private(server):
    ada, robot = server.ada, server.join("robot", bot=True)
    back_room = server.hidden_channel(ada)
    for why, options in {
        "yourself": {"opponent": ada},
        "is a bot": {"opponent": robot},
        "cannot see this channel": {"opponent": server.bea, "channel": back_room},
        "cannot be rated": {"rated": True, "game_to": 7},
    }.items():
        answer = await ada.slash("challenge", **options)
        assert answer.private
        assert why in answer.text
    assert server.sql("SELECT * FROM games") == []


async def test_a_member_may_have_five_games_and_challenges_of_their_own(server):
    ada, bea = server.ada, server.bea
    for number in range(6):
        await server.join(f"rival{number}").slash("challenge", opponent=ada)
    await server.start(bea, ada)
    for _ in range(4):
        assert not (await ada.slash("challenge")).private

    assert "already have 5" in (await ada.slash("challenge")).text
    assert "already have 5" in (await ada.click(server.public()[0], "Accept")).text
    await ada.resign()
    assert not (await ada.slash("challenge")).private


async def test_the_limit_holds_when_acceptances_coincide(server):
    seats = [
        await server.join(f"host{number}").slash("challenge", opponent=server.ada) for number in range(7)
    ]
    for game, seat in enumerate(seats, 1):
        server.ada.start_click(seat, f"accept:{game}")
    await server.env.settle()
    assert server.sql("SELECT count(*) FROM games WHERE status = 'playing'") == [(5,)]


async def test_challenges_that_cross_make_one_game(server):
    table = await server.ada.slash("challenge", opponent=server.bea)
    assert (
        "already challenged you"
        in (await server.bea.slash("challenge", opponent=server.ada, rules="parlour")).text
    )

    await server.bea.slash("challenge", opponent=server.ada)

    assert server.sql("SELECT status FROM games") == [("playing",)]
    assert "My hand" in table.labels
    assert await server.play_out(most=2) == 2


async def test_a_rematch_is_offered_once_and_has_a_fresh_seed(server):
    table = await server.win(server.ada, server.bea, rules="parlour")
    offer = await server.bea.click(table, "Rematch")
    assert "Parlour" in offer.text
    assert "already offered" in (await server.bea.click(table, "Rematch")).text
    assert "not playing" in (await server.cy.click(table, "Rematch")).text

    await server.ada.click(offer, "Accept")

    assert server.status(2) == "playing"
    assert server.sql("SELECT count(DISTINCT seed) FROM games") == [(2,)]
    assert "already begun" in (await server.ada.click(table, "Rematch")).text


async def test_both_pressing_rematch_at_once_make_one_game(server):
    table = await server.win(server.ada, server.bea)
    for player in (server.ada, server.bea):
        player.start_click(table, "rematch:1")
    await server.env.settle()
    assert server.sql("SELECT status FROM games") == [("finished",), ("playing",)]
    assert await server.play_out(game=2, most=2) == 2
    assert "My hand" in server.public()[-1].labels


async def test_no_cards_are_dealt_until_a_challenger_who_walked_away_is_ready(server):
    table = await server.ada.slash("challenge", opponent=server.bea)
    await server.env.advance_time(125)
    await server.bea.click(table, "Accept")
    assert server.sql("SELECT record FROM games") == [(None,)]
    assert len(server.pings(server.ada)) == 1

    await server.ada.click(server.public()[-1], "Ready")

    assert await server.play_out(most=3) == 3


async def test_an_opponent_who_tired_of_waiting_is_called_again(server):
    table = await server.ada.slash("challenge", opponent=server.bea)
    await server.env.advance_time(125)
    await server.bea.click(table, "Accept")
    await server.env.advance_time(200)
    await server.ada.click(table, "Ready")
    assert server.status() == "seating"
    assert "about to start" in server.pings(server.bea)[-1]

    await server.bea.click(table, "Ready")

    assert await server.play_out(most=3) == 3


async def test_a_game_whose_challenger_never_returns_is_off_unrated(server):
    table = await server.ada.slash("challenge", opponent=server.bea)
    await server.env.advance_time(125)
    await server.bea.click(table, "Accept")
    await server.env.advance_time(301)
    assert "ada did not sit down" in table.text
    assert "did not sit down" in server.bea.panel().text
    assert server.sql("SELECT * FROM results") == []


async def test_withdrawing_before_the_deal_never_turns_into_a_rated_loss(server):
    table = await server.ada.slash("challenge", opponent=server.bea)
    question = await server.ada.slash("resign")
    assert "no rating changes" in question.text
    await server.bea.click(table, "Accept")

    await server.ada.click(question, "Yes, resign")

    assert server.status() == "playing"
    assert "rated loss" in question.text


async def test_a_pair_is_rated_ten_times_a_day_and_the_challenge_says_so(server):
    ada, bea = server.ada, server.bea
    for number in range(10):
        await server.win(*((ada, bea) if number % 3 else (bea, ada)))
        await server.env.advance_time(5)
    ratings = server.sql("SELECT * FROM scores")

    eleventh = await ada.slash("challenge", opponent=bea)
    assert "has had its 10 rated games" in eleventh.text
    await bea.click(eleventh, "Accept")
    await bea.resign()
    seat = await ada.slash("challenge")
    assert "10 rated games" in seat.text
    await bea.click(seat, "Accept")
    assert "has had its 10 rated games" in seat.text
    await bea.resign()

    assert server.sql("SELECT * FROM scores") == ratings
    assert "unrated" not in (await ada.slash("challenge", opponent=server.cy)).text
    await server.env.advance_time(86400)
    assert "unrated" not in (await ada.slash("challenge", opponent=bea)).text


async def test_challenges_that_go_unaccepted_cannot_be_used_to_pester(server):
    for _ in range(3):
        await server.bea.click(await server.ada.slash("challenge", opponent=server.bea), "Decline")
    assert len(server.pings(server.bea)) == 1
    await server.win(server.ada, server.bea)
    await server.ada.slash("challenge", opponent=server.bea)
    assert len(server.pings(server.bea)) == 2
