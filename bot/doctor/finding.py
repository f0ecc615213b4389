"""One line of the doctor's report."""

from enum import StrEnum
from typing import NamedTuple


class Severity(StrEnum):
    OK = "ok"
    NOTE = "note"  # the bot runs, with less
    PROBLEM = "PROBLEM"


class Finding(NamedTuple):
    severity: Severity
    subject: str
    text: str
