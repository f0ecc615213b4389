"""Who meets whom in an event, and who has won it. All derives from its entrants and its pairings."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.model.event import Decision, Event, Kind, Pairing
from bot.rules.seats import BySeat, Seat

LOSSES_IN_A_RUBBER = 2
POOL_PLACES = 3
MAX_POOL_GAMES = 20  # games; between equals, one pool in half a million would go further


class Due(NamedTuple):
    """A game to call now."""

    numbers: BySeat[int]
    first_dealer: Seat | None = None


class Progress(NamedTuple):
    due: tuple[Due, ...] = ()
    over: bool = False
    winner: int | None = None


class Bout(NamedTuple):
    """One place in a bracket: a single game, or a rubber."""

    numbers: BySeat[int | None]  # None: not known yet if it `waits`, and otherwise nobody
    waits: bool = False  # for an earlier bout
    pairings: tuple[Pairing, ...] = ()
    score: BySeat[int] = (0, 0)  # the games that the other side has lost
    over: bool = False
    winner: int | None = None

    @property
    def live(self) -> Pairing | None:
        return next((pairing for pairing in self.pairings if pairing.decision is None), None)


def progress_of(event: Event) -> Progress:
    return _pool_progress(event) if event.kind is Kind.POOL else _bracket_progress(event)


def still_in(event: Event) -> set[int]:
    """The entrants who are neither beaten nor withdrawn."""
    numbers = {entrant.number for entrant in event.entrants} - event.withdrawn
    if event.kind is not Kind.POOL:
        for bouts in bracket_of(event):
            numbers -= {each for bout in bouts if bout.over for each in bout.numbers if each != bout.winner}
    return numbers


# Knockouts. A rubber is one too, with two entrants.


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
    games = [pairing for pairing in pairings if pairing.counts and pairing.decision is not Decision.WALKOVER]
    # Losses are counted, not wins, so that a game to which neither came also brings the end nearer.
    lost = {number: sum(game.winner != number for game in games) for number in (first, second)}
    bout = Bout(numbers, pairings=pairings, score=(lost[second], lost[first]))
    if pairings and pairings[-1].decision is Decision.WALKOVER:
        return bout._replace(over=True, winner=pairings[-1].winner)
    left = [number for number in lost if lost[number] < (LOSSES_IN_A_RUBBER if event.rubbers else 1)]
    return bout if len(left) == 2 else bout._replace(over=True, winner=left[0] if left else None)


def _bracket_progress(event: Event) -> Progress:
    rounds = bracket_of(event)
    if (final := rounds[-1][0]).over:
        return Progress(over=True, winner=None if final.winner in event.withdrawn else final.winner)
    due = []
    for bout in (bout for bouts in rounds for bout in bouts if not (bout.over or bout.live)):
        first, second = bout.numbers
        if first and second:
            due.append(Due((first, second), _last_loser(bout.pairings)))
    return Progress(tuple(due))


def _last_loser(pairings: Sequence[Pairing]) -> Seat | None:
    last = next((pairing for pairing in reversed(pairings) if pairing.counts), None)
    if last is None or last.winner is None:
        return None
    return 1 if last.winner == last.numbers[0] else 0


# Pools


def pool_games(event: Event) -> list[Pairing]:
    return [pairing for pairing in event.pairings if pairing.counts]


def _pool_progress(event: Event) -> Progress:
    games, left = pool_games(event), sorted(still_in(event))
    if event.live_pairings:
        return Progress()
    # Two games in a row that nobody won have called all three, and none came.
    if len(games) >= 2 and games[-1].winner == games[-2].winner:
        return Progress(over=True, winner=games[-1].winner)
    if len(left) < 2:
        return Progress(over=True, winner=left[0] if left else None)
    if len(games) >= MAX_POOL_GAMES:
        return Progress(over=True)
    if not games or len(left) == 2:
        return Progress((Due((left[0], left[1])),))
    last = games[-1]
    (waiting,) = set(left) - set(last.numbers)
    return Progress((Due((last.winner or last.numbers[1], waiting)),))  # with no winner, the newcomer stays
