"""/learn, which opens the tutorial's first exercise."""

from bot.client import EcarteBot
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import click
from bot.interactions.reply import Reply
from bot.interactions.slash import command
from bot.screens.coach.tutorial import step_screen


class Learn(BaseCog):
    @command("learn")
    async def learn_command(self, reply: Reply) -> None:
        await self.begin(reply)

    @click("learn")
    async def begin(self, reply: Reply) -> None:
        await reply.private(step_screen(reply.localizer, 0))


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Learn(bot.services))
