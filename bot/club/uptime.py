"""Runs the club's loops while members can reach the bot, and first makes up for the time they could not."""

import math

from bot.club.club import Change, Club
from bot.club.events import runner
from bot.club.games.flow import happen
from bot.club.outbox import RATE
from bot.club.tasks import Alarm
from bot.club.wrong_clock import pull_back
from bot.model.event import Event, Stage
from bot.model.happenings import ClockSetBack, Happening, Outage
from bot.model.terms import MINUTE
from bot.model.transitions.lateness import LATE
from bot.store import events, games, owed
from bot.store.database import RAN_UNTIL, write_note

GAMES_AT_ONCE = 20
BLIP = 5.0  # a shorter gap in the connection costs nobody anything worth giving back
# How often the bot notes that it runs, and so how much longer than it was a stop can seem. Each note
# also finds out whether the system's clock has stepped.
NOTE_EVERY, NOTE_EVERY_IN_A_CHECK_IN = 30 * MINUTE, MINUTE


class Uptime:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._resuming = Alarm(club.tasks, self._resume, "making up for an outage")
        self._noting = Alarm(club.tasks, self._note, "noting that the bot runs")
        self._connected, self._has_run = False, False
        self._away_since: float | None = 0.0  # until that is made up for; 0 if only the note can tell
        club.event_changed.connect(self._follow)

    def connected(self) -> None:
        self._connected = True
        self._resuming.ring()

    def disconnected(self) -> None:
        self._connected = False
        self._suspend(self._club.now())

    def interrupted(self, since: float = 0) -> None:
        """The bot was connected, but could not be used: its database failed, or its machine slept."""
        self._suspend(since)
        self._resuming.ring()

    async def discord_was_down(self, since: float) -> None:
        await self._tell_games(Outage(self._club.now() - since), math.inf)
        async with self._club.change() as change:
            await self._give_back(change, since)
        self._club.outbox.loop.expect(0)

    def _suspend(self, since: float) -> None:
        self._away_since = since if self._away_since is None else self._away_since
        self._noting.cancel()
        for loop in self._club.loops:
            loop.stop()

    async def _resume(self) -> None:
        if not self._connected or self._away_since is None:
            return
        now, ran_until = self._club.now(), float(await self._club.note(RAN_UNTIL) or 0)
        since = self._away_since or ran_until
        outage = not self._away_since or abs(now - since) > BLIP
        if not self._has_run:
            async with self._club.change() as change:
                await owed.hurry_undrawn_pings(change.sql, now)
        if (ahead := max(since, ran_until) - now) > LATE:
            await self._tell_games(ClockSetBack(), math.inf)
        await self._tell_games(Outage(max(now - since, 0.001) if outage else 0), math.inf if outage else now)
        async with self._club.change() as change:
            if ahead > LATE:
                await pull_back(change, ahead)
            await self._give_back(change, since if outage else change.now)
            await write_note(change.sql, RAN_UNTIL, str(change.now))
        self._away_since, self._has_run = None if self._connected else change.now, True
        if self._connected:
            self._noting.within(NOTE_EVERY_IN_A_CHECK_IN)
            for loop in self._club.loops:
                loop.start()

    async def _tell_games(self, happening: Happening, waking_by: float) -> None:
        """A few games to a transaction, so that clicks are answered meanwhile."""
        game_ids = await games.waking_by(self._club.database.read, waking_by)
        for first in range(0, len(game_ids), GAMES_AT_ONCE):
            async with self._club.change() as change:
                change.announces = False  # their tables are redrawn through the outbox, a few each second
                for game_id in game_ids[first : first + GAMES_AT_ONCE]:
                    if match := await change.load(game_id):
                        await happen(change, match, happening)

    async def _give_back(self, change: Change, since: float) -> None:
        await runner.postpone_check_ins(change, since)
        await owed.add_undrawn(change.sql, change.now, 1 / RATE)
        await owed.hurry_stuck(change.sql, None, change.now)

    def _follow(self, event: Event) -> None:
        if self._away_since is None and event.reminded and event.stage is Stage.SIGN_UP:
            self._noting.within(NOTE_EVERY_IN_A_CHECK_IN)

    async def _note(self) -> None:
        now = self._club.now()
        if abs(now - self._noting.when) > LATE:  # a timer counts seconds, whatever the clock says
            for alarm in list(self._club.tasks.alarms):
                alarm.reset()
            self.interrupted(self._noting.when)
            return
        await self._club.set_note(RAN_UNTIL, str(now))
        checking_in = await events.checking_in(self._club.database.read)
        if self._away_since is None:
            self._noting.within(NOTE_EVERY_IN_A_CHECK_IN if checking_in else NOTE_EVERY)
