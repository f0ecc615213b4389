"""Something that the bot still has to do on Discord. The enums' values are stored."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Owed(StrEnum):
    """Each comment gives an item's subject, and then its detail."""

    PING = "ping"  # a game: whoever it waits for is told
    UNPING = "unping"  # a ping that has been answered, or a table that has been replaced; its channel
    RESULT = "result"  # a game; the seat to be told
    FOLLOWERS = "followers"  # a game: the spectators who asked are told how it ended
    VOID = "void"  # a game
    TABLE = "table"  # a game
    FOOT = "foot"  # a game in which a deal has ended: its table and panels come down, if they are buried
    POSTER = "poster"  # an event
    REMINDER = "reminder"  # an event: its entrants are to check in, or it has begun
    DROP = "drop"  # an event; the entrant's number, below zero if they were let back
    MOVED = "moved"  # an event: its new time or channel; or, with a detail of 1, that it repeats no more
    DISQUALIFIED = "disqualified"  # its number; the latest of its games
    DAILY = "daily"  # a day: the post of its daily deals
    EVENT_END = "event-end"  # an event: its result is posted, or corrected
    CLUBHOUSE = "clubhouse"
    DIGEST = "digest"  # when its week began; when it ended
    SEASON = "season"  # one that has closed itself
    ROLE = "role"  # the champion has it, and nobody else to whom the bot gave it
    TAKE_ROLE = "take-role"  # a role, from a member who has erased their data
    OUTDATED = "outdated"  # a channel; when the posts there began that a restored database does not know
    GREETING = "greeting"
    COMMANDS = "commands"
    EMOJIS = "emojis"


ONE_MESSAGE = (Owed.TABLE, Owed.POSTER, Owed.CLUBHOUSE, Owed.DAILY)
"""Owing one of these again asks for the same message to be redrawn, and not for another."""

EVERY_SERVER = 0


class Reach(Enum):
    """How the bot stands with a server."""

    HERE = auto()
    AWAY = auto()  # Discord has not sent it yet, or it is down
    GONE = auto()  # the bot is not in it


class Item(NamedTuple):
    """What is owed. Owing the same item again replaces it."""

    guild_id: int
    kind: Owed
    subject: int = 0
    detail: int = 0
    user_id: int = 0  # the moderator or organiser who is named, or the member whose role or ping it is

    def __str__(self) -> str:
        return f"{self.kind} {self.subject} of server {self.guild_id}"


class Cause(StrEnum):
    DISCORD = "discord"  # it is failing, or refuses for a reason of its own
    PERMISSIONS = "permissions"
    ROLE_POWERS = "role-powers"  # the champion's role has been given a permission
    ROLE_ABOVE = "role-above"  # the bot may not manage it


class Problem(NamedTuple):
    cause: Cause
    channel_id: int = 0
    permissions: tuple[str, ...] = ()  # that the bot lacks there


class Undelivered(Exception):
    """Something that is owed did not reach Discord, and may later."""

    def __init__(self, problem: Problem, reason: object = None) -> None:
        lacking = f"the bot lacks {', '.join(problem.permissions)} in channel {problem.channel_id}"
        super().__init__(reason or (lacking if problem.permissions else problem.cause))
        self.problem = problem


class Entry(NamedTuple):
    """An item as the outbox has it."""

    item: Item
    version: int  # counts the times that it was owed, so that a try at an older one settles no newer one
    owed_at: float
    due_at: float
    tries: int  # that failed
    problem: Problem | None  # why the last one did
    unsure: bool = False  # an earlier try may have arrived, though the bot never heard so
