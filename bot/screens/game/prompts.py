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
from bot.screens.parts import Button, Row, Style, lines, row, small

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
            return lines(localizer("ask.discarding", most=discard_sizes(view)[-1]), small(tip))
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


def controls(localizer: Localizer, view: SeatView, id_of: Callable[[Action], str]) -> Controls:
    """Outside a discard. Each card keeps one place, and is disabled there unless it can be played."""
    phase = view.public.deal.phase
    cards = _in_their_places(
        localizer,
        view,
        lambda card: card_button(localizer, card, id_of(card), enabled=card in view.legal),
        id_of,
    )
    calls = (action for action in view.legal if isinstance(action, Call) and phase is not Phase.PLAYING)
    return Controls(
        None if localizer.text_only and phase is not Phase.PLAYING else cards,
        tuple(Button(localizer(f"call.{call}"), id_of(call), Style.PRIMARY) for call in calls),
    )


def _in_their_places(
    localizer: Localizer, view: SeatView, button: Callable[[Card], Button], id_of: Callable[[Card], str]
) -> Row | None:
    places = places_in_hand(view)
    return row(
        *(button(card) if card in view.hand else played_button(localizer, id_of(card)) for card in places)
    )


def cards_to_order(
    localizer: Localizer, view: SeatView, id_of: Callable[[Card], str], order: Cards
) -> Row | None:
    def button(card: Card) -> Button:
        return card_button(localizer, card, id_of(card))._replace(
            style=Style.GO if card in order else Style.PLAIN
        )

    return _in_their_places(localizer, view, button, id_of)


def discard_controls(
    localizer: Localizer,
    view: SeatView,
    sizes: range,
    marked: Cards,
    mark_id: Callable[[Card], str],
    discard_id: Callable[[Cards | None], str],
) -> Controls:
    """A marked card changes only its colour, so no button moves under a finger.

    `discard_id` is given the cards that its button throws, or None for a button that is disabled.
    """
    cards = (
        card_button(localizer, card, mark_id(card))._replace(
            style=Style.DANGER if card in marked else Style.PRIMARY
        )
        for card in view.hand
    )
    if marked and len(marked) in sizes:
        discard = Button(localizer("button.discard", count=len(marked)), discard_id(marked), Style.GO)
    else:
        label = localizer("button.too-many" if marked else "button.discard-none", most=sizes[-1])
        discard = Button(label, discard_id(None), disabled=True)
    # Keeping all five comes second, since the first place lies under the tap that accepted.
    keep = Button(localizer("button.keep"), discard_id(()), disabled=bool(marked))
    return Controls(row(*cards), (discard, keep) if 0 in sizes else (discard,))


def discard_sizes(view: SeatView) -> range:
    sizes = [len(action.cards) for action in view.legal if isinstance(action, Discard)]
    return range(min(sizes), max(sizes) + 1)
