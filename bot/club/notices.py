"""Who is to be told of a change to a match, and from when. `delivery/notifications.py` tells them."""

from collections.abc import Iterator

from bot.club.presence import AWAY_AFTER, Presence
from bot.model.match import HOST, Match
from bot.model.owed import Item, Owed
from bot.model.terms import Status
from bot.model.wait import State
from bot.rules.seats import SEATS, Seat


def ping_of(match: Match) -> Item:
    return Item(match.place.guild_id, Owed.PING, match.id)


def result_of(match: Match, seat: Seat) -> Item:
    return Item(match.place.guild_id, Owed.RESULT, match.id, seat)


def owed_for(
    before: Match | None, after: Match, presence: Presence, actor_id: int | None, now: float
) -> Iterator[tuple[Item, float]]:
    """A turn or a result waits until its player is away. Whoever ended a game is not told that it ended."""
    wait, guild_id = after.wait, after.place.guild_id
    if after.is_practice or (before and not wait.is_news(before.wait)):
        return
    if wait.state is State.OVER:
        for seat in _to_hear_the_end(after, now):
            if (user_id := after.player(seat).id) != actor_id:
                yield result_of(after, seat), presence.away_from(guild_id, user_id)
    elif wait.state is State.TURN:
        yield ping_of(after), presence.away_from(guild_id, after.player(wait.seats[0]).id)
    elif wait.state is State.SEATING and after.is_friendly and after.event_id:
        yield ping_of(after), now + AWAY_AFTER  # whoever ended the last game is likely to deal this one
    elif wait.state is State.OFFERED:
        if after.guest is None:  # to those who asked to hear of open seats
            yield ping_of(after), now
    elif wait.state is not State.NO_CHANNEL:
        yield ping_of(after), now


def _to_hear_the_end(match: Match, now: float) -> tuple[Seat, ...]:
    if match.game:
        return () if match.status is Status.VOID else SEATS  # a void is announced to all
    if match.status is Status.DECLINED:
        return (HOST,) if now > match.created_at + AWAY_AFTER else ()
    if match.status is Status.UNATTENDED and match.is_friendly:
        return SEATS
    return (HOST,) if match.lapsed and match.guest else ()
