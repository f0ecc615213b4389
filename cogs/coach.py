"""Hints, /odds and /puzzle."""

from functools import partial

from bot.client import EcarteBot
from bot.club.club import seat_in
from bot.club.coach import advice, puzzles
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import GameId, click
from bot.interactions.reply import Reply
from bot.interactions.slash import command
from bot.model.errors import Refusal, Stale
from bot.screens.coach.odds import odds_screen
from bot.screens.coach.puzzle import puzzle_screen, shared_result
from bot.screens.names import escaped, plain_name
from bot.screens.notices import sentence
from bot.typed.cards import BadHand, read_hand


class Coach(BaseCog):
    @click("hint")
    async def hint(self, reply: Reply, game: GameId, move_number: int) -> None:
        match = await self.club.find(reply.caller.guild_id, game)
        messages = self.delivery.messages_of(match)
        stale = None
        try:
            hint = await advice.hint_for(self.club, self.services.work, match, reply.caller, move_number)
            messages.hint = move_number, hint
        except Stale as error:
            stale = error
        await messages.show_panel(reply, seat_in(match, reply.caller), stale=stale)

    @command("odds")
    async def odds(self, reply: Reply, hand: str = "", turn_up: str = "") -> None:
        if not hand and not turn_up:
            await reply.private(sentence(reply.localizer, "odds.usage"))
            return
        try:
            cards = read_hand(hand, turn_up, reply.localizer.language)
        except BadHand as bad:
            typed = bad.problem in ("unknown-card", "ambiguous")
            detail = escaped(plain_name(str(bad.detail))) if typed else bad.detail
            raise Refusal(f"odds-{bad.problem}", detail=detail) from None
        reply.may_take_long()
        found = await advice.odds_for(self.club, self.services.work, reply.caller, *cards)
        await reply.private(odds_screen(reply.localizer, found))

    @command("puzzle")
    async def puzzle_command(self, reply: Reply) -> None:
        await self.puzzle(reply)

    @click("puzzle")
    async def puzzle(self, reply: Reply) -> None:
        reply.may_take_long()
        shown = await puzzles.todays(self.club, self.services.work, reply.caller)
        await reply.private(puzzle_screen(reply.localizer, shown))

    @click("share")
    async def share(self, reply: Reply, day: int) -> None:
        localizer = await self.localizer_for_posting(reply)
        if (feedback := (await puzzles.view(self.club, reply.caller, day)).feedback) is None:
            raise Refusal("puzzle-untried")
        result = shared_result(localizer, reply.caller.player, day, feedback.streak)
        await reply.share_once(result, partial(puzzles.set_shared, self.club, reply.caller, day))
        await reply.show(puzzle_screen(reply.localizer, await puzzles.view(self.club, reply.caller, day)))


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Coach(bot.services))
