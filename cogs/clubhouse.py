"""/clubhouse, and Notify me."""

from enum import StrEnum
from functools import partial

import discord

from bot.client import EcarteBot
from bot.club.clubhouse import contents, matchmaking
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import click
from bot.interactions.reply import Reply
from bot.interactions.slash import command
from bot.model.errors import Refusal
from bot.screens.clubhouse.clubhouse import clubhouse_screen, notify_screen
from bot.screens.parts import Screen


class Span(StrEnum):
    HOURS = "hours"
    ALWAYS = "always"
    OFF = "off"


_SECONDS = {Span.HOURS: matchmaking.A_FEW_HOURS, Span.ALWAYS: matchmaking.ALWAYS, Span.OFF: 0}


class ClubhouseCommands(BaseCog):
    @command("clubhouse")
    async def clubhouse(self, reply: Reply) -> None:
        if reply.is_moderator:
            if isinstance(reply.interaction.channel, discord.Thread):  # once archived, it takes no edits
                raise Refusal("clubhouse-in-thread")
            place = await self.place(reply)
            await self.require_posting(reply, "cannot-keep-clubhouse")
            await self.delivery.clubhouses.post(reply, place)
            return
        shown = await contents.read(self.club, reply.caller.guild_id, partial(self.sees_channel, reply))
        await reply.private(clubhouse_screen(reply.localizer, shown, copied_at=self.club.now()))

    @click("notify")
    async def notify(self, reply: Reply) -> None:
        await reply.private(await self._notify_screen(reply))

    @click("notify-for")
    async def notify_for(self, reply: Reply, span: Span) -> None:
        await matchmaking.notify_for(self.club, reply.caller, _SECONDS[span])
        await reply.show(await self._notify_screen(reply))

    async def _notify_screen(self, reply: Reply) -> Screen:
        chosen = await self.club.preferences(reply.caller.guild_id, reply.member.id)
        return notify_screen(
            reply.localizer, await matchmaking.notify_until(self.club, reply.caller), pings=chosen.pings
        )


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(ClubhouseCommands(bot.services))
