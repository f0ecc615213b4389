"""Something that the bot still has to do on Discord. The enum's values are stored."""

from enum import StrEnum
from typing import NamedTuple


class Owed(StrEnum):
    PING = "ping"  # to whomever a game waits for
    RESULT = "result"  # to one player of a game that has ended


class Item(NamedTuple):
    """What is owed. Owing the same item again replaces it."""

    guild_id: int
    kind: Owed
    subject: int = 0  # the number of a game
    detail: int = 0  # a seat

    def __str__(self) -> str:
        return f"{self.kind} {self.subject} of server {self.guild_id}"


class Entry(NamedTuple):
    """An item as the outbox has it."""

    item: Item
    version: int  # counts the times that it was owed, so that a try at an older one settles no newer one
    owed_at: float
    due_at: float
    tries: int  # that failed
    problem: str | None  # why the last one did
