import gc
import logging

import pytest
from hypothesis import settings

from bot.model.terms import HOUR
from tests.support.club import LocalClub, running
from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.process import give_emojis
from tests.support.server import running_server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


SLOW_FOLDERS = ("demo", "process", "soak", "tools")
EVERY_CASE = ("tests/rules/", "tests/typed/", "tests/screens/test_catalogue.py")  # they cost next to nothing


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="no slow test, and one case of most others")


def is_slow(item):
    by_folder = item.path.parent.name in SLOW_FOLDERS and not item.get_closest_marker("quick")
    return bool(by_folder or item.get_closest_marker("slow"))


def pytest_collection_modifyitems(config, items):
    """The slow tests go first, so that no worker is left running one alone at the end."""
    items.sort(key=is_slow, reverse=True)
    if config.getoption("quick"):
        kept = {}
        for item in (each for each in items if not is_slow(each)):
            test = item.nodeid if item.nodeid.startswith(EVERY_CASE) else item.nodeid.partition("[")[0]
            kept.setdefault(test, item)
        config.hook.pytest_deselected(items=list(set(items) - set(kept.values())))
        items[:] = kept.values()


def pytest_collection_finish():
    """Looking through all the imported code for cycles, again and again, took an eighth of the run."""
    gc.freeze()
    gc.set_threshold(100_000, 10, 10)


@pytest.fixture
def pace_chosen():
    """By the server's moderators. A module overrides it with None for a new server's."""
    return "normal"


@pytest.fixture
def weeks_pass(monkeypatch):
    """The bot's hourly chores come less often, since they are nearly all the work of an idle week."""
    monkeypatch.setattr("bot.club.uptime.NOTE_EVERY", 8 * HOUR)
    monkeypatch.setattr("bot.delivery.clubhouses.CHECK_EVERY", 8 * HOUR)


@pytest.fixture
async def server(request, tmp_path, monkeypatch, caplog, pace_chosen):
    """The real bot in a simulated server. Any logged error fails the test."""
    first_start = bool(request.node.get_closest_marker("first_start"))
    async with running_server(tmp_path, monkeypatch, pace=pace_chosen, first_start=first_start) as server:
        yield server
    assert_no_errors(caplog)


@pytest.fixture
async def local(tmp_path, monkeypatch, caplog):
    """The club alone, with no Discord. Any logged error fails the test."""
    async with running(LocalClub(tmp_path, monkeypatch)) as local:
        yield local
    assert_no_errors(caplog)


def assert_no_errors(caplog):
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, logging.Formatter().format(errors[0])


@pytest.fixture
async def fake():
    async with FakeDiscord(limited=False) as fake:
        give_emojis(fake)
        yield fake
