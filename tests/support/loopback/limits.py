"""Rate-limit buckets, with the headers and the 429 answer that Discord documents."""

import time
from typing import NamedTuple

from tests.support.loopback.shapes import Json


class Limit(NamedTuple):
    name: str
    calls: int
    seconds: float


# Discord publishes only the global limit. The others are as bot authors report them.
GLOBAL = Limit("global", 50, 1.0)
POSTS = Limit("posts", 5, 5.0)  # in one channel
EDITS = Limit("edits", 5, 5.0)  # in one channel
READS = Limit("reads", 5, 5.0)  # of one channel's history
TOKEN = Limit("token", 5, 2.0)


class Refused(Exception):
    """An answer other than success."""

    def __init__(self, status: int, code: int, text: str, headers: dict[str, str] | None = None) -> None:
        self.status, self.headers = status, headers or {}
        self.body: Json = {"code": code, "message": text}


def too_many(wait: float, headers: dict[str, str], *, everywhere: bool = False) -> Refused:
    scope = {"X-RateLimit-Scope": "user"}
    if everywhere:
        scope = {"X-RateLimit-Scope": "global", "X-RateLimit-Global": "true"}
    # Without Via, discord.py takes a 429 for a ban by Cloudflare.
    headers = headers | scope | {"Retry-After": str(int(wait) + 1), "Via": "1.1 loopback"}
    refusal = Refused(429, 0, "You are being rate limited.", headers)
    refusal.body |= {"retry_after": wait, "global": everywhere}
    return refusal


class Buckets:
    def __init__(self) -> None:
        self._windows: dict[tuple[str, str], tuple[float, int]] = {}  # when it ends, and calls so far

    def spend(self, limit: Limit, key: str = "") -> dict[str, str]:
        """Count a call and return its headers, or raise the 429."""
        now = time.time()
        ends, spent = self._windows.get((limit.name, key), (0, 0))
        if now >= ends:
            ends, spent = now + limit.seconds, 0
        self._windows[limit.name, key] = ends, spent + 1
        wait = round(ends - now + 0.0005, 3)
        headers = {
            "X-RateLimit-Bucket": limit.name,
            "X-RateLimit-Limit": str(limit.calls),
            "X-RateLimit-Remaining": str(max(limit.calls - spent - 1, 0)),
            "X-RateLimit-Reset": f"{ends:.3f}",
            "X-RateLimit-Reset-After": str(wait),
        }
        if spent >= limit.calls:
            raise too_many(wait, {} if limit is GLOBAL else headers, everywhere=limit is GLOBAL)
        return headers
