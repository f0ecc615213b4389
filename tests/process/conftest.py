import time

import pytest

from tests.support.loopback.messages import ANSWER_WITHIN
from tests.support.loopback.players import Crowd
from tests.support.loopback.process import Bot

USUAL_START = 1.5  # seconds


class UnhurriedBot(Bot):
    """Where its start shows that the machine is slow or busy, Discord gives it so much longer to answer."""

    slowness = 1

    async def start(self):
        began = time.monotonic()
        await super().start()
        self.slowness = max(self.slowness, (time.monotonic() - began) / USUAL_START)
        self.fake.messages.answer_within = ANSWER_WITHIN * self.slowness


@pytest.fixture
async def bot(fake, tmp_path):
    """The bot's process, not yet started. A traceback in its log fails the test."""
    async with UnhurriedBot(fake, tmp_path) as bot:
        yield bot
    assert "Traceback" not in "".join(bot.lines), "".join(bot.lines)


@pytest.fixture
def crowd(fake):
    return Crowd(fake)
