"""Routes clicks by their id, so that buttons outlive views, timeouts and restarts."""

import asyncio
import inspect
from collections.abc import Callable, Coroutine
from enum import StrEnum
from functools import partial
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_type_hints

import discord

from bot.club.club import Club
from bot.delivery.transport.layout import ids_of
from bot.delivery.transport.markup import unstamped
from bot.interactions.handler import InteractionHandler
from bot.interactions.reply import Reply
from bot.model.era import Numbered
from bot.model.errors import Refusal

MAX_NUMBER = 10**12
VIEW_TIMEOUT = 2.5  # seconds that a `discord.ui.View` has to answer a click, of the three that Discord allows

Method = Callable[..., Coroutine[Any, Any, None]]
M = TypeVar("M", bound=Method)
T = TypeVar("T")

# Numbers that the database gives out. A button that meant an earlier holder of its number is refused.
GameId = Annotated[int, Numbered.GAME]
EventId = Annotated[int, Numbered.EVENT]


def click(prefix: str) -> Callable[[M], M]:
    """Send a cog's method the clicks whose id is `prefix:part:part…`.

    It takes a `Reply`, then each part as the `int`, `str` or `StrEnum` that it annotates. If the id is
    one part short, the first value chosen in a select is the last part. Anyone can forge any of them.
    A prefix may be two words, such as `mark:exercise`, so that several cogs can share the first.
    Annotate the number of a game or an event as `GameId` or `EventId`.
    """

    def mark(method: M) -> M:
        method.click_prefix = prefix  # type: ignore[attr-defined]
        return method

    return mark


def parse_part(parse: Callable[[str], T], text: str) -> T:
    """Read part of a click's id. A `ValueError` becomes a refusal."""
    try:
        return parse(text)
    except ValueError:
        raise Refusal("unknown-button") from None


def require_known(club: Club, reply: Reply, subject: Numbered, number: int) -> None:
    """Refuse a click that meant an earlier holder of a number."""
    if not club.era.knows(unstamped(reply.interaction.custom_id or "")[1], subject, number):
        raise Refusal("older-data")


class Route(NamedTuple):
    cog: object
    method: Method
    parsers: list[Callable[[str], object]]  # one for each part of the id
    subjects: list[Numbered | None]  # what each part is the number of


class ClickRouter:
    def __init__(self, handler: InteractionHandler, club: Club) -> None:
        self.routes: dict[str, Route] = {}  # by prefix
        self._handler, self._club = handler, club

    def add(self, cog: object) -> None:
        """Take a cog's `@click` methods. Raises if one cannot be called, or if its prefix is taken."""
        for name, function in inspect.getmembers(type(cog), lambda member: hasattr(member, "click_prefix")):
            prefix, method = function.click_prefix, getattr(cog, name)
            if taken := self.routes.get(prefix):
                raise ValueError(
                    f"{method.__qualname__} and {taken.method.__qualname__} both take {prefix!r}"
                )
            self.routes[prefix] = Route(cog, method, _parsers_of(method), _subjects_of(method))

    def remove(self, cog: object) -> None:
        self.routes = {prefix: route for prefix, route in self.routes.items() if route.cog is not cog}

    async def dispatch(self, interaction: discord.Interaction[Any]) -> None:
        prefix, *parts = unstamped(interaction.custom_id or "")[0].split(":")
        if parts and f"{prefix}:{parts[0]}" in self.routes:
            prefix = f"{prefix}:{parts.pop(0)}"
        route = self.routes.get(prefix)
        if route is None and _is_on_message(interaction):  # so it may belong to a view
            asyncio.get_running_loop().call_later(VIEW_TIMEOUT, self._answer_if_unanswered, interaction)
        elif await self._handler.admit(interaction):
            # The log gets the game's number, and never the rest, which may name a card.
            number = f" in game {parts[0]}" if parts and parts[0].isdecimal() else ""
            about = f"click on {prefix}{number}" if route else "unknown click"
            await self._handler.run(interaction, about, partial(self._call, route, parts))

    async def _call(self, route: Route | None, parts: list[str], reply: Reply) -> None:
        if route and len(parts) == len(route.parsers) - 1:
            parts = parts + reply.values[:1]
        if route is None or len(parts) != len(route.parsers):
            raise Refusal("unknown-button")
        arguments = list(map(parse_part, route.parsers, parts))
        for subject, number in zip(route.subjects, arguments, strict=True):
            if subject is not None and isinstance(number, int):
                require_known(self._club, reply, subject, number)
        await route.method(reply, *arguments)

    def _answer_if_unanswered(self, interaction: discord.Interaction[Any]) -> None:
        if not interaction.response.is_done():
            refusal = Refusal("expired-button")
            self._club.tasks.start(
                self._handler.report(interaction, "unknown click", refusal), "unknown click"
            )


def _parsers_of(method: Method) -> list[Callable[[str], object]]:
    hints, parsers = get_type_hints(method), list[Callable[[str], object]]()
    for name in list(inspect.signature(method).parameters)[1:]:
        kind = hints.get(name)
        if kind is int:
            parsers.append(_number)
        elif kind is str or (isinstance(kind, type) and issubclass(kind, StrEnum)):
            parsers.append(kind)
        else:
            raise TypeError(f"{method.__qualname__}: annotate {name!r} as int, str or a StrEnum")
    return parsers


def _subjects_of(method: Method) -> list[Numbered | None]:
    hints = get_type_hints(method, include_extras=True)
    marks = (get_args(hints[name]) for name in list(inspect.signature(method).parameters)[1:])
    return [next((mark for mark in each if isinstance(mark, Numbered)), None) for each in marks]


def _number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and int(text) <= MAX_NUMBER):
        raise ValueError(text)
    return int(text)


def _is_on_message(interaction: discord.Interaction[Any]) -> bool:
    custom_id, _ = unstamped(interaction.custom_id or "")
    return interaction.message is not None and custom_id in ids_of(interaction.message)
