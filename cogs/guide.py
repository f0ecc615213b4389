"""/help and /rules."""

from bot.client import EcarteBot
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import click
from bot.interactions.reply import Reply
from bot.interactions.slash import command
from bot.model.errors import Refusal
from bot.screens.clubhouse.guide import RULES_PAGES, help_screen, how_to_play_screen, rules_screen


class Guide(BaseCog):
    @command("help")
    async def help_command(self, reply: Reply) -> None:
        await reply.private(help_screen(reply.localizer))

    @click("help")
    async def how_to_play(self, reply: Reply) -> None:
        await reply.private(how_to_play_screen(reply.localizer))

    @command("rules")
    async def rules_command(self, reply: Reply) -> None:
        await self.rules(reply, RULES_PAGES[0])

    @click("rules")
    async def rules(self, reply: Reply, page: str) -> None:
        if page not in RULES_PAGES:
            raise Refusal("unknown-button")
        await reply.show(rules_screen(reply.localizer, page))


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Guide(bot.services))
