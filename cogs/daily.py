"""/daily, and every click on its panel."""

from collections.abc import Awaitable
from contextlib import suppress
from functools import partial

from bot.client import EcarteBot
from bot.club.coach import daily
from bot.club.standings import daily as standings
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import click, parse_part
from bot.interactions.reply import Reply
from bot.interactions.slash import command
from bot.model.errors import Refusal, Stale
from bot.rules.actions import parse_action
from bot.screens.coach.daily import deal_screen, discard_id
from bot.screens.coach.daily_result import (
    mistake_screen,
    mistakes_of,
    result_screen,
    shared_grid,
    week_screen,
)
from bot.screens.localizer import Localizer
from bot.screens.parts import Screen, click_id


class Daily(BaseCog):
    @command("daily")
    async def daily_command(self, reply: Reply) -> None:
        await self.begin(reply)

    @click("daily")
    async def begin(self, reply: Reply) -> None:
        await reply.private(
            await self._screen(reply, await daily.begin(self.club, self.services.work, reply.caller))
        )

    @click("daily-play")
    async def begin_from_post(self, reply: Reply, _day: int) -> None:
        await self.begin(reply)

    @click("daily-move")
    async def move(
        self, reply: Reply, day: int, deal: int, move_number: int, hidden: int, action: str
    ) -> None:
        at, chosen = (deal, move_number), parse_part(parse_action, action)
        place = None
        with suppress(Refusal):  # the deals can be played where nothing may be posted
            place = await self.place(reply)
        move = daily.play(
            self.club, self.services.work, reply.caller, day, at, chosen, declares=not hidden, place=place
        )
        if await self._on_panel(reply, day, move):
            self.services.flood.reset(reply.member.id)

    @click("daily-discard")
    async def discard(self, reply: Reply, day: int, deal: int, move_number: int) -> None:
        chosen = await self.services.marks.discard(reply, click_id("daily-discard", day, deal, move_number))
        await self.move(reply, day, deal, move_number, 0, chosen)

    @click("mark:daily-discard")
    async def mark(self, reply: Reply, day: int, deal: int, move_number: int, on: int, card: str) -> None:
        position = click_id("daily-discard", day, deal, move_number)
        async with self.services.marks.tapping(reply, position, on, card):
            shown = await daily.view(self.club, reply.caller, day)
            await reply.show(
                self._deal(reply, shown, stale=None if discard_id(shown) == position else Stale())
            )

    def _deal(self, reply: Reply, shown: daily.TryView, *, stale: Stale | None = None) -> Screen:
        return deal_screen(
            reply.localizer, shown, self.services.marks.of(reply, discard_id(shown)), stale=stale
        )

    @click("daily-king")
    async def hide_king(self, reply: Reply, day: int, hidden: int) -> None:
        shown = await daily.view(self.club, reply.caller, day)
        await reply.show(deal_screen(reply.localizer, shown, hides_king=bool(hidden)))

    @click("daily-deal")
    async def next_deal(self, reply: Reply, day: int, number: int) -> None:
        await self._on_panel(reply, day, daily.next_deal(self.club, reply.caller, day, number))

    async def _on_panel(self, reply: Reply, day: int, change: Awaitable[None]) -> bool:
        """Make a change and answer with the panel. Returns whether the click was up to date."""
        stale = None
        try:
            await change
        except Stale as error:
            stale = error
        await reply.show(self._deal(reply, await daily.view(self.club, reply.caller, day), stale=stale))
        return not stale

    @click("daily-result")
    async def result(self, reply: Reply, day: int) -> None:
        await reply.show(await self._screen(reply, await daily.view(self.club, reply.caller, day)))

    @click("daily-mistake")
    async def mistake(self, reply: Reply, day: int, index: int) -> None:
        shown = await daily.view(self.club, reply.caller, day)
        if index >= len(mistakes_of(shown)):
            raise Refusal("unknown-button")
        await reply.show(mistake_screen(reply.localizer, shown, index))

    @click("daily-week")
    async def week(self, reply: Reply, day: int) -> None:
        await daily.view(self.club, reply.caller, day)  # refuses a day that they have not played
        table = await standings.read(self.club, reply.caller.guild_id, day)
        await reply.show(week_screen(reply.localizer, table, reply.member.id))

    async def _screen(self, reply: Reply, shown: daily.TryView) -> Screen:
        if shown.given_away is None:
            return self._deal(reply, shown)
        table = await standings.read(self.club, reply.caller.guild_id, shown.day)
        return result_screen(reply.localizer, shown, table, reply.member.id, self.club.now())

    @click("daily-share")
    async def share(self, reply: Reply, day: int) -> None:
        localizer = Localizer((await self.place(reply)).language)
        grid = shared_grid(localizer, reply.caller.player, await daily.view(self.club, reply.caller, day))
        await reply.share_once(grid, partial(daily.set_shared, self.club, reply.caller, day))
        await self.result(reply, day)


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Daily(bot.services))
