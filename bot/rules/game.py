"""A game: deals in turn, until a player has enough points or gives up."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from bot.rules.actions import Action, Breach, IllegalAction
from bot.rules.deal import Deal, Layout, Move, Phase, Reshuffle
from bot.rules.ruleset import Rules
from bot.rules.scoring import game_value
from bot.rules.seats import SEATS, BySeat, Seat, other


class Ending(StrEnum):
    POINTS = "points"
    RESIGNATION = "resignation"
    TIMEOUT = "timeout"


class Outcome(NamedTuple):
    winner: Seat
    value: int  # single, double or treble
    by: Ending


@dataclass(frozen=True, slots=True)
class Game:
    rules: Rules
    opening_score: BySeat[int]
    deals: tuple[Deal, ...]  # never empty
    score: BySeat[int]
    outcome: Outcome | None = None

    @staticmethod
    def start(rules: Rules, dealer: Seat, layout: Layout, score: BySeat[int] = (0, 0)) -> "Game":
        return Game(rules, score, (), score)._with((Deal.start(rules, dealer, layout),), (0, 0))

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def turn(self) -> Seat | None:
        """Who moves next; nobody once the game or its last deal is over."""
        return None if self.outcome or self.deal.phase is Phase.OVER else self.deal.turn

    @property
    def needs_deal(self) -> bool:
        return self.outcome is None and self.deal.phase is Phase.OVER

    @property
    def move_number(self) -> int:
        """How many actions have been taken in the whole game."""
        return sum(len(deal.moves) for deal in self.deals)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Those of the whole game, by move number."""
        return tuple(move for deal in self.deals for move in deal.moves)

    def legal(self) -> tuple[Action, ...]:
        return () if self.outcome else self.deal.legal()

    def after(self, action: Action, reshuffle: Reshuffle | None = None) -> "Game":
        if self.outcome:
            raise IllegalAction(Breach.GAME_OVER)
        return self._with((*self.deals[:-1], self.deal.after(action, reshuffle)), self.deal.points)

    def next_deal(self, layout: Layout) -> "Game":
        if not self.needs_deal:
            raise ValueError("the game is already over" if self.outcome else "the deal before is unfinished")
        return self._with((*self.deals, Deal.start(self.rules, other(self.deal.dealer), layout)), (0, 0))

    def made_ahead(self, *move_numbers: int) -> "Game":
        """The game with these moves noted as made for their player, by a setting or an order."""
        deals, first = list[Deal](), 0
        for deal in self.deals:
            places = [number - first for number in move_numbers if 0 <= number - first < len(deal.moves)]
            deals.append(replace(deal, ahead=(*deal.ahead, *places)) if places else deal)
            first += len(deal.moves)
        return replace(self, deals=tuple(deals))

    def forfeited(self, loser: Seat, by: Ending) -> "Game":
        if self.outcome:
            raise IllegalAction(Breach.GAME_OVER)
        return replace(self, outcome=Outcome(other(loser), game_value(self.score[loser], self.rules), by))

    def _with(self, deals: tuple[Deal, ...], counted: BySeat[int]) -> "Game":
        """The game with these deals, of whose last `counted` points are in the score already."""
        points = deals[-1].points
        score = (self.score[0] + points[0] - counted[0], self.score[1] + points[1] - counted[1])
        outcome = None
        for seat in SEATS:
            if score[seat] >= self.rules.target:
                outcome = Outcome(seat, game_value(score[other(seat)], self.rules), Ending.POINTS)
        return Game(self.rules, self.opening_score, deals, score, outcome)
