"""Players for a batch of deals: the master, the club player, and a master with a planted flaw."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.rules.cards import Cards
from bot.strategy import book
from bot.strategy.batch import EXCHANGE, MASK, PLAY, Array, Deals, DecisionKind
from bot.strategy.encoding import bits, mask
from bot.strategy.master import Master, shipped

TRUMP = "S"  # what a batch's first suit is called when the book is asked
NAMES = "master, club, flawed, or a file of tables"
_DECISIVE = 10  # points of merit


class Player(NamedTuple):
    act: Callable[[Deals, np.random.Generator], Array]
    declares: Callable[[Deals], Array]


def master_player(master: Master) -> Player:
    return Player(master.act, Deals.would_declare)


def _by_the_book(deals: Deals, _: np.random.Generator) -> Array:
    step = deals.step
    cards = deals.playable() if step is DecisionKind.REPLYING else deals.me.hand
    facts = (column.tolist() for column in (cards, *deals.discard_sizes(), deals.me.tricks))
    return np.array([_book_action(step, *row) for row in zip(*facts, strict=True)], MASK)


@lru_cache(maxsize=1 << 18)
def _cards(held: int) -> Cards:
    return tuple(card for card, bit in bits(TRUMP).items() if held & bit)


def _book_action(step: DecisionKind, held: int, fewest: int, most: int, tricks: int) -> int:
    cards = _cards(held)
    match step:
        case DecisionKind.PROPOSING:
            return PLAY if book.stands(cards, TRUMP) else EXCHANGE
        case DecisionKind.ANSWERING:
            return PLAY if book.refuses(cards, TRUMP) else EXCHANGE
        case DecisionKind.DISCARDING:
            return mask(book.discards(cards, TRUMP, fewest, most), TRUMP)
        case DecisionKind.LEADING:
            return bits(TRUMP)[book.leads(cards, TRUMP, tricks)]
    return bits(TRUMP)[book.cheapest(cards, TRUMP)]


CLUB_PLAYER = Player(_by_the_book, Deals.may_declare)


def flawed(master: Master) -> Master:
    """It accepts every proposal, so its opponent may try to better any hand at no risk."""
    *hidden, (weights, biases) = master.networks[DecisionKind.ANSWERING]
    answering = [*hidden, (weights, biases + _DECISIVE)]
    return replace(master, networks=master.networks | {DecisionKind.ANSWERING: answering})


def tables_named(name: str) -> Master:
    if name in ("master", "flawed"):
        return flawed(shipped()) if name == "flawed" else shipped()
    with Path(name).open("rb") as file:
        return Master.read(file)


def player_named(name: str) -> Player:
    return CLUB_PLAYER if name == "club" else master_player(tables_named(name))
