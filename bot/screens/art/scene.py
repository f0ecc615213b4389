"""What lies on the table, as a plain value. It is built from views, so it holds no hidden card."""

from typing import NamedTuple

from bot.rules.cards import Card, Cards
from bot.screens.art.faces import Finish


class Shown(NamedTuple):
    card: Card | None  # None: face down
    finish: Finish = Finish.PLAIN


BACK, SLOT = Shown(None), Shown(None, Finish.SLOT)

Column = tuple[Shown | None, Shown | None]
"""A trick: the far player's card, and the near player's."""


class Side(NamedTuple):
    name: str
    score: int
    gained: int  # how much of it is news
    deals: bool
    to_move: bool
    king: bool  # has scored it in this deal
    hand: tuple[Shown, ...]
    tricks: int | None  # once play has begun
    says: str  # their last call
    swapped: tuple[Shown, ...]  # what they drew in the last exchange


class Recap(NamedTuple):
    """How the deal before ended."""

    tricks: tuple[Column, ...]
    trump: str
    winner: str
    points: int
    vole: bool
    king: str | None  # who scored it


class Banner(NamedTuple):
    headline: str
    stars: int  # for a single, a double or a treble
    cheerful: bool


class Scene(NamedTuple):
    far: Side
    near: Side
    target: int
    turn_up: Card
    stock: int
    tricks: tuple[Column, ...]
    recap: Recap | None = None
    own_hand: bool = False  # the near hand is the viewer's
    order: Cards = ()  # in which the viewer's cards are to be led
    open_hands: bool = False
    hands_caption: str = ""
    chance: int | None = None  # the far player's, of winning the game, in percent
    banner: Banner | None = None
