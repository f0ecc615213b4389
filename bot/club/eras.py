"""After a restore or a lost disk, numbers are given out again while old buttons still carry them.

So each start but the first begins an era, and each button's id has the stamp of the era that drew it.
"""

import json
from enum import IntEnum
from typing import NamedTuple

from bot.club.club import Club
from bot.store import restored_rows

_NOTE = "eras"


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


async def load(club: Club) -> Era:
    note = await club.note(_NOTE)
    return Era(*json.loads(note)) if note else Era("", {})


async def begin(club: Club) -> None:
    stamp, earlier = await load(club)
    if (last := await restored_rows.last_numbers(club.database.read)) not in earlier.values():
        earlier[stamp] = last
    began = max(int(club.now()), int(stamp[1:] or "0", 16) + 1)  # the clock may have gone back
    await club.set_note(_NOTE, json.dumps(Era(f"~{began:08x}", earlier)))
