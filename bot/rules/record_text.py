"""Finds the records in a file's bytes, however an editor saved them."""

import codecs
import json
import re
from collections.abc import Iterator

from bot.rules.record import BadRecord

LARGEST_RECORD = 1_000_000  # characters; a long real game takes about 5,000
DEEPEST_NESTING = 20

_NOT_SPACE = re.compile(r"[^\s\ufeff]")
_NEXT_RECORD = re.compile(r"^\ufeff?\{", re.MULTILINE)
_LINE_END = re.compile(r"\r\n?")


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, with or without a byte order mark, with any line ending."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return _LINE_END.sub("\n", text)


def split_records(data: bytes) -> Iterator[object]:
    """Yield each JSON value of a file, or a `BadRecord` in the place of one that cannot be read."""
    text, position, decoder = decode_text(data), 0, json.JSONDecoder()
    if not _NOT_SPACE.search(text):
        yield BadRecord("the file holds no record")
    while found := _NOT_SPACE.search(text, position):
        start = found.start()
        try:
            value, position = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            position = _resume_at(text, start)
            yield _refusal(error, position - start)
            continue
        if position - start > LARGEST_RECORD or _too_deep(value, DEEPEST_NESTING):
            yield _refusal(RecursionError(), position - start)
        else:
            yield value


def _resume_at(text: str, start: int) -> int:
    """Where to go on after an unreadable record: the next line, or past an indented record."""
    line_end = text.find("\n", start)
    if line_end < 0:
        return len(text)
    if text[start] in "{[" and text[line_end + 1 : line_end + 2] in (" ", "\t", '"'):
        following = _NEXT_RECORD.search(text, line_end)
        return following.start() if following else len(text)
    return line_end


def _refusal(error: Exception, size: int) -> BadRecord:
    if size > LARGEST_RECORD:
        return BadRecord("the record is over 1 MB, far larger than any game")
    if isinstance(error, RecursionError):
        return BadRecord("the record is nested too deeply to be a game")
    if isinstance(error, json.JSONDecodeError):
        return BadRecord(f"not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}")
    return BadRecord("the record holds a number too long to read")


def _too_deep(value: object, allowed: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return allowed == 0 or any(_too_deep(item, allowed - 1) for item in inside)
