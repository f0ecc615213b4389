"""The cards themselves, drawn on a grid 100 wide and 140 high."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from bot.rules.cards import Card
from bot.screens.art import palette
from bot.screens.art.palette import BLACK, CREAM, GOLD, PAPER, RED, SHADE, SILVER, SKIN, SKY, WINE, Colour
from bot.screens.art.pen import Pen
from bot.screens.art.png import Tile, tile_of


class Face(NamedTuple):
    rank: str
    suit: str
    letter: str  # the rank as printed
    colour: Colour


class Finish(StrEnum):
    PLAIN = "plain"
    DIM = "dim"  # cannot be played, lost its trick, or was discarded
    WON = "won"
    NEW = "new"  # led, or just drawn
    SLOT = "slot"  # where a card was

    __repr__ = str.__repr__  # a picture is named by the repr of its scene, on every move


@cache
def face_of(card: Card, letter: str, *, four_colours: bool) -> Face:
    return Face(card.rank, card.suit, letter, palette.ink(card.suit, four_colours=four_colours))


def height_of(width: int) -> int:
    return width * 7 // 5


@cache
def tile(face: Face | None, finish: Finish, width: int, *, trump: bool = False) -> Tile:
    """With no face, a card's back. Each card is drawn once, and its finishes are made from that."""
    if finish is Finish.SLOT:
        return _blank(SHADE, SHADE, width)
    paper = CREAM if trump else PAPER
    if finish is Finish.PLAIN:
        drawing = _card(paper, paper, width)
        pen = Pen(drawing, drawing.width / 100)
        if face:
            _front(pen, face, paper)
        else:
            _back(pen)
        return tile_of(drawing)
    plain = tile(face, Finish.PLAIN, width, trump=trump)
    if finish is Finish.DIM:
        return plain._replace(pixels=palette.dimmed().take(plain.pixels))
    edged = _blank(GOLD if finish is Finish.WON else SKY, paper, width).pixels
    return plain._replace(pixels=np.where(edged == _blank(paper, paper, width).pixels, plain.pixels, edged))


def _card(edge: Colour, paper: Colour, width: int) -> Image.Image:
    drawing = palette.canvas((width, height_of(width)))
    pen = Pen(drawing, drawing.width / 100)
    pen.box((0, 0), (99.5, 139.5), edge, 10)
    pen.box((5, 5), (94.5, 134.5), paper, 5)
    return drawing


@cache
def _blank(edge: Colour, paper: Colour, width: int) -> Tile:
    return tile_of(_card(edge, paper, width))


def _back(pen: Pen) -> None:
    pen.box((7, 7), (92.5, 132.5), WINE, 5)
    for inset, colour in ((17, GOLD), (20, WINE), (27, GOLD), (30, WINE)):  # straight lines compress best
        pen.box((inset, inset), (99.5 - inset, 139.5 - inset), colour)


def _front(pen: Pen, face: Face, paper: Colour) -> None:
    pen.text((9 if len(face.letter) == 1 else 5, 45), face.letter, 47, face.colour, "ls")
    pen.pip(face.suit, 77, 28, 16, face.colour)
    if face.rank in _COURT:
        pen.shape([(14, 134), (22, 120), (50, 112), (78, 120), (86, 134)], face.colour)
        _COURT[face.rank](pen, face.colour)
    else:
        pen.pip(face.suit, 50, 94, 32, face.colour)
        if face.rank == "A":
            pen.pip(face.suit, 50, 93, 9, paper)


def _head(pen: Pen, glance: float = 0) -> None:
    pen.oval(50, 97, 17, 20, SKIN)
    for x in (43, 57):
        pen.dot(x + glance, 94, 2.2, BLACK)


def _king(pen: Pen, colour: Colour) -> None:
    pen.oval(50, 97, 23, 19, SILVER)
    _head(pen)
    pen.shape([(31, 100), (50, 105), (69, 100), (65, 117), (50, 131), (35, 117)], SILVER)
    pen.line([(39, 108), (44, 105), (50, 104), (56, 105), (61, 108)], BLACK, 2)
    for x in (39, 53):
        pen.line([(x, 89), (x + 8, 89)], BLACK, 1.8)
    pen.shape([(30, 85), (24, 60), (39, 72), (50, 55), (61, 72), (76, 60), (70, 85)], GOLD)
    for x in (38, 50, 62):
        pen.dot(x, 79, 3, colour)


def _queen(pen: Pen, colour: Colour) -> None:
    pen.oval(50, 94, 24, 23, WINE)
    for x in (29, 71):
        pen.oval(x, 110, 8, 13, WINE)
    pen.oval(50, 119, 10, 8, SKIN)
    _head(pen)
    pen.shape([(31, 93), (36, 76), (64, 76), (69, 93), (50, 81)], WINE)
    pen.oval(50, 108, 4.5, 2.4, RED)
    for x, y in ((38, 123), (43, 127), (50, 129), (57, 127), (62, 123)):
        pen.dot(x, y, 2.6, GOLD)
    pen.shape([(35, 77), (34, 66), (43, 70), (50, 60), (57, 70), (66, 66), (65, 77)], GOLD)
    pen.dot(50, 59, 3.5, colour)


def _jack(pen: Pen, colour: Colour) -> None:
    pen.box((29, 82), (71, 108), GOLD, 7)
    pen.shape([(34, 115), (66, 115), (59, 127), (50, 120), (41, 127)], PAPER)
    _head(pen, glance=2)
    pen.line([(44, 107), (50, 109), (55, 108), (59, 104)], BLACK, 1.8)
    pen.oval(47, 76, 24, 11, colour)
    pen.shape([(27, 80), (74, 77), (72, 85), (30, 87)], colour)
    pen.shape([(58, 80), (64, 63), (86, 54), (79, 71)], GOLD)


_COURT = {"K": _king, "Q": _queen, "J": _jack}
