"""The club on a real database, with a fake clock and no Discord: the `local` fixture.

Its real loops run (deadlines, events, uptime and the outbox). Time passes only in `wait`, `sleep` and
`restart`. Call the club's own functions with `local.club` and a `member(n)`. What the outbox would send to
Discord is noted in `delivered`; put a function of your own in `senders` to make one kind fail.
"""

import asyncio
import random
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

from bot.club import challenges, public_messages
from bot.club.club import Caller, Club
from bot.club.events.runner import EventRunner
from bot.club.games import moves, seating
from bot.club.games.clock import Clock
from bot.club.retention import Retention
from bot.club.tasks import Alarm
from bot.club.uptime import Uptime
from bot.model.happenings import Obstacle
from bot.model.owed import Item, Owed
from bot.model.terms import Place, Player, Terms
from bot.rules.actions import Call
from bot.store import games
from bot.store.database import Database
from tests.support import shortcuts

GUILD = 7
PLACE = Place(GUILD, 70, "en")


def member(number, guild=GUILD):
    return Caller(guild, Player(100 + number, f"member {number}"), "1")


def caller_of(player):
    return Caller(GUILD, player, "1")


class LocalClub:
    def __init__(self, folder, monkeypatch):
        self.path, self.now, self.rng = folder / "ecarte.db", 1.8e9, random.Random(1)
        self.obstacle = Obstacle()
        """What Discord would say when a clock runs out."""
        self.senders, self.delivered = {}, []
        self._timers = []
        shortcuts.quick_database(self.path, monkeypatch)
        shortcuts.known_seeds(monkeypatch)
        loop = asyncio.get_running_loop()
        self._call_later = loop.call_later
        monkeypatch.setattr(loop, "call_later", self._hold_alarms)

    def _hold_alarms(self, delay, callback, *arguments, **options):
        if not isinstance(getattr(callback, "__self__", None), Alarm):
            return self._call_later(delay, callback, *arguments, **options)
        timer = asyncio.Handle(callback, arguments, asyncio.get_running_loop())
        self._timers.append((self.now + delay, timer, callback))
        return timer

    # Starting, stopping and time

    async def start(self):
        self.club = Club(Database(self.path), lambda: self.now)
        await self.club.database.open()
        self.club.outbox.started()
        self.uptime = Uptime(self.club)
        Clock(self.club, self._ask, self.uptime.interrupted)
        EventRunner(self.club, self._ask)
        self.club.outbox.senders = dict.fromkeys(Owed, self._deliver)
        self.retention = Retention(self.club, AsyncMock(return_value=True))
        self.uptime.connected()
        await self.settle()

    async def stop(self):
        await self.settle()
        self.uptime.disconnected()
        await self.club.tasks.close(0)
        await self.club.late.save()
        await self.club.database.close()

    async def restart(self, *, after=0):
        await self.stop()
        self.now += after
        await self.start()

    async def settle(self):
        """Until every task has ended."""
        while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(tasks)

    async def wait(self, seconds):
        """Each alarm on the way rings at its own time."""
        end = self.now + seconds
        while True:
            await self.settle()
            self._timers = [each for each in self._timers if not each[1].cancelled()]
            when, timer, ring = min(self._timers, key=lambda each: each[0], default=(end, None, None))
            if timer is None or when > end:
                break
            self.now = max(self.now, when)
            timer.cancel()
            ring()
        self.now = end

    async def sleep(self, seconds):
        """The machine sleeps, so every alarm on the way rings late."""
        await self.settle()
        self.now += seconds
        await self.wait(0)

    # In Discord's place

    async def _ask(self, _guild_id, _channel_id, _user_id):
        return self.obstacle

    async def _deliver(self, entry):
        if sender := self.senders.get(entry.item.kind):
            return await sender(entry)
        self.delivered.append(entry.item)
        if entry.item.kind is Owed.POSTER:
            await self.post(entry.item.subject)
        return None

    async def post(self, event_id):
        await public_messages.set_message(self.club, Item(GUILD, Owed.POSTER, event_id), PLACE, 1)

    def told(self, kind):
        return [item for item in self.delivered if item.kind is kind]

    # Games

    def saw(self, *callers):
        """As any interaction of theirs would."""
        for caller in callers:
            self.club.presence.saw(caller.guild_id, caller.player.id)

    async def deal(self, host=1, guest=2, **terms):
        """A challenge between two members, by their numbers, accepted while both are there."""
        host, guest = member(host), member(guest)
        self.saw(host, guest)
        offer = await challenges.offer(self.club, host, PLACE, guest.player, Terms(**terms))
        return await challenges.accept(self.club, guest, offer.id, (True, True))

    async def sit(self, match, *seats):
        for seat in seats:
            self.saw(*map(caller_of, match.players))
            match = await seating.sit_down(self.club, caller_of(match.players[seat]), match.id)
        return match

    async def move(self, match, action=None):
        """For whoever is to move. With no action, any but a proposal."""
        action = action or self.rng.choice([each for each in match.game.legal() if each is not Call.PROPOSE])
        self.saw(mover := caller_of(match.players[match.turn]))
        return await moves.play(self.club, mover, match.id, match.game.move_number, action)

    async def play_out(self, match):
        match = await self.sit(match, 0, 1)
        while match.turn is not None:
            match = await self.move(match)
        return match

    async def resign(self, match, seat):
        match = await self.sit(match, 0, 1)
        return await moves.resign(self.club, caller_of(match.players[seat]), match.id, knowing_dealt=True)

    async def live(self):
        return [await self.club.load(game) for game in await games.live_in(self.club.database.read, GUILD)]

    async def rows(self, statement):
        return [tuple(row) for row in await self.club.database.read.rows(statement)]


@asynccontextmanager
async def running(local):
    await local.start()
    try:
        yield local
    finally:
        await local.stop()
