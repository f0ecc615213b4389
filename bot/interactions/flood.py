"""Limits on how fast one member may use the bot, and on acting twice for one double tap."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cachetools import TTLCache

from bot.club.buckets import LeakyBuckets
from bot.interactions.reply import Reply
from bot.model.errors import Refusal

BURST, SECONDS_EACH = 30, 1.0
SECOND_TAP_WITHIN = 10.0  # seconds; on a slow connection, people tap again when nothing seems to happen


class FloodLimit:
    def __init__(self, now: Callable[[], float]) -> None:
        self._buckets = LeakyBuckets(now, BURST, SECONDS_EACH)
        self._taps: TTLCache[tuple[int, int, str | None], bool] = TTLCache(20_000, SECOND_TAP_WITHIN, now)

    def charge(self, user_id: int) -> None:
        if self._buckets.take(user_id):
            raise Refusal("too-fast")

    def reset(self, user_id: int) -> None:
        """After a move. Playing is never flooding, since each move waits for the opponent's."""
        self._buckets.reset(user_id)

    @contextmanager
    def once(self, reply: Reply) -> Iterator[None]:
        """For a button that makes something new each time. A tap that fails does not count."""
        if reply.clicked is None:
            yield
            return
        tap = reply.caller.player.id, reply.clicked.id, reply.interaction.custom_id
        if tap in self._taps:
            raise Refusal("second-tap")
        self._taps[tap] = True
        try:
            yield
        except Exception:
            self._taps.pop(tap, None)
            raise
