"""What each of Discord's errors means for us."""

from enum import Enum, auto

import aiohttp
import discord

from bot.model.owed import Cause, Problem, Undelivered

CALL_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)  # a timeout is an OSError


class FailureKind(Enum):
    TEMPORARY = auto()  # worth another try
    NO_CONNECTION = auto()  # likewise
    ALREADY_ANSWERED = auto()
    DEAD_TOKEN = auto()
    MESSAGE_GONE = auto()
    CHANNEL_GONE = auto()
    ARCHIVED = auto()
    NO_ACCESS = auto()
    FORBIDDEN = auto()
    TOO_MANY_EDITS = auto()  # of an old message, for now
    AUTOMOD = auto()  # the server's filter objects to the text
    UPLOADS_LIMITED = auto()  # in the whole server, by Discord
    NO_DIRECT_MESSAGES = auto()
    TOO_MANY_DIRECT_MESSAGES = auto()  # the bot is opening them too fast
    REJECTED = auto()  # Discord objects to the message itself

    @property
    def retryable(self) -> bool:
        """Whether Discord itself is failing, so that the same call may soon succeed."""
        return self in (FailureKind.TEMPORARY, FailureKind.NO_CONNECTION)


_BY_CODE = {
    10062: FailureKind.DEAD_TOKEN,  # answered too late
    10015: FailureKind.DEAD_TOKEN,
    50027: FailureKind.DEAD_TOKEN,
    40094: FailureKind.DEAD_TOKEN,  # it has had all its follow-ups
    40060: FailureKind.ALREADY_ANSWERED,
    10008: FailureKind.MESSAGE_GONE,
    30046: FailureKind.TOO_MANY_EDITS,
    200000: FailureKind.AUTOMOD,
    200001: FailureKind.AUTOMOD,  # a thread's title
    400001: FailureKind.UPLOADS_LIMITED,
    10003: FailureKind.CHANNEL_GONE,
    10004: FailureKind.CHANNEL_GONE,
    160005: FailureKind.CHANNEL_GONE,  # a locked thread
    50083: FailureKind.ARCHIVED,
    40004: FailureKind.TEMPORARY,  # sending is disabled for a while
    40333: FailureKind.NO_CONNECTION,  # a 403 from Cloudflare, which says nothing of permissions
    40003: FailureKind.TOO_MANY_DIRECT_MESSAGES,
    50007: FailureKind.NO_DIRECT_MESSAGES,
    50278: FailureKind.NO_DIRECT_MESSAGES,  # the member shares no server with the bot
    50001: FailureKind.NO_ACCESS,
    50013: FailureKind.FORBIDDEN,
}
_BY_STATUS = {
    401: FailureKind.DEAD_TOKEN,
    403: FailureKind.FORBIDDEN,
    404: FailureKind.MESSAGE_GONE,
    429: FailureKind.NO_CONNECTION,
}


class CallFailed(Undelivered):
    """A call to Discord failed. If a sender lets this through, the outbox tries again later."""

    def __init__(self, error: Exception) -> None:
        if isinstance(error, discord.HTTPException):
            fallback = (
                FailureKind.TEMPORARY
                if error.status >= 500
                else _BY_STATUS.get(error.status, FailureKind.REJECTED)
            )
            self.kind = _BY_CODE.get(error.code, fallback)
            # discord.py waits out an ordinary 429. One that it raises is a ban on the host's address.
            self.banned = error.status == 429 or error.code == 40333
            self.may_have_arrived = error.status >= 500
            reason = str(error)[:300]
        else:
            self.kind, self.banned = FailureKind.NO_CONNECTION, False
            self.may_have_arrived = not isinstance(error, aiohttp.ClientConnectorError)
            reason = type(error).__name__  # its text may hold a URL, and so a token
        super().__init__(Problem(Cause.DISCORD), reason)
