"""More, on any of a game's messages, and the deals that have been scored."""

from bot.client import EcarteBot
from bot.club.club import seat_in
from bot.club.games import moves
from bot.club.games.views import cut_of, match_view, opened_deal, replayed_deal
from bot.club.work import Cost
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import GameId, click
from bot.interactions.reply import Reply
from bot.model.errors import Refusal, Stale
from bot.model.match import Match
from bot.screens.game.details import details_screen
from bot.screens.game.exchanges import exchanges_screen
from bot.screens.game.opened_deal import opened_deal_screen
from bot.screens.parts import Screen


class Details(BaseCog):
    async def _own_or_visible(self, reply: Reply, game: int) -> Match:
        """A player keeps their game's tools even if they can no longer see its channel."""
        match = await self.club.find(reply.caller.guild_id, game)
        return await self.visible_match(reply, game) if match.seat_of(reply.member.id) is None else match

    @click("more")
    async def more(self, reply: Reply, game: GameId, seed_hash: str) -> None:
        match = await self._own_or_visible(reply, game)
        seat, view = match.seat_of(reply.member.id), match_view(match)
        if seed_hash != view.seed_hash:
            raise Refusal("older-data")
        await reply.private(details_screen(reply.localizer, view, seat, cut_of(match)))

    @click("show")
    async def show_hand(self, reply: Reply, game: GameId, shown: int) -> None:
        try:
            match = await moves.show_hand(self.club, reply.caller, game, shown=bool(shown))
        except Stale:
            raise Refusal("not-in-play") from None
        await reply.show(
            details_screen(reply.localizer, match_view(match), seat_in(match, reply.caller), cut_of(match))
        )

    @click("deal")
    async def open_deal(self, reply: Reply, game: GameId, number: int) -> None:
        await reply.private(await self._deal(reply, game, number))

    @click("deal-turn")
    async def turn_to_deal(self, reply: Reply, game: GameId, number: int) -> None:
        await reply.show(await self._deal(reply, game, number))

    async def _deal(self, reply: Reply, game: int, number: int) -> Screen:
        match = await self._own_or_visible(reply, game)
        deal = opened_deal(match, number)
        self.services.work.charge(reply.member.id, Cost.PICTURE)
        return opened_deal_screen(reply.localizer, match_view(match), number, deal)

    @click("exchanges")
    async def open_exchanges(self, reply: Reply, game: GameId, number: int) -> None:
        await reply.private(await self._exchanges(reply, game, number, 0))

    @click("exchanges-turn")
    async def turn_exchanges(self, reply: Reply, game: GameId, number: int, page: int) -> None:
        await reply.show(await self._exchanges(reply, game, number, page))

    async def _exchanges(self, reply: Reply, game: int, number: int, page: int) -> Screen:
        match = await self._own_or_visible(reply, game)
        return exchanges_screen(
            reply.localizer, match_view(match), number, replayed_deal(match, number), page
        )


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Details(bot.services))
