"""`ecarte backup`, and the copy that an upgrade makes. tests/process restores one."""

import sqlite3
from contextlib import closing

import pytest

from bot.cli import main
from bot.store import schema
from tests.support.damage import damage


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ECARTE_DATABASE", raising=False)
    schema.prepare(tmp_path / "ecarte.db")
    sql(tmp_path / "ecarte.db", "INSERT INTO notes VALUES ('kept', '')")
    return tmp_path / "ecarte.db"


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return [row[0] for row in connection.execute(statement)]


def test_a_backup_is_one_private_file_with_what_is_committed_and_no_more(database, tmp_path):
    (tmp_path / "safe").mkdir()
    with closing(sqlite3.connect(database)) as writer:
        writer.executescript("INSERT INTO notes VALUES ('only in the log', '')")
        writer.execute("INSERT INTO notes VALUES ('not committed', '')")
        assert main(["backup", "safe"]) == 0
    (copy,) = (tmp_path / "safe").iterdir()
    assert copy.match("ecarte-2???????-??????.db")
    assert copy.stat().st_mode & 0o077 == 0
    assert sql(copy, "SELECT key FROM notes") == ["copied", "kept", "only in the log"]


@pytest.mark.parametrize(
    ("target", "complaint"),
    [
        ("ecarte.db", "live database"),
        ("ecarte.db-wal", "live database"),
        ("link.db", "live database"),
        ("letter.txt", "exists already"),
        ("nowhere/copy.db", "does not exist"),
        ("nowhere/", "does not exist"),
        ("x" * 300, "Cannot write"),
    ],
)
def test_a_backup_replaces_nothing(database, tmp_path, capsys, target, complaint):
    (tmp_path / "letter.txt").write_text("Dear Ada")
    (tmp_path / "link.db").symlink_to(database)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(["backup", target]) == 1
    assert complaint in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_missing_or_broken_database_is_not_passed_off_as_a_backup(database, tmp_path, capsys):
    database.write_bytes(database.read_bytes()[:5000])
    assert main(["backup", "copy.db"]) == 1
    assert "is corrupt" in capsys.readouterr().err
    database.unlink()
    assert main(["backup", "copy.db"]) == 1
    assert "There is no database" in capsys.readouterr().err
    assert not list(tmp_path.glob("copy.db*"))


def test_an_upgrade_copies_the_database_first_and_a_failed_one_changes_nothing(database, monkeypatch):
    scripts = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "DELETE FROM notes; SELECT nonsense;"])
    with pytest.raises(schema.UnusableDatabase):
        schema.prepare(database)
    assert (schema.inspect(database), sql(database, "SELECT key FROM notes")) == (len(scripts), ["kept"])

    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "DELETE FROM notes;"])
    schema.prepare(database)
    assert (schema.inspect(database), sql(database, "SELECT key FROM notes")) == (len(scripts) + 1, [])
    for ending in ("bak", "2.bak"):  # the second copy does not replace the first
        copy = database.with_name(f"ecarte.db.schema-{len(scripts)}.{ending}")
        assert (schema.inspect(copy), sql(copy, "SELECT key FROM notes")) == (
            len(scripts),
            ["copied", "kept"],
        )


def test_a_copy_that_fails_its_check_is_not_kept(database, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(schema, "MAX_SIZE_CHECKED_AT_START", 0)
    damage(database)
    assert main(["backup", "monday.db"]) == 1
    assert "is corrupt" in capsys.readouterr().err
    assert list(tmp_path.glob("monday*")) == []
