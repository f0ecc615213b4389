"""What every cog is made of: commands and clicks, both answered through one guarded path."""

import functools
import importlib
import inspect
import pkgutil
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

import cogs
from bot.club.club import Club
from bot.delivery.delivery import Delivery
from bot.delivery.reply import Reply
from bot.locales import LANGUAGES, language_of, words
from bot.model.errors import Refusal
from bot.model.match import Match
from bot.model.results import Recent
from bot.model.terms import Place, Player
from cogs.guard import Guard

Handler = Callable[..., Coroutine[Any, Any, None]]
H = TypeVar("H", bound=Handler)
T = TypeVar("T")

GameNumber = app_commands.Range[int, 1, 10**12]


@dataclass(frozen=True, slots=True)
class Services:
    tree: app_commands.CommandTree[Any]
    club: Club
    delivery: Delivery
    guard: Guard


class Topic(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.tree, self.club = services.tree, services.club
        self.delivery, self.guard = services.delivery, services.guard

    async def place(self, reply: Reply) -> Place:
        """Here, for something public. Refused where the server allows no games."""
        server, channel = await self.club.server(reply.caller.guild_id), reply.interaction.channel
        here = {reply.channel_id, channel.parent_id if isinstance(channel, discord.Thread) else None}
        allowed = [each for each in server.channels if reply.member.guild.get_channel(each)]
        if allowed and here.isdisjoint(allowed):
            raise Refusal("wrong-channel", channels=", ".join(f"<#{each}>" for each in allowed))
        return Place(reply.caller.guild_id, reply.channel_id, await self.public_language(reply))

    async def public_language(self, reply: Reply) -> str:
        locale = reply.interaction.guild_locale
        return (await self.club.server(reply.caller.guild_id)).language or language_of(
            locale and locale.value
        )

    async def visible_match(self, reply: Reply, game_id: int) -> Match:
        """A game that the member may watch or replay. Any other is as unknown as one that never was."""
        match = await self.club.find(reply.caller.guild_id, game_id)
        plays = match.seat_of(reply.caller.player.id) is not None
        if match.private:
            visible: bool | None = plays
        else:
            channel_id = match.place.channel_id
            visible = channel_id == reply.channel_id or await self.delivery.access.sees(
                reply.member, channel_id, if_gone=plays
            )
        if not visible:
            raise Refusal("unknown-game")
        return match

    async def visible_results(
        self, reply: Reply, recent: list[Recent], most: int, *, own: bool
    ) -> list[Recent]:
        """The first of someone's games that the member may replay."""
        public = [game for game in recent if not game.private]
        visible = self.delivery.access.visible(reply.member, public, attrgetter("channel_id"), if_gone=own)
        seen = await first_of(visible, most)
        return [game for game in recent if game in seen or (own and game.private)][:most]

    async def require_sight(self, reply: Reply, player: Player, user: discord.abc.User | None = None) -> None:
        """Refuse to bring a game here for a player who could not see it."""
        access = self.delivery.access
        if player.id < 0:
            raise Refusal("no-challenges", name=player)
        member = user or await access.member(reply.member.guild, player.id)
        sees = isinstance(member, discord.Member) and await access.sees(member, reply.channel_id)
        if not sees:
            raise Refusal("bot-outside-thread") if sees is None else Refusal("cannot-see", name=player)


def every_topic() -> list[type[Topic]]:
    """Each cog in this package, so that a new topic is one new file."""
    for module in pkgutil.iter_modules(cogs.__path__):
        importlib.import_module(f"cogs.{module.name}")
    return sorted(Topic.__subclasses__(), key=attrgetter("__name__"))


def require_moderator(reply: Reply) -> None:
    """A server can open a command to anyone, and a button has no permissions of its own."""
    if not reply.interaction.permissions.manage_guild:
        raise Refusal("moderators-only")


async def first_of(items: AsyncIterator[T], most: int) -> list[T]:
    found = []
    async for item in items:
        found.append(item)
        if len(found) == most:
            break
    return found


def translatable(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(words(LANGUAGES[0], key), key=key)


def command(
    name: str, **choices: Iterable[str | int]
) -> Callable[[Handler], app_commands.Command[Any, ..., None]]:
    """Make a method `/name`. It takes a `Reply`; its words are `command-<name>` in the catalogue."""

    def declare(method: Handler) -> app_commands.Command[Any, ..., None]:
        @functools.wraps(method)
        async def callback(self: Topic, interaction: discord.Interaction[Any], **options: object) -> None:
            await self.guard.answer(interaction, f"/{name}", lambda reply: method(self, reply, **options))

        key, options = f"command-{name}", list(inspect.signature(method).parameters)[2:]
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


def click(topic: str) -> Callable[[H], H]:
    """Send a method the clicks whose id starts with `topic`.

    It takes a `Reply`, then the id's other parts as the `int` or `str` that it annotates. If the id
    is one part short, a select's first value makes it up. None of this can be trusted.
    """

    def mark(method: H) -> H:
        method.topic = topic  # type: ignore[attr-defined]
        return method

    return mark


def one_of(kind: Callable[[str], T], value: str) -> T:
    """Read part of a click's id."""
    try:
        return kind(value)
    except ValueError:
        raise Refusal("unknown-button") from None
