"""Choices, chances and reasons in words: for the hint, the odds, the puzzle and the review."""

from collections.abc import Sequence

from bot.rules.actions import Action, Call, Discard
from bot.rules.cards import Card, arranged
from bot.rules.deal import Phase
from bot.rules.views import SeatView
from bot.screens.localizer import Localizer
from bot.screens.parts import dotted, lines, small
from bot.strategy.coach.choices import Choice
from bot.strategy.coach.hints import Hint
from bot.strategy.coach.reasons import Reason

MAX_DISCARDS = 3  # of 31 or 32


def decimal(localizer: Localizer, number: float) -> str:
    whole, tenth = divmod(round(number * 10), 10)
    return localizer("decimal", whole=whole, tenth=tenth)


def percent(localizer: Localizer, chance: float) -> str:
    return localizer("percent", number=round(100 * chance))


def fine_percent(localizer: Localizer, chance: float) -> str:
    return localizer("percent", number=decimal(localizer, 100 * chance))


def action_name(localizer: Localizer, view: SeatView, action: Action) -> str:
    if isinstance(action, Card):
        return localizer.card(action)
    if isinstance(action, Discard):
        cards = localizer.cards(arranged(action.cards, view.public.deal.trump))
        return localizer("choice.discard", cards=cards) if action.cards else localizer("choice.keep")
    return localizer(f"choice.{action}")


def reason_line(localizer: Localizer, reason: Reason) -> str:
    return localizer(f"why.{reason.name}", cards=localizer.cards(reason.cards), count=reason.number)


def explanation(localizer: Localizer, view: SeatView, hint: Hint) -> str:
    reason = reason_line(localizer, hint.reason)
    if hint.edge is None:
        return reason
    kind, best, rival, rivals = hint.edge
    figures = {"best": percent(localizer, best), "rivals": percent(localizer, rivals)}
    return f"{reason} {localizer(f'edge.{kind}', rival=action_name(localizer, view, rival), **figures)}"


def chances_lines(localizer: Localizer, view: SeatView, choices: Sequence[Choice], *more: str | None) -> str:
    """The chance of winning the game after each choice, in small print."""

    def figure(choice: Choice) -> str:
        return f"**{fine_percent(localizer, choice.chance)}**"

    def name(choice: Choice) -> str:
        return " / ".join(action_name(localizer, view, action) for action in choice.actions)

    if view.public.deal.phase is not Phase.DISCARDING:
        listed = dotted(*(f"{name(choice)} {figure(choice)}" for choice in choices), *more)
        return lines(small(localizer("hint.chances", choices=listed)))
    rows = [
        f"{figure(choice)} {action_name(localizer, view, choice.actions[0])}"
        for choice in choices[:MAX_DISCARDS]
    ]
    if rest := choices[MAX_DISCARDS:]:
        count = sum(len(choice.actions) for choice in rest)
        rows.append(localizer("hint.others", count=count, most=figure(rest[0])))
    return lines(*map(small, (localizer("hint.chances", choices="").strip(), *rows)))


def hint_lines(localizer: Localizer, view: SeatView, hint: Hint) -> str:
    # On a panel the king is declared by playing any card.
    with_any_card = hint.best is Call.KING and Call.READY not in view.legal
    best = localizer("choice.any-card") if with_any_card else action_name(localizer, view, hint.best)
    advice = f"💡 {localizer('hint.best', choice=best)} {explanation(localizer, view, hint)}"
    if not hint.choices:
        return lines(advice, small(localizer("hint.no-chances")))
    hiding = None
    if hint.hiding_king is not None:
        hiding = f"{localizer('choice.hide-king')} **{fine_percent(localizer, hint.hiding_king)}**"
    close = len(hint.choices) > 1 and not hint.choices[1].is_mistake and hint.reason.name != "settled"
    return lines(
        advice,
        chances_lines(localizer, view, hint.choices, hiding),
        small(localizer("hint.close")) if close else None,
    )
