"""What a player is asked, and can press, in each phase of a deal."""

from collections.abc import Callable
from typing import NamedTuple

from bot.model.terms import Player
from bot.rules.actions import Action, Breach, Call, Discard
from bot.rules.deal import HAND_SIZE, Phase
from bot.rules.tricks import playable
from bot.rules.views import SeatView
from bot.screens.buttons import card_button, card_emoji, played_button
from bot.screens.localizer import Localizer
from bot.screens.parts import Button, Option, Row, Select, Style, lines, row, small
from bot.screens.staging import places_in_hand

_DUTIES = {Breach.MUST_FOLLOW: "follow", Breach.MUST_WIN: "win", Breach.MUST_TRUMP: "trump"}


class Controls(NamedTuple):
    discard: Select | None
    cards: Row | None
    calls: tuple[Button, ...]


def question(localizer: Localizer, view: SeatView, opponent: Player) -> str:
    """What the player to move must decide, and what it risks."""
    deal = view.public.deal
    match deal.phase:
        case Phase.PROPOSING | Phase.ANSWERING:
            risk = localizer("no-risk" if deal.exchanges else f"risk.{deal.phase}", name=opponent)
            asked = "proposing" if deal.phase is Phase.PROPOSING else _what_accepting_brings(view)
            if asked in ("proposing", "answering") and (len(view.public.deals) > 1 or deal.exchanges):
                asked += "-again"  # they have had it explained
            return lines(localizer(f"ask.{asked}", name=opponent, count=deal.stock_size), small(risk))
        case Phase.DISCARDING:
            _, most = _discard_sizes(view)
            return lines(localizer("ask.discarding", most=most), small(localizer("discard-tip")))
        case Phase.DECLARING:
            return localizer("ask.declaring-king" if Call.KING in view.legal else "ask.declaring")
    return localizer(f"ask.{_duty(view)}", card=deal.lead) if deal.lead else localizer("ask.leading")


def _what_accepting_brings(view: SeatView) -> str:
    if view.public.rules.parlour:
        return "answering-parlour"
    return "answering-short" if view.public.deal.stock_size <= HAND_SIZE else "answering"


def _duty(view: SeatView) -> str:
    deal = view.public.deal
    assert deal.lead is not None
    allowed, duty = playable(view.hand, deal.lead, deal.trump, view.public.rules)
    return (
        "free"
        if duty is None or (duty is Breach.MUST_FOLLOW and len(allowed) == len(view.hand))
        else _DUTIES[duty]
    )


def rule_line(localizer: Localizer, view: SeatView) -> str:
    """The rule that matters now, for someone who is new to the game."""
    return localizer(f"duty.{_duty(view)}" if view.legal and view.public.deal.lead else "card-order")


def controls(
    localizer: Localizer, view: SeatView, id_of: Callable[[Action], str], discard_id: str
) -> Controls:
    """Each card has one place through the deal, and is disabled there unless it can be played."""
    cards = row(
        *(
            card_button(localizer, card, id_of(card), enabled=card in view.legal)
            if card in view.hand
            else played_button(localizer, id_of(card))
            for card in places_in_hand(view)
        )
    )
    phase = view.public.deal.phase
    if localizer.text_only and phase is not Phase.PLAYING:
        cards = None
    if phase is Phase.DISCARDING and view.legal:
        least, most = _discard_sizes(view)
        names = {card: localizer.spoken(card) for card in view.hand}
        options = tuple(
            Option(name, card, emoji=card_emoji(localizer, card, name)) for card, name in names.items()
        )
        keep = Button(localizer("button.keep"), id_of(Discard(())), Style.PRIMARY)
        return Controls(
            Select(discard_id, localizer("discard-placeholder"), options, 1, most),
            cards,
            () if least else (keep,),
        )
    calls = (action for action in view.legal if isinstance(action, Call) and phase is not Phase.PLAYING)
    return Controls(
        None, cards, tuple(Button(localizer(f"call.{call}"), id_of(call), Style.PRIMARY) for call in calls)
    )


def one_move(
    localizer: Localizer, view: SeatView, id_of: Callable[[Action], str], discard_id: str
) -> tuple[Select | Row | None, ...]:
    """Only the controls that are asked for, where a position stands alone."""
    discard, cards, calls = controls(localizer, view, id_of, discard_id)
    return (discard, row(*calls)) if discard or calls else (cards,)


def _discard_sizes(view: SeatView) -> tuple[int, int]:
    sizes = [len(action.cards) for action in view.legal if isinstance(action, Discard)]
    return min(sizes), max(sizes)
