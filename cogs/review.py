"""The review of a finished game."""

import logging

from bot.client import EcarteBot
from bot.club.games.views import finished_game, match_view
from bot.club.work import Cost
from bot.delivery.transport.failures import CallFailed
from bot.delivery.transport.transport import Address, Draft
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import GameId, click
from bot.interactions.reply import Reply
from bot.model.errors import Refusal
from bot.model.match import Match
from bot.model.terms import Status
from bot.rules.seats import SEATS, Seat
from bot.screens.coach.review import first_seat, pending_screen, review_screen
from bot.screens.notices import refusal_screen
from bot.screens.parts import Screen
from bot.strategy.coach.review import Review

log = logging.getLogger(__name__)


class Reviewing(BaseCog):
    @click("review")
    async def review(self, reply: Reply, game: GameId) -> None:
        await self._show(reply, game, in_place=False)

    @click("review-again")
    async def again(self, reply: Reply, game: GameId) -> None:
        await self._show(reply, game, in_place=True)

    @click("mistakes")
    async def mistakes_of(self, reply: Reply, game: GameId, seat: int) -> None:
        await self._show(reply, game, in_place=True, seat=SEATS[seat % 2])

    def _summary(self, reply: Reply, match: Match, review: Review, seat: Seat | None = None) -> Screen:
        shown, asker_id = match_view(match), reply.member.id
        seat = first_seat(shown, review, asker_id) if seat is None else seat
        return review_screen(reply.localizer, shown, finished_game(match), review, seat, asker_id)

    async def _show(self, reply: Reply, game: int, *, in_place: bool, seat: Seat | None = None) -> None:
        match = await self.visible_match(reply, game)
        if finished_game(match).rules.has_house_options:
            raise Refusal("review-rules")
        send = reply.show if in_place else reply.private
        if review := await self.services.reviews.stored(match):
            await send(await self.drawn(reply, self._summary(reply, match, review, seat)))
            return
        self.services.reviews.check_room(match, reply.member.id)
        self.services.work.charge(reply.member.id, Cost.REVIEW)
        address = (await send(pending_screen(reply.localizer, game))).address

        def deliver(review: Review | None) -> None:
            if address and self.club.now() < address.token.expires:
                self.club.tasks.start(self._deliver(reply, address, match, review), f"game {game}, review")

        await self.services.reviews.request(match, reply.member.id, deliver)

    async def _deliver(self, reply: Reply, address: Address, asked: Match, review: Review | None) -> None:
        match = await self.club.load(asked.id)  # a player may have erased their name since
        if match is None or match.status is not Status.FINISHED:
            screen = refusal_screen(reply.localizer, Refusal("no-result"))
        elif review is None:
            screen = pending_screen(reply.localizer, match.id, failed=True)
        else:
            screen = self._summary(reply, match, review)
        try:
            await self.delivery.transport.edit(address, Draft(screen, reply.pictures))
        except CallFailed as failure:
            log.warning("game %d: a review could not be shown: %s", asked.id, failure)


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Reviewing(bot.services))
