"""Try the bot in your browser, on a simulated server. Needs no token and contacts nobody."""

import argparse
import importlib.util
import os
import sys

from bot.locales import LANGUAGES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=0, help="the port on 127.0.0.1 (default: any free one)")
    parser.add_argument(
        "--language", choices=LANGUAGES, default=LANGUAGES[0], help="the simulated members' language"
    )
    parser.add_argument("--no-browser", action="store_true", help="print the address, but do not open it")


def run(arguments: argparse.Namespace) -> int:
    if not 0 <= arguments.port <= 65535:
        print("--port must be from 0 to 65535.", file=sys.stderr)
        return 2
    if importlib.util.find_spec("simcord") is None:
        print('The demo needs the extra "demo": in a clone, run  pip install ".[demo]"', file=sys.stderr)
        return 1
    print("Setting up the demo, whose members are playing their first games…", flush=True)
    from bot.demo.server import run_demo

    return run_demo(
        arguments.port, arguments.language, open_browser=_has_desktop() and not arguments.no_browser
    )


def _has_desktop() -> bool:
    """Without a desktop, Python would open a text browser over the instructions."""
    graphical = sys.platform in ("win32", "darwin") or os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")
    return sys.stdout.isatty() and bool(graphical)
