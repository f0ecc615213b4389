"""Choices, chances and reasons in words: for the hint, the odds, the puzzle and the review."""

from collections.abc import Sequence

from bot.rules.actions import Action, Call, Discard
from bot.rules.cards import Card, arranged
from bot.rules.deal import Phase
from bot.rules.views import SeatView
from bot.screens.parts import dotted, lines, small
from bot.screens.voice import Voice
from bot.strategy.coach.choices import Choice
from bot.strategy.coach.hints import Hint
from bot.strategy.coach.reasons import Reason

MOST_DISCARDS = 3  # of 31 or 32


def decimal(voice: Voice, number: float) -> str:
    whole, tenth = divmod(round(number * 10), 10)
    return voice("decimal", whole=whole, tenth=tenth)


def percent(voice: Voice, chance: float) -> str:
    return voice("percent", number=round(100 * chance))


def fine_percent(voice: Voice, chance: float) -> str:
    return voice("percent", number=decimal(voice, 100 * chance))


def action_name(voice: Voice, view: SeatView, action: Action) -> str:
    if isinstance(action, Card):
        return voice.card(action)
    if isinstance(action, Discard):
        cards = voice.cards(arranged(action.cards, view.public.deal.trump))
        return voice("choice.discard", cards=cards) if action.cards else voice("choice.keep")
    return voice(f"choice.{action}")


def reason_line(voice: Voice, reason: Reason) -> str:
    return voice(f"why.{reason.name}", cards=voice.cards(reason.cards), count=reason.number)


def explanation(voice: Voice, view: SeatView, hint: Hint) -> str:
    reason = reason_line(voice, hint.reason)
    if hint.edge is None:
        return reason
    kind, best, rival, rivals = hint.edge
    figures = {"best": percent(voice, best), "rivals": percent(voice, rivals)}
    return f"{reason} {voice(f'edge.{kind}', rival=action_name(voice, view, rival), **figures)}"


def chances_lines(voice: Voice, view: SeatView, choices: Sequence[Choice], *more: str | None) -> str:
    """The chance of winning the game after each choice, in small print."""

    def figure(choice: Choice) -> str:
        return f"**{fine_percent(voice, choice.chance)}**"

    def name(choice: Choice) -> str:
        return " / ".join(action_name(voice, view, action) for action in choice.actions)

    if view.public.deal.phase is not Phase.DISCARDING:
        listed = dotted(*(f"{name(choice)} {figure(choice)}" for choice in choices), *more)
        return lines(small(voice("hint.chances", choices=listed)))
    rows = [
        f"{figure(choice)} {action_name(voice, view, choice.actions[0])}"
        for choice in choices[:MOST_DISCARDS]
    ]
    if rest := choices[MOST_DISCARDS:]:
        count = sum(len(choice.actions) for choice in rest)
        rows.append(voice("hint.others", count=count, most=figure(rest[0])))
    return lines(*map(small, (voice("hint.chances", choices="").strip(), *rows)))


def hint_lines(voice: Voice, view: SeatView, hint: Hint) -> str:
    # On a panel the king is declared by playing any card.
    with_any_card = hint.best is Call.KING and Call.READY not in view.legal
    best = voice("choice.any-card") if with_any_card else action_name(voice, view, hint.best)
    advice = f"💡 {voice('hint.best', choice=best)} {explanation(voice, view, hint)}"
    if not hint.choices:
        return lines(advice, small(voice("hint.no-chances")))
    hiding = None
    if hint.hiding_king is not None:
        hiding = f"{voice('choice.hide-king')} **{fine_percent(voice, hint.hiding_king)}**"
    close = len(hint.choices) > 1 and not hint.choices[1].is_mistake and hint.reason.name != "settled"
    return lines(
        advice,
        chances_lines(voice, view, hint.choices, hiding),
        small(voice("hint.close")) if close else None,
    )
