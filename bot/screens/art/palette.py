"""The colours of every picture, as one palette, so that tiles are pasted and saved without conversion."""

from functools import cache
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFont

Colour = tuple[int, int, int]
Pixels = NDArray[np.uint8]  # rows of places in the palette

FELT: Colour = (24, 84, 58)
SHADE: Colour = (13, 56, 38)
PAPER: Colour = (253, 250, 240)
BLACK: Colour = (24, 24, 32)
RED: Colour = (200, 24, 40)
BLUE: Colour = (16, 92, 208)
GREEN: Colour = (8, 124, 52)
GOLD: Colour = (244, 188, 52)
SKIN: Colour = (250, 216, 180)
SILVER: Colour = (200, 200, 208)
WINE: Colour = (112, 32, 52)
CREAM: Colour = (255, 234, 158)  # the face of a trump
SKY: Colour = (96, 200, 255)  # what is new: a card led, or just drawn
BRONZE: Colour = (200, 132, 76)

OVERSAMPLE = 3  # drawn this much larger, then reduced, for smooth edges
STEPS = 3  # from one colour to another, at an edge
DIMMING = 0.42


def blend(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def ink(suit: str, *, four_colours: bool) -> Colour:
    diamonds, clubs = (BLUE, GREEN) if four_colours else (RED, BLACK)
    return {"S": BLACK, "H": RED, "D": diamonds, "C": clubs}[suit]


def _steps(edges: list[tuple[Colour, Colour]]) -> list[Colour]:
    return [blend(first, second, step / STEPS) for first, second in edges for step in range(STEPS + 1)]


@cache
def _palette() -> Image.Image:
    edges = [(PAPER, colour) for colour in (FELT, BLACK, RED, BLUE, GREEN, GOLD, SKIN, SILVER, WINE)]
    edges += [(GOLD, colour) for colour in (FELT, BLACK, RED, BLUE, GREEN, WINE)] + [(SKIN, BLACK)]
    edges += [(CREAM, colour) for colour in (BLACK, RED, BLUE, GREEN)]
    on_cards = _steps(edges)
    labels = _steps([(SHADE, PAPER), (SHADE, GOLD), (SKY, FELT), (SILVER, BLACK), (BRONZE, BLACK)])
    dimmed = (blend(colour, FELT, DIMMING) for colour in on_cards)
    colours = dict.fromkeys([FELT, SHADE, *on_cards, *labels, *dimmed])
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in colours for channel in colour])
    return image


@cache
def colours() -> bytes:
    """Red, green and blue for each place in the palette. Felt is the first."""
    return bytes(_palette().getpalette() or ())


@cache
def nearest(colour: Colour) -> int:
    """The place in the palette that is most like a colour."""
    known = np.frombuffer(colours(), np.uint8).reshape(-1, 3).astype(int)
    return int(((known - colour) ** 2).sum(axis=1).argmin())


@cache
def dimmed() -> Pixels:
    """For each place in the palette, that of the same colour in shadow."""
    known = np.frombuffer(colours(), np.uint8).reshape(-1, 3).tolist()
    return np.array(
        [nearest(blend((red, green, blue), FELT, DIMMING)) for red, green, blue in known], np.uint8
    )


def canvas(size: tuple[int, int], ground: Colour = FELT) -> Image.Image:
    """A ground to draw on at `OVERSAMPLE` times the size; `finish` makes a tile of it."""
    return Image.new("RGB", (size[0] * OVERSAMPLE, size[1] * OVERSAMPLE), ground)


def finish(drawing: Image.Image) -> Image.Image:
    return drawing.reduce(OVERSAMPLE).quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """For cards and figures: Aileron, which Pillow carries."""
    return ImageFont.load_default(size)


def png(image: Image.Image) -> bytes:
    buffer = BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
