"""Copy the database, consistently, also while games run."""

import argparse
import os
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.settings import DATABASE, SettingsError, load_settings
from bot.store import schema

_COMPANIONS = ("", "-wal", "-shm", "-journal", ".lock")


class _NoBackup(Exception):
    """Why not, and the cure."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="a new file, or a folder to put a dated one in")


def run(arguments: argparse.Namespace) -> int:
    from bot.store.lock import is_in_use

    try:
        database = load_settings().database
        target = _target(database, arguments.path)
        if not schema.inspect(database):
            raise _NoBackup(
                f"There is no database at {database}. Run this in the bot's folder, or set {DATABASE}."
            )
        print("Copying, and checking every page of the copy…", flush=True)
        schema.copy(database, target, stopped_at=0 if is_in_use(database) else time.time())
    except (SettingsError, schema.UnusableDatabase, _NoBackup) as error:
        print(error, file=sys.stderr)
    except OSError as error:
        cause = error.strerror or error
        print(
            f"Cannot write {arguments.path} ({cause}). Choose a writable folder with room.", file=sys.stderr
        )
    else:
        print(f"Copied {database} to {target}. It holds every hidden card, so keep it private.")
        print("The bot never removes a copy that you made. The privacy policy gives you 30 days to do so.")
        return 0
    return 1


def _target(database: Path, given: str) -> Path:
    target = Path(os.path.expanduser(given))  # noqa: PTH111
    if target.is_dir():
        return target / f"{database.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    if given.endswith(("/", os.sep)) or not target.parent.is_dir():
        raise _NoBackup(f"The folder of {given} does not exist. Create it first.")
    if str(target.resolve()) in (f"{database.resolve()}{ending}" for ending in _COMPANIONS):
        raise _NoBackup(f"{given} belongs to the live database. Choose another name.")
    with suppress(FileNotFoundError):
        target.lstat()  # unlike `exists`, it raises for a name that the system refuses
        raise _NoBackup(f"{given} exists already, and was left as it is. Choose another name, or a folder.")
    return target
