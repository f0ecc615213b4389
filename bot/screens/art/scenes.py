"""Cards laid out on the felt. Names stay out, and all that is shown here is also in text."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np

from bot.locales import LANGUAGES
from bot.rules.cards import PACK, Card
from bot.screens.art import faces, palette
from bot.screens.art.faces import Face, Finish, height_of
from bot.screens.art.png import Felt
from bot.screens.localizer import Localizer
from bot.screens.parts import Picture

WIDTH, MARGIN = 560, 10
LARGE, SMALL = 100, 75  # the width of a card in the hand, and on the table


class Shown(NamedTuple):
    card: Card | None
    finish: Finish = Finish.PLAIN


BACK, SLOT = Shown(None, Finish.BACK), Shown(None, Finish.SLOT)

_Placed = tuple[int, int, int, Shown]  # left, top, width


@cache
def face_of(localizer: Localizer, card: Card) -> Face:
    return Face(
        card.rank,
        card.suit,
        localizer.corner(card),
        palette.ink(card.suit, four_colours=localizer.four_colours),
    )


@cache
def emoji_name(face: Face) -> str:
    """Carries the drawing's version, since an uploaded emoji is found again by name alone."""
    return "card1_{}{}_{:02x}{:02x}{:02x}".format(face.letter, face.suit, *face.colour)


def every_face() -> list[Face]:
    localizers = [Localizer(language, four_colours=four) for four in (True, False) for language in LANGUAGES]
    return list(dict.fromkeys(face_of(localizer, card) for localizer in localizers for card in PACK))


def hand_picture(
    localizer: Localizer, turn_up: Card, trick: Sequence[Shown], hand: Sequence[Shown], alt: str
) -> Picture | None:
    """A hand, below the turn-up and the trick on the table."""
    top = 2 * MARGIN + height_of(SMALL)
    placed = [
        (MARGIN, MARGIN, SMALL, BACK),
        (2 * MARGIN + SMALL - 4, MARGIN, SMALL, Shown(turn_up)),
        *_in_line(trick, WIDTH - 2 * (SMALL + MARGIN), MARGIN, SMALL),
        *_in_line(hand, MARGIN, top, LARGE),
    ]
    return _picture(localizer, tuple(placed), top + height_of(LARGE) + MARGIN, alt)


def table_picture(
    localizer: Localizer, turn_up: Card, rows: Sequence[Sequence[Shown]], alt: str
) -> Picture | None:
    """The turn-up, beside a row of cards for each seat."""
    step = height_of(SMALL) + MARGIN
    height = len(rows) * step + MARGIN
    placed = [(2 * MARGIN, (height - height_of(SMALL)) // 2, SMALL, Shown(turn_up))]
    for number, cards in enumerate(rows):
        placed += _in_line(cards, WIDTH - 5 * (SMALL + MARGIN), MARGIN + number * step, SMALL)
    return _picture(localizer, tuple(placed), height, alt)


def _in_line(cards: Iterable[Shown], left: int, top: int, width: int) -> list[_Placed]:
    return [(left + place * (width + MARGIN), top, width, shown) for place, shown in enumerate(cards)]


def _picture(localizer: Localizer, placed: tuple[_Placed, ...], height: int, alt: str) -> Picture | None:
    if localizer.text_only:
        return None
    content = "".join(f"{left}{top}{card}{finish}" for left, top, _, (card, finish) in placed)
    digest = hashlib.blake2s(f"{localizer.language}{localizer.four_colours}{content}".encode(), digest_size=6)
    return Picture(f"cards-{digest.hexdigest()}.png", alt, partial(_draw, localizer, placed, height))


@lru_cache(maxsize=64)  # spectators share the table's picture
def _draw(localizer: Localizer, placed: tuple[_Placed, ...], height: int) -> bytes:
    table = Felt(WIDTH, height)
    for left, top, width, (card, finish) in placed:
        tile = _pixels(face_of(localizer, card) if card else None, finish, width)
        table.paste(tile, left, top)
    return table.png()


@cache
def _pixels(face: Face | None, finish: Finish, width: int) -> palette.Pixels:
    return np.asarray(faces.tile(face, finish, width))
