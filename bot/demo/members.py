"""The demo's simulated members. The computer players choose their moves, which go through the real club."""

import itertools
import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import discord
import simcord

from bot.club import challenges
from bot.club.club import Caller, Club
from bot.club.coach import daily
from bot.club.events import entries
from bot.club.events.formats import format_of
from bot.club.games import moves, seating
from bot.club.work import WorkQueue
from bot.demo.simulation import as_the_bot
from bot.model.errors import Refusal, Stale
from bot.model.event import Stage
from bot.model.match import Match
from bot.model.owed import Item, Owed
from bot.model.settings import Preferences
from bot.model.terms import DAY, Pace, Place, Player, Status, Terms
from bot.rules.actions import Call
from bot.rules.cards import Card
from bot.rules.views import seat_view
from bot.store import clubhouses
from bot.store.database import Database
from bot.strategy.players import Level, choose

LEVELS = {"owl": Level.MASTER, "fox": Level.CLUB, "hare": Level.CLUB, "mole": Level.NOVICE}
ROUNDS = 4  # of everyone against everyone, which is enough for ratings that are not provisional
THINKING = 3.0  # seconds for a move
OPEN_SEAT_LEFT_FOR = 20.0  # seconds, so that a second tab can take it first


class Simulated(NamedTuple):
    actor: simcord.MemberActor
    level: Level


class SimulatedMembers:
    def __init__(self, members: list[Simulated], place: Place, lobby: simcord.ChannelHandle) -> None:
        """They play one another at `place`, out of sight, and take challenges in `lobby`."""
        self._members = {member.actor.id: member for member in members}
        self._place, self._lobby = place, lobby
        self._rng, self._clicks = random.Random(), itertools.count(1)
        self._last_step, self._tried = 0.0, set[int]()

    def _caller(self, user_id: int) -> Caller:
        player = Player(user_id, self._members[user_id].actor.name)
        return Caller(self._place.guild_id, player, str(next(self._clicks)))

    async def play_history(self, database: Path, now: float) -> None:
        """Two weeks of rated games and today's deals, in a club with no Discord, so that none is posted."""
        pairs = list(itertools.combinations(self._members, 2)) * ROUNDS
        self._rng.shuffle(pairs)
        club = Club(Database(database), lambda: then)
        then = now - 14 * DAY
        await club.database.open()
        try:
            async with club.database.transaction() as sql:  # a thousand moves need not each wait for the disk
                await sql.run("PRAGMA synchronous = OFF")
            for user_id in self._members:
                await club.set_preferences(self._caller(user_id), Preferences(pings=False))
            for host, guest in pairs:
                then += 14 * DAY / (len(pairs) + 1)
                match = await self._start(club, host, guest, Terms())
                while match.turn is not None:
                    match = await self._move(club, match)
                club.drawn.put(Item(match.place.guild_id, Owed.TABLE, match.id), match.revision)
            await club.outbox.clear()
            then = now
            for user_id in self._members:
                await self._play_daily(club, user_id)
        finally:
            await club.tasks.close(10)
            await club.late.save()
            await club.database.close()

    async def _play_daily(self, club: Club, user_id: int) -> None:
        work = WorkQueue(club.now)
        tried = await daily.begin(club, work, self._caller(user_id))
        while tried.given_away is None:
            view, caller, number = tried.deals[-1].view, self._caller(user_id), len(tried.deals)
            if view.legal:
                view = replace(view, legal=tuple(each for each in view.legal if each is not Call.KING))
                action = choose(view, self._members[user_id].level, self._rng)
                await daily.play(
                    club, work, caller, tried.day, (number, view.public.move_number), action, declares=True
                )
            else:
                await daily.next_deal(club, caller, tried.day, number + 1)
            tried = await daily.view(club, caller, tried.day)

    async def _start(self, club: Club, host: int, guest: int, terms: Terms) -> Match:
        offered = await challenges.offer(
            club, self._caller(host), self._place, self._caller(guest).player, terms
        )
        return await challenges.accept(club, self._caller(guest), offered.id, (True, True))

    async def _move(self, club: Club, match: Match) -> Match:
        assert match.game is not None
        assert match.turn is not None
        user_id, view = match.players[match.turn].id, seat_view(match.game, match.turn)
        if any(isinstance(action, Card) for action in view.legal) and Call.KING in view.legal:
            view = seat_view(match.game.after(Call.KING), match.turn)  # the king goes with the first card
        action = choose(view, self._members[user_id].level, self._rng) if view.legal else Call.KING
        return await moves.play(club, self._caller(user_id), match.id, match.game.move_number, action)

    async def step(self, env: simcord.Env, club: Club, *, alone: bool = False) -> None:
        """Let them act, if they have thought for long enough. `alone` says that only one person is there."""
        now = env.now().timestamp()  # outside the bot's tasks, `club.now()` is the real time
        if now - self._last_step >= THINKING:
            self._last_step = now
            await self._accept_challenges(club, now, alone=alone)
            await as_the_bot(env, self._play(club))

    async def _play(self, club: Club) -> None:
        """Make each move that is due, keep a game going to watch, and keep a seat open."""
        theirs = dict[int, Match]()
        for user_id in self._members:
            club.presence.saw(self._place.guild_id, user_id)
            theirs |= {match.id: match for match in await club.matches_of(self._caller(user_id))}
        for match in theirs.values():
            with suppress(Refusal, Stale):  # a moderator may have barred them, or voided the game
                await self._act(club, match)
        if await self._join_events(club):
            return  # a game or a seat of their own would keep them from being paired
        with suppress(Refusal):
            if not any(
                match.guest and all(each.id in self._members for each in match.players)
                for match in theirs.values()
            ):
                host, guest = self._rng.sample(list(self._members), 2)
                await self._start(club, host, guest, Terms(casual=True))  # a rated one would be reviewed
            await self._keep_a_seat(
                club, next((each for each in theirs.values() if each.guest is None), None)
            )

    async def _keep_a_seat(self, club: Club, seat: Match | None) -> None:
        """Keep a seat open. After Notify me it moves to the lobby, since its ping is posted beside it."""
        guild_id, lobby = self._place.guild_id, self._place._replace(channel_id=self._lobby.id)
        wanted = await clubhouses.to_notify(club.database.read, guild_id, club.now(), club.now(), 1)
        if seat and wanted and seat.place != lobby:
            await challenges.withdraw(club, self._caller(seat.host.id), seat.id, as_host=True)
            seat = None
        if seat is None:
            host = self._caller(self._rng.choice(list(self._members)))
            place = lobby if wanted else self._place
            await challenges.offer(club, host, place, None, Terms(pace=Pace.RELAXED))
        elif await clubhouses.told_of(club.database.read, guild_id, seat.id):
            async with club.change() as change:  # the hour between two pings is kept for a person's seat
                await clubhouses.forget_told(change.sql, guild_id, seat.id)

    async def _join_events(self, club: Club) -> bool:
        """Join every arena, and every event that somebody else has joined. Returns whether one is running."""
        callers = list(map(self._caller, self._members))
        events = [
            event
            for event in await entries.under_way(club, callers[0])
            if format_of(event).has_sign_up and (event.entrants or not format_of(event).has_tables)
        ]
        for event, caller in itertools.product(events, callers):
            if event.number_of(caller.player.id) is None:
                with suppress(Refusal):
                    await entries.join(club, caller, event.id)
        return any(event.stage is Stage.RUNNING for event in events)

    async def _act(self, club: Club, match: Match) -> None:
        for user_id in (match.players[seat].id for seat in match.wait.seats):
            if user_id in self._members and match.status is Status.SEATING:
                await seating.sit_down(club, self._caller(user_id), match.id)
            elif user_id in self._members and match.turn is not None and not match.is_interrupted:
                await self._move(club, match)

    async def _accept_challenges(self, club: Club, now: float, *, alone: bool) -> None:
        """Press Accept, as a person would, so that the challenger's panel arrives."""
        for message in self._lobby.history()[-10:]:
            ids = (
                getattr(item, "custom_id", "") or ""
                for item in discord.ui.LayoutView.from_message(message).walk_children()
            )
            for custom_id in (each for each in ids if each.startswith("accept:")):
                match = await club.load(int(custom_id.split(":")[1]))
                if match is None or match.status is not Status.OFFERED or match.id in self._tried:
                    continue
                if match.host.id in self._members:  # their own seat, as the clubhouse lists it
                    continue
                taker = match.guest.id if match.guest else self._rng.choice(list(self._members))
                left_to_people = not (match.guest or alone or now - match.created_at > OPEN_SEAT_LEFT_FOR)
                if taker in self._members and not left_to_people:
                    self._tried.add(match.id)
                    await self._members[taker].actor.click(message, custom_id=custom_id)
