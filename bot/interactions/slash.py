"""`@command`: a slash command that takes a `Reply`, and whose words are in the catalogue."""

import functools
import inspect
from collections.abc import Callable, Iterable
from typing import Any

import discord
from discord import app_commands

from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import Method
from bot.locales import LANGUAGES, words

TypedGame = app_commands.Range[str, 1, 100]
"""A game's number, or a suggestion that begins with it. `BaseCog.game_typed` reads it."""


def translatable(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(words(LANGUAGES[0], key), key=key)


def command(
    name: str, **choices: Iterable[str | int]
) -> Callable[[Method], app_commands.Command[Any, ..., None]]:
    """Make a method `/name`. It takes a `Reply`; its words are `command-<name>` in the catalogue."""

    def declare(method: Method) -> app_commands.Command[Any, ..., None]:
        @functools.wraps(method)
        async def callback(self: BaseCog, interaction: discord.Interaction[Any], **options: object) -> None:
            await self.handler.run(interaction, f"/{name}", lambda reply: method(self, reply, **options))

        # Resolved here, since discord.py would look for the names of postponed annotations in this module.
        signature = callback.__signature__ = inspect.signature(method, eval_str=True)  # type: ignore[attr-defined]
        key, options = f"command-{name}", list(signature.parameters)[2:]
        app_commands.describe(**{option: translatable(f"{key}.{option}") for option in options})(callback)
        offered = {
            option: [_choice(f"{key}.{option}", value) for value in values]
            for option, values in choices.items()
        }
        app_commands.choices(**offered)(callback)
        return app_commands.command(name=name, description=translatable(key))(callback)

    return declare


def _choice(key: str, value: str | int) -> app_commands.Choice[Any]:
    return app_commands.Choice(
        name=translatable(f"{key}-{value}"), value=value if isinstance(value, int) else str(value)
    )
