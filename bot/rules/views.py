"""What may be seen of a game. Screens and computer players get these, never the state.

Each view is built from a list of what its viewer may know, so a field added to the state stays
hidden until it is named here.
"""

from dataclasses import dataclass
from typing import NamedTuple

from bot.rules.actions import Action, Call, Discard
from bot.rules.cards import Card, Cards, arranged, king_of
from bot.rules.deal import HAND_SIZE, Deal, Phase
from bot.rules.game import Game, Outcome
from bot.rules.ruleset import Rules
from bot.rules.seats import SEATS, BySeat, Seat, other
from bot.rules.tricks import Trick, count_tricks


class Said(NamedTuple):
    seat: Seat
    what: Call | int  # a call, or how many cards were exchanged


class PublicDeal(NamedTuple):
    dealer: Seat
    turn_up: Card
    stock_size: int
    phase: Phase
    said: tuple[Said, ...]
    exchanges: int
    reshuffles: int
    liable: Seat | None
    king: Seat | None
    tricks: tuple[Trick, ...]
    lead: Card | None
    points: BySeat[int]
    reshuffled_by: tuple[int, ...] = ()  # the places in `said` of the exchanges that needed a new stock

    @property
    def trump(self) -> str:
        return self.turn_up.suit

    @property
    def tricks_won(self) -> BySeat[int]:
        return count_tricks(self.tricks)

    @property
    def taker(self) -> Seat:
        """Who has won the most tricks, in a deal that is over."""
        return max(SEATS, key=self.tricks_won.__getitem__)

    @property
    def leader(self) -> Seat:
        """Who leads to the trick under way, or to the next."""
        return self.tricks[-1].winner if self.tricks else other(self.dealer)

    def played_by(self, seat: Seat) -> Cards:
        played = tuple(trick.lead if trick.leader == seat else trick.reply for trick in self.tricks)
        return (*played, self.lead) if self.lead and self.leader == seat else played

    def has_acted(self, seat: Seat) -> bool:
        return any(said.seat == seat for said in self.said) or bool(self.played_by(seat))


@dataclass(frozen=True, slots=True)
class PublicView:
    rules: Rules
    score: BySeat[int]
    deals: tuple[PublicDeal, ...]
    turn: Seat | None
    move_number: int
    outcome: Outcome | None

    @property
    def deal(self) -> PublicDeal:
        return self.deals[-1]

    @property
    def scored_deals(self) -> int:
        return len(self.deals) - (self.deal.phase is not Phase.OVER)


class Exchange(NamedTuple):
    discarded: Cards
    drawn: Cards


@dataclass(frozen=True, slots=True)
class SeatView:
    public: PublicView
    seat: Seat
    hand: Cards  # arranged: trumps first, high to low
    exchanges: tuple[Exchange, ...]  # their own in this deal, as they would remember them
    legal: tuple[Action, ...]  # empty unless it is their turn


@dataclass(frozen=True, slots=True)
class OpenView:
    public: PublicView
    hands: BySeat[Cards]
    game: Game | None  # every card and move, once the game is finished


class StillHidden(Exception):
    """The cards of a running game were asked for without both players' consent."""


def public_view(game: Game) -> PublicView:
    deals = tuple(map(public_deal, game.deals))
    return PublicView(game.rules, game.score, deals, game.turn, game.move_number, game.outcome)


def seat_view(game: Game, seat: Seat, public: PublicView | None = None) -> SeatView:
    """`public` is the game's public view, if the caller has made it already."""
    deal = game.deal
    exchanges = tuple(
        Exchange(arranged(move.action.cards, deal.trump), move.drawn)
        for move in deal.moves
        if move.seat == seat and isinstance(move.action, Discard)
    )
    legal = game.legal() if game.turn == seat else ()
    return SeatView(
        public or public_view(game), seat, arranged(deal.hands[seat], deal.trump), exchanges, legal
    )


def open_view(game: Game, *, agreed: BySeat[bool] = (False, False)) -> OpenView:
    """The one way to both hands of the last deal: the game is over, or both agreed to show them."""
    if game.outcome is None and not all(agreed):
        raise StillHidden
    first, second = (arranged(hand, game.deal.trump) for hand in game.deal.hands)
    return OpenView(public_view(game), (first, second), game if game.outcome else None)


def scored_deal(game: Game, number: int) -> Deal:
    """All of a deal that has been played out, counting from 1. It tells nothing of any later one."""
    deal = game.deals[number - 1]
    if deal.phase is not Phase.OVER:
        raise StillHidden
    return deal


def may_declare_with_first_card(view: SeatView) -> bool:
    """Whether play has begun, and this player's first card, still to come, can bring the king with it."""
    return view.public.deal.phase is Phase.PLAYING and holds_king_to_declare(view)


def holds_king_to_declare(view: SeatView) -> bool:
    """Whether this player's first card would bring the king with it, if their hand stays as it is."""
    deal = view.public.deal
    asked_before_the_lead = view.public.rules.parlour and view.seat == deal.dealer
    holds_it = len(view.hand) == HAND_SIZE and king_of(deal.trump) in view.hand
    return holds_it and deal.king is None and not asked_before_the_lead


def public_deal(deal: Deal) -> PublicDeal:
    said = tuple(
        Said(seat, len(action.cards) if isinstance(action, Discard) else action)
        for seat, action, _ in deal.moves
        if not isinstance(action, Card)
    )
    return PublicDeal(
        dealer=deal.dealer,
        turn_up=deal.layout.turn_up,
        stock_size=len(deal.stock),
        phase=deal.phase,
        said=said,
        exchanges=deal.exchanges,
        reshuffles=len(deal.reshuffles),
        liable=deal.liable,
        king=deal.king,
        tricks=deal.tricks,
        lead=deal.lead,
        points=deal.points,
        reshuffled_by=_reshuffled_by(deal, said) if deal.reshuffles else (),
    )


def _reshuffled_by(deal: Deal, said: tuple[Said, ...]) -> tuple[int, ...]:
    stock, places = len(deal.layout.stock), list[int]()
    for place, (_, what) in enumerate(said):
        if isinstance(what, int) and (stock := stock - what) < 0:
            stock += len(deal.reshuffles[len(places)])
            places.append(place)
    return tuple(places)
