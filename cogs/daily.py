"""/daily, and what comes between and after its deals. Their moves are exercises."""

from contextlib import suppress
from functools import partial

from bot.client import EcarteBot
from bot.club.coach import daily, daily_standings
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import click
from bot.interactions.reply import Reply
from bot.interactions.slash import command
from bot.model.errors import Stale
from bot.screens.coach.daily import deal_screen
from bot.screens.coach.daily_result import result_screen, shared_grid, week_screen
from bot.screens.parts import Screen


class Daily(BaseCog):
    @command("daily")
    async def daily_command(self, reply: Reply) -> None:
        await self.begin(reply)

    @click("daily")
    async def begin(self, reply: Reply) -> None:
        reply.may_take_long()  # the day's first player waits for its deals
        await reply.private(
            await self._screen(reply, await daily.begin(self.club, self.services.work, reply.caller))
        )

    @click("daily-play")
    async def begin_from_post(self, reply: Reply, _day: int) -> None:
        await self.begin(reply)

    @click("daily-deal")
    async def next_deal(self, reply: Reply, day: int, number: int) -> None:
        with suppress(Stale):  # another tap has dealt it
            await daily.next_deal(self.club, reply.caller, day, number)
        await reply.show(deal_screen(reply.localizer, await daily.view(self.club, reply.caller, day)))

    @click("daily-result")
    async def result(self, reply: Reply, day: int) -> None:
        await reply.show(await self._screen(reply, await daily.view(self.club, reply.caller, day)))

    @click("daily-week")
    async def week(self, reply: Reply, day: int) -> None:
        await daily.view(self.club, reply.caller, day)  # refuses a day that they have not played
        table = await daily_standings.read(self.club, reply.caller.guild_id, day)
        await reply.show(week_screen(reply.localizer, table, reply.member.id))

    async def _screen(self, reply: Reply, shown: daily.TryView) -> Screen:
        if shown.given_away is None:
            return deal_screen(reply.localizer, shown)
        table = await daily_standings.read(self.club, reply.caller.guild_id, shown.day)
        return result_screen(reply.localizer, shown, table, reply.member.id, self.club.now())

    @click("daily-share")
    async def share(self, reply: Reply, day: int) -> None:
        localizer = await self.localizer_for_posting(reply)
        grid = shared_grid(localizer, reply.caller.player, await daily.view(self.club, reply.caller, day))
        await reply.share_once(grid, partial(daily.set_shared, self.club, reply.caller, day))
        await self.result(reply, day)


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Daily(bot.services))
