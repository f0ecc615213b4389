"""Challenge, on a member's Apps menu: /challenge with that member and the server's usual terms."""

from typing import Any

import discord
from discord import app_commands

from bot.client import EcarteBot
from bot.interactions.slash import translatable


async def setup(bot: EcarteBot) -> None:
    async def challenge(interaction: discord.Interaction[Any], member: discord.User) -> None:
        # Cogs do not import one another, so that each can be loaded and reloaded by itself.
        command: Any = bot.tree.get_command("challenge")
        await command.callback(bot.get_cog("Challenge"), interaction, opponent=member)

    bot.tree.add_command(app_commands.ContextMenu(name=translatable("menu-challenge"), callback=challenge))
