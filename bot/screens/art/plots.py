"""A line through a series of numbers."""

import hashlib
from collections.abc import Sequence
from functools import partial

from bot.screens.art import palette
from bot.screens.art.palette import FELT, GOLD, OVERSAMPLE, PAPER
from bot.screens.art.pen import Pen
from bot.screens.parts import Picture

WIDTH, HEIGHT = 560, 200
LEFT, RIGHT, TOP, BOTTOM = 76, 542, 20, 180

Rulings = Sequence[tuple[float, str]]


def line_plot(values: Sequence[float], rulings: Rulings, alt: str) -> Picture:
    """At least two values, over labelled rulings that run from the lowest to the highest shown."""
    digest = hashlib.blake2s(repr((values, rulings)).encode(), digest_size=6).hexdigest()
    return Picture(f"plot-{digest}.png", alt, partial(_draw, values, rulings))


def _draw(values: Sequence[float], rulings: Rulings) -> bytes:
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
    pen.line(points, GOLD, 3.5)
    pen.dot(*points[-1], 6, PAPER)
    return palette.png(palette.finish(drawing))
