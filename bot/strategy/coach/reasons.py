"""Why a choice is good: a fact of the position that speaks for it, if there is one.

Each reason is given only where its condition holds, and its words claim nothing beyond that condition.
Only the seat's view is read. A card is "out" if the opponent may hold it, for all that the seat knows.
"""

from typing import NamedTuple

from bot.rules.actions import Action, Breach, Call, Discard
from bot.rules.cards import PACK, RANKS, Card, Cards, king_of
from bot.rules.deal import HAND_SIZE
from bot.rules.scoring import TRICKS_FOR_THE_POINT
from bot.rules.seats import other
from bot.rules.tricks import playable
from bot.rules.views import SeatView
from bot.strategy.encoding import bits, king_is_idle, read_seat
from bot.strategy.evidence import evidence

_DUTIES = {Breach.MUST_FOLLOW: "must-follow", Breach.MUST_WIN: "must-win", Breach.MUST_TRUMP: "must-trump"}
_COURT = RANKS[:3]


class Reason(NamedTuple):
    """The message `why.<name>` says it in words."""

    name: str
    cards: Cards = ()
    number: int = 0


def reason_for(view: SeatView, action: Action) -> Reason | None:
    if isinstance(action, Discard):
        return _for_discard(view, action)
    if action is Call.KING:
        return Reason("king-wins" if king_wins(view) else "king")
    if Call.KING in view.legal and king_is_idle(view.public, view.seat):
        return Reason("hide-king")
    if action is Call.READY:
        return None if Call.KING in view.legal else Reason("no-king")
    if isinstance(action, Call):
        return _for_exchanging(view) if action in (Call.PROPOSE, Call.ACCEPT) else _for_playing(view)
    deal = view.public.deal
    allowed, duty = playable(view.hand, deal.lead, deal.trump, view.public.rules)
    if len(allowed) == 1:
        return Reason(_DUTIES[duty] if duty else "last-card")
    if Call.KING not in view.legal and read_seat(view).settled()[0]:
        return Reason("settled")
    return _for_reply(view, action, allowed) if deal.lead else _for_lead(view, action)


def reason_against(view: SeatView, played: Action, best: Action) -> Reason | None:
    """What a mistake gives up that the best choice does not."""
    if isinstance(played, Discard) and isinstance(best, Discard):
        return _against_discard(view, played, best)
    if isinstance(played, Card) and isinstance(best, Card):
        return _against_card(view, played, best)
    weak = tuple(card for card in view.hand if card not in _trumps_and_kings(view))
    if played in (Call.STAND, Call.REFUSE):
        return Reason("played-weak", number=len(weak)) if len(weak) > 1 else None
    high = tuple(card for card in view.hand if card not in weak or card.rank in _COURT)
    exchanges = played in (Call.PROPOSE, Call.ACCEPT)
    return Reason("exchanged-strong", high) if exchanges and len(high) >= TRICKS_FOR_THE_POINT else None


def _against_discard(view: SeatView, played: Discard, best: Discard) -> Reason | None:
    lost = tuple(card for card in view.hand if card in played.cards and card not in best.cards)
    kept = tuple(card for card in view.hand if card in best.cards and card not in played.cards)
    if trumps := _trumps(lost, view):
        return Reason("threw-trump", trumps, len(trumps))
    if kings := tuple(card for card in lost if card.rank == "K"):
        return Reason("threw-king", kings, len(kings))
    out = _out(view)
    if weak := tuple(card for card in kept if _higher(card, out) and not _trumps((card,), view)):
        return Reason("kept-beatable", weak, min(_higher(card, out) for card in weak))
    high = tuple(card for card in lost if _higher(card, out) <= 2)
    return Reason("threw-high", high, max(_higher(card, out) for card in high)) if high else None


def _against_card(view: SeatView, played: Card, best: Card) -> Reason | None:
    deal, out = view.public.deal, _out(view)
    if deal.lead:
        loses = not any(card.beats(deal.lead, deal.trump) for card in (played, best))
        better = _higher(played, out) < _higher(best, out)
        return Reason("gave-up-higher", (played,), _higher(played, out)) if loses and better else None
    if played.suit == deal.trump != best.suit:
        return Reason("spent-trump", (played,))
    beatable = _higher(played, out) > _higher(best, out)
    return Reason("led-beatable", (played,), _higher(played, out)) if beatable else None


def reasons_for_mistake(view: SeatView, played: Action, best: Action) -> tuple[Reason | None, Reason | None]:
    """For the best choice, and against the other. One is enough, unless a trump or a king was thrown."""
    speaks_for, against = reason_for(view, best), reason_against(view, played, best)
    needed = against and (speaks_for is None or against.name in ("threw-trump", "threw-king"))
    return speaks_for, against if needed else None


def king_wins(view: SeatView) -> bool:
    """Whether the seat holds the king of trumps, may still declare it, and needs only its point."""
    deal = view.public.deal
    in_time = Call.KING in view.legal or not any(isinstance(action, Card) for action in view.legal)
    return in_time and king_of(deal.trump) in view.hand and _needs(view)[0] == 1


def _needs(view: SeatView) -> tuple[int, int]:
    """The points that the seat and the opponent are short."""
    target, score = view.public.rules.target, view.public.score
    return target - score[view.seat], target - score[other(view.seat)]


def _out(view: SeatView) -> Cards:
    deal, facts = view.public.deal, evidence(view)
    possible, played = facts.unseen & ~facts.lacks, deal.played_by(other(view.seat))
    return tuple(card for card in PACK if bits(deal.trump)[card] & possible and card not in played)


def _higher(card: Card, out: Cards) -> int:
    return sum(rival.suit == card.suit and rival.strength > card.strength for rival in out)


def _trumps(cards: Cards, view: SeatView) -> Cards:
    return tuple(card for card in cards if card.suit == view.public.deal.trump)


def _trumps_and_kings(view: SeatView) -> Cards:
    return tuple(card for card in view.hand if card.suit == view.public.deal.trump or card.rank == "K")


def _for_exchanging(view: SeatView) -> Reason | None:
    """It names no card as weak: which ones go is the next decision, and may be a close one."""
    deal, trumps = view.public.deal, _trumps(view.hand, view)
    if king_of(deal.trump) in view.hand:
        return Reason("exchange-with-king")
    at_risk = not deal.exchanges and _needs(view)[1] > 1
    if len(trumps) <= 1:
        return Reason("few-trumps-at-risk" if at_risk else "few-trumps", number=len(trumps))
    return Reason("at-risk") if at_risk else None


def _for_playing(view: SeatView) -> Reason | None:
    deal, trumps, strong = view.public.deal, _trumps(view.hand, view), _trumps_and_kings(view)
    opponent_is_one_short = _needs(view)[1] == 1
    if king_wins(view):
        return Reason("play-for-king")
    if opponent_is_one_short and king_of(deal.trump) in _out(view):
        return Reason("deny-king")
    if len(trumps) >= TRICKS_FOR_THE_POINT:
        return Reason("play-trumps", trumps, len(trumps))
    if len(strong) >= TRICKS_FOR_THE_POINT:
        return Reason("play-strong", strong)
    if deal.exchanges:
        return Reason("play-free")
    if opponent_is_one_short:
        return Reason("no-penalty-left")
    return Reason("play-two-trumps", trumps) if len(trumps) == 2 else None


def _for_discard(view: SeatView, discard: Discard) -> Reason | None:
    deal, strong = view.public.deal, _trumps_and_kings(view)
    kept = tuple(card for card in view.hand if card not in discard.cards)
    plain = tuple(card for card in kept if card not in strong)
    if king_wins(view) and king_of(deal.trump) in kept:
        return Reason("keep-for-king")
    if any(card in strong for card in discard.cards):
        must_throw = len(strong) == HAND_SIZE and len(discard.cards) == 1 and Discard(()) not in view.legal
        return Reason("must-throw") if must_throw else None
    if not plain:
        return Reason("keep-all" if not discard.cards else "keep-best" if kept else "keep-none", kept)
    if len(discard.cards) == deal.stock_size and not view.public.rules.parlour:
        return Reason("short-stock", number=deal.stock_size)
    higher = max(_higher(card, _out(view)) for card in plain)
    return Reason("keep-high", plain, higher) if higher <= 1 else None


def _for_lead(view: SeatView, card: Card) -> Reason | None:
    out, trumps = _out(view), _trumps(view.hand, view)
    side_cards = tuple(held for held in view.hand if held not in trumps)
    if card in trumps:
        if not _higher(card, out):
            return Reason("lead-top-trump" if _trumps(out, view) else "lead-last-trumps")
        return Reason("lead-trump", side_cards) if side_cards else None
    if not _higher(card, out):
        return Reason("lead-master" if _trumps(out, view) else "lead-winner")
    suit = tuple(held for held in view.hand if held.suit == card.suit)
    elsewhere = [held.suit for held in view.hand if held not in suit]
    if elsewhere and len(suit) > max(map(elsewhere.count, elsewhere)):
        return Reason("lead-long", suit)
    rest = tuple(held for held in view.hand if held != card)
    if card.rank not in _COURT and all(held in trumps or held.strength > card.strength for held in rest):
        return Reason("lead-weakest", rest)
    if not trumps and all(_higher(held, out) > _higher(card, out) for held in rest):
        return Reason("lead-likeliest", number=_higher(card, out))
    return None


def _for_reply(view: SeatView, card: Card, allowed: Cards) -> Reason | None:
    deal = view.public.deal
    assert deal.lead is not None
    others = tuple(each for each in allowed if each != card)
    winners = tuple(each for each in others if each.beats(deal.lead, deal.trump))
    if not card.beats(deal.lead, deal.trump):
        lowest = all(card.strength <= each.strength for each in others)
        return Reason("throw-lowest", others) if lowest and not winners else None
    if not winners:
        return Reason("only-winner")
    return Reason("win-cheaply", winners) if all(each.strength > card.strength for each in winners) else None
