"""Hears of every change from the club, and gets it to the screens."""

import asyncio
from collections import deque
from functools import partial

import discord

from bot.club.club import Club
from bot.club.tasks import Alarm
from bot.delivery.access import Access, Venue
from bot.delivery.backlog import Backlog
from bot.delivery.pings import Pings
from bot.delivery.reply import Reply
from bot.delivery.room import Room
from bot.delivery.surfaces import Line
from bot.delivery.wire import TOKEN_LIFE, Wire
from bot.model.match import GUEST, HOST, Match
from bot.rules.seats import BySeat

SPECTATOR_EDITS = 4  # under way at once in the whole bot, so that a crowd never holds up a player
TIDY_EVERY = 30.0
LINGER = 2.0  # seconds for the last screens of a game to be sent


class Delivery:
    def __init__(self, client: discord.Client, club: Club) -> None:
        self.client, self.club = client, club
        self.line = Line(Wire(client), club.tasks)
        self.access = Access(client, self.line.wire)
        self.pings = Pings(self)
        self.backlog = Backlog(club, self._catch_up)
        self.spectators_gate = asyncio.Semaphore(SPECTATOR_EDITS)
        self._rooms: dict[int, Room] = {}
        self._ended: deque[Room] = deque()
        self._tidying = Alarm(club.tasks, self._tidy, "tidying")
        club.listeners.append(self._follow)

    def venue(self, channel_id: int) -> Venue:
        return Venue(self.client, channel_id, self.club.now)

    def room_of(self, match: Match) -> Room:
        room = self._rooms.get(match.id)
        if room is None:
            room = self._rooms[match.id] = Room(self, match)
            self._tidying.within(TIDY_EVERY)
        elif match.revision > room.match.revision:
            room.follow(match)
        return room

    def _follow(self, before: Match | None, after: Match) -> None:
        room = self.room_of(before or after)
        room.follow(after)
        if before is None:
            room.refresh()
        self.pings.follow(room, before, after)
        if not after.status.live:
            self._close_ended()
            self._ended.append(room)

    def _close_ended(self) -> None:
        """Free the rooms of games that are over as others end, and not only when it is time to tidy."""
        while self._ended and self.club.now() - self._ended[0].touched > LINGER:
            self._close(self._ended.popleft())

    def _close(self, room: Room) -> None:
        if not room.busy and self._rooms.get(room.match.id) is room:
            self._rooms.pop(room.match.id).close()

    def _catch_up(self, match: Match, interrupted: bool) -> None:
        room = self.room_of(match)
        room.refresh()
        self.pings.call_again(room)
        if interrupted:
            self.pings.call_mover(room)

    async def _tidy(self) -> None:
        now = self.club.now()
        self._ended.clear()
        for room in list(self._rooms.values()):
            room.dismiss_lapsing(now)
            if not room.match.status.live or now - room.touched > TOKEN_LIFE:
                self._close(room)
        if self._rooms:
            self._tidying.within(TIDY_EVERY)
        await self.backlog.save()

    async def offer(self, reply: Reply, match: Match, *, ping: bool) -> None:
        """Answer a challenge with its table."""
        room = self.room_of(match)
        room.host_token = reply.token
        await room.post_table(reply, ping=ping)

    async def present_at(self, match: Match) -> BySeat[bool]:
        """Who can be dealt to without pressing Ready, if this challenge were accepted now."""
        if await self.pings.thread_parent(match):
            return False, False
        room = self.room_of(match)
        reachable = room.host_token is not None and self.club.now() < room.host_token.expires
        return reachable and self.pings.is_present(match.place.guild_id, match.host.id), True

    async def seat(self, reply: Reply, match: Match) -> None:
        """Answer an acceptance: the challenge becomes the table, and both panels arrive."""
        room = self.room_of(match)
        room.attend(reply)
        if match.ready[HOST] and room.host_token:
            room.panel(HOST).open_with(partial(self.line.wire.follow_up, room.host_token, private=True))
        if not room.is_table(reply):
            await room.show_panel(reply, GUEST)
            return
        if match.ready[GUEST]:
            room.panel(GUEST).open_with(partial(reply.send, private=True))
        await room.redraw_table(reply)
