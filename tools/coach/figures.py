"""One line of the coach's report."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: str
    met: bool | None = None  # None where there is no target

    def __str__(self) -> str:
        verdict = "" if self.met is None else "ok" if self.met else "MISSED"
        return f"{self.name:<58} {self.value}  {verdict}".rstrip()
