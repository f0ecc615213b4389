"""What a section of the benchmark reports."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    measure: str
    value: float
    unit: str
    target: float | None = None  # the most that it should be

    @property
    def missed(self) -> bool:
        return self.target is not None and self.value > self.target

    def __str__(self) -> str:
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        target = "" if self.target is None else f"{self.target:,g} {self.unit}".strip()
        return f"| {self.measure} | {f'{value} {self.unit}'.strip()} | {target}{', missed' * self.missed} |"


def milliseconds(seconds: Sequence[float], percentile: float) -> float:
    return 1000 * sorted(seconds)[math.ceil(len(seconds) * percentile / 100) - 1]
