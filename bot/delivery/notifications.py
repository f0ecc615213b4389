"""Calling players who are away: to sit down, to their turn, and before their time runs out."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from cachetools import LRUCache

from bot.club import public_messages
from bot.club.club import Club
from bot.delivery import threads
from bot.delivery.failures import CallFailed, FailureKind
from bot.delivery.game_messages import GameMessages
from bot.delivery.transport import Draft, Sent, Token, Transport
from bot.model.match import Match
from bot.model.terms import Pause, Player, Status
from bot.rules.seats import SEATS
from bot.screens.notices import ready_ping, return_ping, turn_ping
from bot.screens.parts import Screen

CHALLENGE_PING_INTERVAL = 600.0  # seconds between two pings for one member's challenges to another
MAX_TRIES, RETRY_AFTER = 5, 20.0  # while Discord fails, and the seconds between


class Notifications:
    def __init__(self, club: Club, transport: Transport) -> None:
        self._club, self._transport = club, transport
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
            self._start(messages, self._remove(before, before.ping_id, messages.ping_token))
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
            reminder = turn_ping(messages.localizer, messages.view, after.turn, reminder=True)
            self._start(messages, self._send_with_retries(messages, reminder, "late"))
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
            self._start(messages, self._send_with_retries(messages, ping, "return"))

    def call_mover(self, messages: GameMessages) -> None:
        self._start(messages, self._call_mover(messages))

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
        panel = messages.panels.get(match.turn)
        playing = (
            panel is not None and panel.reachable and self._club.presence.is_present(guild_id, player.id)
        )
        if playing or messages.pinged_at == match.game.move_number:
            return
        messages.pinged_at = match.game.move_number
        ping = turn_ping(messages.localizer, messages.view, match.turn, reminder=False)
        if (await self._club.preferences(guild_id, player.id)).pings:
            await self._send_with_retries(messages, ping, "turn")

    async def _call_to_table(self, messages: GameMessages) -> None:
        await threads.move_to_thread(self._club, self._transport, messages)
        match = messages.match
        if match.status is Status.SEATING:
            absent = [match.players[seat] for seat in SEATS if not match.ready[seat]]
            await self._send_with_retries(
                messages, ready_ping(messages.localizer, messages.view, absent), "ready"
            )

    async def _send_with_retries(
        self, messages: GameMessages, ping: Screen, occasion: str, tries: int = MAX_TRIES
    ) -> None:
        """Send a ping, and again later if Discord failed to take it and nobody has acted since."""
        pinged = messages.match

        def again() -> None:
            if messages.match.awaiting == pinged.awaiting:
                self._start(messages, self._send_with_retries(messages, ping, occasion, tries - 1))

        sent = await self.notify(messages, ping, occasion)
        if isinstance(sent, Sent) and sent.message_id:
            token = sent.address.token if sent.address else None
            if await public_messages.set_ping(self._club, pinged, sent.message_id):
                messages.ping_token = token
            else:
                await self._remove(pinged, sent.message_id, token)
        elif isinstance(sent, FailureKind) and sent.retryable:
            for seat in messages.match.awaited if occasion != "late" else ():  # else they knew of their turn
                messages.note_failure(seat)
            if tries > 1:
                asyncio.get_running_loop().call_later(RETRY_AFTER, again)

    async def _remove(self, match: Match, message_id: int, token: Token | None) -> None:
        """Take down a ping that has been answered, or replaced by a newer one."""
        try:
            await self._transport.delete(match.place.channel_id, message_id, token)
        except CallFailed as failure:
            if failure.kind not in (FailureKind.MESSAGE_GONE, FailureKind.CHANNEL_GONE):
                self._transport.fallbacks.note(
                    f"an answered ping stays in channel {match.place.channel_id}", failure
                )

    async def notify(
        self, messages: GameMessages, screen: Screen, occasion: str
    ) -> Sent | FailureKind | None:
        """Post beside the table, since an edit notifies nobody. Returns it, or why it failed."""
        match = messages.match
        guild_id = match.place.guild_id
        willing = [user for user, _ in screen.pings if (await self._club.preferences(guild_id, user)).pings]
        screen = screen.notifying(willing)
        if address := messages.table.message.live_address:
            try:
                return await self._transport.follow_up(address.token, Draft(screen), private=False)
            except CallFailed as failure:
                if failure.kind is FailureKind.AUTOMOD:
                    self._transport.fallbacks.note(f"game {match.id} goes without a notice", failure)
                    return failure.kind
                self._transport.fallbacks.note(f"game {match.id}: a notice goes through the channel", failure)
        return await messages.table.post_notice(screen, f"{occasion} {match.revision}")
