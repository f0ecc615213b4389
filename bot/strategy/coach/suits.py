"""The same position in other suits. No suit outranks another, so nothing but the look changes."""

import json
import re
from itertools import permutations

from bot.rules.actions import Action, parse_action
from bot.rules.cards import RANKS, SUITS
from bot.rules.game import Game
from bot.rules.record import read_record, write_record

ORDERS = tuple(map("".join, permutations(SUITS)))
"""Each says what spades, hearts, diamonds and clubs become."""
ALL_CHANGED = tuple(order for order in ORDERS if all(map(str.__ne__, order, SUITS)))

_CARD = re.compile(rf"\b([{RANKS}])([{SUITS}])\b")


def undoing(order: str) -> str:
    return "".join(SUITS[order.index(suit)] for suit in SUITS)


def action_in(order: str, action: Action) -> Action:
    return parse_action(_renamed(order, str(action)))


def game_in(order: str, game: Game) -> Game:
    return read_record(json.loads(_renamed(order, json.dumps(write_record(game)))))


def _renamed(order: str, text: str) -> str:
    return _CARD.sub(lambda card: card[1] + order[SUITS.index(card[2])], text)
