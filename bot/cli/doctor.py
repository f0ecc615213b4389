"""Check the settings, the token, the database and the bot's permissions, and say how to fix each."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--offline", action="store_true", help="contact nobody: check only this machine")


def run(arguments: argparse.Namespace) -> int:
    from bot.doctor import Severity, findings

    failed = False
    for finding in findings(offline=arguments.offline):
        print(f"{finding.severity:<8}{finding.subject}: {finding.text}", flush=True)
        failed |= finding.severity is Severity.PROBLEM
    return int(failed)
