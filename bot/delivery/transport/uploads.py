"""Learns whether uploads are too slow to be an interaction's answer, which Discord wants in three seconds."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median_high

from bot.delivery.transport.fallbacks import FallbackLog

SLOW = 1.2  # seconds


class UploadSpeed:
    def __init__(self, fallbacks: FallbackLog) -> None:
        self.is_slow = False
        self._fallbacks = fallbacks
        self._latest: deque[float] = deque(maxlen=5)

    @contextmanager
    def timing(self) -> Iterator[None]:
        """Time an upload. A failed upload is not counted, since it tells nothing of the speed."""
        began = asyncio.get_running_loop().time()
        yield
        self._note(asyncio.get_running_loop().time() - began)

    def was_cut_off(self, seconds: float) -> None:
        """Forget the earlier times: a member has waited for this upload twice, so it alone decides."""
        self._latest.clear()
        self._note(seconds)

    def _note(self, seconds: float) -> None:
        self._latest.append(seconds)
        self.is_slow = median_high(self._latest) > SLOW
        if self.is_slow:
            self._fallbacks.note(
                "clicks are acknowledged first, and their pictures follow", "uploads take over a second"
            )
