"""/learn: one step of a set deal, laid out as a real panel is."""

from dataclasses import replace
from functools import partial

from bot.club.coach.order_lesson import ORDERS, WAITING, played_out
from bot.model.terms import COMPUTER
from bot.rules.actions import Action, Call, Discard
from bot.rules.cards import Card, Cards
from bot.rules.views import seat_view
from bot.screens.coach.exercise import At, Kind, one_move
from bot.screens.game import prompts
from bot.screens.game.narration import Narrator
from bot.screens.game.position import own_picture, standing, table_picture
from bot.screens.localizer import Localizer
from bot.screens.parts import Accent, Button, Part, Screen, Style, click_id, dotted, lines, row, screen, small
from bot.strategy.coach.lessons import LEARNER, LESSONS, LessonStep, steps


def step_screen(localizer: Localizer, index: int, tried: Action | None = None, marked: Cards = ()) -> Screen:
    """`tried` is a move that the lesson did not want: it is explained, and only the right one stays."""
    step = steps()[index]
    narrator = Narrator(localizer, (COMPUTER, COMPUTER), step.view.seat)
    heading = lines(_title(localizer, step.lesson, step.name), standing(localizer, step.view, COMPUTER))
    text = localizer(f"lesson-{step.name}.step-{step.number}")
    if step.wanted is None:
        return screen(heading, own_picture(narrator, step.view), text, _onwards(localizer, step))
    # Every card can be pressed at first: trying a wrong one is how a rule is learnt.
    offered = step.view.legal + tuple(step.breaches) if tried is None else (step.wanted,)
    view = replace(step.view, legal=offered)
    return screen(
        heading,
        lines(text, _correction(localizer, step, tried)),
        own_picture(narrator, view, marked),
        *_controls(localizer, step._replace(view=view), index, marked, corrected=tried is not None),
        small(localizer("marked", cards=localizer.cards(marked)) if marked else localizer("card-order")),
        accent=Accent.YOUR_TURN,
    )


def order_screen(localizer: Localizer, tapped: Cards = ()) -> Screen:
    """The last lesson: a waiting player's panel, on which the learner puts their cards in order."""
    view, at = seat_view(WAITING, LEARNER), At(Kind.ORDER, (0,))
    order = tuple(card for card in dict.fromkeys(tapped) if card in view.hand)
    whole = order in ORDERS
    numbered = dotted(*(f"{nth} {localizer.card(card)}" for nth, card in enumerate(order, 1)))
    given = lines(
        localizer("order.given", cards=numbered),
        small(localizer("order.whole" if whole else "order.partial")),
    )
    onward = At(Kind.ORDER, (ORDERS.index(order) + 1,)) if whole else at
    return screen(
        lines(_title(localizer, len(LESSONS), "order"), localizer("lesson-order.step-1")),
        given if order else None,
        table_picture(Narrator(localizer, (COMPUTER, COMPUTER), LEARNER), view, order=order),
        prompts.cards_to_order(localizer, view, partial(at.mark_id, order), order),
        row(Button(localizer("lesson-order.leave"), onward.show_id, Style.PRIMARY, disabled=not whole)),
    )


def played_out_screen(localizer: Localizer, order: Cards) -> Screen:
    game = played_out(order)
    view, deal = seat_view(game, LEARNER), game.deal
    played = [card for seat, card, _ in deal.moves if seat == LEARNER and isinstance(card, Card)]
    return screen(
        lines(_title(localizer, len(LESSONS), "order"), standing(localizer, view, COMPUTER)),
        own_picture(Narrator(localizer, (COMPUTER, COMPUTER), LEARNER), view),
        localizer("missed.played-for", cards=localizer.cards(played)),
        localizer("lesson-order.step-2"),
        row(
            Button(localizer("learn.practice"), click_id("practice"), Style.GO),
            Button(localizer("learn.again"), At(Kind.LESSON, (0,)).show_id),
        ),
    )


def _title(localizer: Localizer, place: int, name: str) -> str:
    title = localizer("learn.title", number=place + 1, of=len(LESSONS) + 1, name=localizer(f"lesson-{name}"))
    return f"### {title}"


def _controls(
    localizer: Localizer, step: LessonStep, index: int, marked: Cards, *, corrected: bool
) -> list[Part | None]:
    at = At(Kind.LESSON, (index,))
    if step.hides_king:
        declare = Button(localizer("call.king"), at.move_id(Call.KING), disabled=corrected)
        return [row(declare, Button(localizer("button.hide-king"), at.move_id(step.wanted)))]
    if corrected and isinstance(step.wanted, Discard):
        return [row(Button(localizer("learn.discard"), at.move_id(step.wanted), Style.PRIMARY))]
    return list(one_move(localizer, step.view, at, marked))


def _correction(localizer: Localizer, step: LessonStep, tried: Action | None) -> str | None:
    if tried is None:
        return None
    if breach := step.breaches.get(tried):
        why = localizer(f"refusal-{breach.name.lower().replace('_', '-')}")
    elif isinstance(step.wanted, Card) and not step.hides_king:
        why = localizer("learn.allowed")
    else:
        return f"☝️ {localizer(f'lesson-{step.name}.wrong-{step.number}')}"
    return f"☝️ {why} {localizer('learn.play', card=step.wanted)}"


def _onwards(localizer: Localizer, step: LessonStep) -> Part | None:
    following = At(Kind.LESSON, (step.following,)) if step.following else At(Kind.ORDER, (0,))
    return row(Button(localizer("learn.next"), following.show_id, Style.PRIMARY))
