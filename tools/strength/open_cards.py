"""Card play with both hands in view, compiled. Hands are masks, as in `bot.strategy.batch`."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import TypeVar, cast

import numpy as np

from bot.strategy.batch import Array, Deals

TRUMPS = 0xFF
UNDECIDED = -1

Function = TypeVar("Function", bound=Callable[..., object])


def compiled(function: Function) -> Function:
    """With the extra `research`. Without it these run as plain Python, which is enough for the tests."""
    if find_spec("numba") is None:
        return function
    import numba

    return cast(Function, numba.njit(function))


@compiled
def size(cards: int) -> int:
    total = 0
    while cards:
        cards &= cards - 1
        total += 1
    return total


@compiled
def replies(hand: int, lead: int) -> tuple[int, bool]:
    """The cards that may answer a lead, and whether they take the trick."""
    suit = 0xFF if lead < 1 << 8 else 0xFF00 if lead < 1 << 16 else 0xFF0000 if lead < 1 << 24 else 0xFF000000
    if hand & suit:
        higher = hand & suit & -(lead << 1)
        return (higher, True) if higher else (hand & suit, False)
    return (hand & TRUMPS, True) if hand & TRUMPS else (hand, False)


@compiled
def takes(leader: int, other: int, wanted: int, left: int) -> bool:
    """Whether the player on lead can force this many of the tricks that are left, with open cards."""
    if wanted <= 0 or wanted > left:
        return wanted <= 0
    leads = leader
    while leads:
        lead = leads & -leads
        leads ^= lead
        answers, lost = replies(other, lead)
        holds = True
        while answers and holds:
            reply = answers & -answers
            answers ^= reply
            if lost:
                holds = not takes(other ^ reply, leader ^ lead, left - wanted, left - 1)
            else:
                holds = takes(leader ^ lead, other ^ reply, wanted - 1, left - 1)
        if holds:
            return True
    return False


@compiled
def tricks(leader: int, other: int, won: int) -> int:
    """The leader's tricks in the end, as far as they matter: 0, 2, 3 or 5."""
    left = size(leader)
    if takes(leader, other, 3 - won, left):
        return 5 if takes(leader, other, 5 - won, left) else 3
    return 2 if takes(leader, other, 1 - won, left) else 0


@compiled
def _foregone(hand: int, rival: int, lead: int, won: int, fewest: int, most: int) -> int:
    if not hand:
        return min(max(2 if won == 1 else 3 if won == 4 else won, fewest), most)
    cards, takes_it = replies(hand, lead) if lead else (hand, False)
    played = 5 - size(hand)
    found = UNDECIDED
    while cards:
        card = cards & -cards
        cards ^= card
        if takes_it:
            result = _foregone(hand ^ card, rival, 0, won + 1, fewest, most)
        else:
            theirs = played - won + (lead != 0)
            result = _foregone(rival, hand ^ card, 0 if lead else card, theirs, 5 - most, 5 - fewest)
            result = UNDECIDED if result == UNDECIDED else 5 - result
        if result == UNDECIDED or (found != UNDECIDED and found != result):
            return UNDECIDED
        found = result
    return found


@compiled
def foregone(rows: Array) -> Array:
    """The mover's tricks in the end (0, 2, 3 or 5) where no way of playing can change them.

    A row is the mover's hand, the other's, the lead or 0, tricks won, and the range of tricks that counts.
    """
    results = np.empty(len(rows), np.int64)
    for nth in range(len(rows)):
        hand, rival, lead, won, fewest, most = rows[nth]
        results[nth] = _foregone(hand, rival, lead, won, fewest, most)
    return results


def settle_early(deals: Deals) -> Array:
    """Award the tricks at once where no play can change the result. Returns which deals are settled."""
    me, them = deals.me, deals.them
    rows = np.flatnonzero(me.played)  # the time for the king is past
    fewest = np.where(deals.liable(me) | (them.needs == 1), 2, 0)
    most = np.where(deals.liable(them) | (me.needs == 1), 3, 5)
    facts = np.stack((me.hand, them.hand, deals.lead, me.tricks, fewest, most), axis=1, dtype=np.int64)
    tricks = foregone(facts[rows])
    rows, tricks = rows[tricks != UNDECIDED], tricks[tricks != UNDECIDED]
    me.tricks[rows], them.tricks[rows] = tricks, 5 - tricks
    return deals.settled()
