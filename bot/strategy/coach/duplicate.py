"""Duplicate Écarté: set deals that everyone plays against the master, from one seat and one score."""

import random
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from bot.rules.actions import Action, Call
from bot.rules.deal import HAND_SIZE
from bot.rules.game import Game
from bot.rules.record import read_record, write_record
from bot.rules.ruleset import Rules
from bot.rules.seats import SEATS, BySeat, Seat
from bot.rules.shuffle import Shuffle
from bot.rules.views import SeatView, seat_view
from bot.strategy.coach.review import Decision, decisions_of, history, is_open, moves_of
from bot.strategy.encoding import read_seat
from bot.strategy.master import shipped
from bot.strategy.players import Level, choose
from bot.strategy.values import NETWORK_ERROR, grouped

PLAYER, MASTER = SEATS

# For each deal of a day, the scores that it may start from, the player's first.
SCORES: tuple[tuple[BySeat[int], ...], ...] = (
    ((0, 0),),
    ((1, 1), (1, 2), (2, 1), (2, 2), (0, 2)),
    ((2, 3), (3, 2), (1, 3), (3, 1), (2, 2)),
)
DEALS = len(SCORES)
CANDIDATES = 40  # dealt for each, of which the one with the most to decide is kept
MOST_TELLING = 0.06  # the winning chance at stake in the kind of decision that is sought
AT_FULL_EFFORT = 12  # decisions in one deal


class SetDeal(NamedTuple):
    seed: str  # secret: it gives the master's mixed choices, and any reshuffle
    start: Game
    par: int  # what the master makes with the player's cards


def set_deals(seed: str, rules: Rules) -> list[SetDeal]:
    rng, deals = random.Random(seed), list[SetDeal]()
    first_dealer = rng.choice(SEATS)
    for number, scores in enumerate(SCORES):
        dealer, score = SEATS[(first_dealer + number) % 2], rng.choice(scores)
        deals.append(max(_candidates(f"{seed} {number}", rules, dealer, score), key=lambda each: each[0])[1])
    return deals


def _candidates(seed: str, rules: Rules, dealer: Seat, score: BySeat[int]) -> Iterator[tuple[float, SetDeal]]:
    for own_seed in (f"{seed} {nth}" for nth in range(CANDIDATES)):
        game = start = _answered(
            own_seed, Game.start(rules, dealer, _shuffle(own_seed).layout(1, dealer), score)
        )
        while game.turn is not None:
            game = play(own_seed, game, _masters_choice(own_seed, game))
        views = (view for _, view, _ in moves_of(history(game)) if view.seat == PLAYER and is_open(view))
        yield sum(map(_interest, views)), SetDeal(own_seed, start, points_made(game.deal.points))


def _interest(view: SeatView) -> float:
    """What a guess would lose here, less a charge on its square: no one blunder should decide a day."""
    master = shipped()
    groups, gaps = grouped(master, view)
    worst = 1 if Call.KING in view.legal else max(gap for gap in gaps if gap < np.inf)
    points = np.minimum(np.repeat(gaps, list(map(len, groups))), worst)  # (actions,)
    losses = points * (points > NETWORK_ERROR) * master.point_worth(read_seat(view))[0]
    return float(np.mean(losses - losses**2 / (2 * MOST_TELLING)))


def play(seed: str, game: Game, action: Action) -> Game:
    """The deal after the player's action and the master's replies. The same play meets the same replies."""
    return _answered(seed, _after(seed, game, action))


def _answered(seed: str, game: Game) -> Game:
    while game.turn is not None and (game.turn == MASTER or len(game.deal.tricks) == HAND_SIZE - 1):
        game = _after(seed, game, _masters_choice(seed, game))
    return game


def _masters_choice(seed: str, game: Game) -> Action:
    return choose(seat_view(game, game.deal.turn), Level.MASTER, random.Random(f"{seed} {game.move_number}"))


def _after(seed: str, game: Game, action: Action) -> Game:
    return game.after(action, lambda cards, nth: _shuffle(seed).order(cards, f"reshuffle {nth}"))


def _shuffle(seed: str) -> Shuffle:
    return Shuffle(seed, "daily")


def points_made(points: BySeat[int]) -> int:
    """The player's points in the deal, less the master's."""
    return points[PLAYER] - points[MASTER]


def players_decisions(game: Game) -> tuple[Decision, ...]:
    return decisions_of(history(game), (PLAYER,), AT_FULL_EFFORT)


def write_deals(deals: list[SetDeal]) -> list[dict[str, Any]]:
    return [{"seed": seed, "record": write_record(start), "par": par} for seed, start, par in deals]


def read_deals(stored: list[dict[str, Any]]) -> list[SetDeal]:
    return [SetDeal(each["seed"], read_record(each["record"]), each["par"]) for each in stored]
