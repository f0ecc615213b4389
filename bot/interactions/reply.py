"""What a command or a click handler is given: who is asking, and the ways to answer."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.club.club import Caller
from bot.delivery.transport.failures import CallFailed
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import Draft, Sent, Transport
from bot.model.errors import Refusal
from bot.model.terms import Player
from bot.screens.parts import Screen


def player_of(user: discord.abc.User) -> Player:
    return Player(user.id, user.display_name)


class Reply(Responder):
    def __init__(self, interaction: discord.Interaction[Any], transport: Transport) -> None:
        super().__init__(interaction, transport)
        self.caller = Caller(interaction.guild_id or 0, player_of(interaction.user), str(interaction.id))

    @property
    def member(self) -> discord.Member:
        assert isinstance(self.interaction.user, discord.Member)
        return self.interaction.user

    @property
    def is_moderator(self) -> bool:
        return self.interaction.permissions.manage_guild

    @property
    def values(self) -> list[str]:
        """What was chosen in a select."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        return list(map(str, data.get("values", ())))

    async def private(self, screen: Screen) -> Sent:
        return await self.send(Draft(screen, self.pictures), private=True)

    async def public(self, screen: Screen) -> Sent:
        return await self.send(Draft(screen, self.pictures), private=False)

    async def share(self, public: Screen, afterwards: Screen) -> None:
        """Post in the channel, and only then redraw the private message that was clicked."""
        if self.in_private:
            await self.defer()
        await self.public(public)
        if self.in_private:
            await self.show(afterwards)

    async def share_once(self, public: Screen, set_shared: Callable[..., Awaitable[object]]) -> None:
        """Post a result. `set_shared(shared=True)` refuses a second time; a post that fails is undone."""
        await set_shared(shared=True)
        try:
            if self.in_private:
                await self.defer()
            await self.public(public)
        except CallFailed:
            await set_shared(shared=False)
            raise

    async def download(self, screen: Screen) -> Sent:
        """A private message with a file, which unlike a picture cannot be left out."""
        if not self.pictures:
            raise Refusal("no-attachments")
        return await self.private(screen)

    async def show(self, screen: Screen) -> Sent:
        """Replace the private message that was clicked, or else send a new private one."""
        return await (self.update(Draft(screen, self.pictures)) if self.in_private else self.private(screen))
