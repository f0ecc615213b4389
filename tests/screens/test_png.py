import zlib
from io import BytesIO

import pytest
from PIL import Image

from bot.rules.cards import PACK
from bot.screens.art import faces, palette
from bot.screens.art.scenes import face_of
from bot.screens.voice import Voice


@pytest.mark.parametrize("compress", [palette.compress, zlib.compress], ids=["as installed", "zlib"])
def test_a_picture_reads_back_pixel_for_pixel(compress, monkeypatch):
    monkeypatch.setattr(palette, "compress", compress)
    image = palette.felt((123, 150))
    image.paste(faces.tile(face_of(Voice(), PACK[0]), faces.Finish.WON, 100), (23, 3))
    written = palette.png(image)
    Image.open(BytesIO(written)).verify()
    read = Image.open(BytesIO(written)).convert("RGB")
    assert read.getpixel((0, 0)) == palette.FELT
    assert read.tobytes() == image.convert("RGB").tobytes()
