"""The classical count: against how many of the dealer's hands a hand takes three tricks with open cards.

A card of the dealer's matters only by the gap that it falls in between the leader's cards of its suit.
So their 65,780 hands come down to at most 1,287 kinds, each of which is solved once.
"""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from bot.rules.cards import PACK, Card, Cards
from bot.rules.deal import HAND_SIZE
from bot.rules.ruleset import CLUB
from bot.rules.scoring import TRICKS_FOR_THE_POINT
from bot.rules.tricks import playable


class Count(NamedTuple):
    open_wins: int
    out_of: int


def open_count(hand: Cards, turn_up: Card) -> Count:
    """For the non-dealer, who stands and leads."""
    unseen = [card for card in PACK if card not in hand and card != turn_up]
    gaps: dict[tuple[str, int], list[Card]] = {}
    for card in unseen:
        above = sum(held.suit == card.suit and held.strength > card.strength for held in hand)
        gaps.setdefault((card.suit, above), []).append(card)
    sizes = {cards[0]: len(cards) for cards in gaps.values()}  # one card stands for its whole gap
    solver, wins = _Solver(turn_up.suit), 0
    for kind in combinations_with_replacement(sizes, HAND_SIZE):
        hands = prod(comb(sizes[card], times) for card, times in Counter(kind).items())
        if hands and solver.takes(hand, kind, TRICKS_FOR_THE_POINT):
            wins += hands
    return Count(wins, comb(len(unseen), HAND_SIZE))


class _Solver:
    def __init__(self, trump: str) -> None:
        self._trump = trump
        self.takes = cache(self._takes)
        self._replies = cache(self._find_replies)

    def _takes(self, leader: Cards, second: Cards, wanted: int) -> bool:
        """Whether the player on lead can force this many of the tricks that are left."""
        if not 0 < wanted <= len(leader):
            return wanted <= 0
        to_stop_leader = len(leader) - wanted  # besides this trick, if the second player takes it
        for lead in dict.fromkeys(leader):
            rest = _without(leader, lead)
            for beaten, left in self._replies(second, lead):
                if (
                    self.takes(left, rest, to_stop_leader)
                    if beaten
                    else not self.takes(rest, left, wanted - 1)
                ):
                    break
            else:
                return True
        return False

    def _find_replies(self, hand: Cards, lead: Card) -> list[tuple[bool, Cards]]:
        """For each card that may answer: whether it wins, and the hand that it leaves."""
        allowed, _ = playable(hand, lead, self._trump, CLUB)
        return [(card.beats(lead, self._trump), _without(hand, card)) for card in dict.fromkeys(allowed)]


def _without(hand: Cards, card: Card) -> Cards:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]
