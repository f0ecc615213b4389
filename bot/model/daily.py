"""A member's try at a day's deals, and their place among the others."""

from typing import NamedTuple

from bot.model.terms import Player


class DailyTry(NamedTuple):
    """A row of `daily_tries`, after the server and the member."""

    day: int
    suits: str
    given_away: float | None = None
    points: int | None = None
    finished_at: float | None = None
    shared: bool = False
    deals: str = "[]"


class Finish(NamedTuple):
    player: Player
    day: int
    given_away: float
    points: int
