"""What a player can do. `str(action)` is its notation in the game record."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum

from bot.rules.cards import Card, Cards, Malformed, parse_card, parse_cards


class Call(StrEnum):
    STAND = "stand"
    PROPOSE = "propose"
    ACCEPT = "accept"
    REFUSE = "refuse"
    KING = "king"
    READY = "ready"


@dataclass(frozen=True, slots=True)
class Discard:
    cards: Cards

    def __str__(self) -> str:
        return " ".join(("discard", *self.cards))


Action = Call | Discard | Card

_CALLS = {call.value: call for call in Call}


def parse_action(text: str) -> Action:
    word, *rest = text.lower().split(maxsplit=1) or [""]
    if word == "discard":
        return Discard(parse_cards("".join(rest)))
    if word in _CALLS and not rest:
        return _CALLS[word]
    try:
        return parse_card(text)
    except Malformed:
        raise Malformed(f"{text[:30]!r} is neither an action nor one of the 32 cards") from None


def find_action(action: Action, among: Iterable[Action]) -> Action | None:
    """The same action as those others spell it: a discard may name its cards in any order."""
    words = sorted(str(action).split())
    return next((each for each in among if sorted(str(each).split()) == words), None)


class Breach(Enum):
    """Each way to break a rule: the rule's number in docs/rules.md, and what it demands."""

    STAND_OR_PROPOSE = 5, "the non-dealer must now stand or propose"
    ACCEPT_OR_REFUSE = 5, "the dealer must now accept or refuse"
    MUST_DISCARD = 6, "a discard is due"
    TOO_FEW = 6, "at least one card must be discarded"
    TOO_MANY = 6, "a discard may not be larger than the stock"
    TWICE = 6, "a card can be discarded only once"
    NOT_HELD_TO_DISCARD = 6, "only cards in the player's hand can be discarded"
    NO_KING = 8, "only the holder of the king of trumps may declare it"
    KING_TOO_LATE = 8, "the king is declared once, just before the player's first card"
    KING_BEFORE_LEAD = 8, "under parlour rules the dealer answers king or ready before the lead"
    MUST_PLAY = 9, "a card must now be played"
    NOT_HELD = 9, "only a card in the player's hand can be played"
    MUST_FOLLOW = 9, "the second player must follow suit"
    MUST_WIN = 9, "the second player must win the trick if they can"
    MUST_TRUMP = 9, "a player with no card of the suit led must trump"
    DEAL_OVER = 10, "the deal is over after five tricks"
    GAME_OVER = 12, "the game is already over"

    def __str__(self) -> str:
        number, demand = self.value
        return f"{demand} (rule {number})"


class IllegalAction(ValueError):
    def __init__(self, breach: Breach) -> None:
        super().__init__(str(breach))
        self.breach = breach
