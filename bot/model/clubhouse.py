"""A server's clubhouse, and the news that is posted beside it."""

from typing import NamedTuple

from bot.model.terms import Place, Player, Terms


class Posting(NamedTuple):
    """Where a server's clubhouse is."""

    place: Place
    message_id: int | None


class OpenSeat(NamedTuple):
    game_id: int
    channel_id: int
    host: Player
    terms: Terms
    rubber: bool


class Played(NamedTuple):
    """A finished game between two members."""

    game_id: int
    channel_id: int
    ended_at: float
    winner: Player
    loser: Player


class Week(NamedTuple):
    """One member's games since the last digest."""

    player: Player
    games: int
    points: int  # in rated games
    gain: int  # of rating
