"""Each release stopped with games and events under way. This one takes them on.

`upgrade-N.sqlite` was written by the code of the release with schema N, and `upgrade-N-buttons.json` lists a
button that each waiting player then had on their screen. None is ever made again.
"""

import json
import shutil

from bot.model.terms import MINUTE
from tests.positions import DATA


async def upgrade(server, version, *, at):
    """Start on that release's database, press its old buttons, and finish every game that is called."""
    members = {"ada": server.ada, "bea": server.bea, "cy": server.cy}
    members |= {name: server.join(name) for name in ("di", "ed", "flo", "gil", "hal")}
    by_id = {member.id: member for member in members.values()}
    old_messages = {name: await member.slash("help") for name, member in members.items()}
    await server.env.bot.close()
    shutil.copy(DATA / f"upgrade-{version}.sqlite", server.database)
    await server.restart(after=at)

    for button in json.loads((DATA / f"upgrade-{version}-buttons.json").read_text(encoding="utf-8")):
        before, name = (server.dump(), server.sql("SELECT * FROM daily_tries")), button["member"]
        result = members[name].start_click(old_messages[name], button["id"], button["values"])
        await server.env.settle()
        assert result.acknowledged
        assert (server.dump(), server.sql("SELECT * FROM daily_tries")) != before, button

    while live := server.sql("SELECT id, host_user_id, guest_user_id FROM games WHERE ended_at IS NULL"):
        game, *seats = live[0]
        players = [by_id[seat] for seat in seats]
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
