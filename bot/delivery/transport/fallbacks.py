"""Logs each way in which the bot does with less than it should, once for each place and cause."""

import logging

from cachetools import LRUCache

log = logging.getLogger(__name__)


class FallbackLog:
    def __init__(self) -> None:
        self._logged: LRUCache[tuple[str, str], bool] = LRUCache(5000)

    def note(self, fallback: str, cause: object) -> None:
        """`fallback` says what is done instead, and where."""
        key = fallback, str(cause)
        if not self._logged.get(key):
            self._logged[key] = True
            log.warning("Fallback: %s. Cause: %s", *key)
