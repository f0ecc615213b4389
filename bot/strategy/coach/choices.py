"""A player's choices in order of merit, and which of them are mistakes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.rules.actions import Action, Call, Discard, find_action
from bot.rules.cards import Card
from bot.rules.views import SeatView
from bot.strategy.book import book_choice
from bot.strategy.coach.reasons import king_wins
from bot.strategy.encoding import king_is_idle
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


def ordinary_action(view: SeatView) -> Action:
    """What a sound player does without thinking: the book's choice, with an eye on the king."""
    if Call.KING in view.legal and king_is_idle(view.public, view.seat):
        return book_choice(replace(view, legal=tuple(each for each in view.legal if each is not Call.KING)))
    playing = [call for call in (Call.STAND, Call.REFUSE) if call in view.legal]
    return playing[0] if playing and king_wins(view) else book_choice(view)


def advised(view: SeatView, choices: Sequence[Choice]) -> Choice:
    """The ordinary choice unless it is a mistake, and else the best."""
    ordinary = choice_of(choices, ordinary_action(view))
    return choices[0] if ordinary.is_mistake else ordinary


def _place_among_equals(view: SeatView, action: Action) -> int:
    """One leads the highest of equals, and answers with or throws the lowest."""
    if isinstance(action, Discard):
        return sum(card.strength for card in action.cards)
    if isinstance(action, Card):
        return action.strength if view.public.deal.lead else -action.strength
    return 0


def choice_of(choices: Sequence[Choice], action: Action) -> Choice:
    return next(choice for choice in choices if find_action(action, choice.actions))
