"""What the commands that read game records share: the file, and one answer for each record."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from bot.cli.record_text import split_records
from bot.rules.record import BadRecord
from bot.text import decode_text

MAX_FILE_SIZE = 256_000_000  # bytes
_TOO_LARGE = "the file is over 256 MB; split it"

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


def _read(file: str) -> Iterator[object]:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            if file != "-" and os.fstat(stream.fileno()).st_size > MAX_FILE_SIZE:
                raise BadRecord(_TOO_LARGE)
            yield from split_records(_limited(decode_text(stream)))
    except OSError as error:
        yield BadRecord(f"cannot read {file}: {error.strerror}")
    except BadRecord as error:
        yield error


def _limited(chunks: Iterator[str]) -> Iterator[str]:
    """For a pipe, whose size is not known beforehand."""
    size = 0
    for chunk in chunks:
        if (size := size + len(chunk)) > MAX_FILE_SIZE:
            raise BadRecord(_TOO_LARGE)
        yield chunk
