import pytest

from tools.loopback.players import Crowd
from tools.loopback.process import Bot


@pytest.fixture
async def bot(fake, tmp_path):
    """The bot's process, not yet started. A traceback in its log fails the test."""
    async with Bot(fake, tmp_path) as bot:
        yield bot
    assert "Traceback" not in "".join(bot.lines), "".join(bot.lines)


@pytest.fixture
def crowd(fake):
    return Crowd(fake)
