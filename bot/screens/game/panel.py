"""The panel: one private message from which a player can play the whole game.

A chat is anchored at its foot. So whatever changes in height is above the picture, and the two rows of
buttons below it stay under the thumb.
"""

from functools import partial
from typing import NamedTuple

from bot.club.events.context import EventContext
from bot.club.games.discards import Marking
from bot.club.games.views import Hand, MatchView
from bot.model.errors import AlreadyPlayed, Stale
from bot.model.terms import Player, Status
from bot.model.wait import State
from bot.rules.deal import Phase
from bot.rules.seats import Seat, other
from bot.rules.views import SeatView, may_declare_with_first_card
from bot.screens import status
from bot.screens.buttons import (
    again_button,
    claim_button,
    game_button,
    its_event_button,
    more_button,
    onward_button,
    replay_button,
    review_button,
    share_button,
)
from bot.screens.events.arena import arena_line, arena_state
from bot.screens.game import prompts, staging
from bot.screens.game.advice import hint_lines
from bot.screens.game.lobby import own_challenge
from bot.screens.game.narration import Narrator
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
from bot.strategy.coach.hints import Hint


class Asides(NamedTuple):
    """What a panel says besides its game."""

    lacks: tuple[str, ...] = ()  # permissions that the bot is missing in its channel
    stale: Stale | None = None  # why the click being answered did nothing
    hint: Hint | None = None
    newcomer: bool = False  # who is told each rule as it applies
    event: EventContext = EventContext()
    others_waiting: int = 0  # the player's other games in which it is their turn
    time_given: bool = False  # for this move
    offer_forced_cards: bool = False  # they have not been asked whether those may be played for them
    rematch: MatchView | None = None


def panel_screen(
    localizer: Localizer, match: MatchView, seat: Seat, hand: Hand | None, asides: Asides | None = None
) -> Screen:
    asides = asides or Asides()
    stale = "already-played" if isinstance(asides.stale, AlreadyPlayed) else "stale-click"
    notes = lines(
        status.went_back_line(localizer, match),
        small(localizer(stale)) if asides.stale else None,
        status.lacks_line(localizer, asides.lacks),
    )
    if match.status is Status.OFFERED:
        return own_challenge(localizer, match, seat)
    if match.view is None:
        return _undealt(localizer, match, seat, asides.event, notes)
    narrator = Narrator(localizer, match.players, seat)
    if hand is None and match.status is Status.PLAYING:
        opening = row(game_button(localizer, "hand", match.id, Style.PRIMARY))
        return screen(lines(_heading(localizer, match, seat, asides.event), localizer("dealt")), opening)
    if hand is None:
        return _ended(narrator, match, seat, asides, notes)
    view, (cards, buttons) = hand.view, _controls(localizer, match, hand)
    return screen(
        lines(_heading(localizer, match, seat, asides.event), narrator.news(view.public)),
        _what_to_do(localizer, match, hand, asides),
        _forced_card_offer(localizer, match, hand) if asides.offer_forced_cards else None,
        None if view.legal else _onward(localizer, asides),
        notes,
        None if localizer.pictures else Separator(),
        table_picture(narrator, view, hand.marked),
        cards,
        row(*buttons, more_button(localizer, match)),
        accent=Accent.YOUR_TURN if view.legal else Accent.FELT,
    )


def _controls(localizer: Localizer, match: MatchView, hand: Hand) -> prompts.Controls:
    view, marking, number = hand.view, hand.marking, hand.view.public.move_number
    discard_id = click_id("discard", match.id, marking.move_number if marking else number)
    marked = hand.marked
    cards, calls = prompts.controls(
        localizer, view, partial(click_id, "play", match.id, number), discard_id, marked
    )
    buttons = calls or _while_no_call_is_due(localizer, match, hand)
    if marking and not view.legal:  # their proposal waits
        cards = prompts.cards_to_mark(localizer, view, discard_id, marked)
        if marked and not marking.confirmed:
            buttons = (
                prompts.discard_button(localizer, discard_id, len(marked), marking.sizes),
                *buttons[1:],
            )
    if match.is_practice:
        buttons = (*buttons, _hint_button(localizer, match, view))
    return prompts.Controls(cards, buttons)


def _early_discard(localizer: Localizer, marking: Marking, dealer: Player) -> str:
    key = "confirmed" if marking.confirmed else "marked" if marking.marked else "open"
    return localizer(f"early-discard.{key}", name=dealer, cards=localizer.cards(marking.marked))


def _forced_card_offer(localizer: Localizer, match: MatchView, hand: Hand) -> Part | None:
    if hand.forced is None:
        return None
    agree = click_id("forced", match.id, hand.view.public.move_number, hand.forced)
    offer = localizer("forced-offer", name=match.players[other(hand.view.seat)])
    return beside(small(offer), Button(localizer("button.forced"), agree))


def _onward(localizer: Localizer, asides: Asides) -> Part | None:
    if not asides.others_waiting:
        return None
    onward = Button(localizer("button.watch-next"), click_id("next-turn"), Style.PRIMARY)
    return beside(localizer("others-waiting", count=asides.others_waiting), onward)


def _heading(localizer: Localizer, match: MatchView, seat: Seat, event: EventContext) -> str:
    score, opponent = match.view.score if match.view else (0, 0), match.players[other(seat)]
    heading = localizer(
        "panel-heading",
        game=match.id,
        yours=score[seat],
        theirs=score[other(seat)],
        name=localizer.name(opponent),
    )
    if event.arena:
        return lines(heading, small(arena_line(localizer, event.arena)))
    if event.rubber is None:
        return heading
    state = "score" if event.rubber_winner is None else "won" if event.rubber_winner == seat else "lost"
    games = {"yours": event.rubber[seat], "theirs": event.rubber[other(seat)]}
    return lines(heading, localizer(f"panel-rubber.{state}", name=opponent, **games))


def _what_to_do(localizer: Localizer, match: MatchView, hand: Hand, asides: Asides) -> Part | None:
    view, opponent = hand.view, match.players[other(hand.view.seat)]
    public, button, tips = view.public, None, []
    now = (
        prompts.question(localizer, view, opponent, hand.marked)
        if view.legal
        else status.turn_line(localizer, match, public)
    )
    if asides.hint:  # in the place of the question and the tips, so that the panel stays short
        advice = hint_lines(localizer, view, asides.hint, opponent, hides_king=hand.hides_king)
        now = lines(now if public.deal.lead else None, advice)  # only the question names the card led
    elif asides.newcomer and public.deal.phase is Phase.PLAYING:
        tips = [prompts.rule_line(localizer, view)]
    elif asides.newcomer and len(public.deals) == 1 and not public.deal.has_acted(view.seat):
        tips = [localizer("goal", target=public.rules.target), localizer("learn.pointer")]
    if match.is_friendly and len(public.deals) == 1 and not public.deal.has_acted(view.seat):
        tips.append(localizer("by-turns"))
    if hand.marking and not view.legal:
        tips.append(_early_discard(localizer, hand.marking, opponent))
    if asides.time_given and view.legal:
        tips.append(localizer("time-given", name=opponent))
    if _brings_the_king(view):
        tips.append(localizer("king-hidden" if hand.hides_king else "king-declared"))
    if match.wait.state is State.OVERDUE and not view.legal:
        button = claim_button(localizer, match)
    if match.wait.state is State.INTERRUPTED:
        button = Button(
            localizer("button.call", name=localizer.label(opponent)), click_id("call", match.id), Style.GO
        )
    return beside(lines(now, *map(small, tips), status.clock_line(localizer, match)), button)


def _brings_the_king(view: SeatView) -> bool:
    return bool(view.legal) and may_declare_with_first_card(view)


def _hint_button(localizer: Localizer, match: MatchView, view: SeatView) -> Button:
    asking = click_id("hint", match.id, view.public.move_number)
    return Button(localizer("hint.button"), asking, disabled=not view.legal)


def _while_no_call_is_due(localizer: Localizer, match: MatchView, hand: Hand) -> tuple[Button, ...]:
    view, buttons = hand.view, [game_button(localizer, "hand", match.id)]
    if _brings_the_king(view):
        toggle = click_id("king", match.id, len(view.public.deals), int(not hand.hides_king))
        buttons = [Button(localizer("button.unhide-king" if hand.hides_king else "button.hide-king"), toggle)]
    if match.gifts is not None and not view.legal:
        gift = click_id("time", match.id, view.public.move_number, match.gifts)
        buttons.append(Button(localizer(f"give-time.{match.terms.pace}"), gift))
    return tuple(buttons)


def _undealt(localizer: Localizer, match: MatchView, seat: Seat, event: EventContext, notes: str) -> Screen:
    heading = _heading(localizer, match, seat, event) if match.guest else None
    if match.status is not Status.SEATING:
        its_event = (
            its_event_button(localizer, match) if event.rubber or event.next_game or event.arena else None
        )
        ending = lines(heading, status.ending_lines(localizer, match))
        return screen(
            ending,
            _between_games(localizer, event),
            row(again_button(localizer, match), _next_game(localizer, match, event), its_event),
            accent=Accent.QUIET,
        )
    buttons = row(
        None if match.ready[seat] else game_button(localizer, "ready", match.id, Style.GO),
        Button(localizer("event-button.rest"), click_id("event-rest", match.event_id))
        if event.arena
        else game_button(localizer, "hand", match.id),
        more_button(localizer, match),
    )
    return screen(lines(heading, status.sit_down_line(localizer, match), notes), buttons)


def _between_games(localizer: Localizer, event: EventContext) -> Part | None:
    return arena_state(localizer, event.arena) if event.arena and not event.next_game else None


def _next_game(localizer: Localizer, match: MatchView, event: EventContext) -> Button | None:
    label = localizer("button.watch-next" if match.is_friendly else "button.ready")
    return Button(label, click_id("ready", event.next_game), Style.GO) if event.next_game else None


def _rematch(
    localizer: Localizer, rematch: MatchView | None, player: Player
) -> tuple[str | None, Button | None]:
    """What is said of a rematch that is on offer, and the button that then takes the place of Rematch."""
    if rematch is None or rematch.status is not Status.OFFERED:
        return None, None
    if rematch.host.id == player.id:
        return localizer("rematch.yours"), game_button(localizer, "cancel", rematch.id)
    return localizer("rematch.theirs", name=rematch.host), game_button(
        localizer, "accept", rematch.id, Style.GO
    )


def _ended(narrator: Narrator, match: MatchView, seat: Seat, asides: Asides, notes: str) -> Screen:
    event = asides.event
    localizer, view, finished = narrator.localizer, match.view, match.status is Status.FINISHED
    assert view is not None
    offer, answer = _rematch(localizer, asides.rematch, match.players[seat])
    sharing = share_button(localizer, click_id("share-result", match.id), shared=match.shared)
    return screen(
        lines(_heading(localizer, match, seat, event), narrator.news(view)),
        staging.picture(localizer, staging.public_scene(narrator, view)) if finished else None,
        lines(
            status.ending_lines(localizer, match, seat),
            status.head_to_head_line(localizer, match, seat),
            localizer("panel-next-game", game=event.next_game)
            if event.next_game and not match.is_friendly
            else None,
            offer,
            small(status.value_line(localizer, view)) if finished else None,
            small(status.terms_line(localizer, match, pace=False)) if match.unrated else None,
            notes,
        ),
        _onward(localizer, asides),
        _between_games(localizer, event),
        row(
            answer or _next_game(localizer, match, event) or onward_button(localizer, match),
            sharing if finished else None,
        ),
        row(review_button(localizer, match), replay_button(localizer, match), more_button(localizer, match)),
        accent=Accent.YOUR_TURN if event.next_game else Accent.QUIET,
    )
