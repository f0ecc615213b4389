"""A single-elimination bracket. None of it is stored: it derives from an event's entrants and pairings."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.model.event import Decided, Due, Event, NextStep, Pairing
from bot.rules.seats import BySeat, Seat

LOSSES_IN_A_RUBBER = 2


class Bout(NamedTuple):
    """One place in a bracket: a single game, or a rubber."""

    numbers: BySeat[int | None]  # None: not known yet if it `waits`, and otherwise nobody
    waits: bool = False  # for an earlier bout
    pairings: tuple[Pairing, ...] = ()
    score: BySeat[int] = (0, 0)  # games won
    over: bool = False
    winner: int | None = None

    @property
    def live(self) -> Pairing | None:
        return next((pairing for pairing in self.pairings if pairing.decision is None), None)


def seeding(entrants: int) -> list[int | None]:
    """The first round from top to bottom: the best seeds get the byes, and meet as late as they can."""
    order = [1]
    while len(order) < entrants:
        order = [number for seed in order for number in (seed, 2 * len(order) + 1 - seed)]
    return [number if number <= entrants else None for number in order]


def bracket_of(event: Event) -> list[list[Bout]]:
    """The bouts of each round, the final last."""
    rounds: list[list[Bout]] = []
    feeders = [Bout((seed, None), over=True, winner=seed) for seed in seeding(len(event.entrants))]
    while len(feeders) > 1:
        feeders = [_bout(event, *pair) for pair in zip(feeders[::2], feeders[1::2], strict=True)]
        rounds.append(feeders)
    return rounds


def _bout(event: Event, upper: Bout, lower: Bout) -> Bout:
    first, second = numbers = upper.winner, lower.winner
    if not (upper.over and lower.over):
        return Bout(numbers, waits=True)
    if first is None or second is None:
        return Bout(numbers, over=True, winner=first or second)
    pairings = tuple(pairing for pairing in event.pairings if pairing.numbers == numbers)
    games = [pairing for pairing in pairings if pairing.counts and pairing.decision is not Decided.WALKOVER]
    # Losses are counted, not wins, so that a game to which neither came also brings the end nearer.
    lost = {number: sum(game.winner != number for game in games) for number in (first, second)}
    won = [game.winner for game in games]
    bout = Bout(numbers, pairings=pairings, score=(won.count(first), won.count(second)))
    if pairings and pairings[-1].decision is Decided.WALKOVER:
        return bout._replace(over=True, winner=pairings[-1].winner)
    left = [number for number in lost if lost[number] < (LOSSES_IN_A_RUBBER if event.rubbers else 1)]
    return bout if len(left) == 2 else bout._replace(over=True, winner=left[0] if left else None)


def bracket_progress(event: Event) -> NextStep:
    rounds = bracket_of(event)
    if (final := rounds[-1][0]).over:
        return NextStep(over=True, winner=None if final.winner in event.withdrawn else final.winner)
    due = []
    for bout in (bout for bouts in rounds for bout in bouts if not (bout.over or bout.live)):
        first, second = bout.numbers
        if first and second:
            due.append(Due((first, second), _last_loser(bout.pairings)))
    return NextStep(tuple(due))


def beaten(event: Event) -> set[int]:
    finished = (bout for bouts in bracket_of(event) for bout in bouts if bout.over)
    return {number for bout in finished for number in bout.numbers if number and number != bout.winner}


def _last_loser(pairings: Sequence[Pairing]) -> Seat | None:
    last = next((pairing for pairing in reversed(pairings) if pairing.counts), None)
    if last is None or last.winner is None:
        return None
    return 1 if last.winner == last.numbers[0] else 0
