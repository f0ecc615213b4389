"""Keeps the bot within Discord's global rate limit, which discord.py learns of only by being refused."""

import asyncio
from types import SimpleNamespace

import aiohttp

CALLS, SECONDS = 50, 1.0


def global_limit() -> aiohttp.TraceConfig:
    """For a client's `http_trace`. Calls through an interaction's token are exempt, and never wait.

    Discord counts a call at some moment before its answer, so a call keeps its place until a second
    after that.
    """
    places = asyncio.Semaphore(CALLS)

    async def take_place(_: object, call: SimpleNamespace, sent: aiohttp.TraceRequestStartParams) -> None:
        call.counts = "Authorization" in sent.headers
        if call.counts:
            await places.acquire()

    async def give_back(_: object, call: SimpleNamespace, _outcome: object) -> None:
        if call.counts:
            asyncio.get_running_loop().call_later(SECONDS, places.release)

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(take_place)
    trace.on_request_end.append(give_back)
    trace.on_request_exception.append(give_back)
    return trace
