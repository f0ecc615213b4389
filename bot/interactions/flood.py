"""Limits on how fast one member may use the bot, and on acting twice for one double tap."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from cachetools import TTLCache

from bot.club.buckets import LeakyBuckets
from bot.interactions.reply import Reply
from bot.model.errors import Refusal
from bot.screens.parts import Screen

BURST, SECONDS_EACH = 30, 1.0
SECOND_TAP_WITHIN = 10.0  # seconds; on a slow connection, people tap again when nothing seems to happen

POSTED_ONCE_IN = 3600.0  # seconds


class FloodLimit:
    def __init__(self, now: Callable[[], float]) -> None:
        self._buckets = LeakyBuckets(now, BURST, SECONDS_EACH)
        self._taps: TTLCache[object, bool] = TTLCache(20_000, SECOND_TAP_WITHIN, now)
        self._posts: TTLCache[object, bool] = TTLCache(5000, POSTED_ONCE_IN, now)

    def charge(self, user_id: int) -> None:
        if self._buckets.take(user_id):
            raise Refusal("too-fast")

    def reset(self, user_id: int) -> None:
        """Call this after a move. Playing is never flooding, since each move waits for the opponent's."""
        self._buckets.reset(user_id)

    def once(self, reply: Reply) -> AbstractContextManager[None]:
        """For a button that makes something new each time. A tap that fails does not count."""
        if reply.clicked is None:
            return nullcontext()
        return _once(
            self._taps, (reply.caller.player.id, reply.clicked.id, reply.interaction.custom_id), "second-tap"
        )

    def posted_once(self, reply: Reply, public: Screen) -> AbstractContextManager[None]:
        """For sharing a screen in this channel, from whichever message."""
        return _once(self._posts, (reply.caller.player.id, reply.channel_id, hash(public)), "already-posted")


@contextmanager
def _once(done: TTLCache[object, bool], key: object, reason: str) -> Iterator[None]:
    if key in done:
        raise Refusal(reason)
    done[key] = True
    try:
        yield
    except Exception:
        done.pop(key, None)
        raise
