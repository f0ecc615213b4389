"""Tables that may be behind, after a restart or an outage, redrawn a few at a time."""

from collections.abc import Callable

from bot.club.chores import Alarm
from bot.club.club import Club
from bot.store import games
from bot.store.match import Match

BATCH, INTERVAL = 40, 10.0  # four a second, of the fifty calls that Discord allows the whole bot
_NEWEST = 2**62


class Backlog:
    def __init__(self, club: Club, redraw: Callable[[Match], None]) -> None:
        self._club, self._redraw = club, redraw
        self._drawn: dict[int, int] = {}
        self._below = _NEWEST
        self._alarm = Alarm(club.chores, self._work, "redrawing tables")

    def drawn(self, match: Match) -> None:
        """Note what a table shows. Losing the note costs one needless edit, so it is saved lazily."""
        self._drawn[match.id] = match.revision

    async def save(self) -> None:
        drawn, self._drawn = self._drawn, {}
        if drawn:
            async with self._club.change() as change:
                await games.mark_drawn(change.sql, drawn)

    def start(self) -> None:
        self._below = _NEWEST
        self._alarm.ring()

    async def _work(self) -> None:
        await self.save()
        batch = await games.undrawn(self._club.database.read, self._below, BATCH)
        for game_id in batch:
            self._below = game_id
            if match := await self._club.load(game_id):
                self._redraw(match)
        if len(batch) == BATCH:
            self._alarm.within(INTERVAL)
