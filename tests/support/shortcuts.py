"""Work that a bot in a test's own process can skip. The tests of `tests/process` skip none of it."""

import pickle
import tempfile
from functools import cache
from pathlib import Path

from discord import app_commands

from bot.screens.art.emojis import every_emoji
from bot.store import schema
from bot.store.database import Database

_CONNECT = Database._connect


@cache
def _empty_database():
    with tempfile.TemporaryDirectory() as folder:
        schema.prepare(path := Path(folder) / "empty.db")
        return path.read_bytes()


def quick_database(path, monkeypatch):
    """Already migrated, and never synced to disk."""
    if not path.exists():
        path.touch(mode=0o600)
        path.write_bytes(_empty_database())
    monkeypatch.setattr(
        Database, "_connect", lambda self, *pragmas: _CONNECT(self, *pragmas, "synchronous = OFF")
    )


def quick_start(env, monkeypatch):
    """The emojis are there already, and the commands are registered in English alone."""

    async def untranslated(command, tree, _translator):
        return command.to_dict(tree)

    for name in every_emoji():
        env.backend.create_application_emoji(name)
    monkeypatch.setattr(app_commands.Command, "get_translated_payload", untranslated)


def quick_copies(monkeypatch):
    """SimCord copies each message's JSON several times, which was a fifth of a game's time."""
    for module in ("backend.serializers", "components", "results"):
        monkeypatch.setattr(f"simcord.{module}.deepcopy", lambda value: pickle.loads(pickle.dumps(value)))
