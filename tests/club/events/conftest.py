import pytest

from tests.club.events.night import Night
from tests.support.club import running


@pytest.fixture
async def night(tmp_path, monkeypatch):
    async with running(Night(tmp_path, monkeypatch)) as night:
        yield night
