"""The base of our own cogs: the services, and the checks that several features share."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.club import names
from bot.club.club import Club
from bot.club.coach.reviews import Reviews
from bot.club.events import entries
from bot.club.games.search import number_in, search
from bot.club.work import Cost, WorkQueue
from bot.delivery.access.permissions import missing_permissions
from bot.delivery.delivery import Delivery
from bot.delivery.transport.responder import localizer_of
from bot.interactions.flood import FloodLimit
from bot.interactions.handler import InteractionHandler
from bot.interactions.reply import Reply, player_of
from bot.locales import language_of
from bot.model.errors import Refusal
from bot.model.event import Event
from bot.model.match import Match
from bot.model.results import Listed, Recent
from bot.model.terms import Place, Player
from bot.screens.events.menu import private_copy
from bot.screens.localizer import Localizer
from bot.screens.parts import Picture, Screen

MAX_CHOICES = 25

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Services:
    """What cogs work with. The client builds all of it, and offers it as `bot.services`."""

    club: Club
    delivery: Delivery
    handler: InteractionHandler
    flood: FloodLimit
    work: WorkQueue
    reviews: Reviews


class BaseCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
        self.club, self.delivery, self.handler = services.club, services.delivery, services.handler

    async def place(self, reply: Reply) -> Place:
        """This channel, as the place for something public. Refused where the server allows no games."""
        server, channel = await self.club.server(reply.caller.guild_id), reply.interaction.channel
        here = {reply.channel_id, channel.parent_id if isinstance(channel, discord.Thread) else None}
        allowed = [each for each in server.channels if reply.member.guild.get_channel(each)]
        if allowed and here.isdisjoint(allowed):
            raise Refusal("wrong-channel", channels=", ".join(f"<#{each}>" for each in allowed))
        return Place(reply.caller.guild_id, reply.channel_id, await self.public_language(reply))

    async def localizer_for_posting(self, reply: Reply) -> Localizer:
        """For what a member shares in this channel. Refused where the server allows no games."""
        return Localizer((await self.place(reply)).language)

    async def public_language(self, reply: Reply) -> str:
        return (await self.club.server(reply.caller.guild_id)).language or automatic_language(reply)

    async def sees_channel(self, reply: Reply, channel_id: int, *, if_gone: bool = False) -> bool:
        """Whether the member can see a channel. `if_gone` is the answer for a deleted channel."""
        if channel_id == reply.channel_id:
            return True
        return bool(await self.delivery.visibility.sees(reply.member, channel_id, if_gone=if_gone))

    async def visible_event(self, reply: Reply, event_id: int) -> Event:
        """An event in a channel that the member can see. Any other is refused as if it did not exist."""
        event = await entries.find(self.club, reply.caller.guild_id, event_id)
        entered = bool(event.number_of(reply.member.id))
        if not await self.sees_channel(reply, event.place.channel_id, if_gone=entered):
            raise Refusal("unknown-event")
        self.delivery.posters.observe(reply, event)
        return event

    async def show_event(self, reply: Reply, event: Event) -> None:
        """Answer a click that changed an event: on its poster, or on a private copy."""
        poster = self.delivery.posters.of(event).public
        if poster.was_clicked(reply):
            await poster.redraw(reply)
        else:
            await reply.show(private_copy(reply.localizer, event))

    async def may_see(self, reply: Reply, match: Match) -> bool:
        plays = match.seat_of(reply.member.id) is not None
        if match.private:
            return plays
        return await self.sees_channel(reply, match.place.channel_id, if_gone=plays)

    async def visible_match(self, reply: Reply, game_id: int) -> Match:
        """A game that the member may watch or replay. Any other is refused as if it did not exist."""
        match = await self.club.find(reply.caller.guild_id, game_id)
        if not await self.may_see(reply, match):
            raise Refusal("unknown-game")
        return match

    async def drawn(self, reply: Reply, screen: Screen) -> Screen:
        """A screen with its plots and other costly pictures drawn, in the member's turn and allowance."""
        if not any(isinstance(part, Picture) for part in screen.parts):
            return screen
        return await self.services.work.run(reply.member.id, Cost.PICTURE, screen.drawn)

    async def suggest_games(
        self,
        interaction: discord.Interaction[Any],
        typed: str,
        *,
        playing: bool = False,
        finished: bool = False,
    ) -> list[app_commands.Choice[str]]:
        """For an option that takes a game: those that the member may see, by their numbers and players."""
        member = interaction.user
        if not isinstance(member, discord.Member):
            return []
        found = await search(self.club, member.guild.id, typed, playing=playing, finished=finished)
        seen = await self.delivery.visibility.seen_at_once(
            member,
            interaction.channel_id or 0,
            (game.parent_id or game.channel_id for game in found if not game.private),
        )

        def may_see(game: Listed) -> bool:
            if game.private:
                return game.host.id == member.id and not playing
            return game.channel_id == interaction.channel_id or (game.parent_id or game.channel_id) in seen

        label = localizer_of(interaction).label
        return [
            app_commands.Choice(
                name=f"{game.game_id} · {label(game.host)} – {label(game.guest)}", value=str(game.game_id)
            )
            for game in list(filter(may_see, found))[:MAX_CHOICES]
        ]

    async def game_typed(
        self, reply: Reply, typed: str, *, playing: bool = False, finished: bool = False
    ) -> int:
        """The game that an option names: by its number, or by a player who has only one."""
        if (number := number_in(typed)) is not None:
            return number
        found = await self.suggest_games(reply.interaction, typed, playing=playing, finished=finished)
        if len(found) != 1:
            raise Refusal("several-games" if found else "not-a-game")
        return int(found[0].value)

    async def visible_results(
        self, reply: Reply, recent: list[Recent], most: int, *, own: bool
    ) -> list[Recent]:
        """The first of someone's games that the member may replay."""
        public = [game for game in recent if not game.private]
        visible = self.delivery.visibility.visible(
            reply.interaction, public, attrgetter("channel_id"), if_gone=own
        )
        seen = await first_of(visible, most)
        return [game for game in recent if game in seen or (own and game.private)][:most]

    async def require_opponent(
        self, reply: Reply, player: Player, user: discord.abc.User | None = None
    ) -> None:
        """Refuse to invite a player who could not play here. Without `user`, Discord is asked about them."""
        visibility = self.delivery.visibility
        if player.id < 0:
            raise Refusal("no-challenges", name=player)
        member = user or await visibility.member(reply.member.guild, player.id)
        if not isinstance(member, discord.Member):
            raise Refusal("not-a-member", name=player)
        await names.refresh(self.club, reply.caller.guild_id, player_of(member))
        if member.is_timed_out():
            raise Refusal("timed-out", name=player)
        await self.require_sight(reply, player, member)

    async def require_sight(self, reply: Reply, player: Player, member: discord.Member) -> None:
        sees = await self.delivery.visibility.sees_here(member, reply.interaction)
        if sees is None and reply.interaction.app_permissions.view_channel:
            raise Refusal("bot-outside-thread")
        if not sees:
            raise Refusal("bot-cannot-tell" if sees is None else "cannot-see", name=player)

    async def require_posting(self, reply: Reply, reason: str = "cannot-call-games") -> None:
        """For what goes on through the channel, with no interaction to answer: an event, or a clubhouse."""
        channel = reply.interaction.channel
        missing = missing_permissions(reply.interaction.app_permissions, channel)
        if needed := sorted(set(missing) - {"attach_files"}):
            listed = ", ".join(reply.localizer(f"permission.{name}") for name in needed)
            raise Refusal(reason, permissions=listed)
        private = isinstance(channel, discord.Thread) and channel.is_private()
        if private and not await self.delivery.visibility.sees(reply.member.guild.me, reply.channel_id):
            raise Refusal(reason, permissions=reply.localizer("permission.thread_member"))


def automatic_language(reply: Reply) -> str:
    """Where no moderator has chosen one: a Community server's own language, or else the member's."""
    locale = reply.interaction.guild_locale or discord.Locale.american_english
    has_its_own = locale is not discord.Locale.american_english or "COMMUNITY" in reply.member.guild.features
    return language_of(locale.value) if has_its_own else reply.localizer.language


def require_moderator(reply: Reply) -> None:
    """A server can open a command to anyone, and a button has no permissions of its own."""
    if not reply.is_moderator:
        raise Refusal("moderators-only")


async def first_of(items: AsyncIterator[T], most: int) -> list[T]:
    found = []
    async for item in items:
        found.append(item)
        if len(found) == most:
            break
    return found
