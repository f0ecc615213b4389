"""/admin."""

from bot.client import EcarteBot
from cogs.admin.settings import Admin


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Admin(bot.services))
