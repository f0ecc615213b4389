"""Gives discord.py's own views and modals the bot's error path.

discord.py has no hook for their errors on the client: each view's `on_error` only logs. So that default
is replaced by one that calls the client's `on_view_error`. A view with its own `on_error` keeps it.
"""

from functools import cache
from typing import Any

import discord
from discord import ui


@cache  # once in a process
def dispatch_view_errors() -> None:
    for kind in (ui.View, ui.LayoutView, ui.Modal):
        _replace_default(kind)


def _replace_default(kind: Any) -> None:
    default = kind.on_error

    async def on_error(
        view: object, interaction: discord.Interaction[Any], error: Exception, *item: object
    ) -> None:
        if report := getattr(interaction.client, "on_view_error", None):
            await report(interaction, error)
        else:
            await default(view, interaction, error, *item)

    kind.on_error = on_error
