"""Tables that may be behind, after a restart or an outage, redrawn a few at a time."""

from collections.abc import Callable

from bot.club.club import Club
from bot.club.tasks import Alarm
from bot.model.match import Match
from bot.store import games

BATCH, INTERVAL = 40, 10.0  # four a second, of the fifty calls that Discord allows the whole bot
_NEWEST = 2**62


class Backlog:
    def __init__(self, club: Club, redraw: Callable[[Match, bool], None]) -> None:
        """`redraw` is also told whether the bot was stopped while it delivered that game's last change."""
        self._club, self._redraw = club, redraw
        self._drawn: dict[int, int] = {}
        self._below = _NEWEST
        self._interrupted: set[int] = set()
        self._alarm = Alarm(club.tasks, self._work, "redrawing tables")

    def drawn(self, match: Match) -> None:
        """Note what a table shows. Losing the note costs one needless edit, so it is saved lazily."""
        self._drawn[match.id] = match.revision

    async def save(self) -> None:
        drawn, self._drawn = self._drawn, {}
        if drawn:
            async with self._club.change() as change:
                await games.mark_drawn(change.sql, drawn)

    async def note_interrupted(self) -> None:
        """Note the games whose last change may have reached nobody, before an outage changes all."""
        self._interrupted = set(await games.undrawn(self._club.database.read, _NEWEST, -1))

    def start(self) -> None:
        self._below = _NEWEST
        self._alarm.ring()

    async def _work(self) -> None:
        await self.save()
        batch = await games.undrawn(self._club.database.read, self._below, BATCH)
        for game_id in batch:
            self._below = game_id
            if match := await self._club.load(game_id):
                self._redraw(match, game_id in self._interrupted)
            self._interrupted.discard(game_id)
        if len(batch) == BATCH:
            self._alarm.within(INTERVAL)
