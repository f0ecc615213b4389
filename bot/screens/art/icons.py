"""The table's furniture: plates, counters, a crown, a star and arrows."""

import math
from functools import cache, lru_cache

from bot.screens.art import palette
from bot.screens.art.labels import label
from bot.screens.art.palette import BLACK, FELT, GOLD, OVERSAMPLE, PAPER, SHADE, Colour
from bot.screens.art.pen import Pen
from bot.screens.art.png import Felt, Tile, tile_of

FAINT = palette.blend(SHADE, PAPER, 0.25)


@lru_cache(maxsize=256)
def plate(width: int, height: int, colour: Colour = SHADE, edge: Colour | None = None) -> Tile:
    drawing = palette.canvas((width, height))
    pen, corner = Pen(drawing, OVERSAMPLE), min(10, height // 2, width // 2)
    pen.box((0, 0), (width - 0.3, height - 0.3), edge or colour, corner)
    if edge:
        pen.box((2, 2), (width - 2.3, height - 2.3), colour, corner - 2)
    return tile_of(drawing)


@cache
def counter(size: int, *, won: bool, new: bool = False) -> Tile:
    """A point: an empty ring until it is won, and ringed in white when it has just been."""
    drawing = palette.canvas((size, size), SHADE)
    pen = Pen(drawing, OVERSAMPLE * size / 100)
    pen.dot(50, 50, 49 if new else 44, PAPER if new else GOLD if won else FAINT)
    pen.dot(50, 50, 34, GOLD if won else SHADE)
    return tile_of(drawing, SHADE)


@cache
def crown(size: int, colour: Colour = GOLD, ground: Colour = SHADE) -> Tile:
    drawing = palette.canvas((size, size), ground)
    Pen(drawing, OVERSAMPLE).crown((size / 2, size * 0.84), size * 0.48, colour)
    return tile_of(drawing, ground)


@cache
def star(size: int, colour: Colour = GOLD, ground: Colour = SHADE) -> Tile:
    drawing = palette.canvas((size, size), ground)
    turns = ((step * math.tau / 10, 22 if step % 2 else 50) for step in range(10))
    points = [(50 + reach * math.sin(turn), 54 - reach * math.cos(turn)) for turn, reach in turns]
    Pen(drawing, OVERSAMPLE * size / 100).shape(points, colour)
    return tile_of(drawing, ground)


@cache
def arrow(size: int) -> Tile:
    drawing = palette.canvas((size, size), FELT)
    outline = [(0, 38), (55, 38), (55, 14), (99, 50), (55, 86), (55, 62), (0, 62)]
    Pen(drawing, OVERSAMPLE * size / 100).shape(outline, PAPER)
    return tile_of(drawing)


@cache
def chip(letter: str) -> Tile:
    """The dealer's mark."""
    felt = Felt(22, 22)
    felt.paste(plate(22, 22, PAPER), 0, 0)
    felt.place(label(letter, 17, BLACK, PAPER), 11, 11)
    return felt.tile()
