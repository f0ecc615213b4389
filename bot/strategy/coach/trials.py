"""Deals played out by the master: for the chance of the point, and for the luck of the cards."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.rules.actions import Action, Discard
from bot.rules.deal import Phase
from bot.rules.game import Game
from bot.rules.scoring import TRICKS_FOR_THE_POINT, VOLE
from bot.rules.seats import other
from bot.rules.views import SeatView, seat_view
from bot.strategy.batch import MASK, Array, Deals
from bot.strategy.encoding import action_mask, mask, own_exchanges
from bot.strategy.master import shipped
from bot.strategy.playout import stocks
from bot.strategy.sampling import filled_in, imagine

WORLDS = 800
OPEN_WORLDS = 200  # with both hands known, only the stock and the master's mixing vary


class Prospect(NamedTuple):
    """How often the deal ends each way for a player."""

    point: float
    vole: float
    trick: float  # they are spared the opponent's vole


def at_stake(view: SeatView) -> set[str]:
    """The fields of `Prospect` that mean the same after any choice here.

    None does while the king may end the game, and a vole is played for only where it scores more.
    """
    public, deal = view.public, view.public.deal
    king_to_come = deal.king is None and not deal.tricks
    short = [public.rules.target - points - king_to_come for points in public.score]
    if min(short) < 1:
        return set()
    liability_is_known = deal.exchanges > 0 or deal.phase not in (Phase.PROPOSING, Phase.ANSWERING)
    voles = {"vole": view.seat, "trick": other(view.seat)} if liability_is_known else {}
    return {"point"} | {
        kind for kind, seat in voles.items() if short[seat] > 1 and deal.liable != other(seat)
    }


def prospects(view: SeatView, actions: Sequence[Action], size: int = WORLDS) -> list[Prospect]:
    """After each of these actions, on what the seat has seen. None may be the king's declaration."""
    rng = np.random.default_rng(0)
    worlds, _ = imagine(shipped(), view, 2 * size, rng).resampled(size, rng)
    found = []
    for action in actions:
        first, dealer = _played_out(worlds, view, action, np.random.default_rng(1)).by_role()
        own, theirs = (dealer, first) if view.seat == view.public.deal.dealer else (first, dealer)
        # A king may win the game with the tricks unplayed.
        decided = max(int((np.maximum(own.tricks, theirs.tricks) >= TRICKS_FOR_THE_POINT).sum()), 1)
        point, vole = int((own.tricks >= TRICKS_FOR_THE_POINT).sum()), int((own.tricks == VOLE).sum())
        voled = int((theirs.tricks == VOLE).sum())
        found.append(Prospect(point / decided, vole / decided, 1 - voled / decided))
    return found


def hindsight_chance(game: Game, rng: np.random.Generator, discard: Discard | None = None) -> float:
    """Seat 0's winning chance to one who sees both hands but not the stock. The players see their own.

    With `discard`, it is after the mover throws those cards and before they draw.
    """
    if game.turn is None:
        assert game.outcome is not None
        return float(game.outcome.winner == 0)
    deal, opponent = game.deal, other(game.turn)
    view = seat_view(game, game.turn)
    exchanges = own_exchanges(seat_view(game, opponent, view.public))
    discards = [card for exchange in exchanges for card in exchange.discarded]

    def in_every_world(cards: int) -> Array:
        return np.full(OPEN_WORLDS, cards, MASK)

    hands = in_every_world(mask(deal.hands[opponent], deal.trump))
    worlds = filled_in(view, hands, in_every_world(mask(discards, deal.trump)))
    non_dealers = float(shipped().final_chance(_played_out(worlds, view, discard, rng)).mean())
    return non_dealers if deal.dealer else 1 - non_dealers


def _played_out(worlds: Deals, view: SeatView, first: Action | None, rng: np.random.Generator) -> Deals:
    master, piles = shipped(), stocks(worlds, rng)
    if first is not None:
        actions = np.full(len(worlds), action_mask(first, view.public.deal.trump), MASK)
        worlds = piles.after(worlds, actions)
    return master.play_out(worlds, piles, rng)
