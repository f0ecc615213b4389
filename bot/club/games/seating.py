"""One rule for sitting down: to a challenge, to an event's game, and again after an outage.

A clock starts only when both players are there. One who sat down and has since gone quiet is called
back first, so being punctual never costs more than being absent. A friendly game has no clock, so it is
dealt as soon as either is there.
"""

from dataclasses import replace
from itertools import permutations

from bot.club import notices
from bot.club.club import Caller, Change, Club
from bot.club.games.moves import advance
from bot.club.games.timing import with_fresh_clock
from bot.club.presence import AWAY_AFTER
from bot.club.standings.eligibility import at_the_deal
from bot.model.match import Match
from bot.model.terms import Pause, Status
from bot.model.wait import State
from bot.rules.seats import Seat, other, with_seat


def is_there(club: Club, match: Match, seat: Seat) -> bool:
    """Whether a player was seen so lately that their clock may start without a word."""
    within = AWAY_AFTER if match.recalls else min(AWAY_AFTER, match.terms.pace.per_move)
    return club.presence.is_present(match.place.guild_id, match.player(seat).id, within)


def _sit(change: Change, match: Match, seat: Seat) -> Match:
    just_sat = match.tableless and match.status is Status.SEATING  # such a call is too short to wander off in
    if (
        just_sat
        or not match.ready[other(seat)]
        or match.terms.pace.by_turns
        or is_there(change.club, match, other(seat))
    ):
        return replace(match, ready=with_seat(match.ready, seat, True))
    # The second call is as short as a player counts as present, so that there cannot be a third.
    allowed = AWAY_AFTER if match.recalls else match.terms.pace.to_sit_down
    ready = with_seat((False, False), seat, True)
    return replace(match, ready=ready, deadline=change.now + allowed, recalls=match.recalls + 1)


async def ready(club: Club, caller: Caller, game_id: int) -> Match:
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        if match.status is not Status.SEATING or match.ready[seat]:
            return match
        return await deal_if_ready(change, _sit(change, match, seat), caller)


async def deal_if_ready(change: Change, match: Match, caller: Caller) -> Match:
    if not (any if match.is_friendly else all)(match.ready):
        return await change.save(match)
    for first, second in permutations(match.players):
        change.club.pings.welcome(first.id, second.id)
    unrated = await at_the_deal(change, match)
    match = replace(match, looked=match.ready, ready=(True, True))
    match = replace(match, status=Status.PLAYING, click=caller.click, unrated=unrated, recalls=0)
    match = await advance(change, match, match.shuffle.start(match.terms.rules))
    for hook in change.club.on_deal:
        await hook(change, match)
    return match


async def open_cards(club: Club, caller: Caller, game_id: int) -> Match:
    """A player of a friendly game is about to be shown its cards. They are dealt now, if need be."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        if match.wait.state is State.SEATING:
            return await deal_if_ready(change, _sit(change, match, seat), caller)
        if match.turn is None or match.looked[seat]:
            return match
        if match.wait.state is State.OVERDUE and match.turn == seat:  # they have not yet stayed away
            match = with_fresh_clock(match, change.now)
        return await change.save(replace(match, looked=with_seat(match.looked, seat, True)))


async def come_back(club: Club, caller: Caller, game_id: int, *, call: bool = False) -> Match:
    """A player is back at a game that an outage stopped. If the other is not, they may be called to
    return or lose. In an event they always are, since others are waiting."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        pace, state = match.terms.pace, match.wait.state
        if state is State.CALLED_BACK and not match.ready[seat]:
            match = _sit(change, match, seat)
        elif state is not State.INTERRUPTED:
            return match
        elif not pace.by_turns and not is_there(club, match, other(seat)):
            if not (call or match.event_id):
                await change.owe(notices.ping_of(match))  # the mover may not know that the bot is back
                return match
            ready = with_seat((False, False), seat, True)
            match = replace(match, paused=Pause.CALLED, ready=ready, deadline=change.now + pace.to_sit_down)
        if all(match.ready):
            match = with_fresh_clock(replace(match, recalls=0), change.now)
        return await change.save(match)
