"""One seeded run: play, among restarts, Discord's errors, a locked database, erasures and voids."""

import logging
import random
from collections import Counter
from contextlib import asynccontextmanager
from typing import NamedTuple

from tests.soak.members import Members
from tests.soak.referee import DAY, Referee, Unfair
from tests.support.members import Seen
from tests.support.server import running_server

PAIR_LIMIT = 2  # in place of ten, so that it is often reached
NOT_SAVED = ("cannot save anything", "ne peut rien enregistrer")


class Report(NamedTuple):
    used: Counter  # commands, controls and troubles
    endings: Counter  # of dealt games between members


class Run:
    def __init__(self, server, seed, only=()):
        self.server, self.env, self.rng = server, server.env, random.Random(seed)
        self.members, self.referee = Members(server, self.rng), Referee(server, PAIR_LIMIT)
        self.members.on_answer = self._heard
        self._failing = False
        self._deck = []
        # How often each comes in 200 steps, in a shuffled order.
        self._steps = Counter(
            {
                self.members.command: 45,
                self.members.press_something: 64,
                self.members.press_something_stale: 12,
                self.double_tap: 8,
                self.play: 34,
                self.new_game: 8,
                self.wait_a_little: 8,
                self.wait_for_a_deadline: 1,
                self.restart: 2,
                self.outage: 1,
                self.stray_error: 2,
                self.locked_database: 2,
                self.erase_and_play_again: 2,
                self.void: 2,
                self.browse: 3,
                self.knockout: 1,
                self.daily_deals: 1,
                self.friends: 1,
                self.weekly_arena: 1,
                self.drill: 1,
                self.disqualify: 1,
            }
        )
        if only:
            self._steps = Counter(getattr(self, name) for name in only)

    def _heard(self, member, custom_id, result):
        if custom_id.startswith("back:"):
            self.referee.tried_to_back(member, int(custom_id.split(":")[1]))
        if custom_id.startswith("claim:"):
            self.referee.tried_to_claim(member)
        if not result.acknowledged and not self._failing:
            raise Unfair(f"{custom_id} got no answer")
        answer = Seen(self.server, result.response.message).text if result.response else None
        if answer is None or any(words in answer for words in NOT_SAVED):
            self.referee.could_not_play(member)
        self.referee.look()

    async def step(self):
        self._deck = self._deck or self.rng.sample(list(self._steps.elements()), self._steps.total())
        step = self._deck.pop()
        self.members.used[step.__name__] += 1
        await step()
        self.referee.look()

    async def wait(self, seconds):
        """Look at each deadline on the way."""
        end = self.referee.now + seconds
        while (left := end - self.referee.now) > 0.001:
            deadlines = [game.deadline for game in self.referee.live("offered", "seating", "playing")]
            soon = min(
                (each - self.referee.now for each in deadlines if each > self.referee.now), default=left
            )
            await self.env.advance_time(min(left, soon + 0.005))
            self.referee.look()

    async def double_tap(self):
        await self.members.press_something(times=2)

    async def play(self, game=None):
        if games := [game] if game else self.referee.live("seating", "playing"):
            game = self.rng.choice([each for each in games if not each.practice] or games)
            moves = self.rng.choice((2, 4)) if game.practice else self.rng.choice((6, 80, 80))
            await self.members.play(game.id, (game.host, game.guest), moves)

    async def new_game(self, host=None, guest=None, **options):
        host, guest = (host, guest) if host else self.rng.sample(self.members.all, 2)
        await self.members.command(host, "challenge", opponent=guest.actor, **options)
        for game in self.referee.live("offered"):
            if (game.host, game.guest) == (host.id, guest.id):
                await self.members.press_by_id(guest, f"accept:{game.id}")
                for member in (host, guest):
                    await self.members.press_by_id(member, f"ready:{game.id}")
        return next(
            (game for game in self.referee.live("playing") if (game.host, game.guest) == (host.id, guest.id)),
            None,
        )

    async def wait_a_little(self):
        await self.wait(self.rng.uniform(1, 20))

    async def wait_for_a_deadline(self):
        await self.wait(self.rng.choice((130, 310, 310, 1900, DAY)))

    async def restart(self, after=None):
        began = self.referee.now
        await self.server.restart(after=after or self.rng.choice((1, 20, 200, 4000)))
        self.referee.nobody_could_play(began)
        self.referee.look()
        for game in self.referee.live("playing"):
            if game.paused and self.rng.random() < 0.5:
                caller = self.members.by_id[self.rng.choice((game.host, game.guest))]
                await self.members.press_by_id(caller, f"call:{game.id}")

    async def outage(self):
        """Discord answers only errors. A member may try to play, and a deadline may pass."""
        began, self._failing = self.referee.now, True
        self.env.inject_error("*", "*", status=503, times=None)
        await self.members.command(name="help")  # an outage in which no call is made cannot be known
        await self.members.press_something()
        await self.env.advance_time(self.rng.choice((5, 40, 150)))
        self.env.backend.faults.clear()
        self._failing = False
        self.referee.nobody_could_play(began)

    async def stray_error(self):
        """One call about something else fails, while a player lets the clock run out."""
        await self.new_game(pace="fast")
        await self.wait(20)
        playing = {
            user for game in self.referee.live("seating", "playing") for user in (game.host, game.guest)
        }
        if bystanders := [member for member in self.members.all if member.id not in playing]:
            self._failing = True
            self.env.inject_error("POST", "/interactions/*", status=503, times=4)
            await self.members.command(self.rng.choice(bystanders), "help")
            self.env.backend.faults.clear()
            self._failing = False
            await self.wait(15)

    async def locked_database(self):
        """Late in a turn, so that the refused player needs the time back."""
        if game := await self.new_game(pace="fast"):
            await self.wait(25)
            with self.server.locked_database():
                await self.members.play(game.id, (game.host, game.guest), 1)
                await self.members.press_something()
            await self.wait(10)
            await self.members.play(game.id, (game.host, game.guest), 80)

    async def erase_and_play_again(self):
        pair = self.members.all[:2]
        for _ in range(2):
            if game := await self.new_game(*pair):
                await self.members.press_by_id(self.members.all[2], f"back:{game.id}:0")
                await self.members.press_by_id(self.members.all[2], "erase-sure")
                await self.members.press_by_id(self.members.all[2], f"back:{game.id}:1")
                await self.members.play(game.id, (game.host, game.guest), 80)
            await self.members.press_by_id(pair[1], "erase-sure")

    async def browse(self):
        """Follow one command's answers for a while."""
        await self.members.command(
            name=self.rng.choice(("learn", "learn", "spectate", "event", "leaderboard", "clubhouse", "admin"))
        )
        for _ in range(25):
            await self.members.press_something(among=1)
        await self.members.press_by_id(
            self.rng.choice(self.members.all), "live:1"
        )  # shown from eleven games on

    async def daily_deals(self):
        """A member presses on through the day's deals, as far as the newest message takes them."""
        await self.members.command(name="daily")
        for _ in range(25):
            await self.members.press_something(among=1)

    async def friends(self):
        """A friendly game is left for three days and a restart. Then both try to claim it."""
        if game := await self.new_game(pace="friendly"):
            await self.members.play(game.id, (game.host, game.guest), 10)
            for each in self.referee.live("playing"):  # or they would all be lost on time
                if each.pace != "friendly" and not each.practice:
                    await self.members.play(each.id, (each.host, each.guest), 80)
            await self.wait(DAY)
            await self.restart(4000)
            await self.wait(2 * DAY + 8000)
            for member in map(self.members.by_id.get, self.rng.sample((game.host, game.guest), 2)):
                if result := await self.members.press_by_id(member, f"hand:{game.id}"):
                    panel = Seen(self.server, result.response.message)
                    for control in panel.controls:
                        if control["custom_id"].startswith("claim:"):
                            await self.members.press(member, panel, control["custom_id"])

    async def knockout(self):
        organiser, *others = self.rng.sample(self.members.all, 5)
        await self.members.command(organiser, "event", kind="knockout")
        for (event,) in self.server.sql("SELECT max(id) FROM events WHERE stage = 'sign-up' HAVING count(*)"):
            for member in others:
                await self.members.press_by_id(member, f"event-join:{event}")
            for action in ("start", "rounds", self.rng.choice(("leave", "cancel"))):
                await self.members.press_by_id(organiser, f"event-{action}:{event}")
                await self.members.press_something(among=1)

    async def weekly_arena(self):
        """It is skipped and then started early. One entrant rests, one is dropped, and it is cut short."""
        members, press = self.members, self.members.press_by_id
        await members.command(members.moderator, "event", kind="arena", at="20:00", repeat="weekly")
        query = (
            "SELECT id, starts_at FROM events WHERE weekly NOT NULL AND stage = 'sign-up' ORDER BY id DESC"
        )
        for event, starts_at in self.server.sql(query)[:1]:
            await press(members.moderator, f"event-skip:{event}:{int(starts_at)}")
            await press(members.moderator, f"event-start-sure:{event}")
            entrants = self.rng.sample(members.all, 4)
            for member in entrants:
                await press(member, f"event-join:{event}")
            await self.wait(6)
            await press(entrants[0], f"event-rest:{event}")
            await press(members.moderator, f"event-drop-sure:{event}:{entrants[1].id}")
            await self.wait(6)
            await self.play()
            await press(members.moderator, f"event-cancel-sure:{event}")
            await press(entrants[2], "league:0")

    async def drill(self):
        """A player has a game reviewed, and tries its mistakes again."""
        if games := [each for each in self.referee.live("finished") if not each.practice]:
            game = self.rng.choice(games)
            if member := self.members.by_id.get(game.host):
                await self.members.press_by_id(member, f"review:{game.id}")
                await self.wait(5)
                await self.members.press_by_id(member, "drill")
                for _ in range(4):
                    await self.members.press_something(among=1)

    async def disqualify(self):
        if games := [each for each in self.referee.live("finished") if not each.practice]:
            moderator, suspect = self.members.moderator, self.rng.choice(games).host
            if (
                asked := await self.members.press_by_id(moderator, f"disqualify:0:{suspect}")
            ) and asked.response:
                question = Seen(self.server, asked.response.message)
                for control in question.controls[:1]:
                    await self.members.press(moderator, question, control["custom_id"])

    async def void(self):
        if games := self.referee.live("finished", "playing"):
            await self.members.press_by_id(self.members.moderator, f"void-sure:{self.rng.choice(games).id}")

    async def wind_down(self):
        """With nobody left, everything ends by itself."""
        for _ in range(70):
            if not self.server.sql(
                """SELECT 1 FROM events WHERE stage IN ('sign-up', 'running')
                   UNION SELECT 1 FROM games WHERE ended_at IS NULL"""
            ):
                return
            await self.wait(DAY)
        raise Unfair("a game or an event never ends")


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.found = []

    def emit(self, record):
        self.found.append(self.format(record))


@asynccontextmanager
async def _no_errors_logged():
    logging.getLogger().addHandler(errors := _Errors())
    try:
        yield
    finally:
        logging.getLogger().removeHandler(errors)
    if errors.found:
        raise Unfair(errors.found[0])


async def soak(folder, monkeypatch, *, seed, steps, only=()):
    """Raises `Unfair` at the first fault. `only` names the kinds of step to take, if not all."""
    monkeypatch.setattr("bot.club.standings.eligibility.RATED_GAMES_A_DAY", PAIR_LIMIT)
    monkeypatch.setattr("random.SystemRandom", lambda: random.Random(seed))  # the computer's
    async with _no_errors_logged(), running_server(folder, monkeypatch) as server:
        run = Run(server, seed, only)
        for number in range(1, steps + 1):
            await run.step()
            if number % 10 == 0:
                run.referee.audit()
        await run.wind_down()
        run.referee.audit()
    return Report(run.members.used, run.referee.endings)
