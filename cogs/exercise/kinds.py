"""Each kind of exercise, as a position and a judge."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from bot.club.coach import advice, daily, progress, puzzles
from bot.club.coach.order_lesson import ORDERS
from bot.club.games.views import finished_game, match_view
from bot.club.work import Cost
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import require_known
from bot.interactions.reply import Reply
from bot.model.era import Numbered
from bot.model.errors import Refusal, Stale
from bot.rules.actions import Action
from bot.rules.cards import Cards
from bot.screens.coach.daily import deal_screen, position_of
from bot.screens.coach.daily_result import daily_retry
from bot.screens.coach.exercise import Kind, Retry, answer_screen, retry_screen
from bot.screens.coach.progress import drill_screen
from bot.screens.coach.puzzle import puzzle_screen
from bot.screens.coach.review import retry_of
from bot.screens.coach.tutorial import order_screen, played_out_screen, step_screen
from bot.screens.parts import Screen
from bot.strategy.coach.lessons import steps
from bot.strategy.coach.mistakes import Attempt, Mistake
from bot.strategy.coach.review import history


class Exercise(NamedTuple):
    position: Callable[[Cards], Awaitable[Screen]]
    """Draws it, with these cards marked for a discard, or put in order."""
    judge: Callable[[Action], Awaitable[Screen]]
    """Takes the member's move, and draws what comes of it."""


class Kinds:
    def __init__(self, cog: BaseCog) -> None:
        self._cog, self._club, self._work = cog, cog.club, cog.services.work
        self._furthest: LRUCache[int, tuple[int, int]] = LRUCache(1000)  # by member: lesson and step
        self.openers: dict[Kind, Callable[..., Awaitable[Exercise]]] = {
            Kind.LESSON: self._lesson,
            Kind.ORDER: self._order,
            Kind.PUZZLE: self._puzzle,
            Kind.DAILY: self._daily,
            Kind.DAILY_MISTAKE: self._daily_mistake,
            Kind.RETRY: self._retry,
            Kind.DRILL: self._drill,
        }

    async def _lesson(self, reply: Reply, index: int) -> Exercise:
        """A button's id says where the learner is, so nothing is stored until the end."""
        if index >= len(steps()):
            raise Refusal("unknown-button")

        async def judge(action: Action) -> Screen:
            if steps()[index].wanted is None:
                raise Refusal("unknown-button")
            if following := steps()[index].after(action):
                return await self._step(reply, following, ())
            return step_screen(reply.localizer, index, action)

        return Exercise(partial(self._step, reply, index), judge)

    async def _step(self, reply: Reply, index: int, marked: Cards) -> Screen:
        step, learner = steps()[index], reply.member.id
        if (step.lesson, step.number) > self._furthest.get(learner, (0, 1)):  # getting on is never flooding
            self._furthest[learner] = step.lesson, step.number
            self._cog.services.flood.reset(learner)
        if step.following is None:
            await advice.note_learner(self._club, reply.caller)
        return step_screen(reply.localizer, index, marked=marked)

    async def _order(self, reply: Reply, given: int) -> Exercise:
        """Any order will do, so there is no move to judge."""
        if given > len(ORDERS):
            raise Refusal("unknown-button")

        async def position(tapped: Cards) -> Screen:
            if given:
                return played_out_screen(reply.localizer, ORDERS[given - 1])
            return order_screen(reply.localizer, tapped)

        async def judge(_action: Action) -> Screen:
            raise Refusal("unknown-button")

        return Exercise(position, judge)

    async def _puzzle(self, reply: Reply, day: int) -> Exercise:
        async def position(_marked: Cards) -> Screen:
            return puzzle_screen(reply.localizer, await puzzles.view(self._club, reply.caller, day))

        async def judge(action: Action) -> Screen:
            return puzzle_screen(reply.localizer, await puzzles.answer(self._club, reply.caller, day, action))

        return Exercise(position, judge)

    async def _daily(self, reply: Reply, day: int, deal: int, move_number: int, hides_king: int) -> Exercise:
        club, caller = self._club, reply.caller

        async def position(marked: Cards) -> Screen:
            shown = await daily.view(club, caller, day)
            if position_of(shown).numbers[:3] != (day, deal, move_number):
                return deal_screen(reply.localizer, shown, stale=Stale())
            return deal_screen(reply.localizer, shown, marked, hides_king=bool(hides_king))

        async def judge(action: Action) -> Screen:
            at, place, stale = (deal, move_number), None, None
            with suppress(Refusal):  # the deals can be played where nothing may be posted
                place = await self._cog.place(reply)
            try:
                await daily.play(
                    club, self._work, caller, day, at, action, declares=not hides_king, place=place
                )
                self._cog.services.flood.reset(reply.member.id)
            except Stale as error:
                stale = error
            return deal_screen(reply.localizer, await daily.view(club, caller, day), stale=stale)

        return Exercise(position, judge)

    async def _daily_mistake(self, reply: Reply, day: int, place: int, answered: int) -> Exercise:
        shown = await daily.view(self._club, reply.caller, day)
        if place >= len(shown.mistakes):
            raise Refusal("unknown-button")
        attempt = partial(daily.try_again, self._club, self._work, reply.caller, day, place)
        return self._mistake(reply, daily_retry(reply.localizer, shown, place), attempt, answered)

    async def _retry(self, reply: Reply, game: int, position: int, answered: int) -> Exercise:
        require_known(self._club, reply, Numbered.GAME, game)
        match = await self._cog.visible_match(reply, game)
        finished, review = finished_game(match), await self._cog.services.reviews.stored(match)
        if review is None or (decision := review.mistake_at(position)) is None:
            raise Refusal("unknown-button")
        mistake = Mistake(history(finished)[position], decision)
        retry = retry_of(reply.localizer, match_view(match), review, *mistake.shown(), reply.member.id)

        async def attempt(action: Action) -> Attempt | None:
            return await self._work.run(reply.member.id, Cost.HINT, partial(mistake.attempt, action))

        return self._mistake(reply, retry, attempt, answered)

    def _mistake(
        self,
        reply: Reply,
        retry: Retry,
        attempt: Callable[[Action], Awaitable[Attempt | None]],
        answered: int,
    ) -> Exercise:
        async def position(marked: Cards) -> Screen:
            return await self._cog.drawn(
                reply, answer_screen(retry) if answered else retry_screen(retry, marked)
            )

        async def judge(action: Action) -> Screen:
            if (judged := await attempt(action)) is None:
                raise Refusal("unknown-button")
            return await self._cog.drawn(reply, answer_screen(retry, judged))

        return Exercise(position, judge)

    async def _drill(self, reply: Reply, game: int, place: int, tries: int) -> Exercise:
        require_known(self._club, reply, Numbered.GAME, game)
        asked = self._club, self._work, reply.caller, game, place, tries

        async def position(marked: Cards) -> Screen:
            return drill_screen(reply.localizer, await progress.asked_again(*asked), marked)

        async def judge(action: Action) -> Screen:
            return drill_screen(reply.localizer, await progress.answer(*asked, action))

        return Exercise(position, judge)
