"""Hears of every change from the club, and gets it to the screens."""

import asyncio
from functools import partial

import discord

from bot.club.chores import Alarm
from bot.club.club import Club
from bot.delivery.access import Access, Venue
from bot.delivery.backlog import Backlog
from bot.delivery.pings import Pings
from bot.delivery.reply import Reply
from bot.delivery.room import Room
from bot.delivery.surfaces import Line
from bot.delivery.wire import TOKEN_LIFE, Wire
from bot.rules.seats import BySeat
from bot.store.match import GUEST, HOST, Match

SPECTATOR_EDITS = 4  # under way at once in the whole bot, so that a crowd never holds up a player
TIDY_EVERY = 30.0


class Delivery:
    def __init__(self, client: discord.Client, club: Club) -> None:
        self.client, self.club = client, club
        self.line = Line(Wire(client), club.chores)
        self.access = Access(client, self.line.wire)
        self.pings = Pings(self)
        self.backlog = Backlog(club, self._catch_up)
        self.spectators_gate = asyncio.Semaphore(SPECTATOR_EDITS)
        self._rooms: dict[int, Room] = {}
        self._tidying = Alarm(club.chores, self._tidy, "tidying")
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

    def _catch_up(self, match: Match, interrupted: bool) -> None:
        room = self.room_of(match)
        room.refresh()
        self.pings.call_again(room)
        if interrupted:
            self.pings.call_mover(room)

    async def _tidy(self) -> None:
        now = self.club.now()
        for game_id, room in list(self._rooms.items()):
            room.dismiss_lapsing(now)
            if not room.busy and (not room.match.status.live or now - room.touched > TOKEN_LIFE):
                del self._rooms[game_id]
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
