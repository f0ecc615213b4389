"""A club on a real database, with no Discord, and a time that passes only when it is told to."""

import asyncio
import random
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

from bot.club import public_messages
from bot.club.club import Caller, Club
from bot.club.events import entries, organising
from bot.club.events.runner import EventRunner
from bot.club.games import moves, seating
from bot.club.games.clock import Clock
from bot.club.games.deadlines import Obstacle
from bot.club.public_messages import Subject
from bot.club.retention import Retention
from bot.club.uptime import Uptime
from bot.model.event import Plan
from bot.model.owed import Owed
from bot.model.terms import Place, Player, Terms
from bot.rules.actions import Call
from bot.rules.seats import other
from bot.store import games
from bot.store.database import Database

GUILD = 7
PLACE = Place(GUILD, 70, "en")
TERMS = Terms()


def member(number, guild=GUILD):
    return Caller(guild, Player(100 + number, f"member {number}"), "1")


def caller_of(player):
    return Caller(GUILD, player, "1")


class Night:
    def __init__(self, path):
        self.path, self.now, self.reachable, self.rng = path, 1.8e9, True, random.Random(1)
        self.event_id, self.delivered = None, []

    async def open_doors(self):
        self.club = Club(Database(self.path), lambda: self.now)
        await self.club.database.open()
        ask = AsyncMock(side_effect=lambda *_: Obstacle(outage=not self.reachable))
        uptime = Uptime(self.club)
        Clock(self.club, ask, uptime.interrupted)
        EventRunner(self.club, ask)
        self.club.outbox.senders = dict.fromkeys(Owed, self._deliver)
        self.retention = Retention(self.club, AsyncMock(return_value=True))
        uptime.connected()
        await self.wait(0)

    async def _deliver(self, entry):
        self.delivered.append(entry.item)
        if entry.item.kind is Owed.POSTER:
            await self._post(entry.item.subject)

    async def _post(self, event_id):
        await public_messages.set_message(self.club, Subject.EVENT, event_id, PLACE.channel_id, 1)

    def told(self, kind):
        return [item for item in self.delivered if item.kind is kind]

    async def close_doors(self):
        await self.club.tasks.close(1)
        await self.club.database.close()

    async def restart(self, *, after=0):
        await self.close_doors()
        self.now += after
        await self.open_doors()

    async def wait(self, seconds):
        self.now += seconds
        for loop in self.club.loops:
            loop.expect(0)
        while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.gather(*tasks)

    async def sign_up(self, entrants, kind="knockout", terms=TERMS, **plan):
        """Members 1 to `entrants`, of whom the first organises."""
        self.event_id = (
            await organising.open_event(self.club, member(1), PLACE, Plan(kind, terms, **plan))
        ).id
        await self._post(self.event_id)
        for number in range(2, entrants + 1):
            await entries.join(self.club, member(number), self.event_id)

    async def knockout(self, entrants, **plan):
        await self.sign_up(entrants, **plan)
        return await organising.start(self.club, member(1), self.event_id, moderator=False)

    async def pool(self):
        await self.sign_up(3, "pool")
        return await self.event()

    async def event(self):
        return await entries.find(self.club, GUILD, self.event_id)

    async def live(self):
        return [await self.club.load(game) for game in await games.live_in(self.club.database.read, GUILD)]

    async def pairs(self):
        """Who is called to play whom, by their numbers in the event."""
        event = await self.event()
        return [tuple(event.number_of(player.id) for player in match.players) for match in await self.live()]

    async def match_of(self, number):
        return await self.club.load((await self.event()).game_of(number))

    async def caller(self, number):
        return caller_of((await self.event()).player(number))

    async def sit(self, match, *seats):
        for seat in seats:
            for player in match.players:
                self.club.presence.saw(GUILD, player.id)
            match = await seating.ready(self.club, caller_of(match.players[seat]), match.id)
        return match

    async def resign(self, match, seat):
        match = await self.sit(match, 0, 1)
        return await moves.resign(self.club, caller_of(match.players[seat]), match.id, knowing_dealt=True)

    async def play_out(self, match):
        match = await self.sit(match, 0, 1)
        while match.turn is not None:
            action = self.rng.choice([each for each in match.game.legal() if each is not Call.PROPOSE])
            mover = caller_of(match.players[match.turn])
            match = await moves.play(self.club, mover, match.id, match.game.move_number, action)
        return match

    async def wins(self, *numbers):
        """Each in turn wins their live game, by resignation. Returns the last of those games."""
        for number in numbers:
            match = await self.match_of(number)
            match = await self.resign(match, other(match.seat_of((await self.caller(number)).player.id)))
        return match

    async def leaves(self, number):
        return await entries.leave(self.club, await self.caller(number), self.event_id, knowing_begun=True)

    async def rows(self, statement):
        return [tuple(row) for row in await self.club.database.read.rows(statement)]


@asynccontextmanager
async def club_night(folder):
    night = Night(folder / "ecarte.db")
    await night.open_doors()
    try:
        yield night
    finally:
        await night.close_doors()
