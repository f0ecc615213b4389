import itertools
import logging

import pytest
import simcord
from hypothesis import settings

from bot.client import create_bot
from bot.demo import simulation
from tests.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
async def server(tmp_path, monkeypatch, caplog):
    """The real bot in a simulated server. Seeds are fixed, and any logged error fails the test."""
    seeds = itertools.count()
    monkeypatch.setattr("secrets.token_hex", lambda size: f"{next(seeds):0{2 * size}x}")
    database = tmp_path / "ecarte.db"
    env = simcord.Env(create_bot(database), settle_timeout=60)
    simulation.prepare(env, idle=0.001)
    try:
        await env.start()
        server = Server(env, database, monkeypatch)
        await env.settle()
        yield server
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, logging.Formatter().format(errors[0])
