"""Our calls through discord.py's real HTTP layer, where SimCord replaces it."""

import asyncio

import discord
import pytest
from aiohttp import ClientSession, FormData, web
from aiohttp.test_utils import RawTestServer

from bot.delivery import wire as wire_module
from bot.delivery.forms import parameters_of, session_for
from bot.delivery.trouble import CallFailed
from bot.delivery.wire import Draft, Wire
from bot.screens.parts import screen
from tools.loopback.fake import Fault
from tools.loopback.limits import Refused, too_many
from tools.loopback.shapes import BOT_TOKEN


@pytest.fixture
async def wire(fake, monkeypatch):
    monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{fake.port}/api/v10")
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(BOT_TOKEN)
        yield Wire(client)


def post(wire, fake, number=0):
    return wire.post(fake.channels[0].id, Draft(screen("Your turn")), f"occasion {number}")


async def test_giving_up_on_a_long_global_limit_does_not_block_every_later_call(wire, fake, monkeypatch):
    fake.fault = lambda call: Fault(refusal=too_many(600, {}, everywhere=True))
    with monkeypatch.context() as impatient:
        impatient.setattr(wire_module, "PATIENCE", 0.4)
        with pytest.raises(CallFailed):
            await post(wire, fake)
    fake.fault = lambda call: None
    async with asyncio.timeout(10):
        assert (await post(wire, fake)).message_id in fake.messages.all


@pytest.mark.parametrize("ban", [Refused(429, 0, "blocked"), Refused(403, 40333, "Cloudflare")])
async def test_a_ban_is_not_knocked_on_twice_and_stops_forfeits(wire, fake, ban):
    fake.fault = lambda call: Fault(refusal=ban)
    with pytest.raises(CallFailed) as failure:
        await post(wire, fake)
    assert failure.value.trouble.passes
    assert fake.calls["POST /channels/*/messages"] == 1
    assert not wire.reachable


async def test_a_call_that_hangs_counts_as_being_cut_off_until_another_gets_through(wire, fake, monkeypatch):
    monkeypatch.setattr(wire_module, "SILENCE", 0.05)
    await post(wire, fake)
    await asyncio.sleep(0.1)
    assert wire.reachable
    fake.fault = lambda call: Fault(delay=60) if fake.calls[call.route] == 2 else None
    hanging = asyncio.create_task(post(wire, fake, 1))
    await asyncio.sleep(0.1)
    assert not wire.reachable
    await post(wire, fake, 2)
    assert wire.reachable
    hanging.cancel()


async def test_a_form_sent_in_one_piece_reads_as_the_one_that_aiohttp_would_send():
    async def echo(request):
        fields = [
            (part.name, part.filename, part.headers["Content-Type"], (await part.read()).hex())
            async for part in await request.multipart()
        ]
        return web.json_response(fields)

    parameters = parameters_of({"text": 'É"\r\n--'}, [("a.png", bytes(range(256))), ("b.json", b"\r\n")])
    form = FormData(quote_fields=False)
    for field in parameters.multipart:
        form.add_field(**field)
    async with RawTestServer(echo, host="127.0.0.1") as server, ClientSession() as session:
        theirs, ours = [
            await (await sender.request("POST", server.make_url("/"), data=form, headers={})).json()
            for sender in (session, session_for(session, parameters))
        ]
    assert ours == theirs
    assert [field[0] for field in ours] == ["payload_json", "files[0]", "files[1]"]
