import zlib
from io import BytesIO

import pytest
from PIL import Image

from bot.rules.cards import PACK
from bot.screens.art import faces, palette, scenes
from bot.screens.art.scenes import face_of
from bot.screens.voice import Voice


@pytest.mark.parametrize("compress", [palette.compress, zlib.compress], ids=["as installed", "zlib"])
def test_a_picture_reads_back_pixel_for_pixel(compress, monkeypatch):
    monkeypatch.setattr(palette, "compress", compress)
    card = PACK[0]
    written = scenes._draw.__wrapped__(Voice(), ((23, 3, 100, scenes.Shown(card)),), 150)
    Image.open(BytesIO(written)).verify()
    expected = Image.new("RGB", (scenes.WIDTH, 150), palette.FELT)
    expected.paste(faces.tile(face_of(Voice(), card), faces.Finish.PLAIN, 100), (23, 3))
    assert Image.open(BytesIO(written)).convert("RGB").tobytes() == expected.tobytes()
