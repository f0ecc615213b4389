"""Reviews of finished games: a queue in the database, worked off one at a time in another process."""

import json
import logging
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from bot.club.club import Change, Club
from bot.club.coach.worker import Worker, WorkerFailed
from bot.club.games.views import finished_game
from bot.club.standings import accuracy, boards
from bot.club.tasks import Alarm
from bot.club.work import check_room
from bot.model.coaching import Job
from bot.model.match import Match
from bot.model.terms import Status
from bot.rules.record import write_record
from bot.store import reviews
from bot.strategy.coach.review import Review, read_review

UNASKED_AFTER = 45.0  # seconds from the end of a game, or from a start, to reviews nobody asked for
BREATH = 0.05  # between two reviews
RETRY_AFTER = 5.0
ATTEMPTS = 3
IDLE_FOR = 600.0  # the worker is then stopped, to give its memory back

Waiter = Callable[[Review | None], None]
"""Given the review once it is stored, or None if there will be none."""

log = logging.getLogger(__name__)


class Reviews:
    def __init__(self, club: Club) -> None:
        self.worker = Worker()
        self._club = club
        self._alarm = Alarm(club.tasks, self._work, "reviewing")
        self._last_work = 0.0
        self._waiters: dict[int, dict[int, Waiter]] = defaultdict(dict)  # by game, then member

    def start(self) -> None:
        self._club.on_end.append(self._on_end)
        self._alarm.within(UNASKED_AFTER)

    async def close(self) -> None:
        self._alarm.cancel()
        await self.worker.stop()

    async def stored(self, match: Match) -> Review | None:
        written = await reviews.load(self._club.database.read, match.id)
        return read_review(json.loads(written)) if written else None

    def check_room(self, match: Match, user_id: int) -> None:
        """Before a request: no member may have many games waiting, ahead of other members'."""
        others = [waiters for game_id, waiters in self._waiters.items() if game_id != match.id]
        check_room(sum(user_id in waiters for waiters in others), len(others))

    async def request(self, match: Match, user_id: int, waiter: Waiter) -> None:
        """Put a game ahead of all that nobody asked for. Of a member's waiters, the newest is told."""
        async with self._club.change() as change:
            if written := await reviews.load(change.sql, match.id):
                change.afterwards.append(partial(waiter, read_review(json.loads(written))))
                return
            await reviews.enqueue(change.sql, match.place.guild_id, match.id, change.now, requested=True)
        self._waiters[match.id][user_id] = waiter
        self._alarm.ring()

    async def _on_end(self, change: Change, match: Match) -> None:
        game = match.game
        has_marks = game is not None and not game.rules.has_house_options and game.move_number > 0
        if match.status is Status.VOID:
            await reviews.remove(change.sql, match.id)
            await accuracy.strike_out(change.sql, match)
        elif match.status is Status.FINISHED and has_marks:
            due_at = change.now + UNASKED_AFTER
            await reviews.enqueue(change.sql, match.place.guild_id, match.id, due_at, requested=False)
            change.afterwards.append(partial(self._alarm.by, due_at))

    async def _work(self) -> None:
        job, now = await reviews.next_job(self._club.database.read), self._club.now()
        if job and job.due_at <= now + BREATH:
            await self._review(job)
            self._last_work = self._club.now()
            self._alarm.within(BREATH)
            return
        if job:
            self._alarm.by(job.due_at)
        if self.worker.process and now + BREATH >= self._last_work + IDLE_FOR:
            await self.worker.stop()
        elif self.worker.process:
            self._alarm.by(self._last_work + IDLE_FOR)

    async def _review(self, job: Job) -> None:
        try:
            match = await self._club.load(job.game_id)
        except ValueError:  # one unreadable game must not stop the queue
            log.exception("game %d cannot be read, so it gets no review", job.game_id)
            match = None
        if match is None or match.status is not Status.FINISHED:
            await self._give_up(job.game_id)
            return
        try:
            written = await self.worker.ask(json.dumps(write_record(finished_game(match))))
            review = read_review(json.loads(written))
        except (WorkerFailed, ValueError) as failure:
            await self.worker.stop()  # after a garbled line, its next would answer the wrong question
            await self._failed(job, failure)
        else:
            await self._finish(job.game_id, written, review)

    async def _finish(self, game_id: int, written: str, review: Review) -> None:
        stands = False
        async with self._club.change() as change:
            await reviews.dequeue(change.sql, game_id)
            match = await change.load(game_id)  # it may have been voided since, or a player erased
            if match and match.status is Status.FINISHED:
                stands = True
                await reviews.save(change.sql, match.place.guild_id, game_id, written)
                await boards.note_week(change.sql, match.place.guild_id, change.now)
                await accuracy.enter(change.sql, match, review)
        self._tell(game_id, review if stands else None)

    async def _failed(self, job: Job, failure: Exception) -> None:
        attempt = job.attempts + 1
        log.warning("game %d: the review failed (try %d of %d): %s", job.game_id, attempt, ATTEMPTS, failure)
        if attempt >= ATTEMPTS:
            await self._give_up(job.game_id)
            return
        async with self._club.change() as change:
            await reviews.postpone(change.sql, job.game_id, change.now + RETRY_AFTER)

    async def _give_up(self, game_id: int) -> None:
        async with self._club.change() as change:
            await reviews.dequeue(change.sql, game_id)
        self._tell(game_id, None)

    def _tell(self, game_id: int, review: Review | None) -> None:
        for waiter in self._waiters.pop(game_id, {}).values():
            waiter(review)
