"""Notes the revision that each table or poster shows. A start then owes an edit to those that are behind."""

from bot.club import public_messages
from bot.club.club import Club
from bot.club.public_messages import Subject
from bot.club.tasks import Alarm

SAVE_AFTER = 30.0  # seconds; losing a note costs one needless edit, so they are saved together


class Drawn:
    def __init__(self, club: Club, subject: Subject) -> None:
        self.subject = subject
        self._club, self._revisions = club, dict[int, int]()
        self._saving = Alarm(club.tasks, self.save, f"noting drawn {subject}s")

    def note(self, number: int, revision: int) -> None:
        self._revisions[number] = revision
        self._saving.within(SAVE_AFTER)

    async def save(self) -> None:
        revisions, self._revisions = self._revisions, {}
        if revisions:
            await public_messages.mark_drawn(self._club, self.subject, revisions)
