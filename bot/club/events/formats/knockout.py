"""A knockout: a bracket seeded by rating, in which each round is a game or a rubber."""

from bot.club.club import Change
from bot.club.events.bracket import beaten, bracket_of, bracket_progress
from bot.club.events.formats.base import Format
from bot.club.standings.ratings import Rating
from bot.model.errors import Refusal
from bot.model.event import Entrant, Event, EventPlan, NextStep, Placing
from bot.store import results


class Knockout(Format):
    kind = "knockout"
    min_entrants, max_entrants = 4, 32
    has_bracket = True
    name_with_rubbers = "rubbers"

    def check(self, plan: EventPlan) -> None:
        if plan.minutes or not self.min_entrants <= (plan.places or self.max_entrants) <= self.max_entrants:
            raise Refusal("knockout-options")

    def placings(self, event: Event) -> list[Placing]:
        """The winner, then whoever lost the final, then both who lost a semi-final."""
        *_, semi_finals, final = [[], *bracket_of(event)]
        beaten_in = (
            Placing(place, number)
            for place, bouts in ((2, final), (3, semi_finals))
            for bout in bouts
            for number in bout.numbers
            if number and number != bout.winner and number not in event.withdrawn
        )
        first = super().placings(event)
        return [*first, *beaten_in] if first else []

    async def seed(self, change: Change, event: Event) -> list[Entrant]:
        """The best first; between equals, whoever joined first."""
        ratings = {}
        for entrant in event.entrants:
            last = await results.rated_of(change.sql, event.place.guild_id, entrant.player.id, most=1)
            ratings[entrant] = (last[0].mu or 0) if last else Rating().mu
        return sorted(ratings, key=lambda entrant: -ratings[entrant])

    def progress(self, event: Event) -> NextStep:
        return bracket_progress(event)

    def still_in(self, event: Event) -> set[int]:
        return super().still_in(event) - beaten(event)
