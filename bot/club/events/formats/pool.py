"""Pool Écarté, for three: the loser of each game gives up their seat, and two wins in a row take the pool."""

from collections.abc import Iterator

from bot.club.club import Change
from bot.club.events.formats.base import Format, Note
from bot.model.event import Due, Entrant, Event, NextStep
from bot.rules.cards import PACK, Card
from bot.rules.shuffle import Shuffle, new_seed

MAX_POOL_GAMES = 20  # between equals, one pool in half a million would go further


class Pool(Format):
    kind = "pool"
    min_entrants = max_entrants = 3
    starts_when_full = True

    async def seed(self, change: Change, event: Event) -> list[Entrant]:
        """By a cut, the highest card first. Whoever cuts a rank that is already showing cuts again."""
        showing: dict[str, Card] = {}
        for card in Shuffle(new_seed(), str(event.id)).order(PACK, "pool"):
            showing.setdefault(card.rank, card)
        cuts = sorted(zip(showing.values(), event.entrants, strict=False), key=lambda cut: -cut[0].strength)
        return [entrant._replace(cut=card) for card, entrant in cuts]

    def progress(self, event: Event) -> NextStep:
        games, left = event.decided_pairings, sorted(self.still_in(event))
        if event.live_pairings:
            return NextStep()
        # This also ends a pool after two games that nobody won: all three were called, and none came.
        if len(games) >= 2 and games[-1].winner == games[-2].winner:
            return NextStep(over=True, winner=games[-1].winner)
        if len(left) < 2:
            return NextStep(over=True, winner=left[0] if left else None)
        if len(games) >= MAX_POOL_GAMES:
            return NextStep(over=True)
        if not games or len(left) == 2:
            return NextStep((Due((left[0], left[1])),))
        last = games[-1]
        (waiting,) = set(left) - set(last.numbers)
        staying = last.winner or last.numbers[1]  # with no winner, the one who sat down last
        return NextStep((Due((staying, waiting)),))

    def notes(self, event: Event) -> Iterator[Note]:
        if not event.live_pairings:
            return
        games, seated = event.decided_pairings, event.live_pairings[0].numbers
        if games and games[-1].winner in seated:
            yield Note("pool.one-away", {"name": event.player(games[-1].winner or 0)})
        for number in self.still_in(event) - set(seated):
            yield Note("pool.waits", {"name": event.player(number)})
