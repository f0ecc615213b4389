"""Deadlines. They live in the database, and so does the time of the computer's next move."""

import random
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.club.club import Change, Club
from bot.club.games import ahead, moves
from bot.club.games.flow import happen
from bot.model.errors import StoreUnavailable
from bot.model.happenings import ClockRang, Obstacle
from bot.model.match import GUEST, Match
from bot.model.plan import Plan
from bot.model.transitions.lateness import is_due
from bot.model.wait import State
from bot.rules.actions import Call
from bot.rules.seats import other, with_seat
from bot.rules.views import seat_view
from bot.store import games
from bot.strategy.players import Level, choose

Ask = Callable[[int, int, int | None], Awaitable[Obstacle]]
"""Asks Discord afresh about a server, a channel, and perhaps one member."""


class Clock:
    def __init__(self, club: Club, ask: Ask, on_interrupted: Callable[[], None]) -> None:
        """`ask` is called before a clock costs anything; `on_interrupted`, if the database fails."""
        self._club, self._ask, self._on_interrupted = club, ask, on_interrupted
        self._rng = random.SystemRandom()
        self._loop = club.add_loop("the clock of game", games.next_wakes, self._wake)
        club.match_changed.connect(self._expect)

    def _expect(self, _before: Match | None, match: Match) -> None:
        if match.wait.wake_at is not None:
            self._loop.expect(match.wait.wake_at)

    async def _wake(self, game_id: int) -> None:
        try:
            ring = await self._ring(game_id)  # it may ask Discord, so it comes before the lock
            async with self._club.change() as change:
                match = await change.load(game_id)
                if self._loop.running and match and is_due(match.wait.wake_at, change.now):
                    await self._act(change, match, ring)
                else:  # a move came first; or a host has edited the row, which would then stay due for ever
                    self._club.forget_match(game_id)
        except StoreUnavailable:
            self._on_interrupted()  # moves were being refused too
            raise

    async def _ring(self, game_id: int) -> ClockRang:
        match, presence = await self._club.load(game_id), self._club.presence
        if match is None or match.is_practice or match.wait.state is State.OFFERED or not match.wait.seats:
            return ClockRang()
        (state, seats, until, *_), (guild_id, channel_id, _) = match.wait, match.place
        if not is_due(until, self._club.now()):
            has_leeway = state is State.TURN and match.timing.leeway
            hours = await presence.hours_of(guild_id, match.players[seats[0]].id) if has_leeway else ()
            return ClockRang(hours=frozenset(hours))
        to_lose = match.players[other(seats[0]) if state.is_overdue else seats[0]]  # the game, or their claim
        obstacle = await self._ask(guild_id, channel_id, to_lose.id)
        failed_at = max(presence.last_failed(guild_id, match.players[seat].id) for seat in seats)
        return ClockRang(obstacle._replace(failed_at=failed_at))

    async def _act(self, change: Change, match: Match, ring: ClockRang) -> None:
        if match.level is not None and match.turn == GUEST:
            await moves.advance(change, self._computer_move(match, Level(match.level)))
        # Nobody is warned of a move that needs no choice.
        elif not await moves.play_plain_reply(change, match):
            await happen(change, match, ring)

    def _computer_move(self, match: Match, level: Level) -> Match:
        assert match.game is not None
        action = choose(seat_view(match.game, GUEST), level, self._rng)
        silent = with_seat(match.plans, GUEST, Plan(hides_king=True))  # it declares the king by itself
        match = ahead.with_action(replace(match, plans=silent), action)
        if action is Call.KING and match.game and match.game.turn == GUEST:  # it goes with the first card
            return self._computer_move(match, level)
        return match
