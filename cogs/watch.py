"""/spectate, and the gallery."""

from operator import attrgetter, itemgetter
from typing import Any

import discord
from discord import app_commands

from bot.client import EcarteBot
from bot.club import following
from bot.club.clubhouse import contents
from bot.club.games import backing, search
from bot.club.games.views import match_view
from bot.interactions.base_cog import BaseCog, first_of
from bot.interactions.clicks import GameId, click
from bot.interactions.reply import Reply
from bot.interactions.slash import TypedGame, command
from bot.model.errors import Refusal
from bot.model.match import Match
from bot.rules.seats import SEATS
from bot.screens.clubhouse.clubhouse import open_seats
from bot.screens.game.spectator import Sight
from bot.screens.notices import MAX_LISTED, live_games


class Watch(BaseCog):
    @command("spectate")
    async def spectate(self, reply: Reply, game: TypedGame | None = None) -> None:
        if game is None:
            await self.list_games(reply, 0)
        else:
            await self.watch(reply, await self.game_typed(reply, game, playing=True))

    @spectate.autocomplete("game")
    async def suggest(
        self, interaction: discord.Interaction[Any], typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self.suggest_games(interaction, typed, playing=True)

    @click("live")
    async def list_games(self, reply: Reply, page: int) -> None:
        live = await self.club.watchable(reply.caller.guild_id)
        visible = self.delivery.visibility.visible(reply.interaction, live, itemgetter(1))
        found = (await first_of(visible, (page + 1) * MAX_LISTED + 1))[page * MAX_LISTED :]
        matches = [
            match_view(await self.club.find(reply.caller.guild_id, game)) for game, _ in found[:MAX_LISTED]
        ]
        waiting = await contents.open_seats(self.club, reply.caller.guild_id)
        seats = await first_of(
            self.delivery.visibility.visible(reply.interaction, waiting, attrgetter("channel_id")),
            contents.MAX_LISTED,
        )
        more = len(found) > MAX_LISTED
        await reply.show(
            live_games(reply.localizer, matches, page, more=more, seats=open_seats(reply.localizer, seats))
        )

    async def _watchable(self, reply: Reply, game: int) -> Match:
        match = await self.visible_match(reply, game)
        if match.private or match.guest is None:
            raise Refusal("not-in-play")
        return match

    @click("watch")
    async def watch(self, reply: Reply, game: GameId) -> None:
        await self._show(reply, await self._watchable(reply, game))

    @click("watch-more")
    async def watch_from_second_menu(self, reply: Reply, game: GameId) -> None:
        await self.watch(reply, game)

    async def _choices(self, reply: Reply, match: Match) -> Sight:
        return Sight(
            backs=await backing.backed_by(self.club, match, reply.member.id),
            to_be_told=await following.is_following(self.club, match, reply.member.id),
        )

    async def _show(self, reply: Reply, match: Match) -> None:
        own = await self._choices(reply, match)
        messages = self.delivery.messages_of(match)
        if match.end and match.revision == messages.match.revision:
            messages.follow(match)  # a void or a hidden member may have changed its story since it ended
        messages.observe(reply)
        await messages.spectators.show(reply, own)

    @click("unwatch")
    async def unwatch(self, reply: Reply, game: GameId) -> None:
        match = await self._watchable(reply, game)
        own = await self._choices(reply, match)
        await reply.show(self.delivery.messages_of(match).spectators.stop(reply, own))

    @click("follow")
    async def follow(self, reply: Reply, game: GameId, wanted: int) -> None:
        await self._watchable(reply, game)
        await self._show(reply, await following.follow(self.club, reply.caller, game, wanted=bool(wanted)))

    @click("watch-next")
    async def watch_next(self, reply: Reply, game: GameId) -> None:
        """Follow on to the same two players' next game, or else go round the server's live ones."""
        last = await self._watchable(reply, game)
        candidates = await search.to_watch_after(self.club, last)
        found = await first_of(
            self.delivery.visibility.visible(reply.interaction, candidates, itemgetter(1)), 1
        )
        if not found:
            raise Refusal("no-other-game")
        await self.watch(reply, found[0][0])

    @click("back")
    async def back(self, reply: Reply, game: GameId, seat: int) -> None:
        if seat not in SEATS:
            raise Refusal("unknown-button")
        await self.visible_match(reply, game)
        await self._show(reply, await backing.back(self.club, reply.caller, game, SEATS[seat]))


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Watch(bot.services))
