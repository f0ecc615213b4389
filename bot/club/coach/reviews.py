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
from bot.club.tasks import back_off
from bot.club.work import check_room
from bot.model.coaching import Job
from bot.model.match import Match
from bot.model.terms import Status
from bot.model.transitions.lateness import is_due
from bot.rules.record import write_record
from bot.store import reviews
from bot.store.database import Sql
from bot.strategy.coach.review import Review, read_review

UNASKED_AFTER = 45.0  # seconds from the end of a game, or from a start, to reviews nobody asked for
ATTEMPTS = 3  # after so many failures, whoever waits is told; the game is still tried later
IDLE_FOR = 600.0  # the worker is then stopped, to give its memory back

Waiter = Callable[[Review | None], None]
"""Given the review once it is stored, or None if there will be none for now."""

log = logging.getLogger(__name__)


class Reviews:
    def __init__(self, club: Club) -> None:
        self.worker = Worker()
        self._club = club
        self._loop = club.add_loop("reviewing", self._upcoming, self._work)
        self._started_at = self._last_work = 0.0
        self._waiters: dict[int, dict[int, Waiter]] = defaultdict(dict)  # by game, then member

    def start(self) -> None:
        self._club.on_end.append(self._on_end)
        self._started_at = self._club.now()

    async def close(self) -> None:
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
        self._loop.expect(0)

    async def _on_end(self, change: Change, match: Match) -> None:
        game = match.game
        has_marks = game is not None and not game.rules.has_house_options and game.move_number > 0
        if match.status is Status.VOID:
            await reviews.remove(change.sql, match.id)
        elif match.status is Status.FINISHED and has_marks:
            due_at = change.now + UNASKED_AFTER
            await reviews.enqueue(change.sql, match.place.guild_id, match.id, due_at, requested=False)
            change.afterwards.append(partial(self._loop.expect, due_at))

    async def _jobs(self, sql: Sql) -> list[Job]:
        """The first that a member asked for, and then the first that nobody did."""
        asked, unasked = [await reviews.next_job(sql, requested=each) for each in (True, False)]
        if unasked:
            unasked = unasked._replace(due_at=max(unasked.due_at, self._started_at + UNASKED_AFTER))
        return [job for job in (asked, unasked) if job]

    async def _upcoming(self, sql: Sql, _most: int) -> list[tuple[str, float]]:
        """The whole queue is one row, since the worker takes one game at a time."""
        times = [job.due_at for job in await self._jobs(sql)]
        if self.worker.process:
            times.append(self._last_work + IDLE_FOR)
        return [("the next game", min(times))] if times else []

    async def _work(self, _key: str) -> None:
        jobs, now = await self._jobs(self._club.database.read), self._club.now()
        if job := next((job for job in jobs if is_due(job.due_at, now)), None):
            await self._review(job)
            self._last_work = self._club.now()
        elif is_due(self._last_work + IDLE_FOR, now):
            await self.worker.stop()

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
            await self.worker.stop()  # after a garbled line, its answers would be out of step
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
        failures = job.attempts + 1
        if failures <= ATTEMPTS:
            log.warning("game %d: the review failed, and will be tried again: %s", job.game_id, failure)
        async with self._club.change() as change:
            await reviews.postpone(change.sql, job.game_id, change.now + back_off(failures))
        if failures >= ATTEMPTS:
            self._tell(job.game_id, None)

    async def _give_up(self, game_id: int) -> None:
        async with self._club.change() as change:
            await reviews.dequeue(change.sql, game_id)
        self._tell(game_id, None)

    def _tell(self, game_id: int, review: Review | None) -> None:
        for waiter in self._waiters.pop(game_id, {}).values():
            waiter(review)
