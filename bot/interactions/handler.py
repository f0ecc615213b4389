"""What happens around every command and click, so that each gets an answer."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from typing import Any

import discord

from bot.club import names
from bot.club.club import Club
from bot.club.retention import Retention
from bot.delivery.access.permissions import invite_link
from bot.delivery.transport.failures import CallFailed
from bot.delivery.transport.markup import unstamped
from bot.delivery.transport.transport import Transport
from bot.interactions.errors import refusal_for
from bot.interactions.flood import FloodLimit
from bot.interactions.reply import Reply
from bot.model.errors import Refusal
from bot.screens.localizer import Localizer
from bot.screens.notices import refusal_screen

DATA_RIGHTS = ("privacy", "export", "erase", "erase-sure", "never-mind")  # these work without the bot
OUR_FAULTS = ("store", "discord", "unexpected")  # refusals that must cost the member no time

log = logging.getLogger(__name__)


class InteractionHandler:
    def __init__(self, club: Club, transport: Transport, flood: FloodLimit, retention: Retention) -> None:
        self._club, self._transport, self._flood, self._retention = club, transport, flood, retention

    async def admit(self, interaction: discord.Interaction[Any]) -> bool:
        """Whether an interaction may go ahead. If not, it has been answered."""
        self._club.tasks.adopt_current_task()
        try:
            if not isinstance(interaction.user, discord.Member):
                raise Refusal("servers-only")
            self._flood.charge(interaction.user.id)
            if interaction.client.get_guild(interaction.user.guild.id) is None:
                self._without_the_bot(interaction, interaction.user.guild.id)
        except Refusal as refusal:
            await self.report(interaction, "an interaction", refusal)
            return False
        self._club.presence.saw(interaction.user.guild.id, interaction.user.id)
        return True

    def _without_the_bot(self, interaction: discord.Interaction[Any], guild_id: int) -> None:
        """A server can add the application's commands without its bot, which then sees nothing there."""
        self._club.tasks.keep_trying(partial(self._retention.used, guild_id), "keeping a server's data")
        self._transport.fallbacks.note(
            f"no games in server {guild_id}", "it has the commands without the bot"
        )
        name = interaction.command.name if interaction.command else unstamped(interaction.custom_id or "")[0]
        if name not in DATA_RIGHTS:
            raise Refusal("bot-not-added", link=invite_link(interaction.application_id))

    async def run(
        self, interaction: discord.Interaction[Any], about: str, work: Callable[[Reply], Awaitable[None]]
    ) -> None:
        """Give the work a `Reply` in the member's own language and style, and report any error."""
        with closing(Reply(interaction, self._transport)) as reply:
            try:
                chosen = await self._club.preferences(reply.caller.guild_id, reply.caller.player.id)
                reply.localizer = Localizer(reply.localizer.language, chosen.cards, chosen.four_colours)
                await names.refresh(self._club, reply.caller.guild_id, reply.caller.player)
                await work(reply)
            except Exception as error:
                await self._explain(reply, about, error)

    async def report(self, interaction: discord.Interaction[Any], about: str, error: Exception) -> None:
        """Tell the member of an error that was raised outside `run`, such as in a plain discord.py cog."""
        with closing(Reply(interaction, self._transport)) as reply:
            await self._explain(reply, about, error)

    async def _explain(self, reply: Reply, about: str, error: Exception) -> None:
        refusal = refusal_for(error, about)
        if refusal.reason in OUR_FAULTS:
            self._club.presence.failed(reply.caller.guild_id, reply.caller.player.id)
        try:
            await reply.private(refusal_screen(reply.localizer, refusal))
        except CallFailed as failure:
            log.warning("%s: could not be answered: %s", about, failure)
