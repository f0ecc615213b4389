"""Drawing in units of our own choosing, with the four suit shapes."""

import math
from collections.abc import Iterable

from PIL import Image, ImageDraw

from bot.screens.art.palette import Colour, font

Point = tuple[float, float]

# The classic heart curve, scaled to fit between -1 and 1.
_HEART = [
    (
        math.sin(t) ** 3,
        -(13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t) + 2.5) / 15,
    )
    for t in (step * math.tau / 72 for step in range(72))
]
_STEM = [(-0.06, 0.1), (0.06, 0.1), (0.14, 0.7), (0.42, 1), (-0.42, 1), (-0.14, 0.7)]
_CROWN = [(-0.8, 0), (-1, -1.1), (-0.45, -0.6), (0, -1.35), (0.45, -0.6), (1, -1.1), (0.8, 0)]
_DIAMOND = [
    (0, -1.05),
    (0.37, -0.48),
    (0.82, 0),
    (0.37, 0.48),
    (0, 1.05),
    (-0.37, 0.48),
    (-0.82, 0),
    (-0.37, -0.48),
]


class Pen:
    def __init__(self, image: Image.Image, unit: float) -> None:
        self._draw, self._unit = ImageDraw.Draw(image), unit

    def _scaled(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._unit, y * self._unit) for x, y in points]

    def shape(self, points: Iterable[Point], colour: Colour) -> None:
        self._draw.polygon(self._scaled(points), colour)

    def line(self, points: Iterable[Point], colour: Colour, width: float) -> None:
        self._draw.line(self._scaled(points), colour, round(width * self._unit), joint="curve")

    def oval(self, x: float, y: float, across: float, down: float, colour: Colour) -> None:
        self._draw.ellipse(self._scaled([(x - across, y - down), (x + across, y + down)]), colour)

    def dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.oval(x, y, radius, radius, colour)

    def box(self, first: Point, second: Point, colour: Colour, corner: float = 0) -> None:
        self._draw.rounded_rectangle(self._scaled([first, second]), corner * self._unit, colour)

    def text(
        self, at: Point, text: str, size: float, colour: Colour, anchor: str = "mm", weight: float = 0.03
    ) -> None:
        pixels = round(size * self._unit)
        position = self._scaled([at])[0]
        self._draw.text(position, text, colour, font(pixels), anchor, stroke_width=round(pixels * weight))

    def crown(self, base: Point, size: float, colour: Colour) -> None:
        self.shape([(base[0] + across * size, base[1] + down * size) for across, down in _CROWN], colour)

    def pip(self, suit: str, x: float, y: float, radius: float, colour: Colour) -> None:
        def place(points: Iterable[Point]) -> None:
            self.shape([(x + across * radius, y + down * radius) for across, down in points], colour)

        if suit == "H":
            place(_HEART)
        elif suit == "D":
            place(_DIAMOND)
        elif suit == "S":
            place((across * 0.92, -down * 0.84 - 0.22) for across, down in _HEART)
            place(_STEM)
        else:
            for across, down, size in ((0, -0.56, 0.44), (-0.55, 0.2, 0.44), (0.55, 0.2, 0.44), (0, 0, 0.24)):
                self.dot(x + across * radius, y + down * radius, size * radius, colour)
            place(_STEM)
