"""The one path of every interaction: the flood limit, refusals, and errors."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from cachetools import LRUCache
from discord import app_commands

from bot.club.club import Club
from bot.delivery.delivery import Delivery
from bot.delivery.reply import Reply
from bot.delivery.trouble import CallFailed
from bot.model.errors import Refusal, StoreUnavailable
from bot.screens.localizer import Localizer
from bot.screens.notices import refusal_screen

BURST, PER_SECOND = 30, 1.0

log = logging.getLogger(__name__)


class Guard:
    def __init__(self, club: Club, delivery: Delivery) -> None:
        self._club, self._delivery = club, delivery
        self._spent: LRUCache[int, tuple[float, float]] = LRUCache(20_000)  # how much, as of when

    def forgive(self, reply: Reply) -> None:
        """Playing is never flooding: a move needs the opponent's answer before the next."""
        self._spent.pop(reply.caller.player.id, None)

    def _charge(self, user_id: int) -> None:
        now = self._club.now()
        spent, then = self._spent.get(user_id, (0, now))
        spent = max(0, spent - max(0, now - then) * PER_SECOND)
        if spent + 1 > BURST:
            raise Refusal("too-fast")
        self._spent[user_id] = spent + 1, now

    async def answer(
        self, interaction: discord.Interaction[Any], about: str, work: Callable[[Reply], Awaitable[None]]
    ) -> None:
        """Do the work, and see that the member hears something whatever comes of it."""
        self._club.tasks.adopt_current_task()
        reply = Reply(interaction, self._delivery.line.wire, self._club.tasks)
        try:
            if refusal := await self._attempt(reply, about, work):
                await reply.private(refusal_screen(reply.localizer, refusal))
        except CallFailed as failure:
            log.warning("%s: could not be answered: %s", about, failure)
        finally:
            reply.close()

    async def answer_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError
    ) -> None:
        """For a command that never reached its cog."""

        async def explain(_: Reply) -> None:
            if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
                raise Refusal("old-command")
            raise error

        await self.answer(interaction, "a command", explain)

    async def _attempt(
        self, reply: Reply, about: str, work: Callable[[Reply], Awaitable[None]]
    ) -> Refusal | None:
        guild_id, player, _ = reply.caller
        try:
            if not isinstance(reply.interaction.user, discord.Member):
                raise Refusal("servers-only")
            self._charge(player.id)
            self._delivery.pings.saw(guild_id, player.id)
            chosen = await self._club.preferences(guild_id, player.id)
            reply.localizer = Localizer(reply.localizer.language, chosen.text_only, chosen.four_colours)
            await work(reply)
        except Refusal as refusal:
            return refusal
        except StoreUnavailable as error:
            log.warning("%s: refused, as the database is unavailable: %s", about, error)
            return Refusal("store")
        except CallFailed as failure:
            log.warning("%s: a call to Discord failed: %s", about, failure)
            return Refusal("discord")
        except Exception:
            reference = secrets.token_hex(4)
            log.exception("%s: unexpected error, reference %s", about, reference)
            return Refusal("unexpected", reference=reference)
        return None
