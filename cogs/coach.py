"""Hints, /odds and /puzzle."""

from bot.club.club import seat_in
from bot.club.coach import advice
from bot.club.coach.puzzles import Puzzles
from bot.delivery.reply import Reply
from bot.model.errors import Refusal, Stale
from bot.rules.actions import parse_action
from bot.screens.localizer import Localizer
from bot.screens.names import escaped, plain_name
from bot.screens.notices import sentence
from bot.screens.odds import odds_screen
from bot.screens.puzzle import puzzle_screen, shared_result
from bot.strategy.coach.odds import BadHand, read_hand
from cogs.topic import Services, Topic, click, command, one_of


class Coach(Topic):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._analyse = advice.AnalysisQueue()
        self._puzzles = Puzzles(self.club, self._analyse)

    @click("hint")
    async def hint(self, reply: Reply, game: int, move_number: int) -> None:
        match = await self.club.find(reply.caller.guild_id, game)
        room = self.delivery.room_of(match)
        try:
            room.hint = move_number, await advice.hint_for(self._analyse, match, reply.caller, move_number)
            stale = False
        except Stale:
            stale = True
        await room.show_panel(reply, seat_in(match, reply.caller), stale=stale)

    @command("odds")
    async def odds(self, reply: Reply, hand: str = "", turn_up: str = "") -> None:
        if not hand and not turn_up:
            await reply.private(sentence(reply.localizer, "odds.usage"))
            return
        try:
            cards = read_hand(hand, turn_up)
        except BadHand as bad:
            typed = bad.problem == "unknown-card"
            detail = escaped(plain_name(str(bad.detail))) if typed else bad.detail
            raise Refusal(f"odds-{bad.problem}", detail=detail) from None
        found = await advice.odds_for(self.club, self._analyse, reply.caller, *cards)
        await reply.private(odds_screen(reply.localizer, found))

    @command("puzzle")
    async def puzzle_command(self, reply: Reply) -> None:
        await self.puzzle(reply)

    @click("puzzle")
    async def puzzle(self, reply: Reply) -> None:
        shown = await self._puzzles.view(reply.caller, self._puzzles.today)
        await reply.private(puzzle_screen(reply.localizer, reply.caller.player, shown))

    @click("solve")
    async def solve(self, reply: Reply, day: int, action: str) -> None:
        shown = await self._puzzles.answer(reply.caller, day, one_of(parse_action, action))
        await reply.show(puzzle_screen(reply.localizer, reply.caller.player, shown))

    @click("share")
    async def share(self, reply: Reply, day: int) -> None:
        tried = await self._puzzles.result(reply.caller, day)
        localizer = Localizer((await self.place(reply)).language)
        await reply.public(shared_result(localizer, reply.caller.player, day, tried.streak))
