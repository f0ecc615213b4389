"""Holds edits back while moves queue for the database, so that a busy bot answers its players first."""

import asyncio
from contextlib import suppress

MAX_WAIT = 3.0  # seconds


class Lull:
    """Entering waits for a moment when no move is being stored. Those who wait go on one at a time."""

    def __init__(self, idle: asyncio.Event) -> None:
        self._idle, self._queue = idle, asyncio.Lock()

    async def __aenter__(self) -> None:
        if self._idle.is_set() and not self._queue.locked():
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(MAX_WAIT), self._queue:
                await self._idle.wait()

    async def __aexit__(self, *_: object) -> None:
        pass
