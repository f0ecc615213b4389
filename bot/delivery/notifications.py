"""Decides whom to call: to an open seat, to sit down, to their turn, and to hear how a game ended."""

from collections.abc import Coroutine
from typing import Any

from cachetools import LRUCache

from bot.club.club import Club
from bot.club.clubhouse import matchmaking
from bot.club.games.views import match_view
from bot.delivery import threads
from bot.delivery.game_messages import GameMessages
from bot.delivery.pings import Pings
from bot.delivery.transport import Transport
from bot.delivery.visibility import Visibility
from bot.model.match import Match
from bot.model.terms import Pause, Player, Status
from bot.rules.game import Ending
from bot.rules.seats import SEATS, Seat
from bot.screens.pings import ready_ping, return_ping, seat_call

CHALLENGE_PING_INTERVAL = 600.0  # seconds between two pings for one member's challenges to another


class Notifications:
    def __init__(self, club: Club, transport: Transport, visibility: Visibility) -> None:
        self._club, self._transport, self._visibility = club, transport, visibility
        self.pings = Pings(club, transport)
        self._challenged: LRUCache[tuple[int, int, int], float] = LRUCache(5000)

    def may_ping_challenge(self, guild_id: int, host: Player, guest: Player) -> bool:
        """Challenges that go unaccepted notify once in a while, so that they cannot be used to pester."""
        now, pair = self._club.now(), (guild_id, host.id, guest.id)
        if now - self._challenged.get(pair, 0) < CHALLENGE_PING_INTERVAL:
            return False
        self._challenged[pair] = now
        return True

    def follow(self, messages: GameMessages, before: Match | None, after: Match) -> None:
        if before and before.ping_id and before.ping_id != after.ping_id:
            self._start(
                messages,
                self.pings.remove(
                    before.ping_channel_id or before.place.channel_id, before.ping_id, messages.ping_token
                ),
            )
        if after.guest and after.status in (Status.SEATING, Status.PLAYING):
            self._challenged.pop((after.place.guild_id, after.host.id, after.guest.id), None)
        if after.is_practice or after.paused is Pause.NO_CHANNEL:
            return
        has_channel_again = before is not None and before.paused is Pause.NO_CHANNEL
        if after.status is Status.SEATING:
            was_ready = (
                before.ready
                if before and before.status is Status.SEATING and not has_channel_again
                else (True, True)
            )
            if any(was_ready[seat] and not after.ready[seat] for seat in SEATS):
                self._start(messages, self._call_to_table(messages))
        elif after.paused and before and (before.paused, before.ready) != (after.paused, after.ready):
            self._call_back(messages)
        elif before and after.turn is not None and after.reminded and not before.reminded:
            self._start(messages, self.pings.send_turn(messages, after.turn, reminder=True))
        elif (
            before and before.status is Status.PLAYING and after.status in (Status.FINISHED, Status.ABANDONED)
        ):
            if not after.tableless:
                self._start(messages, self._tell_the_absent(messages))
        elif before and (before.turn != after.turn or (before.paused and not after.paused)):
            messages.pinged_at = None
            self.call_mover(messages)

    def call_again(self, messages: GameMessages) -> None:
        """After an outage, repeat any call that it would cost something to miss."""
        match = messages.match
        if match.event_id and match.status is Status.SEATING and not match.paused:
            self._start(messages, self._call_to_table(messages))
        else:
            self._call_back(messages)

    def _call_back(self, messages: GameMessages) -> None:
        match = messages.match
        if match.paused is Pause.CALLED or (match.paused is Pause.OUTAGE and match.event_id):
            absent = [match.players[seat] for seat in match.awaited or SEATS]
            ping = return_ping(messages.localizer, messages.view, absent)
            self._start(messages, self.pings.send(messages, ping, "return"))

    def call_mover(self, messages: GameMessages) -> None:
        called_on_panel = messages.match.tableless and messages.match.status is Status.SEATING
        self._start(messages, (self._call_to_table if called_on_panel else self._call_mover)(messages))

    def _start(self, messages: GameMessages, work: Coroutine[Any, Any, object]) -> None:
        self._club.tasks.start(work, f"game {messages.match.id}, ping")

    async def _call_mover(self, messages: GameMessages) -> None:
        match = messages.match
        if (
            match.game is None
            or match.turn is None
            or match.is_practice
            or match.paused not in (None, Pause.OUTAGE)
        ):
            return
        guild_id, player = match.place.guild_id, match.players[match.turn]
        if self._is_looking(messages, match.turn) or messages.pinged_at == match.game.move_number:
            return
        messages.pinged_at = match.game.move_number
        if (await self._club.preferences(guild_id, player.id)).pings:
            await self.pings.send_turn(messages, match.turn, reminder=False)

    def _is_looking(self, messages: GameMessages, seat: Seat) -> bool:
        match, panel = messages.match, messages.panels.get(seat)
        return bool(
            panel
            and panel.reachable
            and self._club.presence.is_present(match.place.guild_id, match.players[seat].id)
        )

    async def _tell_the_absent(self, messages: GameMessages) -> None:
        game, absent = messages.match.game, [seat for seat in SEATS if not self._is_looking(messages, seat)]
        if game and game.outcome and game.outcome.by is Ending.RESIGNATION:
            absent = [seat for seat in absent if seat == game.outcome.winner]
        if absent and (
            match := await self._club.load(messages.match.id)
        ):  # a player may just have been erased
            await self.pings.send_result(messages, match_view(match), absent)

    def call_to_seat(self, messages: GameMessages) -> None:
        """Tell those who asked that someone wants a game."""
        self._start(messages, self._call_to_seat(messages))

    async def _call_to_seat(self, messages: GameMessages) -> None:
        called = await matchmaking.call_to(self._club, messages.match, self._visibility.can_play)
        if called and messages.match.status is Status.OFFERED:
            await self.pings.send(messages, seat_call(messages.localizer, messages.view, called), "seat")

    async def _call_to_table(self, messages: GameMessages) -> None:
        await threads.move_to_thread(self._club, self._transport, messages)
        match = messages.match
        if match.status is Status.SEATING:
            # Without tables the call is on the panel: a crowd's pings would flood the channel.
            on_panel = [
                seat for seat, panel in messages.panels.items() if match.tableless and panel.reachable
            ]
            if absent := [
                match.players[seat] for seat in SEATS if not (match.ready[seat] or seat in on_panel)
            ]:
                await self.pings.send(
                    messages, ready_ping(messages.localizer, messages.view, absent), "ready"
                )
