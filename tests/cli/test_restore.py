"""`ecarte restore`. tests/process restores after a real crash, and plays on."""

import itertools
import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.cli import main
from bot.store import schema
from bot.store.lock import sole_user
from tests.positions import DATA
from tests.support.damage import damage

KILLED = 9


def notes(path):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return {key for (key,) in connection.execute("SELECT key FROM notes WHERE key LIKE '%day'")}


@pytest.fixture
def database(tmp_path, monkeypatch):
    """As a crash leaves it, with its last change still in the log; and beside it, an older backup."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ECARTE_DATABASE", raising=False)
    schema.prepare(live := tmp_path / "live" / "ecarte.db")
    with closing(sqlite3.connect(live)) as connection:
        connection.executescript("INSERT INTO notes VALUES ('monday', '')")
        schema.copy(live, tmp_path / "monday.db")
        connection.executescript("INSERT INTO notes VALUES ('tuesday', '')")
        for ending in ("", "-wal"):
            shutil.copy(f"{live}{ending}", tmp_path)
    return tmp_path / "ecarte.db"


def test_restoring_twice_overwrites_nothing_and_can_be_undone(database, tmp_path, capsys):
    backup = (tmp_path / "monday.db").read_bytes()
    assert [main(["restore", "monday.db"]) for _ in range(2)] == [0, 0]
    assert f"is now {database}.replaced.2.bak" in capsys.readouterr().out
    assert notes(database) == notes(tmp_path / "ecarte.db.replaced.2.bak") == {"monday"}
    assert (database.stat().st_mode & 0o077, (tmp_path / "monday.db").read_bytes()) == (0, backup)
    assert main(["restore", "ecarte.db.replaced.bak"]) == 0
    assert notes(database) == {"monday", "tuesday"}


@pytest.mark.parametrize("version", [5, 11])
def test_it_says_what_a_backup_of_any_release_holds(database, capsys, version):
    shutil.copy(DATA / f"schema-{version}.sqlite", "old.db")
    with closing(sqlite3.connect("old.db")) as connection:
        dealt = [status for (status,) in connection.execute("SELECT status FROM games WHERE record NOT NULL")]
    assert main(["restore", "old.db"]) == 0
    assert f"Games: {len(dealt)} ({dealt.count('playing')} unfinished)" in capsys.readouterr().out
    schema.prepare(database)
    assert schema.has_members(database)


def test_a_damaged_database_is_kept_byte_for_byte_and_a_lost_one_is_no_obstacle(database, tmp_path, capsys):
    damage(database)
    damaged = database.read_bytes()
    assert main(["restore", "monday.db"]) == 0
    assert ((tmp_path / "ecarte.db.replaced.bak").read_bytes(), notes(database)) == (damaged, {"monday"})
    database.unlink()
    capsys.readouterr()
    assert main(["restore", "monday.db"]) == 0
    assert ("is now" in capsys.readouterr().out, notes(database)) == (False, {"monday"})


@pytest.mark.parametrize(
    ("file", "complaint"),
    [
        ("tuesday.db", "There is no file"),
        ("live", "There is no file"),
        ("ecarte.db", "the bot's own database"),
        ("empty.db", "is empty"),
        ("letter.txt", "no database at all"),
        ("damaged.db", "is corrupt"),
        ("bare.db", "is corrupt"),
        ("newer.db", "from a newer release"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(database, tmp_path, capsys, file, complaint):
    (tmp_path / "empty.db").touch()
    (tmp_path / "letter.txt").write_text("Dear Ada, " * 50)
    damage(shutil.copy(tmp_path / "monday.db", tmp_path / "damaged.db"))
    with closing(sqlite3.connect(shutil.copy("monday.db", "newer.db"))) as connection:
        connection.execute("PRAGMA user_version = 999")
    with closing(sqlite3.connect("bare.db")) as connection:
        connection.executescript(f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 5")
    assert main(["restore", file]) == 1
    said = capsys.readouterr().err
    assert (complaint in said, "ECARTE_DATABASE" in said) == (True, False)
    assert (notes(database), list(tmp_path.glob("*.bak"))) == ({"monday", "tuesday"}, [])


def test_it_refuses_while_the_bot_or_another_program_has_the_database(database, capsys):
    with sole_user(database):
        assert main(["restore", "monday.db"]) == 1
    assert "Stop it first" in capsys.readouterr().err
    with closing(sqlite3.connect(database)) as browser:
        browser.execute("SELECT * FROM notes").fetchall()
        assert main(["restore", "monday.db"]) == 1
    assert "Another program has locked" in capsys.readouterr().err
    assert notes(database) == {"monday", "tuesday"}


def restore_until(last_line):
    """In a child that dies, with no tidying, before it runs that many lines of the store's code."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    lines = itertools.count()

    def trace(frame, _event, _argument):
        if frame.f_code.co_name not in ("restore", "_set_aside", "_fold_in_log", "copy"):
            return None
        return os._exit(KILLED) if next(lines) == last_line else trace

    try:
        sys.settrace(trace)
        os._exit(main(["restore", "monday.db"]))
    finally:
        os._exit(2)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.slow
def test_killed_at_any_line_it_loses_neither_and_the_next_try_finishes(database, tmp_path, monkeypatch):
    outcomes = set()
    for line in itertools.count():
        (folder := tmp_path / str(line)).mkdir()
        for name in ("ecarte.db", "ecarte.db-wal", "monday.db"):
            shutil.copy(tmp_path / name, folder)
        monkeypatch.chdir(folder)
        if (code := restore_until(line)) == 0:
            break
        assert code == KILLED
        seen = shutil.copytree(folder, folder / "seen")  # reading would repair what the next try must meet
        present, aside = notes(seen / "ecarte.db"), [notes(path) for path in seen.glob("*.bak")]
        assert aside in ([], [{"monday", "tuesday"}])
        assert present == {"monday", "tuesday"} or (present == {"monday"} and aside)
        outcomes.add((len(present), len(aside)))
        assert main(["restore", "monday.db"]) == 0
        assert notes(folder / "ecarte.db") == notes(folder / "monday.db") == {"monday"}
        assert notes(folder / "ecarte.db.replaced.bak") == {"monday", "tuesday"}
        assert list(folder.glob("*.partial*")) == []
    assert outcomes == {(2, 0), (2, 1), (1, 1)}
