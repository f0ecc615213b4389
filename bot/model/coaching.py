"""What the coach keeps: tries at the puzzle, the drill and the daily deals, and reviews with their marks."""

from typing import NamedTuple

from bot.model.terms import Player
from bot.rules.seats import Seat


class Try(NamedTuple):
    day: int
    action: str
    streak: int  # 0 if it missed
    shared: bool = False


class Job(NamedTuple):
    game_id: int
    due_at: float
    attempts: int


class GameMarks(NamedTuple):
    ended_at: float
    season: int
    earned: float
    decisions: int


class Reviewed(NamedTuple):
    """A member's finished game with its review, both as JSON."""

    game_id: int
    seat: Seat
    opponent: Player
    record: str
    review: str


class Drilled(NamedTuple):
    tries: int = 0
    solved: bool = False


class DailyTry(NamedTuple):
    """A row of `daily_tries`, after the server and the member."""

    day: int
    suits: str
    given_away: float | None = None
    points: int | None = None
    finished_at: float | None = None
    shared: bool = False
    deals: str = "[]"


class Finisher(NamedTuple):
    player: Player
    day: int
    given_away: float
