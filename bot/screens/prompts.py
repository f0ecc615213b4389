"""What a player sees of his own hand, is asked, and can press, in each phase of a deal."""

from collections.abc import Callable

from bot.rules.actions import Action, Breach, Call, Discard
from bot.rules.deal import Phase
from bot.rules.tricks import playable
from bot.rules.views import SeatView
from bot.screens.art.faces import Finish
from bot.screens.art.scenes import SLOT, Shown, hand_picture
from bot.screens.buttons import card_button, card_emoji
from bot.screens.parts import Button, Option, Part, Picture, Select, Style, lines, row, small
from bot.screens.voice import Voice
from bot.store.terms import Player

_DUTIES = {Breach.MUST_FOLLOW: "follow", Breach.MUST_WIN: "win", Breach.MUST_TRUMP: "trump"}


def own_picture(voice: Voice, view: SeatView) -> Picture | None:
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
    alt = voice("hand-alt", turn_up=voice.spoken(deal.turn_up), cards=voice.spoken_cards(view.hand))
    return hand_picture(voice, deal.turn_up, trick, hand, alt)


def question(voice: Voice, view: SeatView, opponent: Player) -> str:
    """What the player to move must decide, and what it risks."""
    deal = view.public.deal
    match deal.phase:
        case Phase.PROPOSING | Phase.ANSWERING:
            risk = voice("no-risk" if deal.exchanges else f"risk.{deal.phase}", name=opponent)
            return lines(voice(f"ask.{deal.phase}", name=opponent), small(risk))
        case Phase.DISCARDING:
            least, most = _discard_sizes(view)
            return lines(voice("ask.discarding", least=least, most=most), small(voice("discard-tip")))
        case Phase.DECLARING:
            return voice("ask.declaring-king" if Call.KING in view.legal else "ask.declaring")
    if deal.lead is None:
        return voice("ask.leading")
    allowed, duty = playable(view.hand, deal.lead, deal.trump, view.public.rules)
    reason = _DUTIES[duty] if duty else "free"
    if duty is Breach.MUST_FOLLOW and len(allowed) == len(view.hand):
        reason = "free"
    return f"{voice('ask.following', name=opponent, card=deal.lead)} {voice(f'duty.{reason}')}"


def choices(
    voice: Voice, view: SeatView, id_of: Callable[[Action], str], discard_id: str
) -> list[Part | None]:
    """The controls for a move. Cards stay in place, disabled, while it is the other's turn."""
    if view.public.deal.phase is Phase.PLAYING:
        return [
            row(*(card_button(voice, card, id_of(card), enabled=card in view.legal) for card in view.hand))
        ]
    if view.public.deal.phase is Phase.DISCARDING and view.legal:
        least, most = _discard_sizes(view)
        names = {card: voice.spoken(card) for card in view.hand}
        options = tuple(
            Option(name, card, emoji=card_emoji(voice, card, name)) for card, name in names.items()
        )
        keep = Button(voice("button.keep"), id_of(Discard(())), Style.PRIMARY)
        return [
            Select(discard_id, voice("discard-placeholder"), options, 1, most),
            None if least else row(keep),
        ]
    calls = (action for action in view.legal if isinstance(action, Call))
    return [row(*(Button(voice(f"call.{call}"), id_of(call), Style.PRIMARY) for call in calls))]


def _discard_sizes(view: SeatView) -> tuple[int, int]:
    sizes = [len(action.cards) for action in view.legal if isinstance(action, Discard)]
    return min(sizes), max(sizes)
