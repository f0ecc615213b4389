"""What the commands that read game records share: the file, and one answer for each record."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from bot.rules.record import BadRecord, Record, read_players
from bot.rules.seats import BySeat
from bot.text import decode_text

MAX_FILE_SIZE = 64_000_000  # bytes
MAX_RECORD_SIZE = 1_000_000  # characters; a long real game takes about 5,000
MAX_NESTING = 20
_TOO_DEEP = "the record is nested too deeply to be a game"

Answer = Callable[[Any], object]


def add_record_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="one game record, or one on each line; - for standard input"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each record")


def answer_each_record(arguments: argparse.Namespace, *, as_json: Answer, as_words: Answer) -> int:
    """Print an answer, or the `BadRecord` it raises, for each record. Returns the exit status."""
    status = 0
    for number, record in enumerate(_read(arguments.file), 1):
        try:
            if isinstance(record, BadRecord):
                raise record
            print(json.dumps(as_json(record)) if arguments.json else as_words(record))
        except BadRecord as error:
            status = 1
            if arguments.json:
                print(json.dumps({"error": str(error)}))
            else:
                print(f"Record {number}: {error}", file=sys.stderr)
    return status


def printable_names(record: Record) -> BySeat[str]:
    """The players' names, without the control characters that a terminal would obey."""
    names = read_players(record) or ("Seat 0", "Seat 1")
    first, second = ("".join(filter(str.isprintable, name)) for name in names)
    return first, second


def _read(file: str) -> Iterable[object]:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            data = stream.read(MAX_FILE_SIZE + 1)
    except OSError as error:
        return [BadRecord(f"cannot read {file}: {error.strerror}")]
    if len(data) > MAX_FILE_SIZE:
        return [BadRecord("the file is over 64 MB; split it")]
    return _records(decode_text(data))


def _records(text: str) -> Iterable[object]:
    """The text as one record, or else as one on each line, with a `BadRecord` for what cannot be read."""
    if not text.strip():
        return [BadRecord("the file holds no record")]
    whole, lines = _parse(text, first_line=1), text.split("\n")
    if isinstance(whole, BadRecord) and any(map(_is_one_object, lines)):
        return (_parse(line, first_line=number) for number, line in enumerate(lines, 1) if line.strip())
    return [whole]


def _is_one_object(line: str) -> bool:
    return line.lstrip().startswith("{") and line.rstrip().endswith("}")


def _parse(text: str, *, first_line: int) -> object:
    if len(text) > MAX_RECORD_SIZE:
        return BadRecord("the record is over 1 MB, far larger than any game")
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1}, column {error.colno}"
        if text.startswith("{", error.pos) and error.msg == "Extra data":
            return BadRecord(f"another record starts at {place}; several records need one line each")
        return BadRecord(f"not valid JSON at {place}: {error.msg}")
    except RecursionError:
        return BadRecord(_TOO_DEEP)
    except ValueError:
        return BadRecord("the record holds a number too long to read")
    return BadRecord(_TOO_DEEP) if _too_deep(value, MAX_NESTING) else value


def _too_deep(value: object, allowed: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return allowed == 0 or any(_too_deep(item, allowed - 1) for item in inside)
