"""After a restore or a lost disk, numbers are given out again while old buttons still carry them.

So each start but the first begins an era, and each button's id has the stamp of the era that drew it.
"""

from enum import IntEnum
from typing import NamedTuple


class Numbered(IntEnum):
    GAME = 0
    EVENT = 1


class Era(NamedTuple):
    stamp: str  # the time at which it began; empty for the first
    earlier: dict[str, list[int]]  # by stamp: the last game and the last event that were made by its end

    def knows(self, stamp: str, kind: Numbered, number: int) -> bool:
        """Whether a button with this stamp means what now has that number.

        An era that is not listed made nothing that the database has, so the one before speaks for it.
        """
        listed = max((each for each in self.earlier if each <= stamp), default=None)
        return stamp == self.stamp or (listed is not None and number <= self.earlier[listed][kind])
