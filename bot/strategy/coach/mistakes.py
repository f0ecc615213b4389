"""One mistake: the habit that it shows, and another try at its position."""

from enum import StrEnum
from typing import NamedTuple

from bot.rules.actions import Action, Call, Discard, find_action
from bot.rules.cards import SUITS, Card
from bot.rules.deal import Phase
from bot.rules.game import Game
from bot.rules.views import SeatView, seat_view
from bot.strategy.coach.choices import choice_of, ranked
from bot.strategy.coach.review import Decision
from bot.strategy.coach.suits import action_in, game_in, undoing


class MistakeKind(StrEnum):
    STANDING = "standing"
    REFUSING = "refusing"
    DISCARDING = "discarding"
    LEADING = "leading"
    REPLYING = "replying"


_KINDS = {
    Phase.PROPOSING: MistakeKind.STANDING,
    Phase.ANSWERING: MistakeKind.REFUSING,
    Phase.DISCARDING: MistakeKind.DISCARDING,
}


def kind_of(game: Game) -> MistakeKind:
    """Of the decision that is due. Declaring the king counts with the card that follows it."""
    deal = game.deal
    replying = deal.lead or deal.phase is Phase.DECLARING
    return _KINDS.get(deal.phase, MistakeKind.REPLYING if replying else MistakeKind.LEADING)


class Attempt(NamedTuple):
    action: Action
    right: bool
    chance: float  # of winning the game after it


class Mistake(NamedTuple):
    game: Game  # just before it, with every card: screens are given `shown`
    decision: Decision

    @property
    def habit(self) -> str:
        """The message `habit.<name>` says it in words."""
        played, best, deal = self.decision.played, self.decision.best, self.game.deal
        if best is Call.KING:
            return "hide-king"
        if isinstance(played, Discard) and isinstance(best, Discard):
            return _discarding_habit(set(played.cards), set(best.cards), deal.trump)
        if not isinstance(played, Card) or not isinstance(best, Card):
            return str(played)
        if deal.lead:
            return "reply"
        if (played.suit == deal.trump) == (best.suit == deal.trump):
            return "lead-other"
        return "lead-trump" if played.suit == deal.trump else "lead-side"

    def shown(self, suits: str = SUITS) -> tuple[SeatView, Decision]:
        """What its player saw and did, in these suits."""
        return seat_view(game_in(suits, self.game), self.decision.seat), self.decision.in_suits(suits)

    def attempt(self, action: Action, suits: str = SUITS) -> Attempt | None:
        """Judge another try, which is None if it is not legal. The review's own two figures stand."""
        view, decision = seat_view(self.game, self.decision.seat), self.decision
        if (meant := find_action(action_in(undoing(suits), action), view.legal)) is None:
            return None
        choices = ranked(view)
        tried, best = choice_of(choices, meant), choice_of(choices, decision.best)
        if tried is choice_of(choices, decision.played):
            return Attempt(action, right=False, chance=max(decision.chance - decision.loss, 0))
        chance = min(max(decision.chance + tried.chance - best.chance, 0), 1)
        return Attempt(action, tried is best or not tried.is_mistake, chance)


def _discarding_habit(thrown: set[Card], better: set[Card], trump: str) -> str:
    """Too many or too few are meant strictly: nothing else is wrong with the discard."""
    if any(card.suit == trump for card in thrown - better):
        return "throw-trump"
    if any(card.rank == "K" for card in thrown - better):
        return "throw-king"
    return "throw-more" if thrown > better else "throw-fewer" if thrown < better else "throw-others"
