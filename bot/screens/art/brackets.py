"""A knockout's bracket: two halves that meet in the middle, so that 32 numbers read on a phone."""

import hashlib
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple

from bot.screens.art import palette
from bot.screens.art.palette import BLACK, FELT, GOLD, OVERSAMPLE, PAPER, SHADE
from bot.screens.art.pen import Pen, Point
from bot.screens.parts import Picture

WIDTH, MARGIN = 560, 8
WIDEST_BOX, BOX_SHAPE = 64, 0.76  # its height, as a share of its width
NUMERAL = 0.64  # likewise

_FADED, _LINE = palette.blend(FELT, PAPER, 0.25), palette.blend(FELT, PAPER, 0.5)


class Look(Enum):
    ABSENT = auto()  # the first-round place of a bye, which is not drawn
    OPEN = auto()  # still to be decided
    NOBODY = auto()
    IN = auto()
    PLAYING = auto()
    OUT = auto()


class Box(NamedTuple):
    look: Look
    number: int | None = None


Columns = tuple[tuple[Box, ...], ...]


def bracket_picture(columns: Sequence[Sequence[Box]], alt: str) -> Picture:
    """A column for each round, half as long as the one before, and last the winner's one box."""
    fixed = tuple(map(tuple, columns))
    digest = hashlib.blake2s(repr(fixed).encode(), digest_size=6).hexdigest()
    return Picture(f"bracket-{digest}.png", alt, partial(_draw, fixed))


@lru_cache(maxsize=16)
def _draw(columns: Columns) -> bytes:
    step = (WIDTH - 2 * MARGIN) / (2 * len(columns) - 1)
    width = min(step * 0.84, WIDEST_BOX)
    tall = round(len(columns[0]) / 2 * width * (BOX_SHAPE + 0.14)) + 2 * MARGIN
    height = max(tall, round(2.6 * width))  # with room for the crown

    def centre(column: int, place: int) -> Point:
        if (half := len(columns[column]) // 2) == 0:
            return WIDTH / 2, height / 2
        x = MARGIN + (column + 0.5) * step
        return x if place < half else WIDTH - x, MARGIN + (place % half + 0.5) / half * (height - 2 * MARGIN)

    drawing = palette.canvas((WIDTH, height))
    pen = Pen(drawing, OVERSAMPLE)
    for column, boxes in enumerate(columns):
        for place, box in enumerate(boxes):
            if box.look is Look.ABSENT:
                continue
            at = centre(column, place)
            if column + 1 < len(columns):
                onward = centre(column + 1, place // 2)
                won = box.number is not None and box.number == columns[column + 1][place // 2].number
                pen.line([at, (onward[0], at[1]), onward], GOLD if won else _LINE, 3 if won else 1.5)
            _box(pen, at, width, box, champion=column + 1 == len(columns))
    _crown(pen, (WIDTH / 2, height / 2 - width * 0.5), width * 0.4)
    return palette.png(palette.finish(drawing))


def _box(pen: Pen, at: Point, width: float, box: Box, *, champion: bool) -> None:
    def fill(colour: palette.Colour, inset: float = 0) -> None:
        across, down = width / 2 - inset, width * BOX_SHAPE / 2 - inset
        pen.box((at[0] - across, at[1] - down), (at[0] + across, at[1] + down), colour, width / 8)

    if box.number is None:
        fill(_LINE)
        fill(SHADE, 1.5)
        if box.look is Look.NOBODY:
            pen.line([(at[0] - width / 5, at[1]), (at[0] + width / 5, at[1])], PAPER, 2.5)
    elif box.look is Look.OUT:
        fill(_FADED)
        pen.text(at, str(box.number), width * NUMERAL, PAPER, weight=0)
    else:
        fill(GOLD if champion or box.look is Look.PLAYING else PAPER)
        pen.text(at, str(box.number), width * NUMERAL, BLACK)


def _crown(pen: Pen, base: Point, size: float) -> None:
    outline = [(-0.8, 0), (-1, -1.1), (-0.45, -0.6), (0, -1.35), (0.45, -0.6), (1, -1.1), (0.8, 0)]
    pen.shape([(base[0] + across * size, base[1] + down * size) for across, down in outline], GOLD)
