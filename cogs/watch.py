"""/spectate, and the gallery."""

from operator import itemgetter
from typing import Any

import discord
from discord import app_commands

from bot.client import EcarteBot
from bot.club.games import backing
from bot.club.games.views import match_view
from bot.interactions.base_cog import BaseCog, first_of
from bot.interactions.clicks import GameId, click
from bot.interactions.reply import Reply
from bot.interactions.slash import GameNumber, command
from bot.model.errors import Refusal
from bot.model.match import Match
from bot.model.terms import Status
from bot.rules.seats import SEATS
from bot.screens.notices import MAX_LISTED, live_games, sentence


class Watch(BaseCog):
    @command("spectate")
    async def spectate(self, reply: Reply, game: GameNumber | None = None) -> None:
        await (self.list_games(reply, 0) if game is None else self.watch(reply, game))

    @spectate.autocomplete("game")
    async def suggest(
        self, interaction: discord.Interaction[Any], typed: str
    ) -> list[app_commands.Choice[int]]:
        return await self.suggest_games(interaction, typed, playing=True)

    @click("live")
    async def list_games(self, reply: Reply, page: int) -> None:
        live = await self.club.watchable(reply.caller.guild_id)
        visible = self.delivery.visibility.visible(reply.interaction, live, itemgetter(1))
        found = (await first_of(visible, (page + 1) * MAX_LISTED + 1))[page * MAX_LISTED :]
        matches = [
            match_view(await self.club.find(reply.caller.guild_id, game)) for game, _ in found[:MAX_LISTED]
        ]
        await reply.show(live_games(reply.localizer, matches, page, more=len(found) > MAX_LISTED))

    async def _watchable(self, reply: Reply, game: int) -> Match:
        match = await self.visible_match(reply, game)
        if match.private or match.game is None or match.status is not Status.PLAYING:
            raise Refusal("not-in-play")
        return match

    @click("watch")
    async def watch(self, reply: Reply, game: GameId) -> None:
        messages = self.delivery.messages_of(await self._watchable(reply, game))
        messages.observe(reply)
        await messages.spectators.show(reply)

    @click("unwatch")
    async def unwatch(self, reply: Reply, game: GameId) -> None:
        messages = self.delivery.messages_of(await self._watchable(reply, game))
        await reply.show(messages.spectators.stop(reply))

    @click("back")
    async def back(self, reply: Reply, game: GameId, seat: int) -> None:
        if seat not in SEATS:
            raise Refusal("unknown-button")
        await self.visible_match(reply, game)
        match = await backing.back(self.club, reply.caller, game, SEATS[seat])
        await reply.private(sentence(reply.localizer, "backed", name=match.players[seat]))


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Watch(bot.services))
