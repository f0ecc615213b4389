"""The one error path: what a member is told, and what is logged, for any exception."""

import logging
import math
import secrets

from discord import app_commands
from discord.ext import commands

from bot.delivery.transport.failures import CallFailed, FailureKind
from bot.model.errors import Refusal, StoreUnavailable

_WRAPPERS = (app_commands.CommandInvokeError, commands.CommandInvokeError, commands.HybridCommandError)

log = logging.getLogger(__name__)


def refusal_for(error: Exception, about: str) -> Refusal:
    """`about` names the command or the click in the log."""
    while isinstance(error, _WRAPPERS):
        error = error.original
    match error:
        case Refusal():
            return error
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return Refusal("old-command")
        case app_commands.CommandOnCooldown() | commands.CommandOnCooldown():
            return Refusal("cooldown", seconds=math.ceil(error.retry_after))
        case app_commands.CheckFailure() | commands.CheckFailure():
            return Refusal("not-allowed")
        case StoreUnavailable():
            log.warning("%s: refused, as the database is unavailable: %s", about, error)
            return Refusal("store")
        case CallFailed():
            log.warning("%s: a call to Discord failed: %s", about, error)
            if error.kind is FailureKind.AUTOMOD:
                return Refusal("automod")
            return Refusal("uploads-limited" if error.kind is FailureKind.UPLOADS_LIMITED else "discord")
    reference = secrets.token_hex(4)
    log.error("%s: unexpected error, reference %s", about, reference, exc_info=error)
    return Refusal("unexpected", reference=reference)
