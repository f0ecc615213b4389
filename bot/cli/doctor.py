"""Check the settings, the token, the database and the bot's permissions, and say how to fix each."""

import argparse
import re


def add_arguments(parser: argparse.ArgumentParser) -> None:
    reach = parser.add_mutually_exclusive_group()
    reach.add_argument("--offline", action="store_true", help="contact nobody: check only this machine")
    reach.add_argument(
        "--channel",
        type=_channel_id,
        metavar="ID",
        help="also try messages, pictures, emojis and a thread in this channel, time the uploads, and tidy",
    )


def _channel_id(given: str) -> int:
    """An id, a mention, or the link that Discord copies."""
    if found := re.fullmatch(r"(?:<#|https://\S+/channels/\d+/)?(\d{15,20})(?:>|/\d*)?", given.strip()):
        return int(found[1])
    raise argparse.ArgumentTypeError("in Discord, open the channel's menu, choose Copy Link, and paste that")


def run(arguments: argparse.Namespace) -> int:
    from bot.doctor.checks import findings
    from bot.doctor.finding import Severity

    failed = False
    for finding in findings(offline=arguments.offline, channel_id=arguments.channel):
        print(f"{finding.severity:<8}{finding.subject}: {finding.text}", flush=True)
        failed |= finding.severity is Severity.PROBLEM
    return int(failed)
