"""Say whether the bot is running, how much it is used, and what is stuck. Exits 1 if it is not running."""

import argparse
import sys
import time

from bot.settings import SettingsError, load_settings
from bot.store.schema import UnusableDatabase


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It reads `.env`, as the bot does."""


def run(arguments: argparse.Namespace) -> int:
    from bot.status import report
    from bot.store.lock import is_in_use

    try:
        settings = load_settings()
        running = is_in_use(settings.database)
    except (SettingsError, UnusableDatabase) as error:
        print(error, file=sys.stderr)
        return 1
    for subject, text in report(settings, running=running, now=time.time()):
        print(f"{subject:<13}{text}")
    return int(not running)
