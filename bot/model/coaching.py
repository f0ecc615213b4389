"""What the coach keeps: tries at the puzzle, reviews to make, and the marks that they gave."""

from typing import NamedTuple


class Try(NamedTuple):
    day: int
    action: str
    streak: int  # 0 if it missed


class Job(NamedTuple):
    game_id: int
    requested: bool
    due_at: float
    attempts: int


class GameMarks(NamedTuple):
    game_id: int
    ended_at: float
    season: int
    earned: float
    decisions: int
