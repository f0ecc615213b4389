"""The first three of a board or an event, on their steps."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from bot.screens.art import icons
from bot.screens.art.labels import label
from bot.screens.art.palette import BLACK, BRONZE, FELT, GOLD, PAPER, SILVER
from bot.screens.art.png import Felt, named
from bot.screens.parts import Picture

WIDTH, HEIGHT, STEP = 560, 240, 172
_CENTRES = (280, 100, 460)  # the first stands in the middle
_STEPS = {1: (GOLD, 136), 2: (SILVER, 110), 3: (BRONZE, 90)}  # by place: colour and height


class Step(NamedTuple):
    place: int  # 1 to 3, and shared by equals
    name: str  # empty if it cannot be drawn
    figure: str


def podium_picture(steps: Sequence[Step], alt: str) -> Picture:
    fixed = tuple(steps[: len(_CENTRES)])
    return Picture(named("podium", fixed), alt, partial(_draw, fixed))


@lru_cache(maxsize=64)
def _draw(steps: tuple[Step, ...]) -> bytes:
    felt = Felt(WIDTH, HEIGHT)
    for x, (place, name, figure) in zip(_CENTRES, steps, strict=False):
        colour, height = _STEPS[place]
        top = HEIGHT - 10 - height
        felt.paste(icons.plate(STEP, height, colour), x - STEP // 2, top)
        felt.place(label(str(place), 44, BLACK, colour), x, top + 28)
        felt.place(label(figure, 28, BLACK, colour, STEP - 12), x, top + 66)
        felt.place(label(name, 30, PAPER, FELT, STEP), x, top - 22)
        if place == 1:
            felt.place(icons.crown(44, GOLD, FELT), x, top - 64)
    return felt.png()
