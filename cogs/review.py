"""The review of a finished game."""

import logging
from functools import partial

from bot.client import EcarteBot
from bot.club.games.views import finished_game, match_view
from bot.club.work import Cost
from bot.delivery.transport.failures import CallFailed
from bot.delivery.transport.transport import Address, Draft
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import GameId, click, parse_part
from bot.interactions.reply import Reply
from bot.model.errors import Refusal
from bot.model.match import Match
from bot.model.terms import Status
from bot.rules.actions import parse_action
from bot.rules.seats import SEATS, Seat
from bot.screens.coach.review import (
    Asked,
    answer_screen,
    first_seat,
    pending_screen,
    retry_screen,
    review_screen,
)
from bot.screens.notices import refusal_screen
from bot.screens.parts import Screen, click_id
from bot.strategy.coach.mistakes import Mistake
from bot.strategy.coach.review import Review, history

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

    @click("retry")
    async def retry(self, reply: Reply, game: GameId, position: int) -> None:
        asked, _ = await self._open(reply, game, position)
        marked = self.services.marks.of(reply, click_id("retry-discard", game, position))
        await reply.show(await self.drawn(reply, retry_screen(reply.localizer, asked, marked)))

    @click("retry-move")
    async def retry_move(self, reply: Reply, game: GameId, position: int, action: str) -> None:
        asked, mistake = await self._open(reply, game, position)
        judge = partial(mistake.attempt, parse_part(parse_action, action))
        if (attempt := await self.services.work.run(reply.member.id, Cost.HINT, judge)) is None:
            raise Refusal("unknown-button")
        await reply.show(await self.drawn(reply, answer_screen(reply.localizer, asked, attempt)))

    @click("retry-discard")
    async def retry_discard(self, reply: Reply, game: GameId, position: int) -> None:
        chosen = await self.services.marks.discard(reply, click_id("retry-discard", game, position))
        await self.retry_move(reply, game, position, chosen)

    @click("mark:retry-discard")
    async def mark(self, reply: Reply, game: GameId, position: int, on: int, card: str) -> None:
        async with self.services.marks.tapping(reply, click_id("retry-discard", game, position), on, card):
            await self.retry(reply, game, position)

    @click("answer")
    async def answer(self, reply: Reply, game: GameId, position: int) -> None:
        asked, _ = await self._open(reply, game, position)
        await reply.show(await self.drawn(reply, answer_screen(reply.localizer, asked)))

    @click("mistake")
    async def costliest(self, reply: Reply, game: GameId, place: int) -> None:
        """No screen has this button now, but old messages do."""
        review = await self.services.reviews.stored(await self.visible_match(reply, game))
        if review is None or not 1 <= place <= len(review.costliest()):
            raise Refusal("unknown-button")
        await self.answer(reply, game, review.costliest()[place - 1].position)

    async def _open(self, reply: Reply, game: int, position: int) -> tuple[Asked, Mistake]:
        match = await self.visible_match(reply, game)
        finished, review = finished_game(match), await self.services.reviews.stored(match)
        if review is None or (decision := review.mistake_at(position)) is None:
            raise Refusal("unknown-button")
        mistake = Mistake(history(finished)[position], decision)
        return Asked(match_view(match), review, *mistake.shown(), reply.member.id), mistake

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

        await self.services.reviews.request(match, reply.caller.player.id, deliver)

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
