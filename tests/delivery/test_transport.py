"""Our calls over real HTTP, to a fake Discord: SimCord replaces discord.py's retries and rate limiter."""

import asyncio
import time

import discord
import pytest

from bot.club.tasks import BackgroundTasks
from bot.delivery.transport import transport as transport_module
from bot.delivery.transport.failures import CallFailed
from bot.delivery.transport.transport import Draft, Transport
from bot.screens.parts import screen
from tests.support.loopback.fake import Fault
from tests.support.loopback.limits import Refused, too_many
from tests.support.loopback.shapes import BOT_TOKEN
from tests.support.settling import PATIENCE


@pytest.fixture
async def transport(fake, monkeypatch):
    monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{fake.port}/api/v10")
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(BOT_TOKEN)
        yield Transport(client, BackgroundTasks(time.time))


def post(transport, fake, number=0):
    return transport.post(fake.channels[0].id, Draft(screen("Your turn")), f"occasion {number}")


async def test_giving_up_on_a_long_global_limit_does_not_block_every_later_call(transport, fake, monkeypatch):
    fake.fault = lambda call: Fault(refusal=too_many(600, {}, everywhere=True))
    with monkeypatch.context() as impatient:
        impatient.setattr(transport_module, "CALL_TIMEOUT", 0.4)
        with pytest.raises(CallFailed):
            await post(transport, fake)
    fake.fault = lambda call: None
    async with asyncio.timeout(PATIENCE):
        assert (await post(transport, fake)).message_id in fake.messages.all


@pytest.mark.parametrize("ban", [Refused(429, 0, "blocked"), Refused(403, 40333, "Cloudflare")])
async def test_a_ban_is_not_knocked_on_twice_and_counts_as_an_outage(transport, fake, ban):
    fake.fault = lambda call: Fault(refusal=ban)
    with pytest.raises(CallFailed) as failure:
        await post(transport, fake)
    assert failure.value.kind.retryable
    assert fake.calls["POST /channels/*/messages"] == 1


async def test_a_timeout_is_reported_as_usual_by_a_discord_py_without_the_private_gate(
    transport, fake, monkeypatch
):
    async def hang():
        await asyncio.sleep(60)

    monkeypatch.setattr(transport_module, "CALL_TIMEOUT", 0.05)
    with monkeypatch.context() as later_version:
        later_version.delattr(transport.client.http, "_global_over")
        with pytest.raises(CallFailed, match="TimeoutError"):
            await transport.attempt(hang)
    assert (await post(transport, fake)).message_id in fake.messages.all
