"""Turns a file's bytes into text, however an editor saved them."""

import codecs
import io
from collections.abc import Iterator
from typing import BinaryIO

import chardet

CHUNK_SIZE = 1_000_000  # bytes; the first chunk decides the encoding
_ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def decode_text(stream: BinaryIO) -> Iterator[str]:
    """Read UTF-8, UTF-16 or Windows-1252 in chunks, with any byte order mark and any line ending."""
    data = stream.read(CHUNK_SIZE).removeprefix(codecs.BOM_UTF8)
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=CHUNK_SIZE)["encoding"]
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding or "utf-8")("replace"), True)
    while data:
        yield decoder.decode(data)
        data = stream.read(CHUNK_SIZE)
    yield decoder.decode(b"", final=True)
