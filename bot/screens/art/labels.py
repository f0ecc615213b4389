"""Words and names in pictures, in Source Sans Pro, which has the Latin, Greek and Cyrillic letters."""

from functools import cache, lru_cache
from importlib.resources import files

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bot.screens.art import palette
from bot.screens.art.palette import PAPER, SHADE, STEPS, Colour
from bot.screens.art.png import Tile

_FILE = str(files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf")
_NO_SUCH_CHARACTER = "\uffff"


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FILE, size, layout_engine=ImageFont.Layout.BASIC)


def can_draw(text: str) -> bool:
    return all(map(_has_glyph, text))


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    return _shape(character) != _shape(_NO_SUCH_CHARACTER)


def _shape(character: str) -> bytes:
    return bytes(font(20).getmask(character))


def fitted(text: str, size: int, width: float) -> str:
    """The text, cut short if it is wider."""
    kept = text
    while len(kept) > 1 and font(size).getlength(text) > width:
        kept = kept[:-1]
        text = kept.rstrip() + "…"
    return text


@lru_cache(maxsize=1024)
def label(text: str, size: int, colour: Colour = PAPER, ground: Colour = SHADE, most: int = 500) -> Tile:
    """One line, at most so many pixels wide."""
    text = fitted(text, size, most)
    image = Image.new("L", (round(font(size).getlength(text)) + 2, size * 5 // 4))
    ImageDraw.Draw(image).text((1, size * 15 // 16), text, 255, font(size), "ls")
    cover = np.asarray(image)
    return Tile(_ramp(ground, colour)[cover], cover > 0)


@cache
def _ramp(ground: Colour, colour: Colour) -> palette.Pixels:
    """The place in the palette for each share of ink, from 0 to 255."""
    steps = [palette.nearest(palette.blend(ground, colour, step / STEPS)) for step in range(STEPS + 1)]
    return np.array([steps[round(cover * STEPS / 255)] for cover in range(256)], np.uint8)
