"""Rule 9: which card may answer a lead, and who takes the trick."""

from typing import NamedTuple

from bot.rules.actions import Breach
from bot.rules.cards import Card, Cards
from bot.rules.ruleset import Rules
from bot.rules.seats import BySeat, Seat, other


class Trick(NamedTuple):
    leader: Seat
    lead: Card
    reply: Card
    winner: Seat


def take_trick(leader: Seat, lead: Card, reply: Card, trump: str) -> Trick:
    return Trick(leader, lead, reply, other(leader) if reply.beats(lead, trump) else leader)


def count_tricks(tricks: tuple[Trick, ...]) -> BySeat[int]:
    second = sum(trick.winner for trick in tricks)
    return len(tricks) - second, second


def playable(hand: Cards, lead: Card | None, trump: str, rules: Rules) -> tuple[Cards, Breach | None]:
    """The cards that may be played, and the duty that any other card would break."""
    if lead is None:
        return hand, None
    of_the_suit = tuple(card for card in hand if card.suit == lead.suit)
    if of_the_suit:
        higher = tuple(card for card in of_the_suit if card.beats(lead, trump))
        if higher and higher != of_the_suit:
            return higher, Breach.MUST_WIN
        return of_the_suit, Breach.MUST_FOLLOW
    trumps = tuple(card for card in hand if card.suit == trump)
    if trumps and not rules.trumping_optional:
        return trumps, Breach.MUST_TRUMP
    return hand, None
