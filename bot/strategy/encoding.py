"""From a view to a batch of one deal, and from the master's choices back to actions."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from bot.rules.actions import Action, Call, Discard
from bot.rules.cards import PACK, SUITS, Card
from bot.rules.deal import Phase
from bot.rules.ruleset import GAME_POINTS
from bot.rules.seats import Seat, other
from bot.rules.views import Exchange, PublicDeal, PublicView, Said, SeatView
from bot.strategy.batch import (
    EXCHANGE,
    KING,
    MASK,
    PLAY,
    SUIT_SIZE,
    TRUMPS,
    Deals,
    DecisionKind,
    SeatRows,
    above,
    suit_of,
)
from bot.strategy.master import Choices, Master

_STEPS = {
    Phase.PROPOSING: DecisionKind.PROPOSING,
    Phase.ANSWERING: DecisionKind.ANSWERING,
    Phase.DISCARDING: DecisionKind.DISCARDING,
    Phase.DECLARING: DecisionKind.DECLARING,
}


@cache
def bits(trump: str) -> dict[Card, int]:
    suits = trump + SUITS.replace(trump, "")
    return {card: 1 << SUIT_SIZE * suits.index(card.suit) + card.strength - 1 for card in PACK}


def mask(cards: Iterable[Card], trump: str) -> int:
    return sum(map(bits(trump).__getitem__, cards))


def action_mask(action: Action, trump: str) -> int:
    if isinstance(action, Call):
        return EXCHANGE if action in (Call.PROPOSE, Call.ACCEPT) else PLAY
    return mask(action.cards if isinstance(action, Discard) else (action,), trump)


def read_public(view: PublicView) -> Deals:
    """The running deal, with no card in either hand."""
    deal, bit = view.deal, bits(view.deal.trump)
    assert view.turn is not None
    deals = Deals.blank(1)
    sides = {view.turn: deals.me, other(view.turn): deals.them}
    for seat, side in sides.items():
        side.needs[0] = min(view.rules.target - view.score[seat], GAME_POINTS)
        side.deals[0], side.tricks[0] = seat == deal.dealer, deal.tricks_won[seat]
        _read_talk(view, seat, side)
    deals.steps[0] = _STEPS.get(deal.phase, DecisionKind.REPLYING if deal.lead else DecisionKind.LEADING)
    deals.turn_up[0], deals.exchanges[0] = bit[deal.turn_up], deal.exchanges
    deals.stock[0], deals.parlour[0] = deal.stock_size, view.rules.parlour
    deals.lead[0] = bit[deal.lead] if deal.lead else 0
    for seat, side in sides.items():
        _read_play(view, seat, side)
    return deals


def _read_talk(view: PublicView, seat: Seat, side: SeatRows) -> None:
    said = [what for speaker, what in view.deal.said if speaker == seat]
    draws = [what for what in said if isinstance(what, int)]
    side.closed[0], side.declared[0] = Call.STAND in said or Call.REFUSE in said, Call.KING in said
    side.last_drawn[0] = draws[-1] if draws else 0
    side.drawn[0] = sum(draws)


def _read_play(view: PublicView, seat: Seat, side: SeatRows) -> None:
    deal, bit = view.deal, bits(view.deal.trump)
    led = bit[deal.lead] if deal.lead and view.turn != seat else 0
    replied = lacks = 0
    for leader, lead, reply, winner in deal.tricks:
        if leader == seat:
            led |= bit[lead]
            continue
        replied |= bit[reply]
        card_led = np.array([bit[lead]], MASK)
        if reply.suit != lead.suit:
            must_have_trumped = reply.suit != deal.trump and not view.rules.trumping_optional
            lacks |= int(suit_of(card_led)[0]) | (int(TRUMPS) if must_have_trumped else 0)
        elif winner != seat:
            lacks |= int(above(card_led)[0])
    silent = (led | replied or (seat, Call.READY) in deal.said) and (seat, Call.KING) not in deal.said
    if (silent and not king_is_idle(view, seat)) or (other(seat), Call.KING) in deal.said:
        lacks |= int(KING)
    side.led[0], side.played[0], side.lacks[0] = led, led | replied, lacks


def king_is_idle(view: PublicView, seat: Seat) -> bool:
    """Whether the tricks decide the game with or without this seat's king."""
    needs = [view.rules.target - points for points in view.score]
    return view.deal.liable == other(seat) and (needs[seat], needs[other(seat)]) == (2, 1)


def since_reshuffle(deal: PublicDeal) -> tuple[Said, ...]:
    """What was said from the exchange that last needed a new stock, or from the start if none has."""
    before = deal.said[: deal.reshuffled_by[-1]] if deal.reshuffles else ()
    return deal.said[
        max((place for place, said in enumerate(before) if said.what is Call.PROPOSE), default=0) :
    ]


def own_exchanges(view: SeatView) -> tuple[Exchange, ...]:
    """Those whose discards are still out of play."""
    recent = sum(
        seat == view.seat and isinstance(what, int) for seat, what in since_reshuffle(view.public.deal)
    )
    return view.exchanges[len(view.exchanges) - recent :]


def own_side(view: SeatView, deals: Deals) -> SeatRows:
    return deals.me if view.public.turn == view.seat else deals.them


def read_seat(view: SeatView) -> Deals:
    """The running deal, with this seat's cards alone."""
    deals, deal = read_public(view.public), view.public.deal
    side = own_side(view, deals)
    side.hand[0] = mask(view.hand, deal.trump)
    side.discarded[0] = sum(mask(exchange.discarded, deal.trump) for exchange in own_exchanges(view))
    side.last_discarded[0] = mask(view.exchanges[-1].discarded, deal.trump) if view.exchanges else 0
    return deals


def judge_view(master: Master, view: SeatView) -> tuple[Choices, list[list[Action]]]:
    """The master's choices short of declaring the king, and the legal actions that each stands for."""
    deals, trump = read_seat(view), view.public.deal.trump
    choices = master.judge(deals)
    legal = {action_mask(action, trump): action for action in view.legal if action is not Call.KING}
    meanings: list[list[Action]] = []
    for choice in choices.masks[:, 0].tolist():
        if deals.step >= DecisionKind.LEADING:
            meanings.append([action for card, action in legal.items() if card & choice])
        else:
            meanings.append([legal[choice]] if choice in legal else [])
    return choices, meanings


def master_policy(master: Master, view: SeatView) -> dict[Action, float]:
    if Call.KING in view.legal and not king_is_idle(view.public, view.seat):
        return {Call.KING: 1.0}
    choices, meanings = judge_view(master, view)
    odds = master.chances(choices)[:, 0].tolist()
    total = sum(odds)
    return {
        action: chance / total / len(actions)
        for chance, actions in zip(odds, meanings, strict=True)
        for action in actions
        if chance
    }
