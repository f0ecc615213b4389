"""Words and names in pictures, in Source Sans Pro, which has the Latin, Greek and Cyrillic letters."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bot.screens.art import palette
from bot.screens.art.palette import PAPER, SHADE, STEPS, Colour
from bot.screens.art.png import Tile

_FILE = str(files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf")
_OVERHANG = 2  # pixels
_NO_SUCH_CHARACTER = "\uffff"


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FILE, size, layout_engine=ImageFont.Layout.BASIC)


def can_draw(text: str) -> bool:
    return all(map(_has_glyph, text))


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    return not np.array_equal(_glyph(character, 20).ink, _glyph(_NO_SUCH_CHARACTER, 20).ink)


class _Glyph(NamedTuple):
    ink: palette.Pixels  # from 0 to 255, with `_OVERHANG` to spare at each side
    advance: int


@lru_cache(maxsize=2048)
def _glyph(character: str, size: int) -> _Glyph:
    """Labels are made of cached glyphs: with thousands of players, drawing each name whole is slow."""
    advance = round(_font(size).getlength(character))
    image = Image.new("L", (advance + 2 * _OVERHANG, size * 5 // 4))
    ImageDraw.Draw(image).text((_OVERHANG, size * 15 // 16), character, 255, _font(size), "ls")
    return _Glyph(np.asarray(image), advance)


@lru_cache(maxsize=512)
def label(text: str, size: int, colour: Colour = PAPER, ground: Colour = SHADE, most: int = 500) -> Tile:
    """One line, cut short if it would be wider than `most` pixels."""
    glyphs = [_glyph(character, size) for character in text]
    if sum(glyph.advance for glyph in glyphs) > most:
        glyphs.append(_glyph("…", size))
        while sum(glyph.advance for glyph in glyphs) > most:
            del glyphs[-2]
    ink = np.zeros((size * 5 // 4, sum(glyph.advance for glyph in glyphs) + 2 * _OVERHANG), np.uint8)
    left = 0
    for glyph in glyphs:
        ink[:, left : left + glyph.ink.shape[1]] |= glyph.ink
        left += glyph.advance
    return Tile(_ramp(ground, colour).take(ink), ink > 0)


@cache
def _ramp(ground: Colour, colour: Colour) -> palette.Pixels:
    """The place in the palette for each share of ink, from 0 to 255."""
    steps = [palette.nearest(palette.blend(ground, colour, step / STEPS)) for step in range(STEPS + 1)]
    return np.array([steps[round(cover * STEPS / 255)] for cover in range(256)], np.uint8)
