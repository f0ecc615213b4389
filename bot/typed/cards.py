"""A hand as people type it: in letters, signs or words, with or without spaces."""

import re
from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from bot.locales import LANGUAGES, words
from bot.rules.cards import PACK, Card, Cards, arranged, parse_card
from bot.rules.deal import HAND_SIZE
from bot.typed.vocabulary import any_of, folded, listed

_SIGNS = {"S": "♠♤", "H": "♥♡❤", "D": "♦♢", "C": "♣♧"}


class _Spelling(NamedTuple):
    card: Card
    written: str
    suit_letters: str | None  # None for a suit's sign or its name


class BadHand(ValueError):
    """`problem` is unknown-card, ambiguous, duplicate, hand-size or turn-up.

    `detail` is the text, the card or the count.
    """

    def __init__(self, problem: str, detail: str | int = "") -> None:
        super().__init__(problem, detail)
        self.problem, self.detail = problem, detail


def read_hand(hand: str, turn_up: str, language: str = LANGUAGES[0]) -> tuple[Cards, Card]:
    """Five cards and a turn-up, for a member who reads `language`. With no turn-up, a sixth card is that."""
    held, turned = _split(hand, language), _split(turn_up, language)
    _check_letters(held + turned, language)
    cards = tuple(each.card for each in held + turned)
    size = HAND_SIZE if not turned and len(held) == HAND_SIZE + 1 else len(held)
    for card, times in Counter(cards).items():
        if times > 1:
            raise BadHand("duplicate", card)
    if size != HAND_SIZE:
        raise BadHand("hand-size", size)
    if len(cards) != HAND_SIZE + 1:
        raise BadHand("turn-up")
    return arranged(cards[:-1], cards[-1].suit), cards[-1]


def _suit_letters(language: str) -> dict[str, str]:
    return {letters: suit for suit in _SIGNS for letters in listed(language, f"typed-suit.{suit}")}


def _check_letters(spellings: list[_Spelling], reader: str) -> None:
    """`c` is clubs in English, but in French it begins both cœur and carreau. The other suits tell which."""
    used = {each.suit_letters for each in spellings}
    for each in (each for each in spellings if each.suit_letters):
        others = used - {each.suit_letters}
        shown = {language for language in LANGUAGES if others & _suit_letters(language).keys()} or {reader}
        for language in shown:
            if sum(known.startswith(each.suit_letters or "") for known in _suit_letters(language)) > 1:
                raise BadHand("ambiguous", each.written[:1].upper() + each.written[1:])


@cache
def _spellings(reader: str) -> dict[str, tuple[Card, str | None]]:
    """Every way to write a card, without spaces. Where languages disagree, the reader's wins."""
    rank_letters, rank_names, suit_letters = dict[str, str](), dict[str, str](), dict[str, str]()
    suit_names = {sign: suit for suit, signs in _SIGNS.items() for sign in signs}
    for language in (*LANGUAGES, reader):
        for rank in {card.rank for card in PACK}:
            rank_letters[folded(words(language, f"index-{rank}"))] = rank
            rank_names[folded(words(language, f"rank-{rank}"))] = rank
        for word, rank in (each.split(" = ") for each in listed(language, "typed-ranks")):
            (rank_letters if len(word) == 1 else rank_names)[word] = rank.upper()
        suit_letters |= _suit_letters(language)
        for suit, joining in product(_SIGNS, ("", *listed(language, "typed-card.of"))):
            name = joining + folded(words(language, f"suit.{suit}")).removesuffix("s")
            suit_names |= dict.fromkeys((name, f"{name}s", f"{name}x"), suit)
    named = product((rank_letters | rank_names).items(), suit_names.items())
    lettered = product(rank_letters.items(), suit_letters.items())
    return (
        {_spoken(language, card): (card, None) for language in (*LANGUAGES, reader) for card in PACK}
        | {first + last: (parse_card(rank + suit), None) for (first, rank), (last, suit) in named}
        | {first + last: (parse_card(rank + suit), last) for (first, rank), (last, suit) in lettered}
    )


def _spoken(language: str, card: Card) -> str:
    """As the bot says it, since some languages put the suit first."""
    rank, suit = words(language, f"rank-{card.rank}"), words(language, f"suit.{card.suit}")
    return re.sub(r"[ -]", "", folded(words(language, "card-spoken", rank=rank, suit=suit)))


def _split(typed: str, reader: str) -> list[_Spelling]:
    """Every way to cut the text is followed, since `KcAs` is two cards and `RcaDca` is too."""
    joining = any_of([word for language in LANGUAGES for word in listed(language, "typed-card.and")])
    pieces = re.split(rf"[\s,;/+]+|\b(?:{joining})\b", typed, flags=re.IGNORECASE)
    letters = [(letter, piece) for piece in pieces for letter in re.sub(r"[`.-]", "", folded(piece))]
    text, spellings = "".join(letter for letter, _ in letters), _spellings(reader)
    read_up_to, longest = {0: list[_Spelling]()}, max(map(len, spellings))
    for start in (each for each in range(len(text)) if each in read_up_to):
        for end in range(start + 1, min(start + longest, len(text)) + 1):
            if found := spellings.get(text[start:end]):
                read_up_to.setdefault(
                    end, [*read_up_to[start], _Spelling(found[0], text[start:end], found[1])]
                )
    if len(text) not in read_up_to:
        raise BadHand("unknown-card", letters[max(read_up_to)][1].strip("`")[:20])
    return read_up_to[len(text)]
