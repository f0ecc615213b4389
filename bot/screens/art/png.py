"""Lays tiles on the felt and writes the result as a PNG.

Every move draws a picture. Pillow's encoder takes more than three times as long as this one.
"""

import struct
import zlib

import numpy as np

from bot.screens.art import palette

try:  # five times as quick as zlib, on the processors that it is built for
    from isal.isal_zlib import compress  # type: ignore[import-not-found, unused-ignore]
except ImportError:
    from zlib import compress  # type: ignore[assignment, unused-ignore]


class Felt:
    """A picture in the palette's colours, which starts as an empty table."""

    def __init__(self, width: int, height: int) -> None:
        # PNG starts each row with a filter byte, where 0 means "not filtered". Keeping that byte as an
        # extra column lets the array be compressed without a copy.
        self._rows = np.zeros((height, 1 + width), np.uint8)
        self._pixels = self._rows[:, 1:]

    def paste(self, tile: palette.Pixels, left: int, top: int) -> None:
        height, width = tile.shape
        self._pixels[top : top + height, left : left + width] = tile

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
