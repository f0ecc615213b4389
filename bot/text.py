"""Turns a file's bytes into text, however an editor saved them."""

import io

import chardet

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, with any byte order mark and any line ending."""
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    return io.TextIOWrapper(io.BytesIO(data), encoding or "utf-8", errors="replace").read()
