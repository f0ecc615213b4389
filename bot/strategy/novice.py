"""The novice: it has read the book once, and makes the mistakes that newcomers make."""

from collections import defaultdict

from bot.rules.actions import Action, Call, Discard
from bot.rules.cards import Card
from bot.rules.deal import Phase
from bot.rules.views import SeatView
from bot.strategy.book import book_choice

FOLLOWS_THE_BOOK = 0.45
ACE_HIGH = "789TJQKA"  # as in the other games that it knows


def novice_policy(view: SeatView) -> dict[Action, float]:
    if Call.KING in view.legal:
        return {Call.KING: 1.0}
    chances: dict[Action, float] = defaultdict(float)
    chances[book_choice(view)] += FOLLOWS_THE_BOOK
    chances[_instinct(view)] += 1 - FOLLOWS_THE_BOOK
    return dict(chances)


def _instinct(view: SeatView) -> Action:
    """It overrates aces and court cards, hates to part with them, and cashes its best card at once."""
    deal = view.public.deal

    def looks(card: Card) -> int:
        return ACE_HIGH.index(card.rank) + (4 if card.suit == deal.trump else 0)

    pretty = [card for card in view.hand if looks(card) >= ACE_HIGH.index("J")]
    match deal.phase:
        case Phase.PROPOSING:
            return Call.STAND if len(pretty) >= 4 else Call.PROPOSE
        case Phase.ANSWERING:
            return Call.REFUSE if len(pretty) >= 4 else Call.ACCEPT
        case Phase.DISCARDING:
            discards = (action for action in view.legal if isinstance(action, Discard))
            return min(discards, key=lambda discard: sum(2 * looks(card) - 7 for card in discard.cards))
        case Phase.DECLARING:
            return Call.READY
    cards = [card for card in view.legal if isinstance(card, Card)]
    if deal.lead and not cards[0].beats(deal.lead, deal.trump):
        return min(cards, key=looks)
    return max(cards, key=looks)
