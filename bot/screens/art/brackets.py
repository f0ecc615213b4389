"""A knockout's bracket: two halves that meet in the middle, so that 32 entrants read on a phone.

Each entrant is named at the edge, and goes on toward the middle by number.
"""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple

from bot.screens.art import icons, palette
from bot.screens.art.labels import label
from bot.screens.art.palette import BLACK, FELT, GOLD, PAPER, SHADE, SILVER
from bot.screens.art.png import Felt, named
from bot.screens.parts import Picture

WIDTH, MARGIN = 560, 8
HEADROOM = 56  # for the winner's name
_STEPS = {3: 56, 4: 48, 5: 38, 6: 31}  # from one round's boxes to the next, by the number of columns

_LINE = palette.blend(FELT, PAPER, 0.5)


class Look(Enum):
    ABSENT = auto()  # the first-round opponent of one who has a bye, which is not drawn
    OPEN = auto()  # still to be decided
    NOBODY = auto()
    IN = auto()
    PLAYING = auto()
    OUT = auto()


class Box(NamedTuple):
    look: Look
    number: int | None = None
    name: str = ""  # empty if it cannot be drawn


Columns = tuple[tuple[Box, ...], ...]


def bracket_picture(columns: Sequence[Sequence[Box]], alt: str) -> Picture:
    """A column for each round, half as long as the one before, and last the winner's one box."""
    fixed = tuple(map(tuple, columns))
    return Picture(named("bracket", fixed), alt, partial(_draw, fixed))


@lru_cache(maxsize=16)
def _draw(columns: Columns) -> bytes:
    step = _STEPS.get(len(columns), _STEPS[3])
    named_width = (WIDTH - (2 * len(columns) - 3) * step) // 2 - MARGIN - 4
    box_height = min(step - 3, 44)
    rows = len(columns[0]) // 2 * (box_height + (4 if len(columns) > 4 else 14))
    felt = Felt(WIDTH, HEADROOM + rows + MARGIN)

    def centre(column: int, place: int) -> tuple[int, int]:
        if (half := len(columns[column]) // 2) == 0:
            return WIDTH // 2, HEADROOM + rows // 2
        x = WIDTH // 2 - (len(columns) - 1 - column) * step if column else MARGIN + named_width // 2
        return x if place < half else WIDTH - x, HEADROOM + round((place % half + 0.5) / half * rows)

    drawn = [
        (column, place, box)
        for column, boxes in enumerate(columns)
        for place, box in enumerate(boxes)
        if box.look is not Look.ABSENT
    ]
    for column, place, box in drawn[:-1]:
        won = box.number is not None and box.number == columns[column + 1][place // 2].number
        _join(felt, centre(column, place), centre(column + 1, place // 2), GOLD if won else _LINE)
    for column, place, box in drawn:
        width = step - 3 - step // 12 if column else named_width
        _box(
            felt,
            centre(column, place),
            (width, box_height),
            box,
            named=not column,
            champion=box is drawn[-1][2],
        )
    winner = drawn[-1][2]
    headline = [label(winner.name, 34, GOLD, FELT, 400)] if winner.name else []
    felt.line_up([icons.crown(40, GOLD, FELT), *headline], WIDTH // 2, HEADROOM // 2 + 2)
    return felt.png()


def _join(felt: Felt, start: tuple[int, int], end: tuple[int, int], colour: palette.Colour) -> None:
    felt.fill(min(start[0], end[0]), start[1] - 1, abs(end[0] - start[0]), 2, colour)
    felt.fill(end[0] - 1, min(start[1], end[1]), 2, abs(end[1] - start[1]), colour)


def _box(
    felt: Felt, at: tuple[int, int], size: tuple[int, int], box: Box, *, named: bool, champion: bool
) -> None:
    (x, y), (width, height) = at, size
    if box.number is None or box.look is Look.OUT:
        ground, ink = SHADE, SILVER
    else:
        ground, ink = GOLD if champion or box.look is Look.PLAYING else PAPER, BLACK
    felt.place(icons.plate(width, height, ground), x, y)
    text = "–" if box.look is Look.NOBODY else str(box.number or "")
    if named:
        tile = label(f"{text}  {box.name}", min(height - 6, 27), ink, ground, width - 12)
        felt.place(tile, x - width // 2 + 8 + tile.width // 2, y)
    else:
        felt.place(label(text, min(height - 6, 27), ink, ground), x, y)
