import pytest

from bot.demo.simulation import LivePreview
from tests.support.settling import PATIENCE


@pytest.mark.quick
async def test_the_demo_goes_on_when_the_bot_is_too_busy_to_settle(server):
    table, env = await server.ada.slash("challenge"), server.env
    async with env.preview(server.channel, viewers=[server.ada.actor], layout="channel") as preview:
        live, env.settle_timeout = LivePreview(env, preview), 0
        await live.advance(601, republish=True)
        assert "expired" not in table.text

        env.settle_timeout = PATIENCE
        await live.advance(601, republish=True)

    assert "expired" in table.text
