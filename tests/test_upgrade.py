"""Each release stopped with games and events under way. This one takes them on.

`upgrade-N.sqlite` was written by the code of the release with schema N. None is ever made again.
"""

import shutil

from bot.model.terms import DAY, MINUTE
from tests.positions import DATA


async def start_on(server, version, *, at):
    members = {"ada": server.ada, "bea": server.bea, "cy": server.cy}
    members |= {name: server.join(name) for name in ("di", "ed", "flo", "gil", "hal")}
    await server.env.bot.close()
    shutil.copy(DATA / f"upgrade-{version}.sqlite", server.database)
    await server.restart(after=at)
    return members


async def upgrade(server, version, *, at):
    """Start on that release's database, and finish every game that is offered or called."""
    members = await start_on(server, version, at=at)
    by_id = {member.id: member for member in members.values()}
    while live := server.sql("SELECT id, host_user_id, guest_user_id FROM games WHERE ended_at IS NULL"):
        game, *seats = live[0]
        players = [by_id[seat] for seat in seats]
        if server.status(game) == "offered":
            await players[1].press(f"accept:{game}")
        for player in players:
            await player.press(f"{'ready' if server.status(game) == 'seating' else 'hand'}:{game}")
        assert await server.play_out(*players, game=game) > 0

    assert server.sql("SELECT DISTINCT status FROM games") == [("finished",)]
    assert server.sql("SELECT count(*) FROM results WHERE mu NOT NULL") == server.sql(
        "SELECT 2 * count(*) FROM games"
    )
    return members


async def test_a_game_a_rubber_and_a_knockout_of_the_first_release_are_finished(server):
    await upgrade(server, 5, at=20)
    assert server.sql("SELECT kind, stage FROM events") == [("rubber", "finished"), ("knockout", "finished")]
    assert server.sql("SELECT count(*) FROM placings WHERE place = 1") == [(2,)]


async def test_a_game_a_rubber_a_weekly_arena_and_a_daily_try_of_the_second_are_finished(server):
    gil = (await upgrade(server, 11, at=20 * MINUTE + 26))["gil"]
    shown = await gil.slash("daily")
    while not server.sql("SELECT 1 FROM daily_tries WHERE finished_at NOT NULL"):
        shown = await gil.click(
            shown, custom_id=next(c for c in shown.controls if is_no_mark(c))["custom_id"]
        )
    await server.env.advance_time(35 * MINUTE)

    assert server.sql("SELECT kind, stage, series_id FROM events") == [
        ("arena", "finished", None),
        ("rubber", "finished", None),
        ("arena", "sign-up", 1),
    ]
    assert server.sql("SELECT count(*) FROM placings WHERE place = 1 AND points > 0") == [(1,)]
    assert server.sql("SELECT count(given_away) FROM daily_tries") == [(1,)]
    assert len(server.posted("every week")) == 1


def is_no_mark(control):
    """So a hand stands or accepts, and no discard needs a card."""
    return not (control.get("disabled") or control["custom_id"].startswith("mark:"))


async def test_the_third_releases_waits_plans_and_outbox_all_go_on(server):
    """It had, by game: 1, overdue; 2, an early discard waiting; 3, a hidden king; 4, never opened;
    5, over, with its result owed; 6, overdue, though no ping could be posted."""
    members = await start_on(server, 12, at=3 * DAY + 20 * MINUTE)
    ada, bea, cy, di, ed, flo, gil, _ = members.values()
    await server.env.advance_time(MINUTE)
    assert len(server.posted("game 5 is over")) == 1
    assert (server.state(6), "Game 6" in server.pings(cy)[-1]) == ("turn", True)

    await bea.click(await bea.slash("hand"), "Claim the win")
    assert server.sql("SELECT user_id FROM results WHERE game_id = 1 AND NOT won") == [(ada.id,)]

    assert "✅" in (await cy.press("hand:2")).text
    assert "cy swaps 2" in (await di.play("accept", await di.press("hand:2"))).text

    assert "hiding the king" in (await flo.press("hand:3")).text
    assert "king" not in (await ed.press("hand:3")).text
    assert "no rating changes" in (await gil.press("resign:4")).text
