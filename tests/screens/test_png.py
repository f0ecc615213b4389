import zlib
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from bot.rules.cards import PACK
from bot.screens.art import faces, labels, palette, png
from bot.screens.localizer import Localizer


@pytest.mark.parametrize("compress", [png.compress, zlib.compress], ids=["as installed", "zlib"])
def test_a_picture_reads_back_pixel_for_pixel(compress, monkeypatch):
    monkeypatch.setattr(png, "compress", compress)
    tile, felt = faces.tile(Localizer().face(PACK[0]), faces.Finish.PLAIN, 100), png.Felt(560, 150)
    felt.paste(tile, 23, 3)
    Image.open(BytesIO(felt.png())).verify()
    expected, read = np.zeros((150, 560), np.uint8), Image.open(BytesIO(felt.png()))
    expected[3:143, 23:123] = tile.pixels
    assert (np.asarray(read) == expected).all()
    assert read.convert("RGB").getpixel((0, 0)) == palette.FELT


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoé O’Neil", True),
        ("Дмитрий", True),
        ("Σοφία", True),
        ("名前", False),
        ("ada 🃏", False),
        ("שרה", False),
    ],
)
def test_a_name_is_drawn_only_if_the_font_has_all_of_it(name, drawn):
    assert labels.can_draw(name) is drawn


def test_a_long_label_is_cut_to_its_width():
    assert labels.label("W" * 20, 28, most=150).width <= 154 < labels.label("W" * 20, 28).width
