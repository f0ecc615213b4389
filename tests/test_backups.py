"""Daily backups, and how long each copy that the bot makes is kept."""

import os
import shutil

import pytest

from bot.client import create_bot
from bot.model.terms import DAY, HOUR
from bot.store import copies, schema
from tests.positions import DATA
from tests.support.damage import damage


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "copies"


async def restart(server, folder):
    await server.env.bot.close()
    await server.env.restart_bot(create_bot(server.database, backups=folder))


def days_kept(folder):
    return sorted(path.stem[-10:] for path in folder.glob("*-daily-2*.db"))


async def test_one_backup_is_made_each_day_and_the_last_seven_are_kept(server, folder):
    await server.win(server.ada, server.bea)
    await restart(server, folder)
    (folder / "ecarte-daily-notes.db").write_text("the host's own")
    await server.env.advance_time(5 * DAY + 1)
    await restart(server, folder)
    await server.env.advance_time(4 * DAY + 1)
    assert days_kept(folder) == [f"2026-01-{day:02}" for day in range(4, 11)]
    assert (folder / "ecarte-daily-notes.db").exists()
    assert schema.inspect(folder / "ecarte-daily-2026-01-10.db", thorough=True) == len(schema.migrations())
    assert schema.has_members(folder / "ecarte-daily-2026-01-10.db")


async def test_the_first_backup_comes_within_an_hour_of_the_first_game(server, folder):
    await restart(server, folder)
    assert days_kept(folder) == []
    await server.win(server.ada, server.bea)
    await server.env.advance_time(HOUR + 2)
    assert days_kept(folder) == ["2026-01-01"]


async def test_history_that_the_database_lacks_is_kept_for_thirty_days_and_no_longer(
    server, folder, tmp_path
):
    await server.win(server.ada, server.bea)
    folder.mkdir()
    schema.copy(server.database, folder / "ecarte-daily-2025-12-10.db")
    server.sql("UPDATE games SET created_at = created_at + 1")  # so it is another game, with the same number
    for day in range(11, 20):
        schema.copy(server.database, folder / f"ecarte-daily-2025-12-{day}.db")
    await restart(server, folder)
    assert days_kept(folder)[:2] == ["2025-12-10", "2025-12-14"]
    await server.env.advance_time(7 * DAY + 22 * HOUR)
    assert days_kept(folder)[:2] == ["2025-12-10", "2026-01-02"]
    await server.env.advance_time(2 * HOUR - 1)
    assert days_kept(folder)[0] == "2026-01-02"


async def test_a_backup_that_a_wrong_clock_dated_is_not_the_last_and_goes_first(server, folder):
    await server.win(server.ada, server.bea)
    folder.mkdir()
    for name in ("2027-01-01", *(f"2025-12-{day}" for day in range(26, 32))):
        schema.copy(server.database, folder / f"ecarte-daily-{name}.db")
    assert copies.last_good_backup(server.database, folder, server.now).name == "ecarte-daily-2025-12-31.db"
    await restart(server, folder)
    assert days_kept(folder)[-2:] == ["2025-12-31", "2026-01-01"]


async def test_a_start_with_the_clock_a_year_ahead_removes_nothing_at_once(server, folder):
    await server.win(server.ada, server.bea)
    await restart(server, folder)
    await server.env.bot.close()
    await server.env.advance_time(365 * DAY)
    await restart(server, folder)
    assert days_kept(folder) == ["2026-01-01", "2027-01-01"]


async def test_the_copies_of_an_upgrade_and_a_restore_expire_also_with_backups_off(server, tmp_path, caplog):
    await server.env.bot.close()
    shutil.copy(DATA / "schema-11.sqlite", server.database)
    for name, age in (("ecarte.db.replaced.2.bak", 29 * DAY), ("monday.bak", 90 * DAY)):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, server.now - age))
    with caplog.at_level("INFO"):
        await restart(server, None)
    assert "ecarte.db.schema-11.bak, for 30 days" in caplog.text
    await server.env.advance_time(DAY)
    assert sorted(path.name for path in tmp_path.glob("*.bak")) == ["ecarte.db.schema-11.bak", "monday.bak"]
    await server.env.advance_time(29 * DAY + HOUR)
    assert [path.name for path in tmp_path.glob("*.bak")] == ["monday.bak"]


async def test_a_folder_that_cannot_be_written_is_reported_and_tried_again(server, folder, caplog):
    await server.win(server.ada, server.bea)
    folder.write_text("in the way")
    await restart(server, folder)
    assert "No backup could be written" in caplog.text
    folder.unlink()
    await server.env.advance_time(HOUR + 1)
    assert len(days_kept(folder)) == 1


async def test_a_damaged_database_is_not_backed_up_and_pushes_out_nothing(server, folder, caplog):
    await server.win(server.ada, server.bea)
    await restart(server, folder)
    for day in range(20, 29):
        schema.copy(server.database, folder / f"ecarte-daily-2025-12-{day}.db")
    before = days_kept(folder)
    damage(server.database, "titles")
    caplog.clear()
    await server.env.advance_time(8 * DAY + HOUR)
    assert days_kept(folder) == before
    assert caplog.text.count("No backup was made, and the older ones are kept") == 8
    assert "is corrupt" in caplog.text
    assert "Backed up" not in caplog.text
