"""What each of Discord's errors means for us."""

from enum import Enum, auto

import aiohttp
import discord

CALL_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)  # a timeout is an OSError


class Trouble(Enum):
    PASSING = auto()  # worth another try
    NO_CONNECTION = auto()  # likewise
    ANSWERED = auto()
    DEAD_TOKEN = auto()
    MESSAGE_GONE = auto()
    CHANNEL_GONE = auto()
    ARCHIVED = auto()
    NO_ACCESS = auto()
    FORBIDDEN = auto()
    REJECTED = auto()  # Discord objects to the message itself

    @property
    def passes(self) -> bool:
        return self in (Trouble.PASSING, Trouble.NO_CONNECTION)


_BY_CODE = {
    10062: Trouble.DEAD_TOKEN,  # answered too late
    10015: Trouble.DEAD_TOKEN,
    50027: Trouble.DEAD_TOKEN,
    40094: Trouble.DEAD_TOKEN,  # it has had all its follow-ups
    40060: Trouble.ANSWERED,
    10008: Trouble.MESSAGE_GONE,
    30046: Trouble.MESSAGE_GONE,  # too old to edit freely
    10003: Trouble.CHANNEL_GONE,
    10004: Trouble.CHANNEL_GONE,
    160005: Trouble.CHANNEL_GONE,  # a locked thread
    50083: Trouble.ARCHIVED,
    40004: Trouble.PASSING,  # sending is disabled for a while
    40333: Trouble.NO_CONNECTION,  # a 403 from Cloudflare, which says nothing of permissions
    50001: Trouble.NO_ACCESS,
    50013: Trouble.FORBIDDEN,
}
_BY_STATUS = {
    401: Trouble.DEAD_TOKEN,
    403: Trouble.FORBIDDEN,
    404: Trouble.MESSAGE_GONE,
    429: Trouble.NO_CONNECTION,
}


class CallFailed(Exception):
    def __init__(self, error: Exception) -> None:
        if isinstance(error, discord.HTTPException):
            fallback = (
                Trouble.PASSING if error.status >= 500 else _BY_STATUS.get(error.status, Trouble.REJECTED)
            )
            self.trouble = _BY_CODE.get(error.code, fallback)
            # discord.py waits out an ordinary 429. One that it raises is a ban on the host's address.
            self.banned = error.status == 429 or error.code == 40333
            super().__init__(str(error)[:300])
        else:
            self.trouble, self.banned = Trouble.NO_CONNECTION, False
            super().__init__(type(error).__name__)  # its text may hold a URL, and so a token
