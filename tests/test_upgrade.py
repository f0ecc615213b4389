"""The first release stopped in the middle of a game, a rubber and a knockout. This one takes them on.

`upgrade-5.sqlite` was written by that release's own code, and `upgrade-5-buttons.json` lists a button that
each waiting player then had on their screen. Neither is ever made again.
"""

import json
import shutil

from tests.positions import DATA

OLD_BUTTONS = json.loads((DATA / "upgrade-5-buttons.json").read_text(encoding="utf-8"))


async def test_a_game_a_rubber_and_a_knockout_are_finished_by_their_old_buttons(server):
    members = {"ada": server.ada, "bea": server.bea, "cy": server.cy}
    members |= {name: server.join(name) for name in ("di", "ed", "flo", "gil", "hal")}
    by_id = {member.id: member for member in members.values()}
    old_messages = {name: await member.slash("help") for name, member in members.items()}
    await server.env.bot.close()
    shutil.copy(DATA / "upgrade-5.sqlite", server.database)
    await server.restart(after=20)

    for button in OLD_BUTTONS:
        before, name = server.dump(), button["member"]
        result = members[name].start_click(old_messages[name], button["id"], button["values"])
        await server.env.settle()
        assert result.acknowledged
        assert server.dump() != before, button

    while live := server.sql("SELECT id, host_user_id, guest_user_id FROM games WHERE ended_at IS NULL"):
        game, *seats = live[0]
        players = [by_id[seat] for seat in seats]
        for player in players:
            prefix = "ready" if server.status(game) == "seating" else "hand"
            await player.forge(await player.slash("help"), f"{prefix}:{game}")
        assert await server.play_out(*players, game=game) > 0

    assert server.sql("SELECT DISTINCT status FROM games") == [("finished",)]
    assert server.sql("SELECT kind, stage FROM events") == [("rubber", "finished"), ("knockout", "finished")]
    assert server.sql("SELECT count(*) FROM placings WHERE place = 1") == [(2,)]
    assert server.sql("SELECT count(*) FROM results WHERE mu NOT NULL") == server.sql(
        "SELECT 2 * count(*) FROM games"
    )
