"""A player's choices in order of merit, and which of them are mistakes."""

from typing import NamedTuple

from bot.rules.actions import Action, Discard
from bot.rules.cards import Card
from bot.rules.views import SeatView
from bot.strategy.values import Estimate, choice_values

EFFORT = 0.4  # the same for a hint and a review, so that one does not contradict the other
SURE = 2.0  # standard errors by which a choice must trail the best to be a mistake
SLIGHTEST = 0.003  # and it must lose this much winning chance


class Choice(NamedTuple):
    actions: tuple[Action, ...]  # touching cards are equals; first the one that a player would name
    chance: float  # of winning the game after it
    loss: float  # against the best choice
    error: float  # one standard error of the loss

    @property
    def is_mistake(self) -> bool:
        return self.loss > max(SURE * self.error, SLIGHTEST)


def ranked(view: SeatView, effort: float = EFFORT) -> list[Choice]:
    """Every legal action, the best first."""
    equals: dict[int, tuple[Estimate, list[Action]]] = {}
    values = choice_values(view, effort)
    for action in sorted(values, key=lambda each: _place_among_equals(view, each)):
        equals.setdefault(id(values[action]), (values[action], []))[1].append(action)
    ordered = sorted(equals.values(), key=lambda pair: -pair[0].chance)
    best = ordered[0][0]
    return [
        Choice(tuple(actions), estimate.chance, best.chance - estimate.chance, best.error_against(estimate))
        for estimate, actions in ordered
    ]


def _place_among_equals(view: SeatView, action: Action) -> int:
    """One leads the highest of equals, and answers with or throws the lowest."""
    if isinstance(action, Discard):
        return sum(card.strength for card in action.cards)
    if isinstance(action, Card):
        return action.strength if view.public.deal.lead else -action.strength
    return 0


def choice_of(choices: list[Choice], action: Action) -> Choice:
    """The choice that an action belongs to. A discard may name its cards in any order."""
    words = sorted(str(action).split())
    return next(
        choice for choice in choices if any(sorted(str(each).split()) == words for each in choice.actions)
    )
