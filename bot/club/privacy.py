"""A member's right to see and erase their data. An erasure removes the person, and resets no limit."""

import json
import math
from dataclasses import replace
from functools import partial
from typing import Any

from bot.club.club import Caller, Change, Club, seat_in
from bot.club.coach import daily, daily_standings
from bot.club.events import entries, publishing
from bot.club.games import moves
from bot.club.standings import recording
from bot.model.owed import Item, Owed
from bot.model.plan import Plan
from bot.model.terms import DAY, MINUTE
from bot.model.told import Told
from bot.store import coaching, dailies, erasures, games, privacy, roles, settings
from bot.store.database import Sql
from bot.store.erasures import Erasure

HASH_KEPT_FOR = 30 * DAY


async def export(club: Club, caller: Caller) -> dict[str, list[dict[str, Any]]]:
    member = caller.guild_id, caller.player.id
    stored = await privacy.export(club.database.read, *member)
    for game in stored.get("games", ()):
        game["record"] = json.loads(game["record"] or "null")
        seat = int(game["host_user_id"] != caller.player.id)  # the opponent's plan is a secret
        game["plan"] = dict(zip(Plan._fields, json.loads(game.pop("plans"))[seat], strict=True))
        game["told"] = dict(zip(Told._fields, json.loads(game["told"])[seat], strict=False))
    for tried in stored.get("daily_tries", ()):  # the cards are secret while anyone can still play them
        closed = await daily.is_closed(club, caller.guild_id, tried["day"])
        tried["deals"] = json.loads(tried["deals"]) if closed else None
    if earlier := await erasures.of(club.database.read, *member):
        stored["erasures"] = [erasure._asdict() for erasure in earlier]
    return stored


async def erase(club: Club, caller: Caller) -> None:
    """Erase a member from one server. Their running games are resigned first: this is no free abort."""
    async with club.change() as change:
        await erase_within(change, caller, change.now + HASH_KEPT_FOR)


async def erase_within(change: Change, caller: Caller, hash_expires_at: float) -> None:
    club, sql, member = change.club, change.sql, (caller.guild_id, caller.player.id)
    if await settings.name_of(sql, *member) is None:
        return
    naming_them = await entries.leave_all(change, caller)  # first, or events would call more games
    for match in await change.matches_of(*member):
        await moves.leave(change, match, seat_in(match, caller))
    hidden, puzzle_day = await settings.is_hidden(sql, *member), await coaching.last_try_day(sql, *member)
    daily_day = await dailies.last_try_day(sql, *member)
    given = [role for user, role in await roles.holders(sql, caller.guild_id) if user == caller.player.id]
    await daily_standings.redraw_those_with(change, *member)
    anonymous_id = await privacy.anonymise(sql, *member)
    await recording.settle_provisional(sql, caller.guild_id)
    for role_id in given:  # their id stays in this row until the role is taken back
        await change.owe(Item(caller.guild_id, Owed.TAKE_ROLE, role_id, user_id=caller.player.id))
    await erasures.add(sql, *member, Erasure(anonymous_id, hidden, puzzle_day, hash_expires_at, daily_day))
    await _redraw_without_the_name(change)
    for event in naming_them:
        await publishing.publish(change, event)
    change.afterwards += [club.forget, partial(club.member_erased.publish, *member)]
    change.touch(caller.guild_id)


async def _redraw_without_the_name(change: Change) -> None:
    for match in list(change.saved.values()):
        if stored := await games.load(change.sql, match.id):
            change.afterwards.append(
                partial(change.club.match_changed.publish, match, replace(stored, table_id=match.table_id))
            )


class Scrubber:
    """Empties the write-ahead log after each erasure, and drops each keyed hash when its time is up."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._log_due_at = 0.0  # at once, since the bot may have been killed just after an erasure
        self._loop = club.add_loop("finishing", self._upcoming, self._scrub)
        club.member_erased.connect(self._follow)

    def _follow(self, _guild_id: int, _user_id: int) -> None:
        self._log_due_at = 0
        self._loop.expect(0)

    async def _upcoming(self, sql: Sql, _most: int) -> list[tuple[str, float]]:
        expiry = await erasures.next_expiry(sql)
        return [] if expiry is None else [("an erasure", min(expiry + 1, self._log_due_at))]

    async def _scrub(self, _key: str) -> None:
        async with self._club.change() as change:
            await erasures.expire(change.sql, change.now)
        async with self._club.change() as change:
            self._log_due_at = math.inf if await privacy.scrub(change.sql) else change.now + MINUTE
