"""The daily puzzle: the same for everyone, with one try each."""

import asyncio
import json
from typing import NamedTuple

from bot.club.club import Caller, Club
from bot.club.days import GRACE, day_of, end_of
from bot.club.work import WorkQueue
from bot.model.coaching import Try
from bot.model.errors import Refusal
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
    ends_at: float | None = None  # None once the next puzzle has come


async def todays(club: Club, work: WorkQueue, caller: Caller) -> PuzzleView:
    """Today's puzzle, which is made if need be. Members who come meanwhile wait for the same one."""
    day, sql = day_of(await club.server(caller.guild_id), club.now()), club.database.read
    if await coaching.load_puzzle(sql, day) is None:
        async with work.turn(caller.player.id, None):
            if await coaching.load_puzzle(sql, day) is None:
                made = await asyncio.to_thread(generate, day)
                async with club.change() as change:
                    await coaching.save_puzzle(change.sql, day, json.dumps(write_puzzle(made)))
    return await view(club, caller, day)


async def view(club: Club, caller: Caller, day: int) -> PuzzleView:
    sql, member = club.database.read, (caller.guild_id, caller.player.id)
    if (tried := await coaching.load_try(sql, *member, day)) is None:
        return PuzzleView(day, (await _open(club, caller, day)).view, None)
    puzzle, longest = await _stored(club, day), await coaching.longest_streak(sql, *member)
    feedback = Feedback(parse_action(tried.action), puzzle.answer, tried.streak, longest, bool(tried.shared))
    ends_at = end_of(await club.server(caller.guild_id), day)
    return PuzzleView(day, puzzle.view, feedback, ends_at if club.now() < ends_at else None)


async def answer(club: Club, caller: Caller, day: int, action: Action) -> PuzzleView:
    """Only the first answer counts."""
    puzzle, member = await _open(club, caller, day), (caller.guild_id, caller.player.id)
    if action not in puzzle.view.legal:
        raise Refusal("unknown-button")
    async with club.change() as change:
        if await coaching.load_try(change.sql, *member, day) is None:
            if any(each.puzzle_day == day for each in await erasures.of(change.sql, *member)):
                raise Refusal("puzzle-tried")
            yesterday = await coaching.load_try(change.sql, *member, day - 1)
            streak = (yesterday.streak if yesterday else 0) + 1 if puzzle.is_solved_by(action) else 0
            await settings.enrol(change.sql, caller.guild_id, caller.player)
            await coaching.save_try(change.sql, *member, Try(day, str(action), streak))
    return await view(club, caller, day)


async def set_shared(club: Club, caller: Caller, day: int, *, shared: bool) -> None:
    member = caller.guild_id, caller.player.id
    async with club.change() as change:
        if (tried := await coaching.load_try(change.sql, *member, day)) is None:
            raise Refusal("puzzle-untried")
        if shared and tried.shared:
            raise Refusal("already-shared")
        await coaching.save_try(change.sql, *member, tried._replace(shared=shared))


async def _open(club: Club, caller: Caller, day: int) -> Puzzle:
    server = await club.server(caller.guild_id)
    if day not in (day_of(server, club.now()), day_of(server, club.now() - GRACE)):
        raise Refusal("puzzle-over")
    return await _stored(club, day)


async def _stored(club: Club, day: int) -> Puzzle:
    if (written := await coaching.load_puzzle(club.database.read, day)) is None:
        raise Refusal("puzzle-over")
    return read_puzzle(json.loads(written))
