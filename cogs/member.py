"""/preferences and /privacy."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.client import EcarteBot
from bot.club import privacy
from bot.club.games import moves
from bot.club.work import Cost
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import click, parse_part
from bot.interactions.reply import Reply
from bot.interactions.slash import command
from bot.model.errors import Refusal
from bot.model.settings import CardStyle, Challengers
from bot.screens.clubhouse.settings import SWITCHES, export_screen, preferences_screen, privacy_screen
from bot.screens.notices import confirmation, sentence
from bot.screens.parts import click_id


class Member(BaseCog):
    @command("preferences")
    async def preferences(self, reply: Reply) -> None:
        chosen = await self.club.preferences(reply.caller.guild_id, reply.member.id)
        await reply.private(preferences_screen(reply.localizer, chosen))

    @click("prefer")
    async def prefer(self, reply: Reply, setting: str, value: str) -> None:
        choice: dict[str, Any]
        match setting:
            case "cards":
                choice = {setting: parse_part(CardStyle, value)}
            case "challengers":
                choice = {setting: parse_part(Challengers, value)}
            case "plain_replies":
                await moves.set_plain_replies(self.club, reply.caller, on=value == "1")
                choice = {}
            case _ if setting in SWITCHES:
                choice = {setting: value == "1"}
            case _:
                raise Refusal("unknown-button")
        if setting == "direct":
            choice["language"] = reply.localizer.language if choice[setting] else None
        chosen = replace(await self.club.preferences(reply.caller.guild_id, reply.member.id), **choice)
        await self.club.set_preferences(reply.caller, chosen)
        await reply.show(preferences_screen(reply.localizer, chosen))

    @command("privacy")
    async def privacy_command(self, reply: Reply) -> None:
        await reply.private(privacy_screen(reply.localizer, await self._stored(reply)))

    async def _stored(self, reply: Reply) -> dict[str, list[dict[str, Any]]]:
        reply.may_take_long()
        async with self.services.work.turn(reply.member.id, Cost.EXPORT):
            return await privacy.export(self.club, reply.caller)

    @click("export")
    async def export(self, reply: Reply) -> None:
        writing = partial(export_screen, reply.localizer, await self._stored(reply))
        await reply.download(await self.services.work.run(reply.member.id, None, writing))

    @click("erase")
    async def erase(self, reply: Reply) -> None:
        question, label = reply.localizer("privacy.question"), reply.localizer("button.erase-sure")
        await reply.show(confirmation(reply.localizer, question, label, click_id("erase-sure")))

    @click("erase-sure")
    async def erase_for_sure(self, reply: Reply) -> None:
        reply.may_take_long()
        await privacy.erase(self.club, reply.caller)
        await reply.show(sentence(reply.localizer, "privacy.erased"))


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Member(bot.services))
