"""The 32 cards, and how people write them."""

from typing import Self

RANKS = "KQJAT987"  # highest first: the ace sits between the jack and the ten
SUITS = "SHDC"
SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))

_AS_TYPED = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0e\ufe0f")


class Malformed(ValueError):
    """Text that is no card, action or record at all, as opposed to an illegal one."""


class Card(str):
    """A card, which is also its own notation: rank then suit, as in `KH` or `TS`."""

    __slots__ = ()

    @property
    def rank(self) -> str:
        return self[0]

    @property
    def suit(self) -> str:
        return self[1]

    @property
    def strength(self) -> int:
        """From 1 for a seven to 8 for a king."""
        return len(RANKS) - RANKS.index(self[0])

    def beats(self, lead: Self, trump: str) -> bool:
        """Whether this card, played second, takes the trick."""
        if self.suit == lead.suit:
            return self.strength > lead.strength
        return self.suit == trump


Cards = tuple[Card, ...]

PACK: Cards = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
_BY_NAME = {str(card): card for card in PACK}


def parse_card(text: str) -> Card:
    """Read `KH`, `kh`, `K♥`, `Th` or `10h`."""
    card = _BY_NAME.get(text) or _BY_NAME.get(text.strip().upper().translate(_AS_TYPED).replace("10", "T"))
    if card is None:
        raise Malformed(f"{text[:20]!r} is not one of the 32 cards")
    return card


def parse_cards(text: str) -> Cards:
    """Read cards separated by spaces or commas."""
    return tuple(map(parse_card, text.replace(",", " ").split()))


def king_of(suit: str) -> Card:
    return _BY_NAME["K" + suit]


def arranged(cards: Cards, trump: str) -> Cards:
    """The order in which a hand is held: trumps first, then suit by suit, high to low."""
    return tuple(sorted(cards, key=lambda card: (card.suit != trump, SUITS.index(card.suit), -card.strength)))
