"""Routes every click by its id, so that buttons outlive views, timeouts and restarts."""

import inspect
from collections.abc import Iterable
from functools import partial
from typing import Any

import discord
from discord.ext import commands

from bot.delivery.reply import Reply
from bot.model.errors import Refusal
from cogs.topic import Handler, Services, Topic

MAX_NUMBER = 10**12


class Clicks(commands.Cog):
    def __init__(self, services: Services, topics: Iterable[Topic]) -> None:
        self._guard = services.guard
        self._routes: dict[str, tuple[Handler, list[type]]] = {}
        for topic in topics:
            for _, method in inspect.getmembers(
                topic, lambda member: inspect.ismethod(member) and hasattr(member, "topic")
            ):
                assert method.topic not in self._routes, f"two cogs take {method.topic} clicks"
                parameters = list(inspect.signature(method).parameters.values())[1:]
                self._routes[method.topic] = method, [parameter.annotation for parameter in parameters]

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type is discord.InteractionType.component:
            data: dict[str, Any] = dict(interaction.data or {})
            topic, *parts = str(data.get("custom_id")).split(":")
            # The log gets the game's number, and never the rest, which may name a card.
            number = f" in game {parts[0]}" if parts and parts[0].isdecimal() else ""
            about = f"click on {topic}{number}" if topic in self._routes else "unknown click"
            await self._guard.answer(interaction, about, partial(self._route, topic, parts))

    async def _route(self, topic: str, parts: list[str], reply: Reply) -> None:
        if topic not in self._routes:
            raise Refusal("unknown-button")
        handler, kinds = self._routes[topic]
        if len(parts) == len(kinds) - 1:
            parts = parts + reply.values[:1]
        if len(parts) != len(kinds):
            raise Refusal("unknown-button")
        await handler(
            reply, *(_number(part) if kind is int else part for kind, part in zip(kinds, parts, strict=True))
        )


def _number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and int(text) <= MAX_NUMBER):
        raise Refusal("unknown-button")
    return int(text)
