"""Finds the records in a file's bytes, however an editor saved them."""

import json
import re
from collections.abc import Iterator

from bot.rules.record import BadRecord
from bot.text import decode_text

MAX_RECORD_SIZE = 1_000_000  # characters; a long real game takes about 5,000
MAX_NESTING = 20

_NOT_SPACE = re.compile(r"[^\s\ufeff]")
_NEXT_RECORD = re.compile(r"^\ufeff?\{", re.MULTILINE)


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
        if position - start > MAX_RECORD_SIZE or _too_deep(value, MAX_NESTING):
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
    if size > MAX_RECORD_SIZE:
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
