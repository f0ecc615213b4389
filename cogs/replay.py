"""/replay, and a finished game's record."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.client import EcarteBot
from bot.club import public_messages
from bot.club.club import seat_in
from bot.club.games.views import finished_game, match_view, published_record
from bot.club.standings.profiles import page_of_games
from bot.club.work import Cost
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import GameId, click
from bot.interactions.reply import Reply
from bot.interactions.slash import TypedGame, command
from bot.model.errors import Refusal
from bot.model.match import Match
from bot.screens.game.replay import posted_deal, record_screen, replay_chooser, replay_screen
from bot.screens.game.table import shared_result
from bot.screens.localizer import Localizer


class Replay(BaseCog):
    @command("replay")
    async def replay_command(self, reply: Reply, game: TypedGame | None = None) -> None:
        if game is not None:
            await self.replay(reply, await self.game_typed(reply, game, finished=True))
        else:
            await self.own_games(reply, 0)

    @click("replays")
    async def own_games(self, reply: Reply, page: int) -> None:
        games, older = await page_of_games(self.club, reply.caller.guild_id, reply.member.id, page)
        visible = await self.visible_results(reply, games, len(games), own=True)
        await reply.show(replay_chooser(reply.localizer, visible, page, older=older))

    @replay_command.autocomplete("game")
    async def suggest(
        self, interaction: discord.Interaction[Any], typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self.suggest_games(interaction, typed, finished=True)

    @click("replay")
    async def replay(self, reply: Reply, game: GameId) -> None:
        match = await self.visible_match(reply, game)
        self.services.work.charge(reply.member.id, Cost.PICTURE)
        await reply.private(replay_screen(reply.localizer, match_view(match), finished_game(match), 0))

    @click("step")
    async def step(self, reply: Reply, game: GameId, index: int, _button: str) -> None:
        match = await self.visible_match(reply, game)
        self.services.work.charge(reply.member.id, Cost.PICTURE)
        finished, review = finished_game(match), await self.services.reviews.stored(match)
        await reply.show(replay_screen(reply.localizer, match_view(match), finished, index, review))

    @click("post")
    async def post(self, reply: Reply, game: GameId, deal: int) -> None:
        match = await self.visible_match(reply, game)
        finished = finished_game(match)
        if not 1 <= deal <= len(finished.deals):
            raise Refusal("unknown-button")
        localizer = await self._for_posting(reply, match)
        public = posted_deal(localizer, match_view(match), finished, deal, reply.caller.player)
        with self.services.flood.posted_once(reply, public):
            await reply.public(public)

    @click("share-result")
    async def share_result(self, reply: Reply, game: GameId) -> None:
        guild_id, match = reply.caller.guild_id, await self.visible_match(reply, game)
        seat = seat_in(match, reply.caller)
        finished_game(match)
        localizer = await self._for_posting(reply, match)
        result = shared_result(localizer, match_view(match), reply.caller.player)
        await reply.share_once(result, partial(public_messages.set_shared, self.club, guild_id, game))
        messages = self.delivery.messages_of(await self.club.find(guild_id, game))
        await messages.show_panel(reply, seat)
        messages.refresh_panels()  # the other player's has Share too

    async def _for_posting(self, reply: Reply, match: Match) -> Localizer:
        """Refused where readers of this channel might not be able to see the game's own."""
        home, everyone = match.place.channel_id, reply.member.guild.default_role
        if not (
            match.private or home == reply.channel_id or await self.delivery.visibility.sees(everyone, home)
        ):
            raise Refusal("post-elsewhere")
        return await self.localizer_for_posting(reply)

    @click("record")
    async def record(self, reply: Reply, game: GameId) -> None:
        match = await self.visible_match(reply, game)
        self.services.work.charge(reply.member.id, Cost.EXPORT)
        record = published_record(match, reply.localizer.label)
        await reply.download(record_screen(reply.localizer, match_view(match), record))


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Replay(bot.services))
