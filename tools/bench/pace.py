"""Clicks that come at their own pace, however slowly they are answered."""

import asyncio
import gc
import random
import time
from collections.abc import Callable, Coroutine
from typing import Any

LATENCY = 0.04  # of a call to Discord, there and back


async def at_pace(
    next_click: Callable[[], Coroutine[Any, Any, object]], done: Callable[[], bool], rate: float = 40
) -> None:
    """Start clicks at random instants, `rate` a second on average."""
    rng, due = random.Random(0), time.monotonic()
    gc.disable()  # a pause of the fake's own would count against the bot
    try:
        async with asyncio.TaskGroup() as clicks:
            while not done():
                due += rng.expovariate(rate)
                await asyncio.sleep(due - time.monotonic())
                clicks.create_task(next_click())
    finally:
        gc.enable()
