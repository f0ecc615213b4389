"""A knockout: a bracket seeded by rating, in which each round is a game or a rubber."""

from bot.club.club import Change
from bot.club.events.bracket import beaten, bracket_progress
from bot.club.events.formats.base import Format
from bot.club.standings.ratings import Rating
from bot.model.event import Entrant, Event, Kind, Plan, Progress
from bot.store import results


class Knockout(Format):
    kind = Kind.KNOCKOUT
    min_entrants, max_entrants = 4, 32
    has_bracket = True
    name_with_rubbers = "rubbers"

    def check(self, plan: Plan) -> None:
        """It takes every option."""

    async def seed(self, change: Change, event: Event) -> list[Entrant]:
        """The best first; between equals, whoever joined first."""
        ratings = {}
        for entrant in event.entrants:
            last = await results.rated_of(change.sql, event.place.guild_id, entrant.player.id, most=1)
            ratings[entrant] = (last[0].mu or 0) if last else Rating().mu
        return sorted(ratings, key=lambda entrant: -ratings[entrant])

    def progress(self, event: Event) -> Progress:
        return bracket_progress(event)

    def still_in(self, event: Event) -> set[int]:
        return super().still_in(event) - beaten(event)
