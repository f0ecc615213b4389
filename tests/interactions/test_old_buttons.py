"""After a restore or a lost disk, numbers are given out again while old buttons still carry them."""

import pytest

from bot.delivery.transport.markup import unstamped
from bot.demo import simulation
from bot.store import schema
from tests.support.members import Seen


@pytest.mark.parametrize("restored", [True, False], ids=["restored", "wiped"])
async def test_an_old_button_does_not_act_on_a_newer_game_or_event(server, restored):
    backup = server.database.with_name("monday.db")
    schema.copy(server.database, backup)
    old_table, old_poster = await server.ada.slash("challenge"), await server.ada.slash("event", kind="pool")
    await server.env.bot.close()
    for file in server.database.parent.glob("ecarte.db*"):
        file.unlink()
    if restored:
        backup.rename(server.database)
    await server.restart(after=5)
    table, poster = await server.cy.slash("challenge"), await server.cy.slash("event", kind="pool")
    await server.restart(after=5)

    for old, label in ((old_table, "Accept"), (old_poster, "Join")):
        assert "restored or reset" in (await server.bea.click(old, label)).text
    assert server.sql("SELECT count(*) FROM members") == [(1,)]
    stamp = unstamped(old_table.stamped(old_table.id_of("Accept")))[1]
    for tap in ("exercise:retry:1.2.0", "exercise-move:drill:1.2.0:stand"):  # the game is among their numbers
        clicked = simulation.start_click(server.env, server.bea.actor, old_table.message, tap + stamp)
        await server.env.settle()
        assert "restored or reset" in Seen(server, clicked.response.message).text

    await server.bea.click(table, "Accept")
    await server.bea.click(poster, "Join")
    assert ["bea" in seen.text for seen in (table, poster)] == [True, True]


async def test_a_game_shown_in_a_message_that_is_older_than_the_start_can_be_played(server):
    guide = await server.ada.click(await server.ada.slash("help"), "How to play")
    await server.restart(after=5)
    panel = await server.ada.click(guide, "Practice")
    await server.env.advance_time(4)
    assert panel.id == guide.id
    assert (await server.ada.move(panel)).id == panel.id
