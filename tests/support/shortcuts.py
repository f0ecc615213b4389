"""Work that a bot in a test's own process can skip. The tests of `tests/process` skip none of it."""

import asyncio
import hashlib
import importlib
import itertools
import pickle
import tempfile
import time
from datetime import UTC, datetime
from functools import cache, lru_cache, partial
from pathlib import Path
from types import SimpleNamespace

import aiosqlite
import discord
from discord import app_commands
from discord.ext import commands
from simcord._runtime import _selected_env
from simcord.results import ResponseMessage, to_discord_message

from bot.interactions import clicks
from bot.screens.art import scenes
from bot.screens.art.emojis import every_emoji
from bot.store import schema
from bot.store.database import Database

_CONNECT, _AIOSQLITE_CONNECT = Database._connect, aiosqlite.connect
_MONOTONIC, _DRAW = time.monotonic, lru_cache(maxsize=4096)(scenes.draw.__wrapped__)


@cache
def _empty_database():
    with tempfile.TemporaryDirectory() as folder:
        schema.prepare(path := Path(folder) / "empty.db")
        return path.read_bytes()


async def _execute_here(_connection, function, *arguments, **options):
    try:
        return function(*arguments, **options)
    finally:
        await asyncio.sleep(0)  # other tasks still get a turn at every statement


def quick_database(path, monkeypatch):
    """Already migrated, and never synced to disk.

    Statements run on the loop's own thread, so tasks take the same turns however busy the machine is.
    """
    monkeypatch.setattr(aiosqlite, "connect", partial(_AIOSQLITE_CONNECT, check_same_thread=False))
    monkeypatch.setattr(aiosqlite.Connection, "_execute", _execute_here)
    if not path.exists():
        path.touch(mode=0o600)
        path.write_bytes(_empty_database())
    monkeypatch.setattr(
        Database, "_connect", lambda self, *pragmas: _CONNECT(self, *pragmas, "synchronous = OFF")
    )


def open_reader(database):
    """The bot's reading connection while it runs. A new one would first have to read the whole schema."""
    return database.read._connection._conn if len(database._connections) == 2 else None


def quick_clocks(monkeypatch):
    """SimCord's own run an import statement each time that they are read."""

    def monotonic():
        env = _selected_env(driver=False)
        return env._virtual_time if env else _MONOTONIC()

    def utcnow():
        env = _selected_env()
        return env.now() if env else datetime.now(UTC)

    monkeypatch.setattr("simcord._dpy_internals._clock_monotonic", monotonic)
    monkeypatch.setattr(discord.utils, "utcnow", utcnow)


def kept_pictures(monkeypatch):
    """Most tests are dealt the same cards, and so draw the same scenes."""
    monkeypatch.setattr(scenes, "draw", _DRAW)


def known_seeds(monkeypatch, seed=1):
    """The same cards in every run."""
    seeds = itertools.count(seed)
    monkeypatch.setattr(
        "secrets.token_hex", lambda size: hashlib.sha256(b"%d" % next(seeds)).hexdigest()[: 2 * size]
    )


def quick_start(env, monkeypatch):
    """The emojis are there already, and the commands are registered in English alone."""

    async def untranslated(command, tree, _translator):
        return command.to_dict(tree)

    for name in every_emoji():
        env.backend.create_application_emoji(name)
    monkeypatch.setattr(app_commands.Command, "get_translated_payload", untranslated)


def _once_for_each_function(read):
    known = {}

    def read_once(method):
        if method.__func__ not in known:
            known[method.__func__] = read(method)
        return known[method.__func__]

    return read_once


_ROUTE_READERS = {
    name: _once_for_each_function(getattr(clicks, name)) for name in ("_parsers_of", "_subjects_of")
}


def quick_cogs(monkeypatch):
    """Each cog's module is run, and its annotations read, once for all tests. So none can be reloaded."""

    async def load_imported(bot, name):
        await importlib.import_module(name).setup(bot)

    monkeypatch.setattr(commands.AutoShardedBot, "load_extension", load_imported)
    for name, reader in _ROUTE_READERS.items():
        monkeypatch.setattr(clicks, name, reader)


class _LazyMessage(ResponseMessage):
    """Most tests need only a message's ids, so discord.py's `Message` is built when more is asked for."""

    @property
    def channel(self):
        return discord.Object(self.channel_id)

    def __getattr__(self, name):
        return getattr(to_discord_message(self._env, self._message), name)

    components = property(lambda self: self.__getattr__("components"))
    attachments = property(lambda self: self.__getattr__("attachments"))


def _copy(value):
    return pickle.loads(pickle.dumps(value))


def quick_copies(monkeypatch):
    """SimCord copies each message's JSON several times, which was a fifth of a game's time."""
    for module in ("backend.serializers", "components", "results"):
        monkeypatch.setattr(f"simcord.{module}.deepcopy", _copy)
    for module in ("gateway", "http.router"):
        monkeypatch.setattr(f"simcord.{module}.copy", SimpleNamespace(deepcopy=_copy))
    for module in ("builders", "results"):
        monkeypatch.setattr(f"simcord.{module}.to_discord_message", _LazyMessage)
