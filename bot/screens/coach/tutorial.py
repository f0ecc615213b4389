"""/learn: one step of a set deal, laid out as a real panel is."""

from dataclasses import replace

from bot.model.terms import COMPUTER
from bot.rules.actions import Action, Call, Discard
from bot.rules.cards import Card, Cards
from bot.screens.coach.exercise import At, Kind, one_move
from bot.screens.game.narration import Narrator
from bot.screens.game.position import own_picture, standing
from bot.screens.localizer import Localizer
from bot.screens.parts import (
    Accent,
    Button,
    Part,
    Screen,
    Style,
    click_id,
    lines,
    row,
    screen,
    small,
)
from bot.strategy.coach.lessons import LESSONS, LessonStep, steps


def step_screen(localizer: Localizer, index: int, tried: Action | None = None, marked: Cards = ()) -> Screen:
    """`tried` is a move that the lesson did not want: it is explained, and only the right one stays."""
    step = steps()[index]
    title = localizer(
        "learn.title", number=step.lesson + 1, of=len(LESSONS), name=localizer(f"lesson-{step.name}")
    )
    narrator = Narrator(localizer, (COMPUTER, COMPUTER), step.view.seat)
    heading = lines(f"### {title}", standing(localizer, step.view, COMPUTER))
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
    if step.following:
        return row(Button(localizer("learn.next"), At(Kind.LESSON, (step.following,)).show_id, Style.PRIMARY))
    return row(
        Button(localizer("learn.practice"), click_id("practice"), Style.GO),
        Button(localizer("learn.again"), At(Kind.LESSON, (0,)).show_id),
    )
