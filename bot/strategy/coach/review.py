"""A game reviewed: each decision judged on what its player could see, and the luck of the cards."""

from collections.abc import Collection, Container, Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from bot.rules.actions import Action, Call, Discard, parse_action
from bot.rules.game import Game
from bot.rules.record import positions, write_record
from bot.rules.ruleset import GAME_POINTS
from bot.rules.seats import SEATS, BySeat, Seat, other
from bot.rules.views import SeatView, public_view, seat_view
from bot.strategy.coach.choices import EFFORT, SLIGHTEST, advised, choice_of, ranked
from bot.strategy.coach.suits import action_in
from bot.strategy.coach.trials import hindsight_chance
from bot.strategy.encoding import read_seat
from bot.strategy.master import shipped
from bot.strategy.values import public_chance

MAX_AT_FULL_EFFORT = 40  # decisions
HALF_MARK = 0.01  # a mistake that loses this much winning chance earns half the mark
COSTLIEST = 3


class Decision(NamedTuple):
    """A move at which a mistake could be made."""

    position: int  # its index in `history`
    seat: Seat
    played: Action
    best: Action
    chance: float  # of winning, after the best choice
    loss: float  # zero unless it was a mistake

    @property
    def mark(self) -> float:
        """From 1 down towards 0. One blunder must not outweigh a whole game of good decisions."""
        return HALF_MARK / (HALF_MARK + self.loss)

    def in_suits(self, order: str) -> "Decision":
        return self._replace(played=action_in(order, self.played), best=action_in(order, self.best))


class Grade(NamedTuple):
    earned: float
    decisions: int

    @staticmethod
    def of(decisions: Collection[Decision]) -> "Grade":
        return Grade(sum(decision.mark for decision in decisions), len(decisions))

    @property
    def accuracy(self) -> float | None:
        return 100 * self.earned / self.decisions if self.decisions else None


class Review(NamedTuple):
    decisions: tuple[Decision, ...]  # those that the players made in their turn
    luck: BySeat[float]  # in hindsight: the winning chance that the cards dealt and drawn gave each seat
    chances: tuple[float, ...]  # seat 0's, from the public facts, at each position of `history`
    ahead: tuple[Decision, ...] = ()  # made by a plain reply or an order, so they earn no mark

    def marks(self, seat: Seat) -> Grade:
        return Grade.of(self.decisions_by(seat))

    def decisions_by(self, seat: Seat) -> list[Decision]:
        return [decision for decision in self.decisions if decision.seat == seat]

    def mistakes(self, seat: Seat) -> list[Decision]:
        """The costliest first."""
        return _by_cost(self.decisions_by(seat))

    def costliest(self) -> list[Decision]:
        return _by_cost(self.decisions)[:COSTLIEST]

    def mistake_at(self, position: int) -> Decision | None:
        return next((each for each in self.decisions if each.position == position and each.loss), None)


class MoveAhead(NamedTuple):
    """A move that the bot made for a player."""

    position: int
    view: SeatView
    action: Action
    loss: float  # zero unless it would have been a mistake


def _by_cost(decisions: Iterable[Decision]) -> list[Decision]:
    return sorted((decision for decision in decisions if decision.loss), key=lambda decision: -decision.loss)


def history(game: Game) -> list[Game]:
    """The game as each deal is dealt, after each move, and after a forfeit."""
    return list(positions(write_record(game)))


def position_of(game: Game) -> int:
    """Its index in the `history` of any game that goes on from it."""
    return game.move_number + len(game.deals) - 1


def positions_ahead(game: Game) -> list[int]:
    """The index in `history` of each position whose move was made ahead."""
    found, start = list[int](), 0
    for deal in game.deals:
        found += (start + place for place in sorted(deal.ahead))
        start += len(deal.moves) + 1
    return found


def moves_ahead(game: Game, reviewed: Review | None = None) -> list[MoveAhead]:
    """Without a review, no loss is known."""
    places = positions_ahead(game)
    games, found = history(game) if places else [], []
    losses = {decision.position: decision.loss for decision in reviewed.ahead} if reviewed else {}
    for place in places:
        seat, action, _ = games[place + 1].deal.moves[-1]
        found.append(MoveAhead(place, seat_view(games[place], seat), action, losses.get(place, 0.0)))
    return found


def review(game: Game) -> Review:
    """For a game without house options. The same game always gets the same review."""
    games = history(game)
    chances = tuple(round(public_chance(public_view(each)), 3) for each in games)
    luck = round(luck_of(games), 4)
    judged, made_ahead = decisions_of(games, SEATS, MAX_AT_FULL_EFFORT), positions_ahead(game)
    in_turn = tuple(decision for decision in judged if decision.position not in made_ahead)
    ahead = tuple(decision for decision in judged if decision.position in made_ahead)
    return Review(in_turn, (luck, -luck), chances, ahead)


def decisions_of(games: list[Game], seats: Container[Seat], at_full_effort: int) -> tuple[Decision, ...]:
    """Those of these seats. Beyond so many, each gets less effort, so that all of them take no longer."""
    asked = [move for move in moves_of(games) if move[1].seat in seats and is_open(move[1])]
    effort = EFFORT * min(1, at_full_effort / max(len(asked), 1)) ** 2
    return tuple(filter(None, (judge(place, view, action, effort) for place, view, action in asked)))


def moves_of(games: list[Game]) -> Iterator[tuple[int, SeatView, Action]]:
    for place, (before, after) in enumerate(pairwise(games)):
        if before.turn is not None and after.move_number > before.move_number:
            yield place, seat_view(before, before.turn), after.deal.moves[-1].action


def is_open(view: SeatView) -> bool:
    """Whether the player has a choice that can still change the score."""
    return len(view.legal) > 1 and (Call.KING in view.legal or not read_seat(view).settled()[0])


def judge(place: int, view: SeatView, played: Action, effort: float = EFFORT) -> Decision | None:
    """Nothing, where every choice was as good as another: that earns no mark."""
    choices = ranked(view, effort)
    if not any(choice.is_mistake for choice in choices):
        return None
    best, made = advised(view, choices), choice_of(choices, played)
    if made.is_mistake and best.chance - made.chance <= SLIGHTEST:
        best = choices[0]
    loss = round(best.chance - made.chance, 4) if made.is_mistake else 0.0
    return Decision(place, view.seat, played, best.actions[0], round(best.chance, 4), loss)


def luck_of(games: list[Game]) -> float:
    """What each deal and each draw changed in seat 0's winning chance, against an average one."""
    rng = np.random.default_rng(0)
    luck = hindsight_chance(games[0], rng) - _before_the_deal(games[0])
    for before, after in pairwise(games):
        if len(after.deals) > len(before.deals):
            luck += hindsight_chance(after, rng) - _before_the_deal(after)
        elif after.move_number > before.move_number:
            _, action, drawn = after.deal.moves[-1]
            if isinstance(action, Discard) and drawn:
                luck += hindsight_chance(after, rng) - hindsight_chance(before, rng, action)
    return luck


def _before_the_deal(dealt: Game) -> float:
    dealer = dealt.deal.dealer
    needs = [GAME_POINTS - dealt.score[seat] + dealt.deal.points[seat] for seat in (other(dealer), dealer)]
    non_dealers = float(shipped().opening[needs[0], needs[1]])
    return non_dealers if dealer else 1 - non_dealers


def write_decisions(decisions: Iterable[Decision]) -> list[Any]:
    return [
        (position, seat, str(played), str(best), chance, loss)
        for position, seat, played, best, chance, loss in decisions
    ]


def read_decisions(stored: list[Any]) -> tuple[Decision, ...]:
    return tuple(
        Decision(position, seat, parse_action(played), parse_action(best), chance, loss)
        for position, seat, played, best, chance, loss in stored
    )


def write_review(written: Review) -> dict[str, Any]:
    """As JSON can hold it. It names seats, never members."""
    decisions, ahead = write_decisions(written.decisions), write_decisions(written.ahead)
    return written._asdict() | {"decisions": decisions, "ahead": ahead}


def read_review(stored: dict[str, Any]) -> Review:
    first, second = stored["luck"]
    ahead = read_decisions(stored.get("ahead", []))  # earlier releases stored no such key
    return Review(read_decisions(stored["decisions"]), (first, second), tuple(stored["chances"]), ahead)
