"""The progress page, which opens from one's own profile, and its drill."""

from bot.client import EcarteBot
from bot.club.coach import progress
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import click
from bot.interactions.reply import Reply
from bot.screens.coach.progress import drill_screen, progress_screen


class ProgressCommands(BaseCog):
    @click("progress")
    async def page(self, reply: Reply) -> None:
        found = await progress.read(self.club, self.services.work, reply.caller)
        await reply.show(await self.drawn(reply, progress_screen(reply.localizer, *found)))

    @click("drill")
    async def drill(self, reply: Reply) -> None:
        drill = await progress.next_drill(self.club, self.services.work, reply.caller)
        await reply.show(drill_screen(reply.localizer, drill))


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(ProgressCommands(bot.services))
