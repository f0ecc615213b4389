"""What the user docs show keeps working in every later release, and so does what a release has stored."""

import inspect
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

import bot.client
from bot.cli import main
from bot.club.games.views import published_record
from bot.rules.record import verify_record
from bot.store import schema
from tests.positions import DATA
from tests.support.server import running_server

PROMISED = json.loads((DATA / "interface.json").read_text(encoding="utf-8"))
RELEASED = (5, 11, 12)
DATABASES = sorted(DATA.glob("schema-*.sqlite"))
# These became `state`, `told` and `plans`. test_upgrade.py shows that what they said is kept.
FLAGS = "host_ready guest_ready host_looked guest_looked reminded paused recalls left_by buttons_from wake_at"
REPLACED = {
    ("games", name)
    for name in f"{FLAGS} ping_id ping_channel_id marked marks_confirmed king_hidden_in".split()
}


async def test_every_slash_command_option_and_choice_is_still_there(server):
    commands = {
        command.name: {
            option.name: [choice.value for choice in option.choices] for option in command.parameters
        }
        for command in server.env.bot.tree.walk_commands()
    }
    for name, options in PROMISED["commands"].items():
        for option, choices in options.items():
            assert set(choices) <= set(commands[name][option])
    assert PROMISED["commands"].keys() <= commands.keys()


@pytest.mark.parametrize(("command", "flags"), PROMISED["program"].items())
def test_every_command_of_the_program_keeps_its_flags(command, flags, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    usage = capsys.readouterr().out
    assert [flag for flag in flags if flag not in usage] == []


async def test_create_bot_is_the_whole_python_interface_and_touches_nothing_until_login(tmp_path):
    assert bot.client.__all__ == ["create_bot"]
    assert next(iter(inspect.signature(bot.client.create_bot).parameters)) == "database"
    created = bot.client.create_bot(database=str(tmp_path / "ecarte.db"))
    assert created.shard_count == 1
    await created.close()
    assert list(tmp_path.iterdir()) == []


def test_migrations_are_numbered_without_gaps_and_the_present_schema_has_its_database():
    scripts = sorted((DATA.parents[1] / "bot/store/migrations").glob("*.sql"))
    assert [int(script.name[:3]) for script in scripts] == list(range(1, len(scripts) + 1))
    assert DATA / f"schema-{len(scripts)}.sqlite" in DATABASES, "make it: python -m tests.make_database"


def rows(path, columns=None):
    """Every row by table, in the given columns or in all of them."""
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
        if columns is None:
            tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            names = "SELECT name FROM pragma_table_info(?)"
            columns = {
                table: ", ".join(
                    f"[{name}]"
                    for (name,) in connection.execute(names, (table,))
                    if (table, name) not in REPLACED
                )
                for (table,) in tables
            }
        found = {
            table: set(connection.execute(f"SELECT {names} FROM {table}")) for table, names in columns.items()
        }
    return columns, found


@pytest.mark.parametrize("released", DATABASES, ids=lambda path: path.stem)
def test_a_database_of_any_schema_opens_whole(released, tmp_path):
    database = tmp_path / "released.db"
    shutil.copy(released, database)
    columns, before = rows(database)
    schema.prepare(database)
    assert rows(database, columns)[1] == before
    schema.prepare(tmp_path / "fresh.db")
    shape = {"sqlite_master": "name, sql"}
    assert rows(database, shape) == rows(tmp_path / "fresh.db", shape), "a released migration was edited"


@pytest.mark.parametrize("version", [*RELEASED, len(schema.migrations())])
async def test_the_games_of_a_released_database_can_be_finished(version, tmp_path, monkeypatch):
    async with running_server(tmp_path, monkeypatch) as server:
        await server.env.bot.close()
        shutil.copy(DATA / f"schema-{version}.sqlite", server.database)
        await server.restart()
        statuses = dict(server.sql("SELECT id, status FROM games"))
        assert {"offered", "seating", "playing", "finished", "void"} <= set(statuses.values())
        for game in (game for game, status in statuses.items() if status == "finished"):
            assert verify_record(published_record(await server.club.load(game), lambda player: player.name))
        assert "ada" in (await server.cy.slash("leaderboard")).text

        for (game,) in server.sql(
            "SELECT id FROM games WHERE status = 'playing' AND guest_user_id = ?", server.bea.id
        ):
            for player in (server.ada, server.bea):
                await player.forge(await player.slash("help"), f"hand:{game}")
            assert await server.play_out(game=game) > 0
            assert server.status(game) == "finished"
