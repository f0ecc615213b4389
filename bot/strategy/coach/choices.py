"""A player's choices in order of merit, and which of them are mistakes."""

from typing import NamedTuple

from bot.rules.actions import Action
from bot.rules.views import SeatView
from bot.strategy.values import Estimate, choice_values

EFFORT = 0.6  # the same for a hint and a review, so that one does not contradict the other
SURE = 2.0  # standard errors by which a choice must trail the best to be a mistake
SLIGHTEST = 0.003  # and it must lose this much winning chance


class Choice(NamedTuple):
    actions: tuple[Action, ...]  # equals, such as touching cards of a suit
    chance: float  # of winning the game after it
    loss: float  # against the best choice
    error: float  # one standard error of the loss

    @property
    def is_mistake(self) -> bool:
        return self.loss > max(SURE * self.error, SLIGHTEST)


def ranked(view: SeatView, effort: float = EFFORT) -> list[Choice]:
    """Every legal action, the best first."""
    equals: dict[int, tuple[Estimate, list[Action]]] = {}
    for action, estimate in choice_values(view, effort).items():
        equals.setdefault(id(estimate), (estimate, []))[1].append(action)
    ordered = sorted(equals.values(), key=lambda pair: -pair[0].chance)
    best = ordered[0][0]
    return [
        Choice(tuple(actions), estimate.chance, best.chance - estimate.chance, best.error_against(estimate))
        for estimate, actions in ordered
    ]


def choice_of(choices: list[Choice], action: Action) -> Choice:
    """The choice that an action belongs to. A discard may name its cards in any order."""
    words = sorted(str(action).split())
    return next(
        choice for choice in choices if any(sorted(str(each).split()) == words for each in choice.actions)
    )
