"""The one thing worth telling of a finished game, for its table and for an arena's best moment."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from bot.rules.cards import king_of
from bot.rules.game import Ending
from bot.rules.scoring import TREBLE
from bot.rules.seats import SEATS, Seat, other
from bot.rules.views import PublicView

LEAST_COMEBACK, GREAT_COMEBACK = 2, 3  # points behind
LEAST_RUN = 3  # rated wins


class Margins(NamedTuple):
    value: int = 0  # of the win
    comeback: int = 0  # the most points by which the winner had trailed after a deal

    @property
    def is_comeback(self) -> bool:
        return self.comeback >= LEAST_COMEBACK

    @property
    def merit(self) -> tuple[int, int]:
        """Of several wins, the greatest comeback is the best, or else the most one-sided."""
        return self.comeback if self.is_comeback else 0, self.value


class Milestones(NamedTuple):
    """What a rated win meant on the leaderboards. Each is left out for a member who is hidden from those."""

    took_lead: bool = False
    run: int = 0  # the winner's wins in a row, with this one
    ended_run: int = 0  # the loser's, before this game


class Tale(StrEnum):
    NEW_LEADER = "new-leader"
    COMEBACK = "comeback"
    RUN_ENDED = "run-ended"
    TREBLE = "treble"
    HIDDEN_KING = "hidden-king"
    RUN = "run"


class Story(NamedTuple):
    tale: Tale
    seat: Seat  # whom it is about
    figure: int = 0  # points behind, wins in a row, or the number of a deal


def margins_of(view: PublicView) -> Margins:
    """Only a game that was played to its end can be a comeback."""
    if view.outcome is None:
        return Margins()
    winner, value, by = view.outcome
    deficits = accumulate(
        (deal.points[other(winner)] - deal.points[winner] for deal in view.deals), initial=0
    )
    return Margins(value, max(deficits) if by is Ending.POINTS else 0)


def story_of(view: PublicView, milestones: Milestones) -> Story | None:
    return next(_stories(view, milestones), None)


def _stories(view: PublicView, milestones: Milestones) -> Iterator[Story]:
    """All that is worth telling, the best first."""
    if view.outcome is None:
        return
    winner, margins = view.outcome.winner, margins_of(view)
    if margins.comeback >= GREAT_COMEBACK:
        yield Story(Tale.COMEBACK, winner, margins.comeback)
    if milestones.took_lead:
        yield Story(Tale.NEW_LEADER, winner)
    if milestones.ended_run >= LEAST_RUN:
        yield Story(Tale.RUN_ENDED, winner, milestones.ended_run)
    if margins.value == TREBLE and view.outcome.by is Ending.POINTS:
        yield Story(Tale.TREBLE, winner)
    if margins.is_comeback:
        yield Story(Tale.COMEBACK, winner, margins.comeback)
    for number, deal in reversed(list(enumerate(view.deals, 1))):
        for seat in SEATS:
            if deal.king is None and king_of(deal.trump) in deal.played_by(seat):
                yield Story(Tale.HIDDEN_KING, seat, number)
    if milestones.run >= LEAST_RUN:
        yield Story(Tale.RUN, winner, milestones.run)
