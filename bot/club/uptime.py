"""Runs the club's loops while members can reach the bot, and first makes up for the time they could not."""

from bot.club.club import Change, Club
from bot.club.events import runner
from bot.club.games import deadlines
from bot.club.games.deadlines import LATE
from bot.club.outbox import RATE
from bot.club.tasks import Alarm
from bot.club.wrong_clock import pull_back
from bot.model.event import Event, Stage
from bot.model.terms import MINUTE
from bot.store import events, owed
from bot.store.database import RAN_UNTIL, read_note, write_note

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
        """A timed game needs nothing here: it gets its time back when its clock runs out."""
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
        async with self._club.change() as change:
            ran_until = float(await read_note(change.sql, RAN_UNTIL) or 0)
            since = self._away_since or ran_until
            if not self._has_run:
                await owed.hurry_undrawn_pings(change.sql, change.now)
            if (ahead := max(since, ran_until) - change.now) > LATE:
                await pull_back(change, ahead)
            outage = not self._away_since or abs(change.now - since) > BLIP
            await deadlines.excuse_timed_games(change, top_up=outage)
            await self._give_back(change, since if outage else change.now)
            await write_note(change.sql, RAN_UNTIL, str(change.now))
        self._away_since, self._has_run = None if self._connected else change.now, True
        if outage:
            self._club.tasks.keep_trying(lambda: deadlines.ping_again(self._club), "pinging after an outage")
        if self._connected:
            self._noting.within(NOTE_EVERY_IN_A_CHECK_IN)
            for loop in self._club.loops:
                loop.start()

    async def _give_back(self, change: Change, since: float) -> None:
        await deadlines.delay_friendly_games(change, change.now - since)
        await runner.postpone_check_ins(change, since)
        await owed.add_undrawn(change.sql, change.now, 1 / RATE)
        await owed.hurry_stuck(change.sql, None, change.now)
        change.afterwards.append(self._club.forget)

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
