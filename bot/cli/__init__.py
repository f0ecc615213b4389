"""The `ecarte` program. Each module named in `_COMMANDS` adds one command. Private to the project."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

_COMMANDS = (
    "replay",
    "verify",
)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows console may lack the suit signs
            stream.reconfigure(errors="replace")
    parser = argparse.ArgumentParser(
        prog="ecarte",
        description="Écarté for Discord. With no command: the bot if a token is set, else the demo.",
    )
    parser.add_argument("--version", action="version", version=f"ecarte {version('ecarte-bot')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in _COMMANDS:
        # A command's module imports discord.py and the like inside `run`, so that the others start quickly.
        module = importlib.import_module(f"bot.cli.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    try:
        return int(arguments.run(arguments))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
