"""The checkable shuffle. docs/records.md gives the method, which needs nothing but SHA-256."""

import hashlib
import secrets
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from bot.rules.actions import Action
from bot.rules.cards import PACK, Card, Cards
from bot.rules.deal import HAND_SIZE, Layout
from bot.rules.game import Game
from bot.rules.ruleset import Rules
from bot.rules.seats import BySeat, Seat, other

METHOD = "sha256-sort-1"


def new_seed() -> str:
    return secrets.token_hex(32)


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


class Cut(NamedTuple):
    cards: tuple[BySeat[Card], ...]  # every pair but the last is a tie
    dealer: Seat
    first_packet: int  # 3 or 2 cards


@dataclass(frozen=True, slots=True, repr=False)  # no repr: a running game's seed must stay out of logs
class Shuffle:
    """All the chance in one game, derived from its seed and the click that started it."""

    seed: str
    click: str
    dealer: Seat | None = None  # set where a rubber, not the cut, says who deals first

    def order(self, cards: Cards, label: str) -> Cards:
        prefix = f"{self.seed}:{self.click}:{label}:"
        return tuple(sorted(cards, key=lambda card: hashlib.sha256((prefix + card).encode()).digest()))

    def cut(self) -> Cut:
        pairs: list[BySeat[Card]] = []
        for attempt in count(1):
            first, second, third, *_ = self.order(PACK, f"cut {attempt}")
            pairs.append((first, second))
            if first.rank != second.rank:
                break
        return Cut(tuple(pairs), 0 if first.strength > second.strength else 1, 3 if third.suit in "HD" else 2)

    def layout(self, number: int, dealer: Seat) -> Layout:
        """The cards of a deal, numbered from 1."""
        pack, packet = self.order(PACK, f"deal {number}"), self.cut().first_packet
        non_dealers = pack[:packet] + pack[2 * packet : packet + HAND_SIZE]
        dealers = pack[packet : 2 * packet] + pack[packet + HAND_SIZE : 2 * HAND_SIZE]
        hands = (non_dealers, dealers) if dealer else (dealers, non_dealers)
        return Layout(hands, pack[2 * HAND_SIZE], pack[2 * HAND_SIZE + 1 :])

    def start(self, rules: Rules) -> Game:
        dealer = self.cut().dealer if self.dealer is None else self.dealer
        return Game.start(rules, dealer, self.layout(1, dealer))

    def play(self, game: Game, action: Action) -> Game:
        """The game after an action, with any reshuffle and the next deal that it calls for."""
        number = len(game.deals)
        game = game.after(action, lambda cards, nth: self.order(cards, f"deal {number} reshuffle {nth}"))
        if game.needs_deal:
            game = game.next_deal(self.layout(number + 1, other(game.deal.dealer)))
        return game

    def mismatch(self, game: Game) -> str | None:
        """The first thing in a game that this shuffle did not produce, if there is one."""
        if game.opening_score != (0, 0):
            return "the record does not start at 0-0"
        if game.deals[0].dealer != self.start(game.rules).deal.dealer:
            return "the first dealer is not the one that the cut gives"
        for number, deal in enumerate(game.deals, 1):
            hands, turn_up, stock = self.layout(number, deal.dealer)
            same_hands = list(map(set, hands)) == list(map(set, deal.layout.hands))
            if not same_hands or (turn_up, stock) != deal.layout[1:]:
                return f"deal {number} is not the one that the seed gives"
            for nth, fresh in enumerate(deal.reshuffles, 1):
                if fresh != self.order(fresh, f"deal {number} reshuffle {nth}"):
                    return f"reshuffle {nth} of deal {number} is not the one that the seed gives"
        return None
