"""What a player sees of their own hand, is asked, and can press, in each phase of a deal."""

from collections.abc import Callable

from bot.model.terms import Player
from bot.rules.actions import Action, Breach, Call, Discard
from bot.rules.deal import Phase
from bot.rules.tricks import playable
from bot.rules.views import SeatView
from bot.screens.art.faces import Finish
from bot.screens.art.scenes import SLOT, Shown, hand_picture
from bot.screens.buttons import card_button, card_emoji
from bot.screens.localizer import Localizer
from bot.screens.parts import Button, Option, Part, Picture, Select, Style, lines, row, small

_DUTIES = {Breach.MUST_FOLLOW: "follow", Breach.MUST_WIN: "win", Breach.MUST_TRUMP: "trump"}


def own_picture(localizer: Localizer, view: SeatView) -> Picture | None:
    deal = view.public.deal
    trick = []
    if deal.lead:
        trick = [Shown(deal.lead), SLOT]
    elif deal.tricks:
        leader, lead, reply, winner = deal.tricks[-1]
        finishes = (Finish.WON, Finish.DIM) if winner == leader else (Finish.DIM, Finish.WON)
        trick = [Shown(lead, finishes[0]), Shown(reply, finishes[1])]
    answering = bool(deal.lead and view.legal)
    hand = [
        Shown(card, Finish.DIM if answering and card not in view.legal else Finish.PLAIN)
        for card in view.hand
    ]
    alt = localizer(
        "hand-alt", turn_up=localizer.spoken(deal.turn_up), cards=localizer.spoken_cards(view.hand)
    )
    return hand_picture(localizer, deal.turn_up, trick, hand, alt)


def question(localizer: Localizer, view: SeatView, opponent: Player) -> str:
    """What the player to move must decide, and what it risks."""
    deal = view.public.deal
    match deal.phase:
        case Phase.PROPOSING | Phase.ANSWERING:
            risk = localizer("no-risk" if deal.exchanges else f"risk.{deal.phase}", name=opponent)
            return lines(localizer(f"ask.{deal.phase}", name=opponent), small(risk))
        case Phase.DISCARDING:
            least, most = _discard_sizes(view)
            return lines(localizer("ask.discarding", least=least, most=most), small(localizer("discard-tip")))
        case Phase.DECLARING:
            return localizer("ask.declaring-king" if Call.KING in view.legal else "ask.declaring")
    if deal.lead is None:
        return localizer("ask.leading")
    allowed, duty = playable(view.hand, deal.lead, deal.trump, view.public.rules)
    reason = _DUTIES[duty] if duty else "free"
    if duty is Breach.MUST_FOLLOW and len(allowed) == len(view.hand):
        reason = "free"
    return f"{localizer('ask.following', name=opponent, card=deal.lead)} {localizer(f'duty.{reason}')}"


def choices(
    localizer: Localizer, view: SeatView, id_of: Callable[[Action], str], discard_id: str
) -> list[Part | None]:
    """The controls for a move. Cards stay in place, disabled, while it is the other's turn."""
    if view.public.deal.phase is Phase.PLAYING:
        return [
            row(
                *(card_button(localizer, card, id_of(card), enabled=card in view.legal) for card in view.hand)
            )
        ]
    if view.public.deal.phase is Phase.DISCARDING and view.legal:
        least, most = _discard_sizes(view)
        names = {card: localizer.spoken(card) for card in view.hand}
        options = tuple(
            Option(name, card, emoji=card_emoji(localizer, card, name)) for card, name in names.items()
        )
        keep = Button(localizer("button.keep"), id_of(Discard(())), Style.PRIMARY)
        return [
            Select(discard_id, localizer("discard-placeholder"), options, 1, most),
            None if least else row(keep),
        ]
    calls = (action for action in view.legal if isinstance(action, Call))
    return [row(*(Button(localizer(f"call.{call}"), id_of(call), Style.PRIMARY) for call in calls))]


def _discard_sizes(view: SeatView) -> tuple[int, int]:
    sizes = [len(action.cards) for action in view.legal if isinstance(action, Discard)]
    return min(sizes), max(sizes)
