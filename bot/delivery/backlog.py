"""Public messages that may be behind, after a restart or an outage, redrawn a few at a time."""

from collections.abc import Awaitable, Callable

from bot.club import public_messages
from bot.club.club import Club
from bot.club.public_messages import Subject
from bot.club.tasks import Alarm
from bot.delivery.lull import Lull

BATCH, INTERVAL = 40, 10.0  # four a second, of the fifty calls that Discord allows the whole bot
SAVE_AFTER = 30.0  # seconds
_NEWEST = 2**62


class Backlog:
    def __init__(self, club: Club, subject: Subject, redraw: Callable[[int], Awaitable[None]]) -> None:
        """`redraw` takes the number of a game or an event."""
        self.subject = subject
        self.interrupted: set[int] = set()
        """Those whose last change before this start may have reached nobody, until they are redrawn."""
        self.lull = Lull(club.database.idle)
        """What an edit of these messages waits for, if it goes through a token."""
        self._club, self._redraw = club, redraw
        self._drawn: dict[int, int] = {}
        self._below = _NEWEST
        self._redrawing = Alarm(club.tasks, self._redraw_batch, f"redrawing {subject}s")
        self._saving = Alarm(club.tasks, self.save, f"noting drawn {subject}s")

    def drawn(self, number: int, revision: int) -> None:
        """Note what a message shows. Losing the note costs one needless edit, so it is saved later."""
        self._drawn[number] = revision
        self._saving.within(SAVE_AFTER)

    async def save(self) -> None:
        drawn, self._drawn = self._drawn, {}
        if drawn:
            await public_messages.mark_drawn(self._club, self.subject, drawn)

    async def note_interrupted(self) -> None:
        """Call this at the start, before the clock changes every game that the outage touched."""
        self.interrupted = set(await public_messages.undrawn(self._club, self.subject, _NEWEST, -1))

    def start(self) -> None:
        self._below = _NEWEST
        self._redrawing.ring()

    async def _redraw_batch(self) -> None:
        await self.save()
        batch = await public_messages.undrawn(self._club, self.subject, self._below, BATCH)
        for number in batch:
            self._below = number
            await self._redraw(number)
            self.interrupted.discard(number)
        if len(batch) == BATCH:
            self._redrawing.within(INTERVAL)
