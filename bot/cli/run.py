"""Run the bot on Discord."""

import argparse
import sys

from bot.settings import SettingsError, load_settings, with_override_note

MISCONFIGURED = 78  # EX_CONFIG: starting again cannot help, so a service manager should not


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It is set up through `.env` alone."""


def run(arguments: argparse.Namespace) -> int:
    try:
        settings = load_settings()
        token = settings.token
    except SettingsError as error:
        print(with_override_note(str(error)), file=sys.stderr)
        return MISCONFIGURED
    from bot.service import Fatal, serve

    try:
        serve(settings, token)
    except Fatal as error:
        print(with_override_note(str(error)), file=sys.stderr)
        return MISCONFIGURED if error.final else 1
    return 0
