"""One deal, from the turn-up to the fifth trick."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from bot.rules.actions import Action, Breach, Call, Discard, IllegalAction
from bot.rules.cards import Card, Cards, king_of
from bot.rules.ruleset import Rules
from bot.rules.scoring import points_for_tricks
from bot.rules.seats import BySeat, Seat, other, with_seat
from bot.rules.tricks import Trick, count_tricks, playable, take_trick

HAND_SIZE = 5
MAX_EXCHANGES = 20  # parlour rules; under club rules the stock runs out first

Reshuffle = Callable[[Cards, int], Cards]
"""Given the discards, and which reshuffle of the deal this is (from 1), returns the new stock."""


class Phase(StrEnum):
    PROPOSING = "proposing"  # the non-dealer stands or proposes
    ANSWERING = "answering"  # the dealer accepts or refuses
    DISCARDING = "discarding"
    DECLARING = "declaring"  # parlour rules: the dealer answers king or ready
    PLAYING = "playing"
    OVER = "over"


class Layout(NamedTuple):
    """The cards as they were dealt."""

    hands: BySeat[Cards]
    turn_up: Card
    stock: Cards  # top first


class Move(NamedTuple):
    seat: Seat
    action: Action
    drawn: Cards = ()


@dataclass(frozen=True, slots=True)
class Deal:
    rules: Rules
    dealer: Seat
    layout: Layout
    hands: BySeat[Cards]
    stock: Cards
    turn: Seat
    king: Seat | None  # who scored the king, turned up or declared
    phase: Phase = Phase.PROPOSING
    moves: tuple[Move, ...] = ()
    exchanges: int = 0
    liable: Seat | None = None
    old_discards: Cards = ()  # of finished exchanges: what a reshuffle takes
    new_discards: Cards = ()  # of the exchange under way
    reshuffles: tuple[Cards, ...] = ()
    tricks: tuple[Trick, ...] = ()
    lead: Card | None = None
    ahead: tuple[int, ...] = ()  # the places in `moves` of those that were settled ahead, not chosen in turn

    @staticmethod
    def start(rules: Rules, dealer: Seat, layout: Layout) -> "Deal":
        king = dealer if layout.turn_up.rank == "K" else None
        return Deal(rules, dealer, layout, layout.hands, layout.stock, other(dealer), king)

    @property
    def trump(self) -> str:
        return self.layout.turn_up.suit

    @property
    def points(self) -> BySeat[int]:
        """What each seat has scored in this deal so far."""
        points = [0, 0]
        if self.king is not None:
            points[self.king] += 1
        if self.phase is Phase.OVER:
            first, second = count_tricks(self.tricks)
            points[0] += points_for_tricks(first, opponent_liable=self.liable == 1)
            points[1] += points_for_tricks(second, opponent_liable=self.liable == 0)
        return points[0], points[1]

    @property
    def discard_sizes(self) -> range:
        """How many cards the player to move may discard."""
        if self.rules.parlour:
            return range(1, HAND_SIZE + 1)
        return range(0 if self.turn == self.dealer else 1, min(HAND_SIZE, len(self.stock)) + 1)

    def legal(self) -> tuple[Action, ...]:
        """Every action open to the player to move."""
        hand = self.hands[self.turn]
        if self.phase is Phase.DISCARDING:
            return tuple(Discard(cards) for size in self.discard_sizes for cards in combinations(hand, size))
        candidates: tuple[Action, ...] = (Call.KING, *hand) if self.phase is Phase.PLAYING else tuple(Call)
        return tuple(action for action in candidates if self.breach(action) is None)

    def breach(self, action: Action) -> Breach | None:
        """The rule that this action would break, if any. Legality is defined here alone."""
        match self.phase:
            case Phase.PROPOSING:
                return None if action in (Call.STAND, Call.PROPOSE) else Breach.STAND_OR_PROPOSE
            case Phase.ANSWERING:
                return None if action in (Call.ACCEPT, Call.REFUSE) else Breach.ACCEPT_OR_REFUSE
            case Phase.DISCARDING:
                return self._discard_breach(action) if isinstance(action, Discard) else Breach.MUST_DISCARD
            case Phase.DECLARING | Phase.PLAYING if action is Call.KING:
                return self._king_breach()
            case Phase.DECLARING:
                return None if action is Call.READY else Breach.KING_BEFORE_LEAD
            case Phase.PLAYING:
                return self._card_breach(action) if isinstance(action, Card) else Breach.MUST_PLAY
        return Breach.DEAL_OVER

    def _discard_breach(self, discard: Discard) -> Breach | None:
        if not set(discard.cards) <= set(self.hands[self.turn]):
            return Breach.NOT_HELD_TO_DISCARD
        if len(set(discard.cards)) < len(discard.cards):
            return Breach.TWICE
        if len(discard.cards) not in self.discard_sizes:
            return Breach.TOO_MANY if discard.cards else Breach.TOO_FEW
        return None

    def _king_breach(self) -> Breach | None:
        if king_of(self.trump) not in self.hands[self.turn]:
            return Breach.NO_KING
        if self.king is not None or self.tricks:
            return Breach.KING_TOO_LATE
        if self.rules.parlour and self.turn == self.dealer and self.phase is Phase.PLAYING:
            return Breach.KING_BEFORE_LEAD
        return None

    def _card_breach(self, card: Card) -> Breach | None:
        hand = self.hands[self.turn]
        if card not in hand:
            return Breach.NOT_HELD
        allowed, duty = playable(hand, self.lead, self.trump, self.rules)
        if card in allowed:
            return None
        if duty is Breach.MUST_WIN and card.suit != allowed[0].suit:
            return Breach.MUST_FOLLOW
        return duty

    def after(self, action: Action, reshuffle: Reshuffle | None = None) -> "Deal":
        """The deal once the player to move has acted. Only parlour rules ever reshuffle."""
        if breach := self.breach(action):
            raise IllegalAction(breach)
        if isinstance(action, Discard):
            return self._after_discard(action, reshuffle)
        moves = (*self.moves, Move(self.turn, action))
        if isinstance(action, Card):
            return self._after_card(action, moves)
        non_dealer = other(self.dealer)
        match action:
            case Call.PROPOSE:
                return replace(self, moves=moves, phase=Phase.ANSWERING, turn=self.dealer)
            case Call.ACCEPT:
                return replace(self, moves=moves, phase=Phase.DISCARDING, turn=non_dealer)
            case Call.STAND | Call.REFUSE:
                return replace(self, moves=moves, liable=None if self.exchanges else self.turn)._to_play()
            case Call.KING if self.phase is Phase.PLAYING:
                return replace(self, moves=moves, king=self.turn)
            case _:
                king = self.turn if action is Call.KING else None
                return replace(self, moves=moves, king=king, phase=Phase.PLAYING, turn=non_dealer)

    def _to_play(self) -> "Deal":
        if self.rules.parlour and self.king is None:
            return replace(self, phase=Phase.DECLARING, turn=self.dealer)
        return replace(self, phase=Phase.PLAYING, turn=other(self.dealer))

    def _after_discard(self, discard: Discard, reshuffle: Reshuffle | None) -> "Deal":
        count = len(discard.cards)
        stock, old_discards, reshuffles = self.stock, self.old_discards, self.reshuffles
        if count > len(stock):
            if reshuffle is None:
                raise ValueError("the stock has run out, and no reshuffle was given")
            fresh = reshuffle(old_discards, len(reshuffles) + 1)
            stock, old_discards, reshuffles = stock + fresh, (), (*reshuffles, fresh)
        drawn, stock = stock[:count], stock[count:]
        kept = tuple(card for card in self.hands[self.turn] if card not in discard.cards)
        deal = replace(
            self,
            moves=(*self.moves, Move(self.turn, discard, drawn)),
            hands=with_seat(self.hands, self.turn, kept + drawn),
            stock=stock,
            old_discards=old_discards,
            new_discards=self.new_discards + discard.cards,
            reshuffles=reshuffles,
            turn=other(self.turn),
        )
        may_draw = self.rules.parlour or bool(stock)
        if self.turn != self.dealer and may_draw:
            return deal
        deal = replace(
            deal,
            phase=Phase.PROPOSING,
            exchanges=self.exchanges + 1,
            old_discards=old_discards + deal.new_discards,
            new_discards=(),
        )
        exhausted = deal.exchanges == MAX_EXCHANGES if self.rules.parlour else not stock
        return deal._to_play() if exhausted else deal

    def _after_card(self, card: Card, moves: tuple[Move, ...]) -> "Deal":
        hands = with_seat(
            self.hands, self.turn, tuple(held for held in self.hands[self.turn] if held != card)
        )
        if self.lead is None:
            return replace(self, moves=moves, hands=hands, lead=card, turn=other(self.turn))
        trick = take_trick(other(self.turn), self.lead, card, self.trump)
        tricks = (*self.tricks, trick)
        phase = Phase.OVER if len(tricks) == HAND_SIZE else Phase.PLAYING
        return replace(
            self, moves=moves, hands=hands, lead=None, tricks=tricks, turn=trick.winner, phase=phase
        )
