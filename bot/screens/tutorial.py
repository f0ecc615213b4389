"""/learn: one step of a set deal, laid out as a real panel is."""

from dataclasses import replace
from functools import partial

from bot.rules.actions import Action, Call, Discard
from bot.rules.cards import Card
from bot.screens import prompts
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
from bot.screens.position import standing
from bot.screens.table import deal_picture
from bot.screens.voice import Voice
from bot.store.terms import COMPUTER_ID, Player
from bot.strategy.coach.lessons import LESSONS, Step, steps


def step_screen(voice: Voice, index: int, tried: Action | None = None) -> Screen:
    """`tried` is a move that the lesson did not want: it is explained, and only the right one stays."""
    step = steps()[index]
    title = voice("learn.title", number=step.lesson + 1, of=len(LESSONS), name=voice(f"lesson-{step.name}"))
    heading = lines(f"### {title}", standing(voice, step.view, Player(COMPUTER_ID, "")))
    text = voice(f"lesson-{step.name}.step-{step.number}")
    if step.wanted is None:
        return screen(heading, deal_picture(voice, step.view.public.deal, None), text, _onwards(voice, index))
    # Every card can be pressed at first: trying a wrong one is how a rule is learnt.
    open_to_him = step.view.legal + tuple(step.breaches) if tried is None else (step.wanted,)
    view = replace(step.view, legal=open_to_him)
    return screen(
        heading,
        prompts.own_picture(voice, view),
        lines(voice("position.hand", cards=voice.cards(view.hand)), text, _correction(voice, step, tried)),
        *_controls(voice, step._replace(view=view), index, corrected=tried is not None),
        small(voice("card-order")),
        accent=Accent.YOUR_TURN,
    )


def _controls(voice: Voice, step: Step, index: int, *, corrected: bool) -> list[Part | None]:
    id_of = partial(click_id, "lesson-move", index)
    if step.hides_king:
        declare = Button(voice("call.king"), id_of(Call.KING), disabled=corrected)
        return [row(declare, Button(voice("button.hide-king"), id_of(step.wanted)))]
    if corrected and isinstance(step.wanted, Discard):
        return [row(Button(voice("learn.discard"), id_of(step.wanted), Style.PRIMARY))]
    return prompts.choices(voice, step.view, id_of, click_id("lesson-discard", index))


def _correction(voice: Voice, step: Step, tried: Action | None) -> str | None:
    if tried is None:
        return None
    if breach := step.breaches.get(tried):
        why = voice(f"refusal-{breach.name.lower().replace('_', '-')}")
    elif isinstance(step.wanted, Card) and not step.hides_king:
        why = voice("learn.allowed")
    else:
        return f"☝️ {voice(f'lesson-{step.name}.wrong-{step.number}')}"
    return f"☝️ {why} {voice('learn.play', card=step.wanted)}"


def _onwards(voice: Voice, index: int) -> Part | None:
    if index + 1 < len(steps()):
        return row(Button(voice("learn.next"), click_id("lesson", index + 1), Style.PRIMARY))
    return row(
        Button(voice("learn.practice"), click_id("practice"), Style.GO),
        Button(voice("learn.again"), click_id("lesson", 0)),
    )
