"""/learn. A button's id says where the learner is, so nothing is stored until the end."""

from cachetools import LRUCache

from bot.client import EcarteBot
from bot.club.coach import advice
from bot.interactions.base_cog import BaseCog, Services
from bot.interactions.clicks import click, parse_part
from bot.interactions.reply import Reply
from bot.interactions.slash import command
from bot.model.errors import Refusal
from bot.rules.actions import parse_action
from bot.screens.coach.tutorial import step_screen
from bot.screens.parts import click_id
from bot.strategy.coach.lessons import steps


class Learn(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._furthest: LRUCache[int, tuple[int, int]] = LRUCache(1000)  # by member: lesson and step

    @command("learn")
    async def learn_command(self, reply: Reply) -> None:
        await self.begin(reply)

    @click("learn")
    async def begin(self, reply: Reply) -> None:
        await reply.private(step_screen(reply.localizer, 0))

    @click("lesson")
    async def go_to(self, reply: Reply, index: int) -> None:
        if index >= len(steps()):
            raise Refusal("unknown-button")
        step = steps()[index]
        if (step.lesson, step.number) > self._furthest.get(
            reply.caller.player.id, (0, 1)
        ):  # getting on is never flooding
            self._furthest[reply.caller.player.id] = step.lesson, step.number
            self.services.flood.reset(reply.member.id)
        marked = self.services.marks.of(reply, click_id("lesson-discard", index))
        await reply.show(step_screen(reply.localizer, index, marked=marked))
        if step.following is None:
            await advice.note_learner(self.club, reply.caller)

    @click("lesson-move")
    async def move(self, reply: Reply, index: int, action: str) -> None:
        if index >= len(steps()) or steps()[index].wanted is None:
            raise Refusal("unknown-button")
        tried = parse_part(parse_action, action)
        if following := steps()[index].after(tried):
            await self.go_to(reply, following)
        else:
            await reply.show(step_screen(reply.localizer, index, tried))

    @click("lesson-discard")
    async def discard(self, reply: Reply, index: int) -> None:
        await self.move(
            reply, index, await self.services.marks.discard(reply, click_id("lesson-discard", index))
        )

    @click("mark:lesson-discard")
    async def mark(self, reply: Reply, index: int, on: int, card: str) -> None:
        if index >= len(steps()):
            raise Refusal("unknown-button")
        async with self.services.marks.tapping(reply, click_id("lesson-discard", index), on, card) as marked:
            await reply.show(step_screen(reply.localizer, index, marked=marked))


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Learn(bot.services))
