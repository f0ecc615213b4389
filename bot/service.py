"""The bot as a process: one to a database, and stopped cleanly by a signal."""

import asyncio
import gc
import logging
import signal
from contextlib import suppress

import discord
from discord.ext import commands

from bot.client import create_bot
from bot.delivery.transport.failures import CALL_ERRORS, CallFailed
from bot.logins import Logins
from bot.logs import set_up_logging
from bot.settings import WHERE_TO_GET_ONE, Settings
from bot.store import restoring, schema
from bot.store.lock import sole_user

EXIT_TIMEOUT = 4.0  # seconds
REJECTED_TOKEN = f"Discord rejected DISCORD_TOKEN. {WHERE_TO_GET_ONE}, and put the new one in .env"

log = logging.getLogger(__name__)


class Fatal(Exception):
    """Why the bot cannot run, and the cure. If it is final, starting again cannot help."""

    def __init__(self, message: str, *, final: bool = True) -> None:
        super().__init__(message)
        self.final = final


def serve(settings: Settings, token: str) -> None:
    set_up_logging(settings.log_level)
    try:
        with sole_user(settings.database):
            schema.check_writable(settings.database)
            restoring.bring_back(settings.database, settings.backups, discord.utils.utcnow().timestamp())
            schema.prepare(settings.database)  # before logging in, of which Discord allows 1,000 a day
            asyncio.run(_serve(settings, token))
    except schema.UnusableDatabase as error:
        raise Fatal(str(error), final=not error.temporary) from None
    except commands.ExtensionError as error:
        log.error("%s could not be loaded", error.name, exc_info=error.__cause__)
        raise Fatal(f"{error} Fix its file in cogs/, or start its name with _ to leave it out.") from None
    except discord.LoginFailure:
        raise Fatal(REJECTED_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise _closed_for_good(4014) from None
    except discord.ConnectionClosed as error:
        raise _closed_for_good(error.code) from None
    except (*CALL_ERRORS, discord.GatewayNotFound) as error:
        raise Fatal(f"Cannot reach Discord ({CallFailed(error)}). Check the network.", final=False) from None


def _closed_for_good(code: int) -> Fatal:
    """For the gateway's close codes after which discord.py does not reconnect."""
    if code == 4004:
        return Fatal(REJECTED_TOKEN)
    if code in (4012, 4013, 4014):  # the version of the API, or the intents
        return Fatal(f"Discord no longer accepts this release (close code {code}). Upgrade the bot.")
    # 4010 and 4011 ask for another number of shards, which the next start fetches.
    return Fatal(f"Discord closed the connection (close code {code}). Start the bot again.", final=False)


async def _run(bot: discord.Client, token: str, logins: Logins) -> None:
    await logins.wait_and_count()
    try:
        await bot.login(token)
    except CALL_ERRORS:
        logins.excuse()
        raise
    gc.freeze()  # the code and the catalogues live for ever, so no collection need look at them
    # discord.py's views and interactions are cycles. At Python's defaults, so many are still in use when
    # they are looked at that a full collection, which holds up every click, comes every few seconds.
    gc.set_threshold(10_000, 4, 4)
    await bot.connect()


async def _serve(settings: Settings, token: str) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):  # not add_signal_handler, which Windows lacks
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stop.set))
    bot = create_bot(settings.database, shard_count=None, backups=settings.backups)
    logins = Logins(settings.database, token)
    running, stopping = asyncio.create_task(_run(bot, token, logins)), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
        else:
            logins.excuse()
    finally:
        stopping.cancel()
        if not bot.is_ready():  # it may be half-way through logging in
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), EXIT_TIMEOUT)
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)
    log.info("Stopped")
