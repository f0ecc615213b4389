"""Gives a view or a modal the bot's error path. discord.py's own `on_error` only logs."""

from typing import Any

import discord


class ReportsErrors:
    """Put it first among the bases: `class Poll(ReportsErrors, discord.ui.View)`."""

    async def on_error(self, interaction: discord.Interaction[Any], error: Exception, *_: object) -> None:
        await interaction.client.on_view_error(interaction, error)
