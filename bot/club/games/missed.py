"""What has happened in a game since a player last saw it."""

from typing import NamedTuple

from bot.model.match import Match
from bot.rules.actions import Call, Discard
from bot.rules.cards import Card, Cards, arranged
from bot.rules.deal import Deal
from bot.rules.seats import Seat
from bot.rules.views import Exchange, PublicDeal, public_deal

MOST_DEALS = 3  # a player must act in every other deal, so no more can pass without them


class MissedDeal(NamedTuple):
    """The part of one deal that is news. Only `exchanges` and what follows it are the player's secrets."""

    number: int
    deal: PublicDeal
    is_new: bool  # they have not seen it dealt
    first_said: int  # the place in `deal.said` from which it is news
    first_trick: int
    king_is_news: bool
    exchanges: tuple[Exchange, ...] = ()  # their own, made for them
    played_for: Cards = ()
    replied_for: bool = False  # one of those cards was a plain reply


def missed_by(match: Match, seat: Seat, since: int) -> tuple[MissedDeal, ...]:
    """`since` is the move number of the last position that the player knows; -1 if they know none."""
    missed, first = list[MissedDeal](), 0
    for number, deal in enumerate(match.game.deals if match.game else (), 1):
        if since < first + len(deal.moves):
            missed.append(_part_of(deal, number, seat, since - first))
        first += len(deal.moves)
    return tuple(missed[-MOST_DEALS:])


def in_public(missed: tuple[MissedDeal, ...]) -> tuple[MissedDeal, ...]:
    return tuple(each._replace(exchanges=(), played_for=(), replied_for=False) for each in missed)


def _part_of(deal: Deal, number: int, seat: Seat, known: int) -> MissedDeal:
    """`known` is how many of its moves the player knows. Below 0, they have not seen its cards either."""
    old, new = deal.moves[: max(known, 0)], deal.moves[max(known, 0) :]
    cards_known = sum(isinstance(move.action, Card) for move in old)
    ahead = (deal.moves[place] for place in deal.ahead if place >= known)
    played_for = tuple(move.action for move in ahead if move.seat == seat and isinstance(move.action, Card))
    replies = (trick for trick in deal.tricks if trick.reply in played_for)
    must_trump = () if deal.rules.trumping_optional else (deal.trump,)
    declared = any(move.action is Call.KING for move in new)
    return MissedDeal(
        number,
        public_deal(deal),
        known < 0,
        len(old) - cards_known,
        cards_known // 2,
        declared or (known < 0 and deal.king is not None),
        tuple(
            Exchange(arranged(move.action.cards, deal.trump), move.drawn)
            for move in new
            if move.seat == seat and isinstance(move.action, Discard)
        ),
        played_for,
        any(trick.reply.suit in (trick.lead.suit, *must_trump) for trick in replies),
    )
