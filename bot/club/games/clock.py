"""Deadlines. They live in the database; one alarm is set for the earliest."""

import logging
import random
from collections.abc import Callable
from dataclasses import replace

from bot.club.club import Change, Club
from bot.club.games.deadlines import Ask, Obstacle, expire, is_due
from bot.club.games.moves import advance
from bot.club.games.timing import EVENT_OUTAGE_PAUSE, OUTAGE_PAUSE
from bot.club.tasks import Alarm
from bot.model.errors import StoreUnavailable
from bot.model.match import GUEST, Match
from bot.model.terms import Status
from bot.rules.actions import Call
from bot.rules.game import Game
from bot.rules.views import seat_view
from bot.store import games
from bot.strategy.players import Level, choose

BLIP = 5.0  # a shorter gap in the connection costs nobody anything worth giving back
BATCH = 50

log = logging.getLogger(__name__)


class Clock:
    def __init__(self, club: Club, ask: Ask, excused: Callable[[], None]) -> None:
        """`ask` is called before a clock costs anything; `excused` hears when clocks were reset."""
        self._club, self._ask, self._excused = club, ask, excused
        self._alarm = Alarm(club.tasks, self._tick, "the clock")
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

    async def _tick(self) -> None:
        while self._running:
            if self._away_since is not None:
                await self._excuse(self._club.now() - self._away_since)
            wakes = await games.next_wakes(self._club.database.read, BATCH)
            due = [game_id for game_id, when in wakes if is_due(when, self._club.now())]
            if not due:
                if wakes:
                    self._alarm.by(wakes[0][1])
                return
            for game_id in due:
                await self._wake(game_id)

    async def _excuse(self, gap: float) -> None:
        async with self._club.change() as change:
            await games.excuse_outage(
                change.sql, change.now, OUTAGE_PAUSE, EVENT_OUTAGE_PAUSE, top_up=gap > BLIP
            )
            change.afterwards += [self._club.forget, self._excused]
        if self._running:
            self._away_since = None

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
        awaited = match.players[match.awaited[0]].id if match.awaited else None
        return await self._ask(match.place.guild_id, match.place.channel_id, awaited)

    async def _act(self, change: Change, match: Match, obstacle: Obstacle) -> Match:
        if match.game and match.level is not None and match.turn == GUEST and not match.paused:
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
