"""The panel: one private message from which a player can play the whole game.

A chat is anchored at its foot. So whatever changes in height is above the picture, and the rows of
buttons below it stay under the thumb.
"""

from functools import partial

from bot.club.games.planning import Marking, Ordering
from bot.club.games.views import Hand, MatchView
from bot.model.terms import Status
from bot.model.wait import State
from bot.rules.actions import Discard
from bot.rules.cards import Card, Cards
from bot.rules.deal import Phase
from bot.rules.seats import Seat, other
from bot.rules.views import SeatView
from bot.screens import status
from bot.screens.buttons import claim_button, game_button, gift_button, more_button
from bot.screens.game import prompts
from bot.screens.game.advice import hint_lines
from bot.screens.game.lobby import own_challenge
from bot.screens.game.narration import Narrator
from bot.screens.game.panel_between import ended_panel, undealt_panel
from bot.screens.game.panel_parts import Extras, heading, news, notes, onward, plain_replies_note
from bot.screens.game.position import table_picture
from bot.screens.localizer import Localizer
from bot.screens.parts import (
    Accent,
    Button,
    Part,
    Screen,
    Separator,
    Style,
    beside,
    click_id,
    lines,
    row,
    screen,
    small,
)


def panel_screen(
    localizer: Localizer, match: MatchView, seat: Seat, hand: Hand | None, extras: Extras
) -> Screen:
    if match.status is Status.OFFERED:
        return own_challenge(localizer, match, seat)
    if match.view is None:
        return undealt_panel(localizer, match, seat, extras.event, notes(localizer, match, extras))
    narrator, title = Narrator(localizer, match.players, seat), heading(localizer, match, seat, extras.event)
    if hand is None and match.status is Status.PLAYING:
        opening = row(game_button(localizer, "hand", match.id, Style.PRIMARY))
        return screen(lines(title, localizer("dealt")), opening)
    if hand is None:
        return ended_panel(narrator, match, seat, extras, notes(localizer, match, extras))
    view, (cards, buttons) = hand.view, _controls(localizer, match, hand)
    numbered = hand.order if hand.ordering else ()
    return screen(
        lines(title, news(narrator, view.public, extras)),
        plain_replies_note(localizer, match, extras),
        _what_to_do(localizer, match, hand, extras),
        _early_discard(localizer, match, hand),
        _order(localizer, match, hand, invite=not extras.opponent_is_here),
        _king_line(localizer, hand),
        None if view.legal else onward(localizer, extras),
        notes(localizer, match, extras),
        None if localizer.pictures else Separator(),
        table_picture(narrator, view, () if numbered else hand.marked, numbered),
        cards,
        # A costly button comes last, so that it never lies under the tap that made a call.
        row(*buttons, more_button(localizer, match), _last_button(localizer, match, hand)),
        # On a phone a fourth button would wrap in some phases and not in others, which would move the cards.
        row(_hint_button(localizer, match, view)) if match.is_practice else None,
        accent=Accent.YOUR_TURN if view.legal else Accent.FELT,
    )


def _controls(localizer: Localizer, match: MatchView, hand: Hand) -> prompts.Controls:
    view, marking, ordering = hand.view, hand.marking, hand.ordering
    cards, calls = None, tuple[Button, ...]()
    if ordering:
        cards = prompts.cards_to_order(localizer, view, partial(_order_id, match, ordering), ordering.order)
    elif marking and not marking.confirmed:
        mark_id, discard_id = partial(_mark_id, match, marking), partial(_discard_id, match, marking)
        cards, calls = prompts.discard_controls(
            localizer, view, marking.sizes, marking.marked, mark_id, discard_id
        )
        calls = calls if view.legal or marking.marked else ()
    else:
        cards, calls = prompts.controls(
            localizer, view, partial(click_id, "play", match.id, view.public.move_number)
        )
    return prompts.Controls(cards, calls or (game_button(localizer, "hand", match.id),))


def _order_id(match: MatchView, ordering: Ordering, card: Card) -> str:
    """The id says whether the card joins the order or leaves it, so that a double tap acts once."""
    return click_id("order", match.id, ordering.hand_number, int(card not in ordering.order), card)


def _mark_id(match: MatchView, marking: Marking, card: Card) -> str:
    return click_id("mark", match.id, marking.move_number, int(card not in marking.marked), card)


def _discard_id(match: MatchView, marking: Marking, cards: Cards | None) -> str:
    if cards == ():
        return click_id("play", match.id, marking.move_number, Discard(()))
    return click_id("discard", match.id, marking.move_number, " ".join(cards or ()))


def _what_to_do(localizer: Localizer, match: MatchView, hand: Hand, extras: Extras) -> Part | None:
    view, opponent = hand.view, match.players[other(hand.view.seat)]
    public, button, tips = view.public, None, []
    is_first_sight = len(public.deals) == 1 and not public.deal.has_acted(view.seat)
    if view.legal:
        now = prompts.question(localizer, view, opponent, hand.marked)
    else:
        now = status.turn_line(localizer, match, public)
    if extras.hint:  # in the place of the question and the tips, so that the panel stays short
        advice = hint_lines(localizer, view, extras.hint, opponent, hides_king=bool(hand.hides_king))
        now = lines(now if public.deal.lead else None, advice)  # only the question names the card led
    elif extras.newcomer and public.deal.phase is Phase.PLAYING and not is_first_sight:
        tips = [prompts.rule_line(localizer, view)]
    elif extras.newcomer and is_first_sight:
        tips = [localizer("goal", target=public.rules.target), localizer("learn.pointer")]
        tips += [prompts.rule_line(localizer, view)] if public.deal.lead and view.legal else []
    if extras.opponent_is_here:
        tips.append(localizer("is-here", name=opponent))
    elif match.is_friendly and is_first_sight:
        tips.append(localizer("by-turns"))
    if extras.time_given:
        tips.append(localizer("time-given" if view.legal else "you-time-given", name=opponent))
    if not view.legal:
        button = claim_button(localizer, match)
    if match.wait.state is State.INTERRUPTED:
        label = localizer("button.call", name=localizer.label(opponent))
        button = Button(label, click_id("call", match.id), Style.GO)
    return beside(lines(now, *map(small, tips), status.clock_line(localizer, match)), button)


def _early_discard(localizer: Localizer, match: MatchView, hand: Hand) -> Part | None:
    """The discard that a player may choose while their proposal waits for an answer."""
    if (marking := hand.marking) is None or hand.view.legal:
        return None
    key = "confirmed" if marking.confirmed else "marked" if marking.marked else "open"
    key = "too-many" if len(marking.marked) > marking.sizes[-1] else key
    dealer, cards = match.players[other(hand.view.seat)], localizer.cards(marking.marked)
    text = small(localizer(f"early-discard.{key}", name=dealer, cards=cards, most=marking.sizes[-1]))
    change = Button(localizer("early-discard.change"), click_id("unconfirm", match.id, marking.move_number))
    return beside(text, change if marking.confirmed else None)


def _order(localizer: Localizer, match: MatchView, hand: Hand, *, invite: bool) -> Part | None:
    """An order that may still play a card is always shown, with a way to take it back."""
    view = hand.view
    if not hand.order:
        key = "order.invite-if-refused" if hand.marking else "order.invite"
        return small(localizer(key)) if hand.ordering and invite else None
    if len(view.hand) == 1 or (hand.marking and view.legal):  # no choice is left, or a draw will end it
        return None
    numbered = ", ".join(f"{nth}.\xa0{localizer.card(card)}" for nth, card in enumerate(hand.order, 1))
    given = localizer("order.given-if-refused" if hand.marking else "order.given", cards=numbered)
    if hand.ordering is None:
        return beside(given, Button(localizer("order.clear"), click_id("no-order", match.id)))
    whole = "order.whole-no-trumping" if view.public.rules.trumping_optional else "order.whole"
    return lines(given, small(localizer(whole if len(hand.order) == len(view.hand) else "order.partial")))


def _king_line(localizer: Localizer, hand: Hand) -> str | None:
    if hand.hides_king is None or (hand.marking and not hand.hides_king):  # the discard needs the room
        return None
    declared = "king-declared" if hand.view.legal else "king-to-be-declared"
    return small(localizer("king-hidden" if hand.hides_king else declared))


def _last_button(localizer: Localizer, match: MatchView, hand: Hand) -> Button | None:
    """A phone's row has room for one more. The king comes before a gift, until the opponent is late."""
    if hand.marking and hand.marked and not hand.marking.confirmed:
        return None  # Discard is wider than My hand, so the row would wrap and move the cards
    gift = None if hand.view.legal else gift_button(localizer, match)
    if hand.hides_king is None or (gift and match.wait.state.is_late):
        return gift
    toggle = click_id("king", match.id, len(hand.view.public.deals), int(not hand.hides_king))
    return Button(localizer("button.unhide-king" if hand.hides_king else "button.hide-king"), toggle)


def _hint_button(localizer: Localizer, match: MatchView, view: SeatView) -> Button:
    asking = click_id("hint", match.id, view.public.move_number)
    return Button(localizer("hint.button"), asking, disabled=not view.legal)
