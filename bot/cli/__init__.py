"""The `ecarte` program. Each module here with a `run` is one command. Private to the project."""

import argparse
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence

from bot import __version__
from bot.certificates import ensure_root_certificates
from bot.settings import NoToken, SettingsError, load_settings


def main(argv: Sequence[str] | None = None) -> int:
    ensure_root_certificates()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows console may lack the suit signs
            stream.reconfigure(errors="replace")
    parser = argparse.ArgumentParser(
        prog="ecarte",
        description="Écarté for Discord. With no command: the bot if a token is set, else the demo.",
    )
    parser.add_argument("--version", action="version", version=f"ecarte {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for _, name, _ in pkgutil.iter_modules(__path__):
        # A command's module imports discord.py and the like inside `run`, so that the others start quickly.
        module = importlib.import_module(f"bot.cli.{name}")
        if hasattr(module, "run"):
            command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    if "run" not in arguments:
        arguments = parser.parse_args([_default_command()])
    try:
        return int(arguments.run(arguments))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130


def _default_command() -> str:
    """The demo only when no token was meant; `run` explains any other mistake."""
    try:
        _ = load_settings().token
    except NoToken as error:
        print(f"{error}\nUntil then, here is the demo.\n", flush=True)
        return "demo"
    except SettingsError:
        pass
    return "run"
