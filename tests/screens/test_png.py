import zlib
from io import BytesIO

import pytest
from PIL import Image

from bot.rules.cards import PACK
from bot.screens.art import faces, palette, png, scenes
from bot.screens.art.scenes import face_of
from bot.screens.localizer import Localizer


@pytest.mark.parametrize("compress", [png.compress, zlib.compress], ids=["as installed", "zlib"])
def test_a_picture_reads_back_pixel_for_pixel(compress, monkeypatch):
    monkeypatch.setattr(png, "compress", compress)
    card = PACK[0]
    written = scenes._draw.__wrapped__(Localizer(), ((23, 3, 100, scenes.Shown(card)),), 150)
    Image.open(BytesIO(written)).verify()
    expected = Image.new("RGB", (scenes.WIDTH, 150), palette.FELT)
    expected.paste(faces.tile(face_of(Localizer(), card), faces.Finish.PLAIN, 100), (23, 3))
    assert Image.open(BytesIO(written)).convert("RGB").tobytes() == expected.tobytes()
