"""The puzzle of a day: a position from the master's own games in which one choice is clearly best."""

import random
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from bot.rules.actions import Action, Call, parse_action
from bot.rules.deal import Phase
from bot.rules.game import Game
from bot.rules.record import read_record, write_record
from bot.rules.ruleset import CLUB
from bot.rules.seats import SEATS
from bot.rules.shuffle import Shuffle
from bot.rules.views import SeatView, seat_view
from bot.strategy.book import book_choice
from bot.strategy.coach.choices import Choice, choice_of, ranked
from bot.strategy.coach.hints import Edge, Hint, hint
from bot.strategy.coach.reasons import reason_for
from bot.strategy.coach.trials import at_stake
from bot.strategy.master import shipped
from bot.strategy.players import Level, choose
from bot.strategy.values import grouped

# Day by day, a lead or a call. A discard that is clearly best and not obvious takes too long to find.
PHASES = (Phase.PLAYING, Phase.PROPOSING, Phase.PLAYING, Phase.ANSWERING, Phase.PLAYING)
CLEAR = 0.015  # the winning chance that every other choice must lose
CLEAR_ERRORS = 4  # and in standard errors
PROMISING = 0.12  # points by which the network must favour a choice, for it to be played out at all
MIN_CARDS = 3
EFFORT = 3


class Puzzle(NamedTuple):
    game: Game  # one deal; only `view` is ever shown
    answer: Hint

    @property
    def view(self) -> SeatView:
        return seat_view(self.game, self.game.deal.turn)

    def is_solved_by(self, action: Action) -> bool:
        return choice_of(self.answer.choices, action) is self.answer.choices[0]


def generate(day: int) -> Puzzle:
    """The first position of the day's deals that fools the club player and passes two separate trials."""
    for game in _positions(day, PHASES[day % len(PHASES)]):
        view = seat_view(game, game.deal.turn)
        if _is_promising(view) and is_clear(first := ranked(view)):
            answer = hint(view, EFFORT)
            if is_clear(list(answer.choices)) and answer.choices[0].actions == first[0].actions:
                return Puzzle(game, answer)
    raise AssertionError("the positions never run out")


def is_clear(choices: list[Choice]) -> bool:
    return len(choices) > 1 and all(
        choice.loss >= max(CLEAR, CLEAR_ERRORS * choice.error) for choice in choices[1:]
    )


def _positions(day: int, phase: Phase) -> Iterator[Game]:
    rng = random.Random(f"puzzle {day}")
    for number in count(1):
        score = rng.randrange(CLUB.target), rng.randrange(CLUB.target)
        game = Game.start(CLUB, SEATS[1], Shuffle(f"puzzle {day}", str(number)).layout(1, SEATS[1]), score)
        while game.turn is not None and game.deal.exchanges < 2:
            if game.deal.phase is phase:
                yield game
            elif game.deal.phase is Phase.PLAYING:
                break
            game = game.after(choose(seat_view(game, game.turn), Level.MASTER, rng))


def _is_promising(view: SeatView) -> bool:
    if view.public.deal.lead or len(view.hand) < MIN_CARDS or Call.KING in view.legal:
        return False
    groups, gaps = grouped(shipped(), view)
    if len(groups) < 2 or gaps[1] < PROMISING:
        return False
    return book_choice(view) not in groups[0]


def write_puzzle(puzzle: Puzzle) -> dict[str, Any]:
    choices, edge = puzzle.answer.choices, puzzle.answer.edge
    return {
        "record": write_record(puzzle.game),
        "choices": [(list(map(str, choice.actions)), *choice[1:]) for choice in choices],
        "edge": edge and (edge.kind, edge.best, str(edge.rival), edge.rivals),
    }


def read_puzzle(stored: dict[str, Any]) -> Puzzle:
    game = read_record(stored["record"])
    choices = tuple(Choice(tuple(map(parse_action, each[0])), *each[1:]) for each in stored["choices"])
    edge, best = None, choices[0].actions[0]
    view = seat_view(game, game.deal.turn)
    if stored["edge"] and stored["edge"][0] in at_stake(view):
        kind, ours, rival, theirs = stored["edge"]
        edge = Edge(kind, ours, parse_action(rival), theirs)
    return Puzzle(game, Hint(best, reason_for(view, best), choices, edge))
