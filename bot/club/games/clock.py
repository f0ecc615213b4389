"""Deadlines. They live in the database, and so does the time of the computer's next move."""

import random
from collections.abc import Callable
from dataclasses import replace

from bot.club.club import Change, Club
from bot.club.due import is_due
from bot.club.games.deadlines import Ask, Obstacle, expire
from bot.club.games.moves import advance
from bot.model.errors import StoreUnavailable
from bot.model.match import GUEST, Match
from bot.model.wait import State
from bot.rules.actions import Call
from bot.rules.game import Game
from bot.rules.seats import other
from bot.rules.views import seat_view
from bot.store import games
from bot.strategy.players import Level, choose


class Clock:
    def __init__(self, club: Club, ask: Ask, on_interrupted: Callable[[], None]) -> None:
        """`ask` is called before a clock costs anything; `on_interrupted`, if the database fails."""
        self._club, self._ask, self._on_interrupted = club, ask, on_interrupted
        self._rng = random.SystemRandom()
        self._loop = club.add_loop("the clock of game", games.next_wakes, self._wake)
        club.match_changed.connect(self._expect)

    def _expect(self, _before: Match | None, match: Match) -> None:
        if match.wake_at is not None:
            self._loop.expect(match.wake_at)

    async def _wake(self, game_id: int) -> None:
        try:
            obstacle = await self._obstacle(game_id)  # it may ask Discord, so it comes before the lock
            async with self._club.change() as change:
                match = await change.load(game_id)
                if self._loop.running and match and is_due(match.wake_at, change.now):
                    await self._act(change, match, obstacle)
        except StoreUnavailable:
            self._on_interrupted()  # moves were being refused too
            raise

    async def _obstacle(self, game_id: int) -> Obstacle:
        match = await self._club.load(game_id)
        if (
            match is None
            or match.is_practice
            or match.wait.state in (State.OFFERED, State.OVER)
            or not match.wait.seats
            or not is_due(match.deadline, self._club.now())
        ):
            return Obstacle()
        state, (seat, *_), *_ = match.wait
        to_lose = match.players[other(seat) if state is State.OVERDUE else seat]  # the game, or their claim
        return await self._ask(match.place.guild_id, match.place.channel_id, to_lose.id)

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
