"""Stand or propose? The odds of a non-dealer's five cards, in the first deal of a game."""

from typing import NamedTuple

from bot.rules.actions import Call
from bot.rules.cards import PACK, SUITS, Card, Cards
from bot.rules.deal import HAND_SIZE, Layout
from bot.rules.game import Game
from bot.rules.ruleset import CLUB
from bot.rules.views import seat_view
from bot.strategy.coach.choices import advised, choice_of, ranked
from bot.strategy.coach.count import Count, open_count
from bot.strategy.coach.reasons import Reason, reason_for
from bot.strategy.coach.trials import prospects

EFFORT = 1
WORLDS = 2000


class Odds(NamedTuple):
    hand: Cards
    turn_up: Card
    advice: Call
    close: bool  # the other call is no mistake
    standing: float  # the chance of winning the game after each call
    proposing: float
    point: float  # the chance of three tricks if they stand, with the hands hidden
    classical: Count
    reason: Reason | None


def same_but_for_suits(first: Cards, second: Cards) -> bool:
    def shape(cards: Cards) -> list[list[str]]:
        return sorted(sorted(card.rank for card in cards if card.suit == suit) for suit in SUITS)

    return shape(first) == shape(second)


def first_game(hand: Cards, turn_up: Card, *, dealer: bool = False) -> Game:
    """Seat 0's first decision of a game; as the dealer, after a proposal. The other cards are arbitrary."""
    rest = tuple(card for card in PACK if card not in hand and card != turn_up)
    game = Game.start(CLUB, 0 if dealer else 1, Layout((hand, rest[:HAND_SIZE]), turn_up, rest[HAND_SIZE:]))
    return game.after(Call.PROPOSE) if dealer else game


def odds(hand: Cards, turn_up: Card) -> Odds:
    view = seat_view(first_game(hand, turn_up), 0)
    choices = ranked(view, EFFORT)
    stand, propose = choice_of(choices, Call.STAND), choice_of(choices, Call.PROPOSE)
    advice = Call.STAND if stand is advised(view, choices) else Call.PROPOSE
    return Odds(
        hand=view.hand,
        turn_up=turn_up,
        advice=advice,
        close=not choices[1].is_mistake,
        standing=stand.chance,
        proposing=propose.chance,
        point=prospects(view, [Call.STAND], WORLDS)[0].point,
        classical=open_count(view.hand, turn_up),
        reason=reason_for(view, advice),
    )
