"""The club player: the nineteenth-century *jeux de règle*, and plain card play. It ignores the score.

The hands are those of Foster's Complete Hoyle (1914), Hoyle's Games Modernized (1909) and the
Encyclopaedia Britannica (1911). Each is the weakest of its shape, written as the number of trumps
and then the side suits; any hand that is as good card for card is played the same way.
"""

from functools import lru_cache
from itertools import permutations

from bot.rules.actions import Action, Call, Discard, find_action
from bot.rules.cards import RANKS, SUITS, Card, Cards, king_of
from bot.rules.deal import Phase
from bot.rules.scoring import TRICKS_FOR_THE_POINT
from bot.rules.views import SeatView

# fmt: off
STAND_ON = (
    "2 987", "2 K7 7", "2 Q7 7", "2 87 K", "2 98 Q", "2 T9 J", "2 AT A", "2 JA 8",
    "2 K J 7", "2 K A 9", "2 K T T", "2 Q Q 8", "2 Q J A", "2 J J J",
    "1 KQJ 7", "1 K987", "1 Q87 Q",
    "0 K7 Q7 K", "0 KQ K7 K", "0 Q7 Q7 Q", "0 QJ QJ 7", "0 QJ Q7 J", "0 QJ J7 Q",
)
REFUSE_ON = (
    "2 A87", "2 K7 7", "2 Q7 7", "2 87 Q", "2 98 J", "2 T9 T",
    "2 K J 7", "2 K A 9", "2 K T T", "2 Q Q 8", "2 Q J A", "2 J J J",
    "1 KQJ J", "1 Q87 Q", "1 Q7 Q7", "1 K Q A7",
    "0 Q7 Q7 Q", "0 QJ Q7 J", "0 QJ J7 Q",
)
# fmt: on


def book_choice(view: SeatView) -> Action:
    deal = view.public.deal
    if Call.KING in view.legal:
        return Call.KING
    match deal.phase:
        case Phase.PROPOSING:
            return Call.STAND if stands(view.hand, deal.trump) else Call.PROPOSE
        case Phase.ANSWERING:
            return Call.REFUSE if refuses(view.hand, deal.trump) else Call.ACCEPT
        case Phase.DISCARDING:
            sizes = [len(action.cards) for action in view.legal if isinstance(action, Discard)]
            return as_listed(view, discards(view.hand, deal.trump, min(sizes), max(sizes)))
        case Phase.DECLARING:
            return Call.READY
    if deal.lead:
        return cheapest(tuple(card for card in view.legal if isinstance(card, Card)), deal.trump)
    return leads(view.hand, deal.trump, deal.tricks_won[view.seat])


def as_listed(view: SeatView, cards: Cards) -> Action:
    """The discard of these cards, in the order in which the view's legal actions spell it."""
    listed = find_action(Discard(cards), view.legal)
    assert listed is not None
    return listed


def stands(hand: Cards, trump: str) -> bool:
    """With the king of trumps the dealer cannot draw it, so the books propose if a card can be bettered."""
    if king_of(trump) in hand and _spare(hand, trump):
        return False
    return _is_among(STAND_ON, hand, trump)


def refuses(hand: Cards, trump: str) -> bool:
    return _is_among(REFUSE_ON, hand, trump)


def discards(hand: Cards, trump: str, fewest: int, most: int) -> Cards:
    """Everything but trumps and kings, as far as the rules allow."""
    count = max(fewest, min(most, len(_spare(hand, trump))))
    return tuple(sorted(hand, key=lambda card: (card.suit == trump, card.strength))[:count])


def leads(hand: Cards, trump: str, tricks_won: int) -> Card:
    """Trumps if it commands them or is playing for the vole; else the head of its longest suit."""
    trumps = sorted((card for card in hand if card.suit == trump), key=lambda card: -card.strength)
    suits = sorted(_side_suits(hand, trump), key=lambda suit: (len(suit), [card.strength for card in suit]))
    commanding = len(trumps) >= 3 or (len(trumps) == 2 and trumps[0].rank == "K")
    if not suits or commanding or (trumps and tricks_won >= TRICKS_FOR_THE_POINT):
        return trumps[0]
    longest = suits[-1]
    if len(hand) == 5 and len(trumps) == 2 and len(suits) > 1:
        guarded_queen = len(longest) == 2 and longest[0].rank == "Q" and longest[1].rank != "J"
        if guarded_queen or (len(longest) == 1 and longest[0].rank != "K"):
            return suits[0][0]  # the better cards are worth more when led up to
    return longest[0]


def cheapest(cards: Cards, trump: str) -> Card:
    return min(cards, key=lambda card: (card.suit == trump, card.strength))


def _spare(hand: Cards, trump: str) -> Cards:
    return tuple(card for card in hand if card.suit != trump and card.rank != "K")


def _side_suits(hand: Cards, trump: str) -> list[list[Card]]:
    ordered = sorted(hand, key=lambda card: -card.strength)
    suits = ([card for card in ordered if card.suit == suit] for suit in SUITS if suit != trump)
    return [suit for suit in suits if suit]


def _is_among(weakest: tuple[str, ...], hand: Cards, trump: str) -> bool:
    if len(_spare(hand, trump)) <= 2:  # three cards that are trumps or kings
        return True
    suits = sorted("".join(card.rank for card in suit) for suit in _side_suits(hand, trump))
    return _matches(weakest, tuple(suits))


@lru_cache(maxsize=4096)
def _matches(weakest: tuple[str, ...], suits: tuple[str, ...]) -> bool:
    trumps = 5 - sum(map(len, suits))
    for pattern in weakest:
        fewest_trumps, *wanted = pattern.split()
        if trumps >= int(fewest_trumps) and any(
            all(map(_as_good, held, wanted)) for held in permutations(suits, len(wanted))
        ):
            return True
    return False


def _as_good(held: str, wanted: str) -> bool:
    return len(held) >= len(wanted) and all(
        RANKS.index(ours) <= RANKS.index(theirs) for ours, theirs in zip(held, wanted, strict=False)
    )
