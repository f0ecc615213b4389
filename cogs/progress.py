"""The progress page, which opens from one's own profile, and its drill."""

from bot.client import EcarteBot
from bot.club.coach import progress
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import GameId, click, parse_part
from bot.interactions.reply import Reply
from bot.rules.actions import parse_action
from bot.screens.coach.progress import discard_id, drill_screen, progress_screen
from bot.screens.parts import click_id


class Progress(BaseCog):
    @click("progress")
    async def page(self, reply: Reply) -> None:
        found = await progress.read(self.club, self.services.work, reply.caller)
        await reply.show(await self.drawn(reply, progress_screen(reply.localizer, *found)))

    @click("drill")
    async def drill(self, reply: Reply) -> None:
        drill = await progress.next_drill(self.club, self.services.work, reply.caller)
        marked = self.services.marks.of(reply, discard_id(drill)) if drill else ()
        await reply.show(drill_screen(reply.localizer, drill, marked))

    @click("drill-move")
    async def move(self, reply: Reply, game: GameId, position: int, tries: int, action: str) -> None:
        tried = parse_part(parse_action, action)
        drill = await progress.answer(
            self.club, self.services.work, reply.caller, game, position, tries, tried
        )
        await reply.show(drill_screen(reply.localizer, drill))

    @click("drill-discard")
    async def discard(self, reply: Reply, game: GameId, position: int, tries: int) -> None:
        chosen = await self.services.marks.discard(reply, click_id("drill-discard", game, position, tries))
        await self.move(reply, game, position, tries, chosen)

    @click("mark:drill-discard")
    async def mark(self, reply: Reply, game: GameId, position: int, tries: int, on: int, card: str) -> None:
        async with self.services.marks.tapping(
            reply, click_id("drill-discard", game, position, tries), on, card
        ) as marked:
            drill = await progress.asked_again(
                self.club, self.services.work, reply.caller, game, position, tries
            )
            await reply.show(drill_screen(reply.localizer, drill, marked))


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Progress(bot.services))
