"""What happens around every command and click, so that each gets an answer."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import Any

import discord

from bot.club.club import Club
from bot.delivery.failures import CallFailed
from bot.delivery.transport import Transport
from bot.interactions.errors import refusal_for
from bot.interactions.flood import FloodLimit
from bot.interactions.reply import Reply
from bot.model.errors import Refusal
from bot.screens.localizer import Localizer
from bot.screens.notices import refusal_screen

log = logging.getLogger(__name__)


class InteractionHandler:
    def __init__(self, club: Club, transport: Transport, flood: FloodLimit) -> None:
        self._club, self._transport, self._flood = club, transport, flood

    async def admit(self, interaction: discord.Interaction[Any]) -> bool:
        """Whether an interaction may go ahead. If not, it has been answered."""
        self._club.tasks.adopt_current_task()
        try:
            if not isinstance(interaction.user, discord.Member):
                raise Refusal("servers-only")
            self._flood.charge(interaction.user.id)
        except Refusal as refusal:
            await self.report(interaction, "an interaction", refusal)
            return False
        self._club.presence.saw(interaction.user.guild.id, interaction.user.id)
        return True

    async def run(
        self, interaction: discord.Interaction[Any], about: str, work: Callable[[Reply], Awaitable[None]]
    ) -> None:
        """Give the work a `Reply` in the member's own language and style, and report any error."""
        with closing(Reply(interaction, self._transport)) as reply:
            try:
                chosen = await self._club.preferences(reply.caller.guild_id, reply.caller.player.id)
                reply.localizer = Localizer(reply.localizer.language, chosen.text_only, chosen.four_colours)
                await work(reply)
            except Exception as error:
                await _explain(reply, about, error)
        # The interaction is kept for its token. The clicked message is most of its memory.
        interaction.message = None

    async def report(self, interaction: discord.Interaction[Any], about: str, error: Exception) -> None:
        """Tell the member of an error that was raised outside `run`, such as in a plain discord.py cog."""
        with closing(Reply(interaction, self._transport)) as reply:
            await _explain(reply, about, error)


async def _explain(reply: Reply, about: str, error: Exception) -> None:
    try:
        await reply.private(refusal_screen(reply.localizer, refusal_for(error, about)))
    except CallFailed as failure:
        log.warning("%s: could not be answered: %s", about, failure)
