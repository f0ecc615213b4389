"""Run the bot on Discord."""

import argparse
import os
import sys

from bot.settings import TOKEN, SettingsError, load_settings

MISCONFIGURED = 78  # EX_CONFIG: starting again cannot help, so a service manager should not


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It is set up through `.env` alone."""


def run(arguments: argparse.Namespace) -> int:
    try:
        settings = load_settings()
        token = settings.token
    except SettingsError as error:
        _explain(error)
        return MISCONFIGURED
    from bot.service import Fatal, serve

    try:
        serve(settings, token)
    except Fatal as error:
        _explain(error)
        return MISCONFIGURED if error.final else 1
    return 0


def _explain(error: Exception) -> None:
    """A message about the token sends the host to `.env`, which a variable would override."""
    overridden = TOKEN in str(error) and os.environ.get(TOKEN, "").strip()
    note = f" (But {TOKEN} is set as a variable, as on a panel, and that wins over .env: change it there.)"
    print(f"{error}{note if overridden else ''}", file=sys.stderr)
