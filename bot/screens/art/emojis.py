"""Our emojis: squares that still read at the 22 pixels of a button.

An uploaded emoji is found again by name alone, so each name carries the version of its drawing.
"""

from collections.abc import Callable
from functools import cache, partial

from PIL import Image

from bot.locales import LANGUAGES, words
from bot.rules.cards import PACK
from bot.screens.art import palette
from bot.screens.art.faces import Face, face_of
from bot.screens.art.palette import GOLD, PAPER, SILVER, WINE
from bot.screens.art.pen import Pen

SIZE = 96
BACK, PLAYED = "back1", "played1"  # a card face down, and the place in a hand that a card has left


@cache
def emoji_name(face: Face) -> str:
    return "card1_{}{}_{:02x}{:02x}{:02x}".format(face.letter, face.suit, *face.colour)


def every_emoji() -> dict[str, Callable[[], bytes]]:
    """How to draw each, by name."""
    faces = (
        face_of(card, words(language, f"index-{card.rank}"), four_colours=four)
        for four in (True, False)
        for language in LANGUAGES
        for card in PACK
    )
    cards = {emoji_name(face): partial(_emoji, _card, face) for face in faces}
    return {**cards, BACK: partial(_emoji, _back), PLAYED: partial(_emoji, _played)}


@cache
def _emoji(draw: Callable[..., None], *arguments: object) -> bytes:
    drawing = Image.new("RGBA", (2 * SIZE, 2 * SIZE))
    draw(Pen(drawing, drawing.width / 100), *arguments)
    return palette.png(drawing.reduce(2))


def _card(pen: Pen, face: Face) -> None:
    pen.box((0, 0), (99.5, 99.5), PAPER, 14)
    pen.text((6, 52), face.letter, 62 if len(face.letter) == 1 else 50, face.colour, "ls", 0.04)
    pen.pip(face.suit, 68, 70, 27, face.colour)


def _back(pen: Pen) -> None:
    pen.box((0, 0), (99.5, 99.5), PAPER, 14)
    pen.box((7, 7), (92.5, 92.5), WINE, 9)
    pen.line([(20, 20), (80, 20), (80, 80), (20, 80), (20, 20), (80, 20)], GOLD, 3)
    pen.dot(50, 50, 9, GOLD)


def _played(pen: Pen) -> None:
    pen.dot(50, 50, 10, SILVER)
