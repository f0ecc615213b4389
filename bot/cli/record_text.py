"""Finds the records in a text, in time that grows in step with its size and in bounded memory."""

import json
import re
from collections.abc import Iterator

from bot.rules.record import BadRecord

MAX_RECORD_SIZE = 1_000_000  # characters; a long real game takes about 5,000
MAX_NESTING = 20
MAX_STRAY_LINES = 20  # in a row that are each answered; a longer run gets one answer
_FIRST_TRY = 8000  # characters given to the parser, whose errors take time in step with that
_TOO_DEEP = "the record is nested too deeply to be a game"

_NOT_SPACE = re.compile(r"[^\s\ufeff]")
_LINE_END = re.compile(r"\n")
_UNINDENTED_RECORD = re.compile(r"\n\ufeff?\{")
_ANY_RECORD = re.compile(r"\n[ \t\ufeff]{0,80}\{")
_LONGEST_MATCH = 82
_STRAY_RUN = re.compile(rf"(?:[^{{\s][^\n]{{0,5000}}+\n\s{{0,80}}+){{{MAX_STRAY_LINES}}}[^{{\s]")


class _Reader:
    """A position in a text that arrives in chunks, with a whole record's worth of it at hand."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks, self._text, self._at = chunks, "", 0
        self.line = self.column = 1
        self._move(0)

    def ahead(self, size: int) -> str:
        return self._text[self._at : self._at + size]

    def looking_at(self, pattern: re.Pattern[str]) -> bool:
        return pattern.match(self._text, self._at) is not None

    def skip(self, size: int) -> None:
        self._move(self._at + size)

    def skip_to(self, pattern: re.Pattern[str]) -> bool:
        """Move to the next match, or to the end. Returns whether there was one."""
        while not (found := pattern.search(self._text, self._at)):
            if len(self._text) - self._at <= MAX_RECORD_SIZE:
                self._move(len(self._text))
                return False
            self._move(len(self._text) - _LONGEST_MATCH)
        self._move(found.start())
        return True

    def _move(self, to: int) -> None:
        if line_ends := self._text.count("\n", self._at, to):
            self.line, self.column = self.line + line_ends, to - self._text.rindex("\n", self._at, to)
        else:
            self.column += to - self._at
        self._at = to
        while (
            len(self._text) - self._at <= MAX_RECORD_SIZE and (more := next(self._chunks, None)) is not None
        ):
            self._text, self._at = self._text[self._at :] + more, 0


def split_records(chunks: Iterator[str]) -> Iterator[object]:
    """Yield each JSON value of a text, or a `BadRecord` in the place of one that cannot be read."""
    reader = _Reader(chunks)
    if not reader.skip_to(_NOT_SPACE):
        yield BadRecord("the file holds no record")
    while reader.skip_to(_NOT_SPACE):
        if not reader.looking_at(_STRAY_RUN):
            yield _read_value(reader)
            continue
        first = reader.line
        until = f"to line {reader.line}" if reader.skip_to(_ANY_RECORD) else "on"
        yield BadRecord(f"from line {first} {until} the file holds no record, which would start with {{")


def _read_value(reader: _Reader) -> object:
    size, decoder = _FIRST_TRY, json.JSONDecoder()
    while True:
        text = reader.ahead(size)
        try:
            value, end = decoder.raw_decode(text)
        except json.JSONDecodeError as error:
            cut_short = len(text) == size and "\n" not in text[error.pos :]
            if cut_short and size < MAX_RECORD_SIZE:
                size = min(4 * size, MAX_RECORD_SIZE)
                continue
            column = error.colno + (reader.column - 1) * (error.lineno == 1)
            invalid = f"not valid JSON at line {reader.line + error.lineno - 1}, column {column}: {error.msg}"
            problem = "the record is over 1 MB, far larger than any game" if cut_short else invalid
        except RecursionError:
            problem = _TOO_DEEP
        except ValueError:
            problem = "the record holds a number too long to read"
        else:
            reader.skip(end)
            return BadRecord(_TOO_DEEP) if _too_deep(value, MAX_NESTING) else value
        _skip_unreadable(reader)
        return BadRecord(problem)


def _skip_unreadable(reader: _Reader) -> None:
    """Go on at the next line, or past an indented record."""
    opens = reader.ahead(1) in "{["
    if reader.skip_to(_LINE_END) and opens and reader.ahead(2)[1:] in (" ", "\t", '"'):
        reader.skip_to(_UNINDENTED_RECORD)


def _too_deep(value: object, allowed: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return allowed == 0 or any(_too_deep(item, allowed - 1) for item in inside)
