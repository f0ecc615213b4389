"""Lays tiles on the felt and writes the result as a PNG.

Every move draws a picture. Pillow's encoder takes more than three times as long as this one.
"""

import hashlib
import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.screens.art import palette

try:  # five times as quick as zlib, on the processors that it is built for
    from isal.isal_zlib import compress  # type: ignore[import-not-found, unused-ignore]
except ImportError:
    from zlib import compress  # type: ignore[assignment, unused-ignore]


class Tile(NamedTuple):
    pixels: palette.Pixels
    opaque: NDArray[np.bool_]  # of the same shape

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])


def tile_of(drawing: Image.Image, ground: palette.Colour = palette.FELT) -> Tile:
    """A drawing on a `palette.canvas`, whose ground is left clear."""
    pixels = np.asarray(palette.finish(drawing))
    return Tile(pixels, pixels != palette.nearest(ground))


class Felt:
    """A picture in the palette's colours, which starts as an empty table."""

    def __init__(self, width: int, height: int) -> None:
        # PNG starts each row with a filter byte, where 0 means "not filtered". Keeping that byte as an
        # extra column lets the array be compressed without a copy.
        self._rows = np.zeros((height, 1 + width), np.uint8)
        self._pixels = self._rows[:, 1:]

    def paste(self, tile: Tile, left: int, top: int) -> None:
        height, width = tile.pixels.shape
        np.copyto(self._pixels[top : top + height, left : left + width], tile.pixels, where=tile.opaque)

    def cover(self, tile: Tile, left: int, top: int) -> None:
        """Paste a tile with its ground, over the same ground. This takes a quarter of the time of `paste`."""
        height, width = tile.pixels.shape
        self._pixels[top : top + height, left : left + width] = tile.pixels

    def fill(self, left: int, top: int, width: int, height: int, colour: palette.Colour) -> None:
        self._pixels[top : top + height, left : left + width] = palette.nearest(colour)

    def place(self, tile: Tile, x: int, y: int) -> None:
        """Paste a tile by its centre."""
        height, width = tile.pixels.shape
        self.paste(tile, x - width // 2, y - height // 2)

    def line_up(self, tiles: Sequence[Tile], x: int, y: int, gap: int = 8) -> None:
        """Paste tiles side by side, around a centre."""
        left = x - (sum(tile.width + gap for tile in tiles) - gap) // 2
        for tile in tiles:
            self.place(tile, left + tile.width // 2, y)
            left += tile.width + gap

    def tile(self) -> Tile:
        """All that has been laid here, with the felt left clear."""
        return Tile(self._pixels, self._pixels != 0)

    def png(self) -> bytes:
        height, width = self._pixels.shape
        chunks = {
            b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),  # 8 bits, indexed
            b"PLTE": palette.colours(),
            b"IDAT": compress(self._rows.data, 1),
            b"IEND": b"",
        }
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
            for kind, data in chunks.items()
        )


def named(kind: str, content: object) -> str:
    """A file name that changes whenever the content does."""
    return f"{kind}-{hashlib.blake2s(repr(content).encode(), digest_size=6).hexdigest()}.png"
