"""What a change to a match makes the bot owe. `telling.py` decides, when that is due, who is told."""

from collections.abc import Iterator

from bot.club.presence import Presence
from bot.model.match import HOST, Match
from bot.model.owed import Item, Owed
from bot.model.terms import AWAY_AFTER, Status
from bot.model.wait import State
from bot.rules.deal import Phase
from bot.rules.seats import SEATS, Seat


def ping_of(match: Match) -> Item:
    return Item(match.place.guild_id, Owed.PING, match.id)


def result_of(match: Match, seat: Seat) -> Item:
    return Item(match.place.guild_id, Owed.RESULT, match.id, seat)


def owed_for(
    before: Match | None, after: Match, presence: Presence, actor_id: int | None, now: float
) -> Iterator[tuple[Item, float]]:
    """Each item with the time from which it is due. A turn or a result waits until its player is away."""
    wait, guild_id = after.wait, after.place.guild_id
    if before and wait.number == before.wait.number:
        return
    if before and before.end is None:
        for ping in {
            (each.ping_id, each.ping_channel_id) for each in after.told if each.wait == before.wait.number
        }:
            if ping[0]:
                yield Item(guild_id, Owed.UNPING, *ping), now
    if before and not after.tableless and _has_ended_a_deal(before, after):
        yield Item(guild_id, Owed.FOOT, after.id), now
    more_time = before and after.gifts > before.gifts
    if after.is_practice or (more_time and not after.by_turns):  # a few minutes more are not worth a ping
        return
    if wait.state is State.OVER:
        for seat in _to_hear_the_end(after):
            if (user_id := after.player(seat).id) != actor_id:  # whoever ended it knows
                yield result_of(after, seat), presence.away_from(guild_id, user_id)
    elif wait.state is State.TURN:
        yield ping_of(after), presence.away_from(guild_id, after.player(wait.seats[0]).id)
    elif wait.state is State.SEATING and after.is_friendly and after.event_id:
        yield ping_of(after), now + AWAY_AFTER  # whoever ended the last game is likely to deal this one
    else:
        yield ping_of(after), now


def _has_ended_a_deal(before: Match, after: Match) -> bool:
    if before.game is None or after.game is None or before.end:
        return False
    ended = after.game.deal.phase is Phase.OVER or after.status is Status.FINISHED
    return ended or len(after.game.deals) > len(before.game.deals)


def _to_hear_the_end(match: Match) -> tuple[Seat, ...]:
    if match.game:
        return () if match.status is Status.VOID else SEATS  # a void is announced to all
    if match.status is Status.UNATTENDED and match.is_friendly:
        return SEATS
    return (HOST,) if match.status is Status.DECLINED or (match.lapsed and match.guest) else ()
