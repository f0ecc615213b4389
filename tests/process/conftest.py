import pytest

from tests.support.loopback.players import Crowd
from tests.support.loopback.process import Bot


@pytest.fixture
async def bot(fake, tmp_path):
    """The bot's process, not yet started. A traceback in its log fails the test."""
    async with Bot(fake, tmp_path) as bot:
        yield bot
    assert "Traceback" not in "".join(bot.lines), "".join(bot.lines)


@pytest.fixture
def crowd(fake):
    return Crowd(fake)
