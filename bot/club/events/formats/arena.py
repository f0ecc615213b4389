"""An arena: game after game until the bell, for whoever is there. A win scores its value, 1 to 3."""

from collections import Counter
from functools import lru_cache, partial

from bot.club.due import is_due
from bot.club.events.formats.base import Format
from bot.model.errors import Refusal
from bot.model.event import Decided, Due, Entrant, Event, NextStep, Pairing, Placing, Plan
from bot.model.terms import Pace

BREATHER = 5.0  # seconds to see a result, before the next game takes its place
# Two who finish a game are free together, so they wait so many seconds for anyone else: after one game
# against each other, and after two in a row.
BEFORE_A_REMATCH = (25.0, 120.0)


class Arena(Format):
    kind = "arena"
    min_entrants, max_entrants = 2, 64
    has_tables = False
    is_open = has_standings = in_league = True
    usual_minutes = 60
    paces = (Pace.NORMAL, Pace.FAST)
    to_sit_down = 45.0
    leave_question = "event-question.arena"

    def check(self, plan: Plan) -> None:
        if plan.rubbers or plan.terms.pace not in self.paces:
            raise Refusal("arena-options")

    def progress(self, event: Event) -> NextStep:
        """A game that is called before the bell is played out, and counts."""
        if event.ends_at is not None or event.live_pairings:
            return NextStep()
        return NextStep(
            over=True, winner=next((each.number for each in _standings(event) if each.points), None)
        )

    def pair_off(self, event: Event, now: float) -> tuple[list[Due], float | None]:
        """Whoever has waited longest gets the free opponent who is nearest in the standings."""
        if event.ends_at is None:
            return [], None
        playing = {number for pairing in event.live_pairings for number in pairing.numbers}
        free = [
            each
            for each in event.entrants
            if each.present and not each.withdrawn and each.number not in playing
        ]
        free.sort(key=lambda each: each.waiting_since)
        unplaced = {each.number: Placing(len(event.entrants), each.number, 0) for each in free}
        placings = unplaced | {each.number: each for each in _standings(event)}
        opponents, due, later = _opponents(event), list[Due](), list[float]()

        def in_a_row(first: Entrant, second: Entrant) -> int:
            """How many games they have just played against each other, up to two."""
            runs = (opponents[one.number][-2:] for one in (first, second))
            return max(
                met.count(other.number) * (met[-1:] == [other.number])
                for met, other in zip(runs, (second, first), strict=True)
            )

        def ready_at(first: Entrant, second: Entrant) -> float:
            games = in_a_row(first, second)
            others_to_come = playing or due or len(free) > 1
            wait = BEFORE_A_REMATCH[games - 1] if games and others_to_come else BREATHER
            return max(first.waiting_since, second.waiting_since) + wait

        def mismatch(first: Entrant, second: Entrant) -> tuple[int, int, int]:
            one, other = placings[first.number], placings[second.number]
            apart = (one.points or 0) - (other.points or 0)
            return in_a_row(first, second), abs(apart), abs(one.place - other.place)

        while len(free) > 1:
            first = free.pop(0)
            times = {each: ready_at(first, each) for each in free}
            if ready := [each for each in free if is_due(times[each], now)]:
                second = min(ready, key=partial(mismatch, first))
                free.remove(second)
                due.append(Due((first.number, second.number)))
            else:
                later += times.values()
        return due, min(later, default=None)

    def after_game(self, entrant: Entrant, pairing: Pairing, *, absent: bool, now: float) -> Entrant:
        """One whose opponent did not come keeps their place in the queue."""
        since = now if pairing.dealt else entrant.waiting_since
        return entrant._replace(present=entrant.present and not absent, waiting_since=since)

    def placings(self, event: Event) -> list[Placing]:
        return _standings(event)


def _opponents(event: Event) -> dict[int, list[int]]:
    """Whom each entrant has played, in order."""
    met: dict[int, list[int]] = {each.number: [] for each in event.entrants}
    for first, second in (each.numbers for each in event.pairings if each.decision is Decided.PLAYED):
        met[first].append(second)
        met[second].append(first)
    return met


@lru_cache(maxsize=16)  # every player's panel asks
def _standings(event: Event) -> list[Placing]:
    """Of those who have played: by points, then most wins, then fewest games, then who joined first."""
    points, wins, games = Counter[int | None](), Counter[int | None](), _opponents(event)
    for pairing in event.pairings:
        if pairing.decision is Decided.PLAYED:
            points[pairing.winner] += pairing.value
            wins[pairing.winner] += 1
    numbers = (each.number for each in event.entrants if games[each.number])
    ranked = sorted(numbers, key=lambda each: (-points[each], -wins[each], len(games[each]), each))
    return [Placing(place, number, points[number]) for place, number in enumerate(ranked, 1)]
