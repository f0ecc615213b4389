"""Pairs open seats that wait side by side, and tells those who asked to hear of one."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from itertools import permutations

from bot.club.challenges import are_compatible, take_seat, welcomes
from bot.club.club import Caller, Change, Club
from bot.club.games.flow import happen
from bot.club.privacy import HASH_KEPT_FOR
from bot.club.tasks import Alarm
from bot.model.clubhouse import OpenSeat
from bot.model.errors import Refusal
from bot.model.happenings import Stopped
from bot.model.match import Match
from bot.model.terms import AWAY_AFTER, HOUR, Player, Status
from bot.model.wait import EndReason
from bot.store import clubhouses, erasures, listings, settings

NOTIFY_EVERY = HOUR  # at most, for one member
A_FEW_HOURS = 3 * HOUR
ALWAYS = 2.0**40  # a time that never comes
MAX_NOTIFIED, MAX_LOOKED_UP = 20, 100  # for one seat, in a random order
LOOK_AGAIN = 120.0  # seconds; the bot is not told when a member gains a role

Sees = Callable[[int, int, int], Awaitable[bool | None]]
"""Asks Discord whether, in a server, a member can play in a channel. None if they have left the server."""


class Matchmaker:
    """A seat that is being opened takes a matching one at once. This finds those that match only later:
    opened in the same instant, in a channel that only the other can see, after a change of preferences, or
    when a host's timed game has ended."""

    def __init__(self, club: Club, sees: Sees) -> None:
        self._club, self._sees = club, sees
        self._to_search: set[int] = set()  # servers
        self._with_seats: set[int] = set()
        self._alarm = Alarm(club.tasks, self._search, "pairing open seats")
        club.match_changed.connect(self._follow)
        club.server_changed.connect(self.look_at)
        club.on_end.append(_seat_ended)

    async def start(self) -> None:
        for guild_id in await listings.servers_with_open_seats(self._club.database.read):
            self._with_seats.add(guild_id)
            self.look_at(guild_id)

    def _follow(self, before: Match | None, match: Match) -> None:
        if before is None and match.guest is None:
            self._with_seats.add(match.place.guild_id)
        elif match.status.live:
            return
        self.look_at(match.place.guild_id)

    def look_at(self, guild_id: int) -> None:
        if guild_id in self._with_seats:
            self._to_search.add(guild_id)
            self._alarm.within(1)  # by then a new seat's challenge has been posted

    async def _search(self) -> None:
        for guild_id in list(self._to_search):
            self._with_seats.discard(guild_id)
            self._to_search.discard(guild_id)
            try:
                while await self._pair_two(guild_id):
                    pass
            except Exception:
                self._to_search.add(guild_id)
                raise

    async def _pair_two(self, guild_id: int) -> bool:
        sql = self._club.database.read
        if seats := await listings.open_seats(sql, guild_id, self._club.now()):
            self._with_seats.add(guild_id)
        for kept, given_up in permutations(seats, 2):
            async with self._club.change() as change:
                compatible = await are_compatible(change, guild_id, kept, given_up)
            if compatible:
                can_meet = await self._sees(guild_id, given_up.host.id, kept.channel_id)
                if can_meet and await self._merge(guild_id, kept, given_up):
                    return True
                self._to_search.add(guild_id)
                self._alarm.within(LOOK_AGAIN)
        return False

    async def _merge(self, guild_id: int, kept: OpenSeat, given_up: OpenSeat) -> bool:
        try:
            async with self._club.change() as change:
                if (match := await change.find(guild_id, given_up.game_id)).status is not Status.OFFERED:
                    return False
                if not await are_compatible(change, guild_id, kept, given_up):  # while Discord was asked
                    return False
                await happen(change, replace(match, paired_into=kept.game_id), Stopped(EndReason.CANCELLED))
                await take_seat(change, Caller(guild_id, given_up.host, ""), kept.game_id, (False, False))
        except Refusal:  # the seat was taken meanwhile, or a limit forbids it
            return False
        return True


async def notify_until(club: Club, caller: Caller) -> float | None:
    until = await clubhouses.notify_until(club.database.read, caller.guild_id, caller.player.id)
    return until if until > club.now() else None


async def notify_for(club: Club, caller: Caller, seconds: float) -> None:
    async with club.change() as change:
        await settings.enrol(change.sql, caller.guild_id, caller.player)
        until = min(change.now + seconds, ALWAYS) if seconds else 0
        await clubhouses.set_notify_until(change.sql, caller.guild_id, caller.player.id, until)
        for erasure in await erasures.of(change.sql, caller.guild_id, caller.player.id):  # it resets no limit
            erased_at = erasure.expires_at - HASH_KEPT_FOR
            await clubhouses.note_told(change.sql, caller.guild_id, [caller.player.id], erased_at)


async def to_tell_of(club: Club, match: Match, sees: Sees) -> list[Player]:
    """Whom to tell of an open seat. Each is noted, so that two seats at once ping them once.

    Asked again after a failure, it gives the same members.
    """
    sql, (guild_id, channel_id, _), now = club.database.read, match.place, club.now()
    if noted := await clubhouses.told_of(sql, guild_id, match.id):
        return noted
    wanted, gone = list[Player](), list[int]()
    for player in await clubhouses.to_notify(sql, guild_id, now, now - NOTIFY_EVERY, MAX_LOOKED_UP):
        if (
            len(wanted) < MAX_NOTIFIED
            and player.id != match.host.id
            and await welcomes(sql, guild_id, player, match.host, seated=True)
            and await welcomes(sql, guild_id, match.host, player, seated=True)
            and club.pings.allows(match.host.id, player.id)
        ):
            if (can_play := await sees(guild_id, player.id, channel_id)) is None:
                gone.append(player.id)
            elif can_play and club.pings.take(match.host.id, player.id):
                wanted.append(player)
    if not (wanted or gone):
        return []
    async with club.change() as change:
        for user_id in gone:
            await clubhouses.set_notify_until(change.sql, guild_id, user_id, 0)
        if (await change.find(guild_id, match.id)).status is not Status.OFFERED:
            return []
        still = await clubhouses.to_notify(change.sql, guild_id, change.now, change.now - NOTIFY_EVERY, -1)
        told = [player for player in wanted if player in still]
        await clubhouses.note_told(change.sql, guild_id, (each.id for each in told), change.now, match.id)
    return told


async def _seat_ended(change: Change, match: Match) -> None:
    """A seat that was given up at once uses up nobody's hour."""
    withdrawn = match.guest is None and match.status is Status.CANCELLED and not match.paired_into
    if withdrawn and change.now < match.created_at + AWAY_AFTER:
        await clubhouses.forget_told(change.sql, match.place.guild_id, match.id)
