"""How a game comes to be: challenge, acceptance, rematch and practice."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.club.bars import admit
from bot.club.club import Caller, Change, Club
from bot.club.events.formats.rubber import begin_rubber, offer_rubber
from bot.club.games.flow import happen
from bot.club.standings.eligibility import why_unrated
from bot.model.clubhouse import OpenSeat
from bot.model.errors import Refusal
from bot.model.happenings import Accepted, Left, Offered
from bot.model.match import HOST, Match
from bot.model.settings import Activity, Challengers
from bot.model.terms import COMPUTER, Pace, Place, Player, Status, Terms, Unrated
from bot.rules.seats import BySeat, other, with_seat
from bot.store import bars, games, listings, results, settings
from bot.store.database import Sql

MAX_GAMES, MAX_GAMES_BY_TURNS = 5, 10


class AlreadyOffered(Exception):
    """The opponent has offered this very game, so asking for it is accepting it."""

    def __init__(self, game_id: int) -> None:
        self.game_id = game_id


async def offer(
    club: Club,
    caller: Caller,
    place: Place,
    guest: Player | None,
    terms: Terms,
    *,
    rubber: bool = False,
    channels_seen: Collection[int] = (),
) -> Match:
    """Raises `AlreadyOffered` for an open seat that matches one here, or in another of `channels_seen`."""
    async with club.change() as change:
        if guest is None:
            wanted = OpenSeat(0, place.channel_id, caller.player, terms, rubber)
            for seat in await listings.open_seats(change.sql, caller.guild_id, change.now):
                seen = seat.channel_id in (place.channel_id, *channels_seen)
                if seen and await are_compatible(change, caller.guild_id, seat, wanted):
                    raise AlreadyOffered(seat.game_id)
        return await make_offer(change, caller, place, guest, terms, rubber=rubber)


async def rematch(club: Club, caller: Caller, place: Place, game_id: int) -> Match:
    async with club.change() as change:
        last, seat = await change.seated(caller, game_id)
        if rematch_id := await games.live_rematch(change.sql, game_id):
            pending = await change.find(caller.guild_id, rematch_id)
            if pending.status is not Status.OFFERED:
                raise Refusal("rematch-begun")
            if pending.host.id == caller.player.id:
                raise Refusal("rematch-offered", name=last.players[other(seat)])
            raise AlreadyOffered(rematch_id)
        return await make_offer(
            change, caller, place, last.players[other(seat)], last.terms, rematch_of=game_id
        )


async def check_not_begun_again(club: Club, caller: Caller, lapsed: Match) -> None:
    """Refuse to repeat a challenge whose players have since started the game that it was for."""
    for match in await club.matches_of(caller):
        same_two = (
            lapsed.guest
            and match.guest
            and {each.id for each in lapsed.players} == {each.id for each in match.players}
        )
        if same_two and match.status is not Status.OFFERED and match.id > lapsed.id:
            raise Refusal("begun-again", game=match.id)


async def rematch_of(club: Club, game_id: int) -> Match | None:
    rematch_id = await games.live_rematch(club.database.read, game_id)
    return await club.load(rematch_id) if rematch_id else None


async def make_offer(
    change: Change,
    caller: Caller,
    place: Place,
    guest: Player | None,
    terms: Terms,
    *,
    rematch_of: int | None = None,
    rubber: bool = False,
) -> Match:
    host = caller.player
    await admit(change, caller.guild_id, host)
    mine = await change.matches_of(caller.guild_id, host.id)
    if guest:
        if guest.id == host.id:
            raise Refusal("yourself")
        for crossing in mine:
            if crossing.status is Status.OFFERED and crossing.host.id == guest.id:
                theirs = crossing.terms, crossing.place.channel_id, crossing.event_id is not None
                if theirs == (terms, place.channel_id, rubber):
                    raise AlreadyOffered(crossing.id)
                raise Refusal("crossed", name=guest, channel=f"<#{crossing.place.channel_id}>")
        if guest.id > 0:
            await settings.enrol(change.sql, caller.guild_id, guest)
        if not await welcomes(change.sql, caller.guild_id, guest, host):
            only = (await settings.load_preferences(change.sql, caller.guild_id, guest.id)).challengers
            raise Refusal("only-opponents" if only is Challengers.OPPONENTS else "no-challenges", name=guest)
    if terms.pace is Pace.FRIENDLY:
        _check_first_offer(mine, host, guest)
    _check_room(mine, host, terms.pace)
    return await change.add(
        Match(
            place=place,
            host=host,
            guest=guest,
            terms=terms,
            unrated=await why_unrated(change, caller.guild_id, host, guest, terms),
            event_id=await offer_rubber(change, caller, place, terms) if rubber else None,
            rematch_of=rematch_of,
            created_at=change.now,
        ),
        Offered(),
    )


def _check_first_offer(mine: list[Match], host: Player, guest: Player | None) -> None:
    """A friendly challenge stands for a week, so there is one for each pair, and one open seat."""
    for match in mine:
        standing = match.status is Status.OFFERED and match.is_friendly and match.host.id == host.id
        if standing and (match.guest and match.guest.id) == (guest and guest.id):
            where = {"game": match.id, "channel": f"<#{match.place.channel_id}>"}
            raise (
                Refusal("challenge-stands", name=guest, **where) if guest else Refusal("seat-stands", **where)
            )


async def is_busy(change: Change, guild_id: int, player: Player) -> bool:
    return any(match.needs_presence for match in await change.matches_of(guild_id, player.id))


async def welcomes(sql: Sql, guild_id: int, member: Player, other: Player, *, seated: bool = False) -> bool:
    """Whether a member takes a game from another. One who is `seated` has asked for a game themselves."""
    if member.id < 0 or await bars.is_barred(sql, guild_id, member.id, Activity.PLAYING):
        return False
    wanted = (await settings.load_preferences(sql, guild_id, member.id)).challengers
    if wanted is Challengers.OPPONENTS:
        return (await results.head_to_head(sql, guild_id, member.id, other.id)).games > 0
    return seated or wanted is Challengers.ANYONE


async def are_compatible(change: Change, guild_id: int, first: OpenSeat, second: OpenSeat) -> bool:
    """Whether two open seats may be made one game, if its channel is one that both can see."""
    return (
        first.host.id != second.host.id
        and (first.terms, first.rubber) == (second.terms, second.rubber)
        and await welcomes(change.sql, guild_id, first.host, second.host, seated=True)
        and await welcomes(change.sql, guild_id, second.host, first.host, seated=True)
        and (
            first.terms.pace.by_turns
            or not (
                await is_busy(change, guild_id, first.host) or await is_busy(change, guild_id, second.host)
            )
        )
    )


async def open_to(club: Club, caller: Caller, seats: Iterable[OpenSeat]) -> list[OpenSeat]:
    """The seats with which a member could be paired."""
    async with club.change() as change:
        return [
            seat
            for seat in seats
            if await are_compatible(change, caller.guild_id, seat, seat._replace(host=caller.player))
        ]


def _check_room(mine: list[Match], player: Player, pace: Pace | None) -> None:
    """Practice games (which have no `pace` here), games by turns and the rest each have their own limit.

    Challenges sent to a member and event games do not count.
    """
    kind = _limit_of(pace)
    counted = [
        match
        for match in mine
        if (match.status is not Status.OFFERED or match.host.id == player.id)
        and (match.event_id is None or match.status is Status.OFFERED)
        and _limit_of(None if match.is_practice else match.terms.pace) == kind
    ]
    reason, most = kind
    if len(counted) >= most:
        raise Refusal(reason, most=most)


def _limit_of(pace: Pace | None) -> tuple[str, int]:
    if pace and pace.by_turns:
        return "too-many-daily-games", MAX_GAMES_BY_TURNS
    return "too-many-games" if pace else "too-many-practices", MAX_GAMES


async def accept(club: Club, caller: Caller, game_id: int, present: BySeat[bool]) -> Match:
    async with club.change() as change:
        return await take_seat(change, caller, game_id, present)


async def take_seat(change: Change, caller: Caller, game_id: int, present: BySeat[bool]) -> Match:
    """Take the second seat. At a timed pace, whoever is not `present` must press Ready before the deal."""
    match = await _open_offer(change, caller, game_id)
    if match.host.id == caller.player.id:
        raise Refusal("own-challenge")
    if match.guest and match.guest.id != caller.player.id:
        raise Refusal("not-for-you", name=match.guest)
    await admit(change, caller.guild_id, caller.player)
    _check_room(await change.matches_of(caller.guild_id, caller.player.id), caller.player, match.terms.pace)
    if match.guest is None:
        if not await welcomes(change.sql, caller.guild_id, match.host, caller.player, seated=True):
            raise Refusal("only-opponents", name=match.host)
        unrated = await why_unrated(change, caller.guild_id, match.host, caller.player, match.terms)
        match = replace(match, unrated=unrated)
        if await is_busy(change, caller.guild_id, match.host):  # their clicks are for that game, not this one
            present = with_seat(present, HOST, False)
    if match.event_id:
        await begin_rubber(change, caller, match.event_id, replace(match, guest=caller.player))
    return await happen(change, match, Accepted(caller.player, present, caller.click))


async def withdraw(club: Club, caller: Caller, game_id: int, *, as_host: bool) -> Match:
    """Cancel one's own challenge, or decline another's."""
    async with club.change() as change:
        match = await _open_offer(change, caller, game_id)
        seat = match.seat_of(caller.player.id)
        if as_host and seat != HOST:
            raise Refusal("not-yours-to-cancel", name=match.host)
        if seat is None:
            raise Refusal("not-for-you", name=match.guest) if match.guest else Refusal("not-your-game")
        return await happen(change, match, Left(seat))


async def _open_offer(change: Change, caller: Caller, game_id: int) -> Match:
    match = await change.find(caller.guild_id, game_id)
    if match.status in (Status.SEATING, Status.PLAYING):
        raise Refusal("seat-taken" if match.seat_of(caller.player.id) is None else "already-accepted")
    if match.paired_into:
        raise Refusal("seat-paired", game=match.paired_into)
    if match.status is not Status.OFFERED or change.now > (match.wait.until or 0):
        raise Refusal("challenge-closed")
    return match


async def practice(
    club: Club, caller: Caller, place: Place, terms: Terms, level: str, *, private: bool
) -> Match:
    async with club.change() as change:
        _check_room(await change.matches_of(caller.guild_id, caller.player.id), caller.player, None)
        if private:
            await settings.enrol(change.sql, caller.guild_id, caller.player)
        else:
            await admit(change, caller.guild_id, caller.player)
        match = Match(
            place=place,
            host=caller.player,
            guest=COMPUTER,
            terms=replace(terms, pace=Pace.DAILY, casual=True),  # a learner is never hurried
            unrated=Unrated.PRACTICE,
            level=level,
            private=private,
            created_at=change.now,
        )
        match = await change.add(match, Offered())
        return await happen(change, match, Accepted(COMPUTER, (True, True), caller.click))
