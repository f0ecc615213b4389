import pytest

from bot.client import create_bot
from bot.model.terms import DAY, HOUR
from bot.store import schema
from tests.support.damage import damage


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "copies"


async def restart(server, folder):
    await server.env.bot.close()
    await server.env.restart_bot(create_bot(server.database, backups=folder))


async def test_one_backup_is_made_each_day_and_the_last_seven_are_kept(server, folder):
    await server.win(server.ada, server.bea)
    await restart(server, folder)
    (folder / "ecarte-daily-notes.db").write_text("the host's own")
    for _ in range(9):
        await server.env.advance_time(DAY + 1)
        await restart(server, folder)

    kept = [f"ecarte-daily-2026-01-{day:02}.db" for day in range(4, 11)]
    assert sorted(path.name for path in folder.iterdir()) == [*kept, "ecarte-daily-notes.db"]
    assert schema.inspect(folder / kept[-1], thorough=True) == len(schema.migrations())
    assert schema.has_games(folder / kept[-1])


async def test_a_wiped_database_does_not_push_out_the_good_backups(server, folder, caplog):
    await server.win(server.ada, server.bea)
    await restart(server, folder)
    await server.env.bot.close()
    for file in server.database.parent.glob("ecarte.db*"):
        file.unlink()
    await restart(server, folder)
    await server.env.advance_time(9 * DAY)
    assert [path.name for path in folder.iterdir()] == ["ecarte-daily-2026-01-01.db"]
    assert "If it was lost, restore" in caplog.text


async def test_a_folder_that_cannot_be_written_is_reported_and_tried_again(server, folder, caplog):
    await server.win(server.ada, server.bea)
    folder.write_text("in the way")
    await restart(server, folder)
    assert "No backup could be written" in caplog.text
    folder.unlink()
    await server.env.advance_time(HOUR + 1)
    assert len(list(folder.iterdir())) == 1


async def test_a_damaged_database_is_not_backed_up_and_pushes_out_nothing(server, folder, caplog):
    await server.win(server.ada, server.bea)
    await restart(server, folder)
    for day in range(20, 29):
        schema.copy(server.database, folder / f"ecarte-daily-2025-12-{day}.db")
    before = sorted(folder.iterdir())
    damage(server.database, "titles")
    caplog.clear()

    await server.env.advance_time(8 * DAY + HOUR)

    assert sorted(folder.iterdir()) == before
    assert caplog.text.count("No backup was made, and the older ones are kept") == 8
    assert "is corrupt" in caplog.text
    assert "Backed up" not in caplog.text
