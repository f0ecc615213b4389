"""An arena: game after game until the bell, for whoever is there. A win scores its value, 1 to 3."""

from collections import Counter
from collections.abc import Container
from dataclasses import replace
from functools import lru_cache, partial

from bot.club.club import Caller, Club, seat_in
from bot.club.events import publishing
from bot.club.events.formats.base import Format
from bot.club.games import moves
from bot.model.errors import Refusal
from bot.model.event import Decided, Due, Entrant, Event, EventPlan, NextStep, Pairing, Placing, Stage
from bot.model.terms import Pace
from bot.model.transitions.lateness import is_due
from bot.store import events

PAUSE_AFTER_A_RESULT = 5.0  # seconds to see a result, before the next game takes its place
# Two who finish a game are free together, so they wait so many seconds for anyone else: after one game
# against each other, and after two in a row.
BEFORE_A_REMATCH = (25.0, 120.0)


class Arena(Format):
    kind = "arena"
    min_entrants, max_entrants = 2, 64
    has_tables = False
    has_standings = True
    usual_minutes = 60
    paces = (Pace.NORMAL, Pace.FAST)
    to_sit_down = 45.0
    leave_question = "event-question.arena"
    drop_cost = "drop-question.open"
    reminder = "scheduled.come"

    def check(self, plan: EventPlan) -> None:
        if plan.rubbers or plan.terms.pace not in self.paces:
            raise Refusal("arena-options")

    # Anyone can come and go until the bell.

    def begins_at_once(self, plan: EventPlan) -> bool:
        return not (plan.at or plan.sign_up)

    def check_joining(self, event: Event, entrant: Entrant | None) -> None:
        """Join is also an entrant's way to their panel, once they can check in."""
        if event.stage is Stage.RUNNING and event.ends_at is None:
            raise Refusal("bell-rung")
        if entrant and not event.checking_in:
            raise Refusal("already-entered")

    def starters(self, event: Event) -> list[Entrant]:
        return list(event.entrants)

    def lapses(self, event: Event) -> bool:
        return False

    def can_return(self, event: Event, number: int | None) -> bool:
        return event.ends_at is not None

    # Games are called by the clock, so no game depends on another's result.

    def progress(self, event: Event) -> NextStep:
        """A game that is called before the bell is played out, and counts."""
        return NextStep(over=event.ends_at is None and not event.live_pairings)

    def undone_by_void(self, event: Event, voided: Pairing) -> list[Pairing]:
        return []

    def pair_off(self, event: Event, busy: Container[int], now: float) -> tuple[list[Due], Event]:
        """Whoever has waited longest gets the free opponent who is nearest in the standings."""
        if event.ends_at is None or is_due(event.ends_at, now):
            return [], replace(event, ends_at=None, deadline=None)
        playing = {number for pairing in event.live_pairings for number in pairing.numbers}
        here = (each for each in event.entrants if each.present and not each.withdrawn)
        free = [each for each in here if each.number not in playing and each.number not in busy]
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
            wait = BEFORE_A_REMATCH[games - 1] if games and others_to_come else PAUSE_AFTER_A_RESULT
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
        return due, replace(event, deadline=min([*later, event.ends_at]))

    def after_game(self, entrant: Entrant, pairing: Pairing, *, absent: bool, now: float) -> Entrant:
        """One whose opponent did not come keeps their place in the queue."""
        since = now if pairing.dealt else entrant.waiting_since
        return entrant._replace(present=entrant.present and not absent, waiting_since=since)

    # Points

    def placings(self, event: Event) -> list[Placing]:
        return _standings(event)

    def are_rivals(self, event: Event, own: int, other: int) -> bool:
        """Two entrants are rivals as soon as either has a point."""
        return any(each.points for each in _standings(event) if each.number in (own, other))

    def league_points(self, event: Event) -> dict[int, int]:
        """Only rated games count."""
        rated = [each for each in event.pairings if each.decision is Decided.PLAYED and each.rated]
        players = {number for each in rated for number in each.numbers}
        return {number: sum(each.value for each in rated if each.winner == number) for number in players}


async def rest(club: Club, caller: Caller, event_id: int) -> Event:
    """Be paired no more until joining again. A game that has been dealt is played out."""
    async with club.change() as change:
        event = await publishing.find_live(change, caller.guild_id, event_id)
        if (number := event.number_of(caller.player.id)) is None or event.kind != Arena.kind:
            raise Refusal("not-entered")
        await events.update_entrant(change.sql, event.id, event.entrants[number - 1]._replace(present=False))
        match = await change.load(event.game_of(number) or 0)
        if match and match.game is None:
            await moves.leave(change, match, seat_in(match, caller))
        return await publishing.publish(change, event)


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
