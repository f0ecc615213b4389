"""A member's private progress page, and the drill that deals their mistakes back to them."""

import json
from functools import partial
from typing import NamedTuple

from bot.club.club import Caller, Club
from bot.club.work import Cost, WorkQueue
from bot.model.coaching import Drilled, Reviewed
from bot.model.errors import Refusal
from bot.model.terms import Player
from bot.rules.actions import Action
from bot.rules.record import read_record
from bot.rules.views import SeatView
from bot.store import progress, settings
from bot.strategy.coach.mistakes import Attempt, Mistake
from bot.strategy.coach.progress import Judged, Progress, judged, progress_of
from bot.strategy.coach.review import Decision, read_review
from bot.strategy.coach.suits import ALL_CHANGED

GAMES = 50  # the latest that have a review


class Drill(NamedTuple):
    """A past mistake in other suits, as its player saw it."""

    game_id: int
    opponent: Player
    tries: int  # before this one
    view: SeatView
    decision: Decision
    left: int  # mistakes that are still to be played rightly
    attempt: Attempt | None = None


class _Game(NamedTuple):
    opponent: Player
    judged: Judged


class _Due(NamedTuple):
    game_id: int
    opponent: Player
    tries: int
    mistake: Mistake

    @property
    def suits(self) -> str:
        """The suits change at each try."""
        return ALL_CHANGED[(self.game_id + self.mistake.decision.position + self.tries) % len(ALL_CHANGED)]

    def drill(self, left: int, attempt: Attempt | None = None) -> Drill:
        return Drill(self.game_id, self.opponent, self.tries, *self.mistake.shown(self.suits), left, attempt)


async def read(club: Club, work: WorkQueue, caller: Caller) -> tuple[Progress, int]:
    """The page, and how many mistakes the drill has left."""
    games = await _games(club, work, caller)
    return progress_of([game.judged for game in games.values()]), len(await _due(club, caller, games))


async def next_drill(club: Club, work: WorkQueue, caller: Caller) -> Drill | None:
    """The costliest of the mistakes that were tried least, so that a miss comes back after the others."""
    due = await _due(club, caller, await _games(club, work, caller))
    return (
        min(due, key=lambda each: (each.tries, -each.mistake.decision.loss)).drill(len(due)) if due else None
    )


async def asked_again(
    club: Club, work: WorkQueue, caller: Caller, game_id: int, position: int, tries: int
) -> Drill:
    due = await _due(club, caller, await _games(club, work, caller))
    for each in due:
        if (each.game_id, each.mistake.decision.position, each.tries) == (game_id, position, tries):
            return each.drill(len(due))
    raise Refusal("drill-answered")


async def answer(
    club: Club, work: WorkQueue, caller: Caller, game_id: int, position: int, tries: int, action: Action
) -> Drill:
    """`tries` is as the button has it. Only the first answer to each showing counts."""
    games, member = await _games(club, work, caller), (caller.guild_id, caller.player.id)
    mistakes = games[game_id].judged.mistakes if game_id in games else []
    if (mistake := next((each for each in mistakes if each.decision.position == position), None)) is None:
        raise Refusal("drill-gone")
    asked = _Due(game_id, games[game_id].opponent, tries, mistake)
    attempt = await work.run(caller.player.id, Cost.HINT, partial(mistake.attempt, action, asked.suits))
    if attempt is None:
        raise Refusal("unknown-button")
    async with club.change() as change:
        drilled = (await progress.drills(change.sql, *member, game_id)).get((game_id, position), Drilled())
        if drilled != Drilled(tries) or await settings.name_of(change.sql, *member) is None:
            raise Refusal("drill-answered")
        await progress.save_drill(change.sql, *member, game_id, position, Drilled(tries + 1, attempt.right))
    return asked.drill(len(await _due(club, caller, games)), attempt)


async def _games(club: Club, work: WorkQueue, caller: Caller) -> dict[int, _Game]:
    sql, member = club.database.read, (caller.guild_id, caller.player.id)
    games = await progress.reviewed(sql, *member, GAMES)
    hinted = await progress.hints(sql, *member, min((game.game_id for game in games), default=0))

    def judge(game: Reviewed) -> _Game:
        decisions = read_review(json.loads(game.review)).decisions_by(game.seat)
        return _Game(
            game.opponent, judged(read_record(json.loads(game.record)), decisions, hinted[game.game_id])
        )

    return await work.run(caller.player.id, Cost.HINT, lambda: {game.game_id: judge(game) for game in games})


async def _due(club: Club, caller: Caller, games: dict[int, _Game]) -> list[_Due]:
    drills = await progress.drills(
        club.database.read, caller.guild_id, caller.player.id, min(games, default=0)
    )
    return [
        _Due(game_id, game.opponent, drilled.tries, mistake)
        for game_id, game in games.items()
        for mistake in game.judged.mistakes
        if not (drilled := drills.get((game_id, mistake.decision.position), Drilled())).solved
    ]
