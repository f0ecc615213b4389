"""What moves made ahead cost, by duplicate deals under `bot.rules` and the bot's own `played_on`."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.club.games.ahead import plain_reply, played_on, with_action
from bot.model.match import Match
from bot.model.plan import Plan
from bot.model.terms import COMPUTER, Place, Terms
from bot.rules.actions import Action, Call
from bot.rules.cards import Cards, arranged
from bot.rules.deal import Move, Phase
from bot.rules.game import Game
from bot.rules.ruleset import CLUB
from bot.rules.seats import SEATS, Seat, other, with_seat
from bot.rules.views import seat_view
from bot.strategy import book
from bot.strategy.coach.review import is_open, judge
from bot.strategy.players import Level, choose
from tools.strength.common import Mean

_TABLE = Match(place=Place(0, 0, "en"), host=COMPUTER, guest=COMPUTER, terms=Terms(), created_at=0, click="1")

Ordering = Callable[[Cards, str], Cards]
"""Given a hand and the trump suit, and nothing else."""


def club_order(hand: Cards, trump: str) -> Cards:
    """As the club player would lead the hand if each card won its trick."""
    order: Cards = ()
    while rest := tuple(card for card in hand if card not in order):
        order = (*order, book.leads(rest, trump, len(order)))
    return order


class Habit(NamedTuple):
    """How one seat plays its cards."""

    level: Level = Level.MASTER  # of each card that is not played ahead
    replies: bool = False
    ordering: Ordering | None = None


EACH_CARD, PLAIN_REPLIES = Habit(), Habit(replies=True)
CLUB_ORDER = Habit(replies=True, ordering=club_order)
COMPARISONS = {
    "Plain replies, against the master's own": (PLAIN_REPLIES, EACH_CARD),
    "The club player's order, against the club player's play": (CLUB_ORDER, Habit(Level.CLUB)),
    "The club player's order, against the master's play": (CLUB_ORDER, EACH_CARD),
    "Left to right, against the master's play": (Habit(replies=True, ordering=arranged), EACH_CARD),
}


class DuplicateDeal:
    """A game's first deal. The master makes the exchanges, and the tricks can then be played many ways."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._chosen: dict[tuple[Level, tuple[Move, ...]], Action] = {}
        match = replace(_TABLE, seed=seed)
        game = match.shuffle.start(CLUB)
        while game.deal.phase is not Phase.PLAYING:
            game = game.after(self._choice(game, Level.MASTER))
        self.opening, self._match = game, replace(match, game=game)

    def _choice(self, game: Game, level: Level) -> Action:
        """A position always gets the same choice, so two runs differ only where the habits do."""
        if (key := (level, game.deal.moves)) not in self._chosen:
            rng = random.Random(f"{self._seed} {game.move_number}")
            self._chosen[key] = choose(seat_view(game, game.deal.turn), level, rng)
        return self._chosen[key]

    def played(self, seat: Seat, habit: Habit) -> list[Game]:
        """Each position at which a player chose, and then the next deal. The other seat is the master."""
        deal, match, games = self.opening.deal, self._match, []
        order = habit.ordering(deal.hands[seat], deal.trump) if habit.ordering else ()
        match = replace(match, plans=with_seat(match.plans, seat, Plan(order=order)))
        while True:
            match = played_on(match, with_seat((False, False), seat, habit.replies))
            assert match.game is not None
            games.append(game := match.game)
            if len(game.deals) > 1:
                return games
            match = with_action(match, self._choice(game, habit.level if game.turn == seat else Level.MASTER))


def _net_points(game: Game, seat: Seat) -> int:
    points = game.deals[0].points
    return points[seat] - points[other(seat)]


def _plain_reply_losses(games: list[Game]) -> Iterator[float | None]:
    """What a review would make of the plain reply at each of these positions; None where it is forced."""
    for game in games:
        if (card := plain_reply(game.deal)) and Call.KING not in game.legal():
            view = seat_view(game, game.deal.turn)
            decision = judge(0, view, card) if is_open(view) else None
            yield None if len(view.legal) == 1 else decision.loss if decision else 0.0


def costs(deals: int, seed: int) -> Iterator[str]:
    """Each deal is one sample: the mean of what the habit cost the non-dealer and the dealer."""
    habits = {habit for pair in COMPARISONS.values() for habit in pair}
    lost, replies = defaultdict[str, list[float]](list), list[float | None]()
    for number in range(deals):
        deal = DuplicateDeal(f"{seed} {number}")
        points = {
            habit: sum(_net_points(deal.played(seat, habit)[-1], seat) for seat in SEATS) / 2
            for habit in habits - {EACH_CARD}
        }
        points[EACH_CARD] = 0  # the two seats then play the same deal, so their net points cancel
        for name, (habit, baseline) in COMPARISONS.items():
            lost[name].append(points[baseline] - points[habit])
        replies += _plain_reply_losses(deal.played(0, EACH_CARD))
    for name, samples in lost.items():
        mean = Mean.of(samples)
        yield f"{name}: {mean:.4f} points a deal (standard error {mean.error:.4f}), in {deals} deals"
    free = [loss for loss in replies if loss is not None]
    yield (
        f"Of {len(replies)} plain replies, {len(free)} had another legal card, "
        f"and a review calls {sum(map(bool, free))} a mistake"
    )
