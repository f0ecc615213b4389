"""The club: the one authority over every match, and the one way to change any."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from cachetools import LRUCache

from bot.club import notices
from bot.club.due import DueLoop, Key
from bot.club.late_writes import LateWrites
from bot.club.outbox import Outbox
from bot.club.ping_allowance import PingAllowance
from bot.club.presence import Presence
from bot.club.signals import Signal, run_each
from bot.club.tasks import BackgroundTasks
from bot.model import transitions
from bot.model.era import Era
from bot.model.errors import Refusal
from bot.model.event import Event
from bot.model.happenings import Happening
from bot.model.match import Match
from bot.model.owed import Item
from bot.model.settings import Preferences, Server
from bot.model.terms import Player
from bot.model.told import Told
from bot.rules.seats import BySeat, Seat
from bot.store import games, owed, restored_rows, settings
from bot.store.database import RAN_UNTIL, Database, Sql, read_note, write_note

ERAS = "eras"  # a note
MATCHES_KEPT = 2000  # unfinished ones, in memory; any other is read back from its record
PREFERENCES_KEPT = 5000


class Caller(NamedTuple):
    """Who is asking, as Discord vouches for it. Nothing here comes from a button's id."""

    guild_id: int
    player: Player
    click: str  # the interaction's id


class Club:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self.database = database
        self.now = now
        self.era = Era("", {})
        self.tasks = BackgroundTasks(now)
        self.late = LateWrites(database, self.tasks)
        self.outbox = Outbox(database, self.tasks, self.late)
        self.presence = Presence(database, self.late, now)
        self.late.on_saved = partial(self.outbox.loop.expect, 0)  # a visit can bring a removal forward
        self.drawn = self.late.batch(owed.save_drawn)
        """The revision that each table or poster shows. A start owes an edit to any that is behind."""
        self._told = self.late.batch(games.save_told)
        self.pings = PingAllowance(now)
        self.loops: list[DueLoop[Any]] = [self.outbox.loop]
        """They run only while members can reach the bot: see `Uptime`."""

        # Each of these is published once its change is committed.
        self.match_changed: Signal[Match | None, Match] = Signal()
        """What a match was (None if it is new), and what it is."""
        self.event_changed: Signal[Event] = Signal()
        self.member_erased: Signal[int, int] = Signal()
        """The server, and the member."""
        self.server_changed: Signal[int] = Signal()
        """A server's settings or boards have changed, other than by a game."""

        self.on_end: list[Callable[[Change, Match], Awaitable[None]]] = []
        """Run inside the transaction in which a match ends, however it ends, or is voided later."""
        self.on_deal: list[Callable[[Change, Match], Awaitable[None]]] = []
        """Run inside the transaction in which a match's first cards are dealt."""
        self.names_seen: LRUCache[tuple[int, int], str] = LRUCache(PREFERENCES_KEPT)  # by server and member
        self._matches: LRUCache[int, Match] = LRUCache(MATCHES_KEPT)
        self._preferences: LRUCache[tuple[int, int], Preferences] = LRUCache(PREFERENCES_KEPT)

    @asynccontextmanager
    async def change(self) -> AsyncIterator["Change"]:
        """One transaction. Listeners hear of it once it is on disk. Never call Discord inside.

        SQLite has a single writer, so its turn is the only lock needed, and it also guards what
        spans games: limits, ratings and events.
        """
        async with self.database.transaction() as sql:
            change = Change(self, sql)
            yield change
        # Nothing awaits between the commit and here, so the next change sees all of this.
        for match in change.saved.values():
            self._keep(match)
            self._told.pending.pop(match.id, None)
        run_each(change.afterwards)

    def add_loop(
        self,
        about: str,
        upcoming: Callable[[Sql, int], Awaitable[Sequence[tuple[Key, float]]]],
        run: Callable[[Key], Awaitable[None]],
    ) -> DueLoop[Key]:
        self.loops.append(DueLoop(self.tasks, about, lambda most: upcoming(self.database.read, most), run))
        return self.loops[-1]

    def _keep(self, match: Match) -> None:
        if match.status.live:
            self._matches[match.id] = match
        else:
            self.forget_match(match.id)

    def forget_match(self, game_id: int) -> None:
        self._matches.pop(game_id, None)

    def forget(self) -> None:
        """Drop what is kept in memory, after rows were changed in bulk."""
        self._matches.clear()
        self._preferences.clear()
        self.names_seen.clear()

    async def load(self, game_id: int) -> Match | None:
        """A match as last committed, for the bot's own use."""
        if match := self._matches.get(game_id):
            return match
        async with self.change() as change:
            return await change.load(game_id)

    def told_of(self, match: Match) -> BySeat[Told]:
        """The latest `told`. Listeners do not hear when only that changes, so their match may be behind."""
        return self._told.pending.get(match.id) or self._matches.get(match.id, match).told

    async def find(self, guild_id: int, game_id: int) -> Match:
        """A match that a member asked for. Another server's is refused as if it did not exist."""
        return _of_server(await self.load(game_id), guild_id)

    async def matches_of(self, caller: Caller) -> list[Match]:
        async with self.change() as change:
            return await change.matches_of(caller.guild_id, caller.player.id)

    async def watchable(self, guild_id: int) -> list[tuple[int, int]]:
        """The number and the channel of each public game in play, newest first."""
        return await games.watchable(self.database.read, guild_id)

    async def preferences(self, guild_id: int, user_id: int) -> Preferences:
        if (known := self._preferences.get((guild_id, user_id))) is None:
            loaded = await settings.load_preferences(self.database.read, guild_id, user_id)
            known = self._preferences.setdefault((guild_id, user_id), loaded)
        return known

    async def set_preferences(self, caller: Caller, preferences: Preferences) -> None:
        async with self.change() as change:
            await change.set_preferences(caller, preferences)

    def known_preferences(self, guild_id: int, user_id: int) -> Preferences | None:
        """The preferences if they are in memory, as they are for a member who has just used the bot."""
        return self._preferences.get((guild_id, user_id))

    async def server(self, guild_id: int) -> Server:
        return await settings.load_server(self.database.read, guild_id)

    async def note(self, key: str) -> str | None:
        """Something that the bot keeps for itself between starts."""
        return await read_note(self.database.read, key)

    async def is_new(self) -> bool:
        """Whether the bot has never been used with this database."""
        return await self.note(RAN_UNTIL) is None and not await games.exist(self.database.read)

    async def begin_era(self) -> None:
        """The era is stored once the database allows. Until then no game or event gets a number either."""
        stamp, earlier = json.loads(await self.note(ERAS) or '["", {}]')
        if (last := await restored_rows.last_numbers(self.database.read)) not in earlier.values():
            earlier[stamp] = last
        began = max(int(self.now()), int(stamp[1:] or "0", 16) + 1)  # the clock may have gone back
        self.era = Era(f"~{began:08x}", earlier)
        self.tasks.keep_trying(partial(self.set_note, ERAS, json.dumps(self.era)), "noting the era")

    async def set_note(self, key: str, value: str) -> None:
        async with self.change() as change:
            await write_note(change.sql, key, value)


class Change:
    """Reads and writes matches within one transaction."""

    def __init__(self, club: Club, sql: Sql) -> None:
        self.club, self.sql, self.now = club, sql, club.now()
        self.saved: dict[int, Match] = {}
        self._ended: dict[int, Match] = {}  # the club keeps only unfinished matches, and a load is slow
        self.actor_id: int | None = None
        """The player who asked for this change, and so sees what comes of it."""
        self.announces = True
        """Whether listeners hear of the matches that it changes."""
        self.afterwards: list[Callable[[], object]] = []
        """Run in order once the transaction is committed."""

    def touch(self, guild_id: int) -> None:
        """Tell the server's listeners, once this is committed."""
        self.afterwards.append(partial(self.club.server_changed.publish, guild_id))

    async def owe(self, item: Item, due_at: float = 0, *, since: float | None = None) -> None:
        """`since` is when it should have been delivered, if that was before now."""
        due_at = max(due_at, self.now)
        await owed.add(self.sql, item, since or self.now, due_at)
        self.afterwards.append(partial(self.club.outbox.loop.expect, due_at))

    async def set_preferences(self, caller: Caller, preferences: Preferences) -> None:
        await settings.save_preferences(self.sql, caller.guild_id, caller.player, preferences)
        self.afterwards.append(
            partial(self.club._preferences.update, {(caller.guild_id, caller.player.id): preferences})
        )
        self.touch(caller.guild_id)

    async def load(self, game_id: int) -> Match | None:
        match = self.saved.get(game_id) or self.club._matches.get(game_id) or self._ended.get(game_id)
        if match is None and (match := await games.load(self.sql, game_id)):
            if told := self.club._told.pending.get(game_id):
                match = replace(match, told=told)
            self.club._keep(match)
            if match.end:
                self._ended[game_id] = match
        return match

    async def find(self, guild_id: int, game_id: int) -> Match:
        return _of_server(await self.load(game_id), guild_id)

    async def seated(self, caller: Caller, game_id: int) -> tuple[Match, Seat]:
        match = await self.find(caller.guild_id, game_id)
        self.actor_id = caller.player.id
        return match, seat_in(match, caller)

    async def matches_of(self, guild_id: int, user_id: int) -> list[Match]:
        """A member's unfinished games, and the challenges made by or to them."""
        return [await self.find(guild_id, game) for game in await games.live_of(self.sql, guild_id, user_id)]

    async def add(self, match: Match, beginning: Happening) -> Match:
        match = await games.insert(
            self.sql, replace(transitions.after(match, beginning, self.now), revision=1)
        )
        await self._note(None, match)
        return match

    async def save(self, match: Match, *, quietly: bool = False) -> Match:
        """Store a changed match. A quiet change keeps its revision, so no screen is redrawn for it.

        A change of state comes from `games.flow.happen`.
        """
        before = await self.find(match.place.guild_id, match.id)
        if not quietly:
            match = replace(match, revision=before.revision + 1)
        await games.update(self.sql, before, match, self.now)
        await self._note(before, match)
        if match.end and match.end != before.end:
            for hook in self.club.on_end:
                await hook(self, match)
        return match

    def save_told(self, match: Match) -> None:
        """For a match in which only `told` has changed. That is stored late, so it costs no commit."""
        self.club._keep(match)
        self.club._told.put(match.id, match.told)

    async def _note(self, before: Match | None, after: Match) -> None:
        self.saved[after.id] = after
        if self.announces:
            self.afterwards.append(partial(self.club.match_changed.publish, before, after))
        for item, due_at in notices.owed_for(before, after, self.club.presence, self.actor_id, self.now):
            await self.owe(item, due_at)


def _of_server(match: Match | None, guild_id: int) -> Match:
    if match is None or match.place.guild_id != guild_id:
        raise Refusal("unknown-game")
    return match


def seat_in(match: Match, caller: Caller) -> Seat:
    seat = match.seat_of(caller.player.id)
    if seat is None:
        raise Refusal("not-your-game")
    return seat
