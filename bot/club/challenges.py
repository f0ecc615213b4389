"""How a game comes to be: challenge, acceptance, rematch and practice."""

from dataclasses import replace

from bot.club.club import Caller, Change, Club
from bot.club.events.formats.rubber import begin_rubber, offer_rubber
from bot.club.games.seating import deal_if_ready
from bot.club.standings.eligibility import why_unrated
from bot.model.errors import Refusal
from bot.model.match import HOST, Match
from bot.model.settings import Challengers
from bot.model.terms import COMPUTER_ID, Pace, Place, Player, Status, Terms, Unrated
from bot.rules.seats import BySeat, other
from bot.store import games, results, settings

MAX_GAMES = 5


class AlreadyOffered(Exception):
    """The opponent has made this very challenge, so asking for it is accepting it."""

    def __init__(self, game_id: int) -> None:
        self.game_id = game_id


async def offer(
    club: Club, caller: Caller, place: Place, guest: Player | None, terms: Terms, *, rubber: bool = False
) -> Match:
    async with club.change() as change:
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
        await _check_welcome(change, caller, guest)
        await settings.enrol(change.sql, caller.guild_id, guest)
    _check_room(mine, caller)
    await settings.enrol(change.sql, caller.guild_id, host)
    return await change.add(
        Match(
            place=place,
            status=Status.OFFERED,
            host=host,
            guest=guest,
            terms=terms,
            unrated=await why_unrated(change, caller.guild_id, host, guest, terms),
            event_id=await offer_rubber(change, caller, place, terms) if rubber else None,
            rematch_of=rematch_of,
            deadline=change.now + terms.pace.to_answer,
            created_at=change.now,
        )
    )


async def _check_welcome(change: Change, caller: Caller, guest: Player) -> None:
    wanted = (await settings.load_preferences(change.sql, caller.guild_id, guest.id)).challengers
    if guest.id < 0 or wanted is Challengers.NOBODY:
        raise Refusal("no-challenges", name=guest)
    if wanted is Challengers.OPPONENTS:
        met = await results.head_to_head(change.sql, caller.guild_id, guest.id, caller.player.id)
        if not met.games:
            raise Refusal("only-opponents", name=guest)


def _check_room(mine: list[Match], caller: Caller, *, practice: bool = False) -> None:
    """Challenges sent to a member and event games do not count, and practice is counted apart."""
    counted = [
        match
        for match in mine
        if (match.status is not Status.OFFERED or match.host.id == caller.player.id)
        and (match.event_id is None or match.status is Status.OFFERED)
        and match.is_practice == practice
    ]
    if len(counted) >= MAX_GAMES:
        raise Refusal("too-many-practices" if practice else "too-many-games", most=MAX_GAMES)


async def accept(club: Club, caller: Caller, game_id: int, present: BySeat[bool]) -> Match:
    """Take the second seat. Whoever is not `present` must press Ready before any card is dealt."""
    async with club.change() as change:
        match = await _open_offer(change, caller, game_id)
        if match.host.id == caller.player.id:
            raise Refusal("own-challenge")
        if match.guest and match.guest.id != caller.player.id:
            raise Refusal("not-for-you", name=match.guest)
        _check_room(await change.matches_of(caller.guild_id, caller.player.id), caller)
        await settings.enrol(change.sql, caller.guild_id, caller.player)
        if match.guest is None:
            unrated = await why_unrated(change, caller.guild_id, match.host, caller.player, match.terms)
            match = replace(match, unrated=unrated)
        deadline = change.now + match.terms.pace.to_sit_down
        match = replace(match, status=Status.SEATING, guest=caller.player, ready=present, deadline=deadline)
        if match.event_id:
            await begin_rubber(change, caller, match.event_id, match)
        return await deal_if_ready(change, match, caller)


async def withdraw(club: Club, caller: Caller, game_id: int, *, as_host: bool) -> Match:
    """Cancel one's own challenge, or decline another's."""
    async with club.change() as change:
        match = await _open_offer(change, caller, game_id)
        seat = match.seat_of(caller.player.id)
        if as_host and seat != HOST:
            raise Refusal("not-yours-to-cancel", name=match.host)
        if seat is None:
            raise Refusal("not-for-you", name=match.guest) if match.guest else Refusal("not-your-game")
        return await change.save(replace(match, status=Status.CANCELLED if seat == HOST else Status.DECLINED))


async def _open_offer(change: Change, caller: Caller, game_id: int) -> Match:
    match = await change.find(caller.guild_id, game_id)
    if match.status in (Status.SEATING, Status.PLAYING):
        raise Refusal("seat-taken" if match.seat_of(caller.player.id) is None else "already-accepted")
    if match.status is not Status.OFFERED or change.now > (match.deadline or 0):
        raise Refusal("challenge-closed")
    return match


async def practice(
    club: Club, caller: Caller, place: Place, terms: Terms, level: str, *, private: bool
) -> Match:
    async with club.change() as change:
        _check_room(await change.matches_of(caller.guild_id, caller.player.id), caller, practice=True)
        await settings.enrol(change.sql, caller.guild_id, caller.player)
        match = Match(
            place=place,
            status=Status.SEATING,
            host=caller.player,
            guest=Player(COMPUTER_ID, ""),
            terms=replace(terms, pace=Pace.DAILY, casual=True),  # a learner is never hurried
            unrated=Unrated.PRACTICE,
            level=level,
            private=private,
            ready=(True, True),
            created_at=change.now,
        )
        return await deal_if_ready(change, await change.add(match), caller)
