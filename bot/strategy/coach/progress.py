"""What a player's reviewed games say of them: their accuracy game by game, and where it is lost."""

from collections import defaultdict
from collections.abc import Collection, Container
from typing import NamedTuple

from bot.rules.game import Game
from bot.strategy.coach.mistakes import Mistake, MistakeKind, kind_of
from bot.strategy.coach.review import Decision, Grade, history


class Judged(NamedTuple):
    """One player's decisions in one game, less any that they took a hint for."""

    marks: Grade
    mistakes: list[Mistake]
    hinted: int = 0  # how many were left out


class Habit(NamedTuple):
    kind: MistakeKind  # of its costliest mistake: the king can be hidden in a lead or in a reply
    name: str  # see `Mistake.habit`
    times: int
    lost: float


class Progress(NamedTuple):
    marks: list[Grade]  # of each game, the oldest first
    lost: dict[MistakeKind, float]  # winning chance, in all of them
    habit: Habit | None  # the one that cost most
    hinted: int = 0  # decisions that were left out


def judged(game: Game, decisions: Collection[Decision], hinted: Container[int] = ()) -> Judged:
    own = [decision for decision in decisions if decision.position not in hinted]
    wrong = [decision for decision in own if decision.loss]
    games = history(game) if wrong else []
    mistakes = [Mistake(games[decision.position], decision) for decision in wrong]
    return Judged(Grade.of(own), mistakes, len(decisions) - len(own))


def progress_of(games: Collection[Judged]) -> Progress:
    counted = [game for game in games if game.marks.decisions]
    by_kind, by_habit = dict.fromkeys(MistakeKind, 0.0), defaultdict[str, list[Mistake]](list)
    for mistake in (mistake for game in counted for mistake in game.mistakes):
        by_kind[kind_of(mistake.game)] += mistake.decision.loss
        by_habit[mistake.habit].append(mistake)
    habits = map(_habit, by_habit.values())
    return Progress(
        [game.marks for game in counted],
        by_kind,
        max(habits, key=lambda habit: habit.lost, default=None),
        sum(game.hinted for game in games),
    )


def _habit(mistakes: list[Mistake]) -> Habit:
    costliest = max(mistakes, key=lambda mistake: mistake.decision.loss)
    lost = sum(mistake.decision.loss for mistake in mistakes)
    return Habit(kind_of(costliest.game), costliest.habit, len(mistakes), lost)
