"""The daily puzzle: the same for everyone, with one try each."""

import asyncio
import json
from typing import NamedTuple

from bot.club.club import Caller, Club
from bot.club.standings.daily import GRACE, day_of, end_of
from bot.club.work import WorkQueue
from bot.model.coaching import Try
from bot.model.errors import Refusal
from bot.model.terms import COMPUTER_ID
from bot.rules.actions import Action, parse_action
from bot.rules.views import SeatView
from bot.store import coaching, erasures, settings
from bot.strategy.coach.hints import Hint
from bot.strategy.coach.puzzles import Puzzle, generate, read_puzzle, write_puzzle


class Feedback(NamedTuple):
    action: Action
    answer: Hint
    streak: int  # 0 if they missed
    longest: int
    shared: bool = False


class PuzzleView(NamedTuple):
    """What a member may know of a day's puzzle: the answer comes only with their try."""

    day: int
    view: SeatView
    feedback: Feedback | None
    ends_at: float = 0


class Puzzles:
    def __init__(self, club: Club, work: WorkQueue) -> None:
        self._club, self._work = club, work
        self._making = asyncio.Lock()

    async def today(self, guild_id: int, *, ago: float = 0) -> int:
        return day_of(await self._club.server(guild_id), self._club.now() - ago)

    async def _of(self, day: int) -> Puzzle:
        async with self._making:
            written = await coaching.load_puzzle(self._club.database.read, day)
            if written is None:
                written = json.dumps(
                    write_puzzle(await self._work.run(COMPUTER_ID, None, lambda: generate(day)))
                )
                async with self._club.change() as change:
                    await coaching.save_puzzle(change.sql, day, written)
        return read_puzzle(json.loads(written))

    async def view(self, caller: Caller, day: int) -> PuzzleView:
        puzzle, sql = await self._of(day), self._club.database.read
        tried = await coaching.load_try(sql, caller.guild_id, caller.player.id, day)
        if tried is None:
            return PuzzleView(day, puzzle.view, None)
        longest = await coaching.longest_streak(sql, caller.guild_id, caller.player.id)
        feedback = Feedback(
            parse_action(tried.action), puzzle.answer, tried.streak, longest, bool(tried.shared)
        )
        return PuzzleView(day, puzzle.view, feedback, end_of(await self._club.server(caller.guild_id), day))

    async def answer(self, caller: Caller, day: int, action: Action) -> PuzzleView:
        """Only the first answer counts."""
        if day not in (await self.today(caller.guild_id), await self.today(caller.guild_id, ago=GRACE)):
            raise Refusal("puzzle-over")
        puzzle, member = await self._of(day), (caller.guild_id, caller.player.id)
        if action not in puzzle.view.legal:
            raise Refusal("unknown-button")
        async with self._club.change() as change:
            if await coaching.load_try(change.sql, *member, day) is None:
                if any(each.puzzle_day == day for each in await erasures.of(change.sql, *member)):
                    raise Refusal("puzzle-tried")
                yesterday = await coaching.load_try(change.sql, *member, day - 1)
                streak = (yesterday.streak if yesterday else 0) + 1 if puzzle.is_solved_by(action) else 0
                await settings.enrol(change.sql, caller.guild_id, caller.player)
                await coaching.save_try(change.sql, *member, Try(day, str(action), streak))
        return await self.view(caller, day)

    async def result(self, caller: Caller, day: int) -> Try:
        tried = await coaching.load_try(self._club.database.read, caller.guild_id, caller.player.id, day)
        if tried is None:
            raise Refusal("puzzle-untried")
        return tried

    async def set_shared(self, caller: Caller, day: int, *, shared: bool) -> None:
        async with self._club.change() as change:
            tried = await self.result(caller, day)
            if shared and tried.shared:
                raise Refusal("already-shared")
            await coaching.save_try(
                change.sql, caller.guild_id, caller.player.id, tried._replace(shared=shared)
            )
