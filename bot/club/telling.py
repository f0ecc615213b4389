"""Who is told of what a match waits for, when and how loudly; and the record of what has reached them."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.club.club import Change, Club
from bot.club.games.flow import happen
from bot.model import transitions
from bot.model.happenings import Reached
from bot.model.match import Match
from bot.model.owed import Item, Owed
from bot.model.terms import DAY, HOUR
from bot.model.wait import State
from bot.rules.seats import SEATS, Seat, other, with_seat

RESULT_STAYS_UNREAD = 6 * DAY


class SentPing(NamedTuple):
    """A message that Discord has confirmed."""

    id: int
    channel_id: int
    direct: bool = False


def audience(match: Match) -> list[Seat]:
    """The players who are still to hear of the present wait."""
    state, seats, *_ = match.wait
    if state is State.OVERDUE:  # the late player was warned, unless no word has reached them at all
        (late,) = seats
        seats = (other(late),) if match.mover_was_told else (late, other(late))
    elif state is State.LAPSING:
        seats = SEATS
    elif state is State.INTERRUPTED and match.turn is not None and not match.event_id:
        seats = (match.turn,)
    return [seat for seat in seats if match.told[seat].wait != match.wait.number]


async def when_to_tell(club: Club, match: Match, seat: Seat, *, on_a_panel: bool) -> float | None:
    """When one of the audience is to be pinged, or None for not at all. It is asked as the ping is sent.

    `on_a_panel` is whether a panel of theirs shows the wait.
    """
    state, guild_id, user_id = match.wait.state, match.place.guild_id, match.player(seat).id
    presence, now = club.presence, club.now()
    if state is State.OFFERED:
        return now + club.pings.wait(match.host.id, user_id)
    if state is State.TURN:
        return presence.away_from(guild_id, user_id) if on_a_panel else now
    if state is State.INTERRUPTED and not (match.event_id or match.terms.pace.by_turns or match.went_back):
        # Nobody is called to a live game until one of its players is back.
        return now if any(presence.is_present(guild_id, each.id) for each in match.players) else None
    if state.is_call and match.tableless:
        # Ready is on the panel, and a crowd's pings would flood the channel.
        return None if on_a_panel else now + club.pings.wait(match.player(other(seat)).id, user_id)
    if state.is_overdue and (seat != match.turn or state is State.LAPSING):
        hours = await presence.hours_of(guild_id, user_id)
        return next((when for when in (now, *_next_hours(now)) if when // HOUR % 24 in hours), now)
    return now


def _next_hours(now: float) -> list[float]:
    return [(now // HOUR + ahead) * HOUR + 1 for ahead in range(1, 24)]


async def makes_a_sound(club: Club, match: Match, seat: Seat) -> bool:
    """By turns, only the first ping sounds until its member is back. Warnings and timed games always do."""
    member = match.place.guild_id, match.player(seat).id
    if not (await club.preferences(*member)).sounds:
        return False
    first = await club.presence.take_sound(*member)
    return first or not match.by_turns or match.wait.state in (State.WARNED, State.LAPSING)


async def note_told(club: Club, shown: Match, seats: Collection[Seat], ping: SentPing | None = None) -> None:
    """These players know of the wait of `shown`: by this ping, or in some other way, or by their own choice
    they are not told. A ping that is out of date already is removed."""
    async with club.change() as change:
        match, guild_id = await change.load(shown.id), shown.place.guild_id
        if match is None or match.wait.number != shown.wait.number:
            if ping:
                await change.owe(Item(guild_id, Owed.UNPING, ping.id, ping.channel_id))
            return
        after = match
        for seat in seats:
            if seat == after.turn and after.wait.state is not State.NO_CHANNEL:
                after = transitions.after(after, Reached(seat, after.move_number, on_panel=False), change.now)
            told = after.told[seat]._replace(wait=after.wait.number)
            told = told._replace(ping_id=ping.id, ping_channel_id=ping.channel_id) if ping else told
            after = replace(after, told=with_seat(after.told, seat, told))
            if ping and match.end and not ping.direct:  # so that a game leaves only its table behind
                removal = Item(guild_id, Owed.UNPING, ping.id, ping.channel_id, match.player(seat).id)
                await change.owe(removal, change.now + RESULT_STAYS_UNREAD)
        await _keep(change, match, after)


def note_told_at_next_click(club: Club, shown: Match, seat: Seat) -> None:
    """A result is before a player. If they use the bot again before they go away, they have seen it."""
    noting = partial(club.tasks.keep_trying, partial(note_told, club, shown, [seat]), f"game {shown.id}")
    club.presence.when_next_seen(shown.place.guild_id, shown.player(seat).id, noting)


async def note_seen(club: Club, shown: Match, seat: Seat) -> None:
    """A player has been sent a panel that they asked for."""
    async with club.change() as change:
        if (match := await change.load(shown.id)) is None:
            return
        seeing = Reached(seat, shown.move_number, on_panel=True)
        after = transitions.after(match, seeing, change.now)
        if after.has_opened(seat) and not match.has_opened(seat):  # much depends on it, so it is stored now
            await happen(change, match, seeing)
            return
        if shown.end and shown.wait.number == after.wait.number:
            after = replace(
                after, told=with_seat(after.told, seat, after.told[seat]._replace(wait=after.wait.number))
            )
        await _keep(change, match, after)


async def _keep(change: Change, before: Match, after: Match) -> None:
    if after.wait != before.wait:
        await change.save(after)
    elif after.told != before.told:
        change.save_told(after)
