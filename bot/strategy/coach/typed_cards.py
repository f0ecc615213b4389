"""A hand as people type it: in letters, signs or words, in English or French, with or without spaces."""

import re
from collections import Counter

from bot.rules.cards import Card, Cards, arranged, parse_card
from bot.rules.deal import HAND_SIZE

_RANK_LETTERS = {"K": "k r", "Q": "q d", "J": "j v", "A": "a", "T": "10 t", "9": "9", "8": "8", "7": "7"}
_RANK_WORDS = {
    "K": "king roi",
    "Q": "queen dame",
    "J": "jack knave valet",
    "A": "ace as",
    "T": "ten dix",
    "9": "nine neuf",
    "8": "eight huit",
    "7": "seven sept",
}
_SUIT_LETTERS = {"S": "s p", "H": "h co", "D": "d ca", "C": "c t"}
_SUIT_WORDS = {
    "S": "spade pique ♠ ♤",
    "H": "heart cœur coeur ♥ ♡ ❤",
    "D": "diamond carreau ♦ ♢",
    "C": "club trèfle trefle ♣ ♧",
}
# The other suits' letters tell whether `c` is English, for clubs, or French, for cœur or carreau.
_ONLY_ENGLISH, _ONLY_FRENCH = {"s", "h", "d"}, {"p", "co", "ca", "t"}


def _meanings(*tables: dict[str, str]) -> dict[str, str]:
    return {word: meant for table in tables for meant, words in table.items() for word in words.split()}


_RANKS, _SUITS = _meanings(_RANK_LETTERS, _RANK_WORDS), _meanings(_SUIT_LETTERS, _SUIT_WORDS)
_CARD = re.compile(
    r"({ranks})\s*(?:of\s+|de\s+)?({suit_words})(?:[sx]\b)?"  # king of spades, K♠
    r"|({rank_letters})(co|ca(?![a-z♠♥♦♣])|[sphdct])".format(  # Ks, Rco
        ranks="|".join(_RANKS),
        suit_words="|".join(_meanings(_SUIT_WORDS)),
        rank_letters="|".join(_meanings(_RANK_LETTERS)),
    ),
    re.IGNORECASE,
)
_BETWEEN_CARDS = re.compile(r"(?:[\s,;`/+.-]|\b(?:and|et)\b)*")
_PRESENTATION = str.maketrans("", "", "\ufe0e\ufe0f")  # these ask for a sign as text or as an emoji


class BadHand(ValueError):
    """`problem` is unknown-card, ambiguous, duplicate, hand-size or turn-up.

    `detail` is the text, the card or the count.
    """

    def __init__(self, problem: str, detail: str | int = "") -> None:
        super().__init__(problem, detail)
        self.problem, self.detail = problem, detail


def read_hand(hand: str, turn_up: str, *, french: bool = False) -> tuple[Cards, Card]:
    """Five cards and a turn-up. With no turn-up, a sixth card is taken for it."""
    held, turned = _split(hand), _split(turn_up)
    suits = {suit for _, suit in held + turned}
    if suits & _ONLY_FRENCH or (french and not suits & _ONLY_ENGLISH):
        for rank, suit in held + turned:
            if suit == "c":
                raise BadHand("ambiguous", rank.upper() + suit)
    cards = tuple(parse_card(_RANKS[rank] + _SUITS[suit]) for rank, suit in held + turned)
    size = HAND_SIZE if not turned and len(held) == HAND_SIZE + 1 else len(held)
    for card, times in Counter(cards).items():
        if times > 1:
            raise BadHand("duplicate", card)
    if size != HAND_SIZE:
        raise BadHand("hand-size", size)
    if len(cards) != HAND_SIZE + 1:
        raise BadHand("turn-up")
    return arranged(cards[:-1], cards[-1].suit), cards[-1]


def _split(typed: str) -> list[tuple[str, str]]:
    """Each card's rank and suit, as they were written."""
    text, found, at = typed.translate(_PRESENTATION), list[tuple[str, str]](), 0
    while (gap := _BETWEEN_CARDS.match(text, at)) and gap.end() < len(text):
        card = _CARD.match(text, gap.end())
        rank, suit = (part.casefold() for part in card.groups() if part) if card else ("", "")
        if card is None or rank not in _RANKS or suit not in _SUITS:
            word = re.split(r"[\s,;]", text[: gap.end()])[-1] + re.split(r"[\s,;]", text[gap.end() :])[0]
            raise BadHand("unknown-card", word.strip("`")[:20])
        found.append((rank, suit))
        at = card.end()
    return found
