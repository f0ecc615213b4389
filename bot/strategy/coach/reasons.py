"""Why a choice is good: the fact of the position that speaks most for it. Only the seat's view is read."""

from typing import NamedTuple

from bot.rules.actions import Action, Call, Discard
from bot.rules.cards import PACK, Card, Cards, arranged, king_of
from bot.rules.scoring import TRICKS_FOR_THE_POINT
from bot.rules.seats import other
from bot.rules.views import SeatView
from bot.strategy.encoding import bits, king_is_idle, read_seat


class Reason(NamedTuple):
    """The message `why.<name>` says it in words."""

    name: str
    cards: Cards = ()
    number: int = 0


def reason_for(view: SeatView, action: Action) -> Reason:
    if isinstance(action, Discard):
        return _for_discard(view, action)
    if isinstance(action, Call):
        return _for_call(view, action)
    if Call.KING in view.legal and king_is_idle(view.public, view.seat):
        return Reason("hide-king")
    return _for_reply(view, action) if view.public.deal.lead else _for_lead(view, action)


def _still_out(view: SeatView) -> Cards:
    """The cards that the opponent may hold, for all that the seat has seen."""
    deals = read_seat(view)
    me, them = deals.me, deals.them
    gone = int((me.hand | me.discarded | me.played | them.played | them.lacks | deals.turn_up)[0])
    return tuple(card for card in PACK if not bits(view.public.deal.trump)[card] & gone)


def _higher(card: Card, out: Cards) -> int:
    return sum(rival.suit == card.suit and rival.strength > card.strength for rival in out)


def _trumps(cards: Cards, view: SeatView) -> Cards:
    return tuple(card for card in cards if card.suit == view.public.deal.trump)


def _for_call(view: SeatView, call: Call) -> Reason:
    public, deal = view.public, view.public.deal
    king, trumps = king_of(deal.trump), _trumps(view.hand, view)
    weak = tuple(card for card in view.hand if card not in trumps and card.rank != "K")
    opponent_needs = public.rules.target - public.score[other(view.seat)]
    if call is Call.KING:
        return Reason("king-wins" if public.score[view.seat] + 1 == public.rules.target else "king")
    if call is Call.READY:
        return Reason("hide-king" if king in view.hand else "forced")
    if call in (Call.PROPOSE, Call.ACCEPT):
        if king in view.hand and weak:
            return Reason("exchange-with-king", weak)
        name = "exchange-again" if deal.exchanges else "exchange"
        return Reason(name if len(weak) > 1 else "exchange-for-vole", weak, len(trumps))
    if opponent_needs == 1 and king in _still_out(view):
        return Reason("deny-king")
    if opponent_needs == 1 and not deal.exchanges:
        return Reason("no-penalty-left")
    if len(trumps) >= TRICKS_FOR_THE_POINT:
        return Reason("play-trumps", trumps)
    if deal.exchanges:
        return Reason("play-free")
    if call is Call.REFUSE:
        return Reason("refuse-weak", number=len(trumps))
    return Reason("play-strong", tuple(card for card in view.hand if card in trumps or card.rank in "KQJ"))


def _for_discard(view: SeatView, discard: Discard) -> Reason:
    deal = view.public.deal
    kept = tuple(card for card in view.hand if card not in discard.cards)
    plain = tuple(card for card in kept if card.suit != deal.trump and card.rank != "K")
    if not discard.cards:
        return Reason("keep-all")
    if plain and len(discard.cards) == deal.stock_size:
        return Reason("empty-stock", number=deal.stock_size)
    if plain:
        out = _still_out(view)
        return Reason("keep-plain", plain, max(_higher(card, out) for card in plain))
    if any(card.suit == deal.trump or card.rank == "K" for card in discard.cards):
        return Reason("draw-deep", number=len(discard.cards))
    return Reason("keep-best", kept) if kept else Reason("keep-none")


def _for_lead(view: SeatView, card: Card) -> Reason:
    out, trumps = _still_out(view), _trumps(view.hand, view)
    higher = _higher(card, out)
    if card in trumps:
        if not _trumps(out, view):
            return Reason("lead-last-trumps")
        if higher:
            return Reason("lead-trump", number=higher) if len(trumps) > 1 else Reason("lead-lone-trump")
        return Reason("lead-top-trump")
    if not higher:
        return Reason("lead-master" if _trumps(out, view) else "lead-winner")
    suit = tuple(held for held in view.hand if held.suit == card.suit)
    if len(suit) > 1:
        return Reason("lead-long", suit, higher)
    rest = tuple(held for held in view.hand if held != card)
    better = tuple(held for held in rest if held in trumps or _higher(held, out) < higher)
    return Reason("lead-waiting", better) if better else Reason("lead-best", number=higher)


def _for_reply(view: SeatView, card: Card) -> Reason:
    deal = view.public.deal
    assert deal.lead is not None
    others = arranged(
        tuple(each for each in view.legal if isinstance(each, Card) and each != card), deal.trump
    )
    if not others:
        return Reason("forced")
    if not card.beats(deal.lead, deal.trump):
        return Reason("throw", others)
    winners = tuple(each for each in others if each.beats(deal.lead, deal.trump))
    if all(each.strength > card.strength for each in winners):
        return Reason("win-cheaply", winners) if winners else Reason("win")
    return Reason("win-high", winners)
