"""What it means for an event when a player, a game or a channel goes."""

import pytest

from bot.club import moderation, places, privacy
from bot.club.events import entries, organising
from bot.club.events.bracket import bracket_of
from bot.model.event import Stage
from bot.model.happenings import Obstacle
from bot.model.terms import DAY, Status
from tests.club.events.night import outcome, reason
from tests.support.club import GUILD, PLACE, member

# Leaving, cancelling and voiding


async def test_leaving_resigns_the_game_in_play_and_gives_up_the_rubber(night):
    await night.knockout(4, rubbers=True)
    await night.wins(2, 2)
    await night.sit(await night.match_of(1), 0, 1)
    assert await entries.leave(night.club, member(1), night.event_id, knowing_begun=False) is None

    await night.leaves(1)

    assert await night.pairs() == [(4, 2)]
    assert await night.rows("SELECT won FROM results WHERE user_id = 101 AND mu NOT NULL") == [(0,)]
    assert await reason(night.leaves(1)) == await reason(night.leaves(3)) == "already-out"


async def test_a_walkover_stands_when_its_winner_leaves_too(night):
    await night.knockout(8)
    await night.wins(1)
    await night.leaves(1)
    await night.wins(4)
    await night.leaves(4)

    await night.wins(2, 3, 3)

    assert await outcome(night) == (Stage.FINISHED, 3, [])


async def test_one_who_has_left_cannot_win_by_the_others_absence(night):
    await night.knockout(4)
    await night.wins(1)
    await night.leaves(1)

    await night.wait(300)

    assert await outcome(night) == (Stage.FINISHED, None, [])


async def test_cancelling_calls_off_undealt_games_and_lets_dealt_ones_count(night):
    await night.knockout(4)
    dealt = await night.sit(await night.match_of(1), 0, 1)

    await organising.cancel(night.club, member(1), night.event_id, moderator=False)
    assert await night.pairs() == [(1, 4)]

    assert (await night.resign(dealt, 0)).ratings is not None
    assert await outcome(night) == (Stage.CANCELLED, None, [])


async def test_a_game_voided_in_play_is_called_again(night):
    await night.knockout(4, rubbers=True)
    await night.wins(4)
    voided = await night.sit(await night.match_of(1), 0, 1)

    await moderation.void(night.club, GUILD, voided.id, 0)

    again = await night.match_of(1)
    assert (again.players, again.first_dealer, again.status) == (voided.players, 0, Status.SEATING)
    assert bracket_of(await night.event())[0][0].score == (0, 1)


async def test_a_finished_game_that_is_voided_is_played_again_if_the_next_is_not_dealt(night):
    await night.knockout(4)
    voided = await night.wins(2, 1)

    await moderation.void(night.club, GUILD, voided.id, 0)
    assert await night.pairs() == [(1, 4)]

    await night.wins(4, 4)
    assert await outcome(night) == (Stage.FINISHED, 4, [])


async def test_a_voided_result_stands_in_the_event_once_the_next_game_is_dealt(night):
    await night.knockout(4)
    first, second = await night.wins(1), await night.wins(2)
    await night.sit(await night.match_of(1), 0, 1)

    await moderation.void(night.club, GUILD, first.id, 0)
    assert await night.pairs() == [(1, 2)]
    final = await night.wins(1)
    for voided in (second, final):
        await moderation.void(night.club, GUILD, voided.id, 0)

    assert await outcome(night) == (Stage.FINISHED, None, []), "a win that is void wins no event"
    assert await night.rows("SELECT * FROM results") == []


# Places and people that go


async def test_a_game_whose_thread_is_deleted_can_be_moved_and_still_counts(night):
    await night.knockout(4)
    match = await places.move(night.club, await night.sit(await night.match_of(1), 0, 1), 71)
    await places.lose_channel(night.club, GUILD, 71)
    await places.lose_channel(night.club, GUILD, 71)

    await places.move(night.club, match, 72)
    await night.wins(1, 2)

    assert [match.place for match in await night.live()] == [PLACE]


async def test_no_game_is_called_once_the_bot_is_removed_and_all_is_erased_in_time(night):
    await night.knockout(8, rubbers=True)
    await night.sit(await night.match_of(1), 0, 1)
    retention = night.retention

    await retention.removed(GUILD)
    assert await outcome(night) == (Stage.ABANDONED, None, [])
    assert await night.rows("SELECT count(*) FROM games") == [(4,)]

    await night.wait(30 * DAY)
    await retention.take_stock(1, ())
    await night.wait(0)
    assert [await night.rows(f"SELECT * FROM {table}") for table in ("events", "entrants", "pairings")] == [
        []
    ] * 3


@pytest.mark.parametrize("when", ["signing up", "called", "playing", "waiting", "out", "over"])
async def test_an_erased_organiser_leaves_no_trace_and_the_event_goes_on(night, when):
    await night.sign_up(5, rubbers=True)
    if when != "signing up":
        await entries.leave(night.club, member(5), night.event_id, knowing_begun=False)
        await organising.start(night.club, member(1), night.event_id, moderator=False)
    if when == "playing":
        await night.sit(await night.match_of(1), 0, 1)
    for winner in {"waiting": (1, 1), "out": (4, 4), "over": (1, 1, 2, 2, 1, 1)}.get(when, ()):
        await night.wins(winner)
    stored, published = await privacy.export(night.club, member(1)), []
    assert [row["event_id"] for row in stored["entrants"]] == [row["id"] for row in stored["events"]] == [1]
    night.club.event_changed.connect(published.append)

    await privacy.erase(night.club, member(1))

    event = await night.event()
    assert (await privacy.export(night.club, member(1))).keys() == {"erasures"}
    assert "member 1" not in repr(event)
    assert published[-1:] == ([] if when == "over" else [event])
    if when == "signing up":
        await night.wait(1800)
    while live := await night.live():
        assert min(player.id for match in live for player in match.players) > 101
        await night.resign(live[0], 1)
    event = await night.event()
    assert (event.stage, len(event.entrants)) == (Stage.FINISHED, 4)
    assert (event.player(event.winner).id < 0) == (when == "over")


async def test_another_servers_event_is_unknown(night):
    await night.sign_up(4)
    stranger, before = member(1, guild=8), await night.event()

    requests = (
        entries.join(night.club, stranger, 1),
        entries.leave(night.club, stranger, 1, knowing_begun=True),
        organising.start(night.club, stranger, 1, moderator=True),
        organising.cancel(night.club, stranger, 1, moderator=True),
    )

    assert [await reason(request) for request in requests] == ["unknown-event"] * 4
    assert (await entries.under_way(night.club, stranger), await night.event()) == ([], before)


@pytest.mark.parametrize("asleep", [True, False], ids=["asleep", "cut off"])
async def test_nobody_forfeits_while_the_bot_cannot_hear_them(night, asleep):
    await night.knockout(4)

    night.obstacle = Obstacle(outage=not asleep)
    await (night.sleep(3600) if asleep else night.wait(300))

    assert [match.wait.until for match in await night.live()] == [night.now + 300] * 2
