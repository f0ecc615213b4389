"""What a panel or a spectator's view reads from its game."""

from typing import Protocol

from bot.club.games.views import MatchView
from bot.delivery.live.public_message import PublicMessage
from bot.model.match import Match


class LiveGame(Protocol):
    """A game as it now is, with its table."""

    match: Match
    view: MatchView
    table: PublicMessage
