"""A line through a series of numbers."""

import math
from collections.abc import Sequence
from functools import partial

from bot.screens.art import icons, labels, palette
from bot.screens.art.palette import FELT, GOLD, OVERSAMPLE, PAPER, RED, SILVER
from bot.screens.art.pen import Pen, Point
from bot.screens.art.png import Felt, named, tile_of
from bot.screens.parts import Picture

WIDTH, HEIGHT = 560, 200
LEFT, RIGHT, TOP, BOTTOM = 76, 542, 20, 180
FIGURES_HEIGHT = 114
FLAG = 14  # its radius

Rulings = Sequence[tuple[float, str]]
Figures = Sequence[tuple[str, str]]  # each with its caption
Flags = Sequence[tuple[int, str]]  # the index of a value, and a character to mark it with


def line_plot(
    values: Sequence[float],
    rulings: Rulings,
    alt: str,
    breaks: Sequence[int] = (),
    flags: Flags = (),
    figures: Figures = (),
) -> Picture:
    """At least two values, over labelled rulings that run from the lowest to the highest shown.

    An upright line stands at each index in `breaks`. `figures` go in a row above.
    """
    content = values, rulings, breaks, flags, figures
    return Picture(named("plot", content), alt, partial(_draw, *content))


def _draw(
    values: Sequence[float], rulings: Rulings, breaks: Sequence[int], flags: Flags, figures: Figures
) -> bytes:
    low, high = rulings[0][0], rulings[-1][0]

    def height(value: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low)

    drawing = palette.canvas((WIDTH, HEIGHT))
    pen = Pen(drawing, OVERSAMPLE)
    for value, label in rulings:
        pen.line([(LEFT, height(value)), (RIGHT, height(value))], palette.blend(FELT, PAPER, 0.25), 1)
        pen.text((LEFT - 10, height(value)), label, 21, PAPER, "rm", 0.01)
    points = [
        (LEFT + (RIGHT - LEFT) * step / (len(values) - 1), height(value)) for step, value in enumerate(values)
    ]
    for across, _ in map(points.__getitem__, breaks):
        pen.line([(across, TOP), (across, BOTTOM)], palette.blend(FELT, PAPER, 0.25), 1)
    pen.line(points, GOLD, 3.5)
    pen.dot(*points[-1], 6, PAPER)
    placed: list[Point] = []
    for index, label in flags:
        across, down = points[index]
        while any(math.dist((across, down), taken) < 2 * FLAG for taken in placed):
            down += FLAG if points[index][1] < (TOP + BOTTOM) / 2 else -FLAG
        placed.append((across, down))
        pen.dot(across, down, FLAG, PAPER)
        pen.text((across, down), label, 21, RED)
    above = FIGURES_HEIGHT if figures else 0
    felt = Felt(WIDTH, above + HEIGHT)
    felt.paste(tile_of(drawing), 0, above)
    for place, (figure, caption) in enumerate(figures):
        step = (WIDTH - 10) // len(figures)
        felt.paste(icons.plate(step - 10, above - 14), 10 + place * step, 10)
        middle = 5 + place * step + step // 2
        felt.place(labels.label(figure, 46, PAPER if place else GOLD, most=step - 20), middle, 44)
        felt.place(labels.label(caption, 23, SILVER, most=step - 20), middle, 86)
    return felt.png()
