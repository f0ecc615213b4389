"""Calling players who are away: to sit down, to their turn, and before their time runs out."""

import asyncio
import logging
from collections.abc import Coroutine
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import discord
from cachetools import LRUCache

from bot.club import places
from bot.delivery.room import Room
from bot.delivery.trouble import CallFailed, Trouble
from bot.delivery.wire import Draft
from bot.model.match import Match
from bot.model.terms import Pause, Player, Status
from bot.rules.seats import SEATS, BySeat
from bot.screens.events import event_ping
from bot.screens.notices import ready_ping, turn_ping
from bot.screens.parts import Screen

if TYPE_CHECKING:
    from bot.delivery.delivery import Delivery

AWAY_AFTER = 120.0  # seconds without an interaction
PESTERING = 600.0  # seconds between two pings for one member's challenges to another
TRIES, TRY_AGAIN_AFTER = 5, 20.0  # while Discord fails, and the seconds between

log = logging.getLogger(__name__)


def _awaited(match: Match) -> object:
    """What a ping is about: it changes when the player answers it, or no longer can."""
    return match.status, all(match.ready), match.game and match.game.move_number


class Pings:
    def __init__(self, delivery: "Delivery") -> None:
        self._delivery, self._club = delivery, delivery.club
        self._last_seen: LRUCache[tuple[int, int], float] = LRUCache(20_000)
        self._challenged: LRUCache[tuple[int, int, int], float] = LRUCache(5000)

    def may_ping_challenge(self, guild_id: int, host: Player, guest: Player) -> bool:
        """Challenges that go unaccepted notify once in a while, so that they cannot be used to pester."""
        now, pair = self._club.now(), (guild_id, host.id, guest.id)
        if now - self._challenged.get(pair, 0) < PESTERING:
            return False
        self._challenged[pair] = now
        return True

    def saw(self, guild_id: int, user_id: int) -> None:
        self._last_seen[guild_id, user_id] = self._club.now()

    def is_present(self, guild_id: int, user_id: int) -> bool:
        return self._club.now() - self._last_seen.get((guild_id, user_id), 0) < AWAY_AFTER

    def presence(self, match: Match) -> BySeat[bool]:
        first, second = (self.is_present(match.place.guild_id, player.id) for player in match.players)
        return first, second

    def follow(self, room: Room, before: Match | None, after: Match) -> None:
        if after.guest and after.status in (Status.SEATING, Status.PLAYING):
            self._challenged.pop((after.place.guild_id, after.host.id, after.guest.id), None)
        if after.is_practice or after.paused is Pause.NO_CHANNEL:
            return
        rehoused = before is not None and before.paused is Pause.NO_CHANNEL
        if after.status is Status.SEATING:
            was_ready = (
                before.ready if before and before.status is Status.SEATING and not rehoused else (True, True)
            )
            if any(was_ready[seat] and not after.ready[seat] for seat in SEATS):
                self._start(room, self._call_to_table(room))
        elif before and after.turn is not None and after.reminded and not before.reminded:
            reminder = turn_ping(room.localizer, room.view, after.turn, reminder=True)
            self._start(room, self._insist(room, reminder, "late"))
        elif before and (before.turn != after.turn or (before.paused and not after.paused)):
            room.pinged_at = None
            self.call_mover(room)

    def call_again(self, room: Room) -> None:
        """After an outage. An event's call may never have gone out, or its Ready got no answer, and
        missing it forfeits the game."""
        if room.match.event_id and room.match.status is Status.SEATING and not room.match.paused:
            self._start(room, self._call_to_table(room))

    def call_mover(self, room: Room) -> None:
        self._start(room, self._call_mover(room))

    def _start(self, room: Room, work: Coroutine[Any, Any, object]) -> None:
        self._club.tasks.start(work, f"game {room.match.id}, ping")

    async def _call_mover(self, room: Room) -> None:
        match = room.match
        if match.game is None or match.turn is None or match.is_practice or match.paused is Pause.NO_CHANNEL:
            return
        panel, guild_id, player = room.panels.get(match.turn), match.place.guild_id, match.players[match.turn]
        playing = panel is not None and panel.reachable and self.is_present(guild_id, player.id)
        if playing or room.pinged_at == match.game.move_number:
            return
        room.pinged_at = match.game.move_number
        ping = turn_ping(room.localizer, room.view, match.turn, reminder=False)
        if (await self._club.preferences(guild_id, player.id)).pings:
            await self._insist(room, ping, "turn")

    async def _call_to_table(self, room: Room) -> None:
        await self._open_thread(room)
        match = room.match
        if match.status is Status.SEATING:
            absent = [match.players[seat] for seat in SEATS if not match.ready[seat]]
            ping = event_ping if match.event_id else ready_ping
            await self._insist(room, ping(room.localizer, room.view, absent), "ready")

    async def _insist(self, room: Room, ping: Screen, occasion: str, tries: int = TRIES) -> None:
        """Send a ping, and again later if Discord failed to take it and nobody has acted since."""
        awaited = _awaited(room.match)

        def again() -> None:
            if _awaited(room.match) == awaited:
                self._start(room, self._insist(room, ping, occasion, tries - 1))

        trouble = await self.notify(room, ping, occasion)
        if trouble and trouble.passes and tries > 1:
            asyncio.get_running_loop().call_later(TRY_AGAIN_AFTER, again)

    async def thread_parent(self, match: Match) -> discord.TextChannel | None:
        """The channel in which this game should get a thread of its own, if it should."""
        channel = self._delivery.client.get_channel(match.place.channel_id)
        if (
            isinstance(channel, discord.TextChannel)
            and (await self._club.server(match.place.guild_id)).threads
        ):
            allowed = channel.permissions_for(channel.guild.me)
            missing = [
                name
                for name in ("create_public_threads", "send_messages_in_threads")
                if not getattr(allowed, name)
            ]
            if not missing:
                return channel
            self._delivery.room_of(match).table.venue.refuse("create_public_threads")
        return None

    async def _open_thread(self, room: Room) -> None:
        if any(room.match.ready) or (channel := await self.thread_parent(room.match)) is None:
            return
        localizer, (first, second) = room.localizer, room.match.players
        name = localizer(
            "thread-name", game=room.match.id, first=localizer.label(first), second=localizer.label(second)
        )
        try:
            thread = await self._delivery.line.wire.attempt(
                lambda: channel.create_thread(name=name[:100], type=discord.ChannelType.public_thread)
            )
        except CallFailed as failure:
            log.warning(
                "game %d: no thread could be opened, so it stays in its channel: %s", room.match.id, failure
            )
        else:
            await places.move(self._club, room.match, thread.id)

    async def notify(self, room: Room, screen: Screen, occasion: str) -> Trouble | None:
        """Post a new message beside the table, since an edit notifies nobody. Returns why that failed."""
        match, wire, venue = room.match, self._delivery.line.wire, room.table.venue
        willing = [
            user for user in screen.pings if (await self._club.preferences(match.place.guild_id, user)).pings
        ]
        draft = Draft(replace(screen, pings=tuple(willing)))
        if address := room.table.live_address:
            try:
                await wire.follow_up(address.token, draft, private=False)
                return None
            except CallFailed as failure:
                log.info("game %d: a notice goes through the channel: %s", match.id, failure)
        try:
            if venue.open:
                await wire.post(venue.channel_id, draft, f"game {match.id} {occasion} {match.revision}")
        except CallFailed as failure:
            log.warning("game %d: a notice was not delivered: %s", match.id, failure)
            venue.note(failure.trouble)
            if failure.trouble in (Trouble.CHANNEL_GONE, Trouble.ARCHIVED):
                await places.lose_channel(self._club, match.place.guild_id, venue.channel_id)
            return failure.trouble
        return None
