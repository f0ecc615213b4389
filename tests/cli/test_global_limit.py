"""Discord's global rate limit, as the fake on loopback keeps it."""

import asyncio

from bot.client import create_bot
from tests.support.loopback.limits import GLOBAL
from tests.support.loopback.shapes import BOT_ID, BOT_TOKEN


async def test_more_calls_at_once_than_discord_allows_all_go_through_unrefused(fake, tmp_path):
    async with create_bot(tmp_path / "ecarte.db") as bot:
        await bot.login(BOT_TOKEN)
        await asyncio.gather(*(bot.fetch_user(BOT_ID) for _ in range(GLOBAL.calls + 10)))
    assert (fake.calls["GET /users/*"], fake.refusals) == (GLOBAL.calls + 10, {})
