"""What a player is asked, and can press, in each phase of a deal."""

from collections.abc import Callable
from typing import NamedTuple

from bot.model.terms import Player
from bot.rules.actions import Action, Breach, Call, Discard
from bot.rules.cards import Card, Cards
from bot.rules.deal import HAND_SIZE, Phase
from bot.rules.tricks import playable
from bot.rules.views import SeatView
from bot.screens.buttons import card_button, played_button
from bot.screens.game.staging import places_in_hand
from bot.screens.localizer import Localizer
from bot.screens.parts import Button, Row, Style, click_id, lines, row, small

_DUTIES = {Breach.MUST_FOLLOW: "follow", Breach.MUST_WIN: "win", Breach.MUST_TRUMP: "trump"}


class Controls(NamedTuple):
    cards: Row | None
    calls: tuple[Button, ...]


def question(localizer: Localizer, view: SeatView, opponent: Player, marked: Cards = ()) -> str:
    """What the player to move must decide, and what it risks."""
    deal = view.public.deal
    match deal.phase:
        case Phase.PROPOSING | Phase.ANSWERING:
            risk = localizer("no-risk" if deal.exchanges else f"risk.{deal.phase}", name=opponent)
            asked = "proposing" if deal.phase is Phase.PROPOSING else _what_accepting_brings(view)
            if asked in ("proposing", "answering") and _was_asked_before(view):
                asked += "-again"
            return lines(localizer(f"ask.{asked}", name=opponent, count=deal.stock_size), small(risk))
        case Phase.DISCARDING:
            held = [card for card in view.hand if card in marked]
            tip = localizer("marked", cards=localizer.cards(held)) if held else localizer("discard-tip")
            return lines(localizer("ask.discarding", most=_discard_sizes(view)[-1]), small(tip))
        case Phase.DECLARING:
            return localizer("ask.declaring-king" if Call.KING in view.legal else "ask.declaring")
    return localizer(f"ask.{_duty(view)}", card=deal.lead) if deal.lead else localizer("ask.leading")


def _was_asked_before(view: SeatView) -> bool:
    said = (each.what for deal in view.public.deals for each in deal.said if each.seat == view.seat)
    return any(what in view.legal for what in said if isinstance(what, Call))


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
    localizer: Localizer, view: SeatView, id_of: Callable[[Action], str], discard_id: str, marked: Cards = ()
) -> Controls:
    """Each card has one place through the deal, and is disabled there unless it can be played or thrown."""
    phase = view.public.deal.phase
    if phase is Phase.DISCARDING and view.legal:
        sizes, count = _discard_sizes(view), len(set(marked) & set(view.hand))
        keep = Button(localizer("button.keep"), id_of(Discard(())), Style.GO)
        confirm = discard_button(localizer, discard_id, count, sizes) if count or 0 not in sizes else keep
        return Controls(cards_to_mark(localizer, view, discard_id, marked), (confirm,))
    cards = row(
        *(
            card_button(localizer, card, id_of(card), enabled=card in view.legal)
            if card in view.hand
            else played_button(localizer, id_of(card))
            for card in places_in_hand(view)
        )
    )
    calls = (action for action in view.legal if isinstance(action, Call) and phase is not Phase.PLAYING)
    return Controls(
        None if localizer.text_only and phase is not Phase.PLAYING else cards,
        tuple(Button(localizer(f"call.{call}"), id_of(call), Style.PRIMARY) for call in calls),
    )


def mark_id(discard_id: str, card: Card, *, on: bool) -> str:
    """It says what the card is to become, so that a double tap acts once."""
    return click_id("mark", discard_id, int(on), card)


def cards_to_mark(localizer: Localizer, view: SeatView, discard_id: str, marked: Cards) -> Row | None:
    def button(card: Card) -> Button:
        plain = card_button(localizer, card, mark_id(discard_id, card, on=card not in marked))
        crossed = localizer("button.marked", card=plain.label) if localizer.text_only else f"✕ {plain.label}"
        return plain._replace(label=crossed, style=Style.DANGER) if card in marked else plain

    return row(*map(button, view.hand))


def discard_button(localizer: Localizer, discard_id: str, count: int, sizes: range) -> Button:
    if count > sizes[-1]:
        return Button(localizer("button.too-many", most=sizes[-1]), discard_id, disabled=True)
    if count == 0:
        return Button(localizer("button.discard-none"), discard_id, disabled=True)
    return Button(localizer("button.discard", count=count), discard_id, Style.GO)


def one_move(
    localizer: Localizer, view: SeatView, id_of: Callable[[Action], str], discard_id: str, marked: Cards = ()
) -> tuple[Row | None, ...]:
    """Only the controls that are asked for, where a position stands alone."""
    cards, calls = controls(localizer, view, id_of, discard_id, marked)
    return cards if view.public.deal.phase in (Phase.DISCARDING, Phase.PLAYING) else None, row(*calls)


def _discard_sizes(view: SeatView) -> range:
    sizes = [len(action.cards) for action in view.legal if isinstance(action, Discard)]
    return range(min(sizes), max(sizes) + 1)
