"""Deadlines. They live in the database; one alarm is set for the earliest."""

import logging
import random
from collections.abc import Callable
from dataclasses import replace

from bot.club.club import Change, Club
from bot.club.due import is_due
from bot.club.games.deadlines import Ask, Obstacle, expire
from bot.club.games.moves import advance
from bot.club.games.timing import EVENT_OUTAGE_PAUSE, OUTAGE_PAUSE, TO_CLAIM
from bot.club.tasks import Alarm
from bot.model.errors import StoreUnavailable
from bot.model.match import GUEST, Match
from bot.model.terms import HOUR, Status
from bot.rules.actions import Call
from bot.rules.game import Game
from bot.rules.views import seat_view
from bot.store import games
from bot.store.database import write_note
from bot.strategy.players import Level, choose

BLIP = 5.0  # a shorter gap in the connection costs nobody anything worth giving back
BATCH = 50
_RAN_UNTIL = "clock ran until"  # a note, from which a start knows how long the bot was away

log = logging.getLogger(__name__)


class Clock:
    def __init__(self, club: Club, ask: Ask, excused: Callable[[], None]) -> None:
        """`ask` is called before a clock costs anything; `excused` hears when clocks were reset."""
        self._club, self._ask, self._excused = club, ask, excused
        self._alarm = Alarm(club.tasks, self._tick, "the clock")
        self._pulse = Alarm(club.tasks, self._note_running, "noting that the clock runs")
        self._rng = random.SystemRandom()
        self._running = False
        self._away_since: float | None = 0.0  # until the outage has been made up for
        club.listeners.append(self._expect)

    def stop(self) -> None:
        """Players cannot reach the bot: no deadline passes until `start`."""
        self._running = False
        self._alarm.cancel()
        if self._away_since is None:
            self._away_since = self._club.now()

    def start(self) -> None:
        self._running = True
        self._alarm.ring()

    def _expect(self, _before: Match | None, match: Match) -> None:
        if self._running and match.wake_at is not None:
            self._alarm.by(match.wake_at)
            if match.is_friendly:
                self._pulse.within(HOUR)

    async def _note_running(self) -> None:
        """Hourly while there are friendly games, so that a restart gives them at most an hour too much."""
        if self._away_since is None and await games.any_friendly(self._club.database.read):
            await self._club.set_note(_RAN_UNTIL, str(self._club.now()))
            self._pulse.within(HOUR)

    async def discord_was_down(self, seconds: float) -> None:
        """A timed game gets its time back when its clock runs out; a friendly one has to be told."""
        async with self._club.change() as change:
            await games.delay_friendly(change.sql, change.now, seconds, TO_CLAIM)
            change.afterwards += [self._club.forget, self._excused]

    async def _tick(self) -> None:
        while self._running:
            if self._away_since is not None:
                await self._excuse(self._away_since or float(await self._club.note(_RAN_UNTIL) or 0))
            wakes = await games.next_wakes(self._club.database.read, BATCH)
            due = [game_id for game_id, when in wakes if is_due(when, self._club.now())]
            if not due:
                if wakes:
                    self._alarm.by(wakes[0][1])
                return
            for game_id in due:
                await self._wake(game_id)

    async def _excuse(self, since: float) -> None:
        async with self._club.change() as change:
            outage = not self._away_since or change.now - since > BLIP
            if outage:
                await games.delay_friendly(change.sql, change.now, change.now - since, TO_CLAIM)
            await write_note(change.sql, _RAN_UNTIL, str(change.now))
            await games.excuse_outage(change.sql, change.now, OUTAGE_PAUSE, EVENT_OUTAGE_PAUSE, top_up=outage)
            change.afterwards += [self._club.forget, self._excused]
        if self._running:
            self._away_since = None
            self._pulse.within(HOUR)

    async def _wake(self, game_id: int) -> None:
        try:
            obstacle = await self._obstacle(game_id)  # it may ask Discord, so it comes before the lock
            async with self._club.change() as change:
                match = await change.load(game_id)
                if self._running and match and is_due(match.wake_at, change.now):
                    await self._act(change, match, obstacle)
        except StoreUnavailable:
            self._away_since = 0.0  # moves were being refused too
            raise
        except Exception:
            # One unreadable game must not stop every other clock.
            log.exception("game %d: its clock failed, and is stopped until its next move", game_id)
            async with self._club.change() as change:
                await games.stop_clock(change.sql, game_id)

    async def _obstacle(self, game_id: int) -> Obstacle:
        match = await self._club.load(game_id)
        if (
            match is None
            or match.is_practice
            or match.status is Status.OFFERED
            or not is_due(match.deadline, self._club.now())
        ):
            return Obstacle()
        awaited = match.players[match.wait.seats[0]].id if match.wait.seats else None
        return await self._ask(match.place.guild_id, match.place.channel_id, awaited)

    async def _act(self, change: Change, match: Match, obstacle: Obstacle) -> Match:
        if match.game and match.level is not None and match.turn == GUEST:
            return await advance(change, match, self._computer_move(match, match.game, Level(match.level)))
        if not is_due(match.deadline, change.now):
            return await change.save(replace(match, reminded=True))
        return await expire(change, match, obstacle)

    def _computer_move(self, match: Match, game: Game, level: Level) -> Game:
        action = choose(seat_view(game, GUEST), level, self._rng)
        game = match.shuffle.play(game, action)
        if action is Call.KING and game.turn == GUEST:  # it goes with the first card, as a member's does
            return self._computer_move(match, game, level)
        return game
