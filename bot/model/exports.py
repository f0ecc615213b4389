"""The rows that a moderator can export. None has a card."""

from typing import NamedTuple


class StandingRow(NamedTuple):
    period: str
    board: str
    user_id: int
    score: float
    games: int
    extra: float
    listed: bool


class GameRow(NamedTuple):
    game_id: int
    ended_at: float
    season: int | None  # None, as are the winner and the value, once it is void
    event_id: int | None
    host_id: int
    guest_id: int
    winner_id: int | None
    value: int | None
    rated: bool
    void: bool
    channel_id: int  # that a reader must be able to see


class PlacingRow(NamedTuple):
    event_id: int
    kind: str
    season: int
    user_id: int
    number: int  # as an entrant
    place: int
    league_points: int | None
    channel_id: int
