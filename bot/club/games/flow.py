"""The one way in which a stored match changes its state."""

from dataclasses import replace
from itertools import permutations

from bot.club.club import Change
from bot.club.standings import recording
from bot.club.standings.eligibility import at_the_deal
from bot.model import transitions
from bot.model.happenings import Happening
from bot.model.match import Match
from bot.model.wait import State


async def happen(change: Change, match: Match, happening: Happening, *, quietly: bool = False) -> Match:
    """Store the next match, with what follows outside it: whether it is rated, its result, its event."""
    after = transitions.after(match, happening, change.now)
    if after is match:
        return match
    dealt = after.game is not None and match.game is None
    if dealt:
        after = replace(after, unrated=await at_the_deal(change, replace(match, guest=after.guest)))
        for first, second in permutations(after.players):
            change.club.pings.welcome(first.id, second.id)
    elif after.game and after.game.outcome and match.end is None:
        after = await recording.enter(change, after, after.game)
    after = await change.save(after, quietly=quietly or _shows_the_same(match, after))
    for hook in change.club.on_deal if dealt else ():
        await hook(change, after)
    return after


def _shows_the_same(before: Match, after: Match) -> bool:
    """Whether only a time has moved that no screen shows. A friendly turn shows none until its warning."""
    hidden = after.is_friendly and after.wait.state is State.TURN
    wait = after.wait._replace(wake_at=before.wait.wake_at, until=(before if hidden else after).wait.until)
    return after.wait != before.wait == wait and replace(after, wait=before.wait, told=before.told) == before
