"""The lines of a leaderboard."""

from typing import NamedTuple

from bot.model.terms import Player


class Score(NamedTuple):
    score: float = 0
    games: int = 0
    extra: float = 0
    last_played: float = 0


class Key(NamedTuple):
    period: str
    board: str


class Listing(NamedTuple):
    """One board of one server, and who appears on it."""

    guild_id: int
    period: str
    board: str
    played_since: float = 0
    least_score: float = -1e18
    everyone: bool = False  # also those who are hidden or erased
    one_page: bool = False  # of ratings, so the provisional ones are listed among the others


class BoardEntry(NamedTuple):
    place: int  # shared by equal scores
    player: Player
    score: Score
