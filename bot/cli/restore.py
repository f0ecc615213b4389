"""Put a backup in the database's place, and keep the present database under another name."""

import argparse
import os
import sys
from datetime import UTC, datetime
from pathlib import Path

from bot.settings import SettingsError, load_settings
from bot.store import schema


class _NoRestore(Exception):
    """Why not, and the cure."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a backup, which is left as it is")


def run(arguments: argparse.Namespace) -> int:
    from bot.store.lock import sole_user
    from bot.store.restoring import restore

    backup = Path(os.path.expanduser(arguments.file))  # noqa: PTH111
    try:
        database = load_settings().database
        _check(backup, database)
        print(f"{backup} is sound. {_holds(backup)}", flush=True)
        with sole_user(database):
            aside = restore(backup, database)
    except (SettingsError, schema.UnusableDatabase, _NoRestore) as error:
        print(f"Nothing was restored. {error}", file=sys.stderr)
    except OSError as error:
        cure = "Check permissions, and that the disk has room for both."
        print(f"Nothing was restored ({error.strerror or error}). {cure}", file=sys.stderr)
    else:
        print(f"Restored it as {database}. You can start the bot.")
        print(
            "If games may have gone on since the copy, those with cards dealt will go on unrated, and their "
            "players will be told. Members who have erased their data since will be erased again."
        )
        if aside:
            print(f"The database that was there is now {aside}, for 30 days. To undo this, restore that.")
        return 0
    return 1


def _check(backup: Path, database: Path) -> None:
    if not backup.is_file():
        raise _NoRestore(f"There is no file {backup}. `ecarte status` names the last good backup.")
    if database.exists() and backup.samefile(database):
        raise _NoRestore(f"{backup} is the bot's own database. Name a backup of it.")
    print(f"Checking every page of {backup}…", flush=True)
    try:
        if not schema.inspect(backup, thorough=True):
            raise _NoRestore(f"{backup} is empty. Choose another backup.")
    except schema.UnusableDatabase as error:
        raise _NoRestore(f"{error.cause} Choose another backup.") from None


def _holds(backup: Path) -> str:
    from bot.store.summary import contents

    held = contents(backup)
    if held.latest is None:
        return "It holds no games."
    latest = datetime.fromtimestamp(held.latest, UTC)
    return (
        f"Games: {held.games:,} ({held.unfinished:,} unfinished). Members: {held.members:,}. "
        f"Servers: {held.servers:,}. Latest game: {latest:%Y-%m-%d %H:%M} UTC."
    )
