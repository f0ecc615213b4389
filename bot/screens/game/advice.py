"""Choices, chances and reasons in words: for the hint, the odds, the puzzle and the review."""

from collections.abc import Sequence

from bot.model.terms import Player
from bot.rules.actions import Action, Call, Discard
from bot.rules.cards import Card, arranged
from bot.rules.deal import Phase
from bot.rules.views import SeatView
from bot.screens.localizer import Localizer
from bot.screens.parts import dotted, lines, small, spaced
from bot.strategy.coach.choices import Choice
from bot.strategy.coach.hints import Hint
from bot.strategy.coach.reasons import Reason

MAX_DISCARDS = 3  # that are listed, of the 31 or 32 that are possible
# With one of these reasons, a tie between two choices is not a close call.
_BEYOND_DOUBT = {"settled", "king-wins", "play-for-king", "keep-for-king"}


def decimal(localizer: Localizer, number: float) -> str:
    whole, tenth = divmod(round(number * 10), 10)
    return localizer("decimal", whole=whole, tenth=tenth)


def percent(localizer: Localizer, chance: float) -> str:
    return localizer("percent", number=round(100 * chance))


def fine_percent(localizer: Localizer, chance: float) -> str:
    return localizer("percent", number=decimal(localizer, 100 * chance))


def plotted_percent(localizer: Localizer, chance: float) -> str:
    """A percentage with a plain space, since the plots' font has no no-break space."""
    return percent(localizer, chance).replace("\u00a0", " ")


def action_name(localizer: Localizer, view: SeatView, action: Action) -> str:
    if isinstance(action, Card):
        return localizer.card(action)
    if isinstance(action, Discard):
        cards = localizer.cards(arranged(action.cards, view.public.deal.trump))
        return localizer("choice.discard", cards=cards) if action.cards else localizer("choice.keep")
    return localizer(f"choice.{action}")


def reason_line(localizer: Localizer, reason: Reason | None, opponent: Player | str) -> str | None:
    """No reason says "you", so the same words serve for the reader's move and for another player's."""
    if reason is None:
        return None
    return localizer(
        f"why.{reason.name}", cards=localizer.cards(reason.cards), count=reason.number, opponent=opponent
    )


def explanation(localizer: Localizer, view: SeatView, hint: Hint, opponent: Player) -> str:
    """The reason and the edge; or, where there is neither, the measured difference alone."""
    told = [reason_line(localizer, hint.reason, opponent)]
    if hint.edge:
        kind, best, rival, rivals = hint.edge
        figures = {"best": percent(localizer, best), "rivals": percent(localizer, rivals)}
        told.append(localizer(f"edge.{kind}", rival=action_name(localizer, view, rival), **figures))
    elif hint.reason is None and hint.rival and not is_close(hint):
        points, rival = decimal(localizer, 100 * hint.rival.loss), hint.rival.actions[0]
        told.append(localizer("edge.measured", points=points, rival=action_name(localizer, view, rival)))
    return spaced(*told)


def is_close(hint: Hint) -> bool:
    sure = hint.reason is not None and hint.reason.name in _BEYOND_DOUBT
    return hint.rival is not None and not hint.rival.is_mistake and not sure


def chances_lines(
    localizer: Localizer, view: SeatView, choices: Sequence[Choice], caption: str = "chances"
) -> str:
    """The chance of winning the game after each choice, in small print."""

    def figure(choice: Choice) -> str:
        return f"**{fine_percent(localizer, choice.chance)}**"

    def name(choice: Choice) -> str:
        return " / ".join(action_name(localizer, view, action) for action in choice.actions)

    if view.public.deal.phase is not Phase.DISCARDING:
        listed = dotted(*(f"{name(choice)} {figure(choice)}" for choice in choices))
        return lines(small(localizer(f"hint.{caption}", choices=listed)))
    rows = [
        f"{figure(choice)} {action_name(localizer, view, choice.actions[0])}"
        for choice in choices[:MAX_DISCARDS]
    ]
    if rest := choices[MAX_DISCARDS:]:
        count = sum(len(choice.actions) for choice in rest)
        rows.append(localizer("hint.others", count=count, most=figure(rest[0])))
    return lines(*map(small, (localizer("hint.chances", choices="").strip(), *rows)))


def hint_lines(
    localizer: Localizer, view: SeatView, hint: Hint, opponent: Player, *, hides_king: bool = False
) -> str:
    """`hides_king` says whether the player has pressed Hide king."""
    # On a panel the king is declared by playing any card.
    with_any_card = hint.best is Call.KING and Call.READY not in view.legal
    best = localizer("choice.any-card") if with_any_card else action_name(localizer, view, hint.best)
    heading = localizer("hint.advised" if is_close(hint) else "hint.best", choice=best)
    advice = f"💡 {heading} {explanation(localizer, view, hint, opponent)}".strip()
    switch = None
    if hint.declares is hides_king:
        switch = localizer(
            "hint.switch", button=localizer("button.unhide-king" if hides_king else "button.hide-king")
        )
    if not hint.choices:
        return lines(advice, switch, small(localizer("hint.no-chances")))
    chances = chances_lines(
        localizer, view, hint.choices, "chances" if hint.hiding_king is None else "declaring"
    )
    hiding = close = None
    if hint.hiding_king is not None:
        hiding = localizer("hint.hiding", card=best, chance=fine_percent(localizer, hint.hiding_king))
    if hint.rival and is_close(hint):
        key = "hint.ordinary" if hint.ordinary else "hint.close"
        close = localizer(key, rival=action_name(localizer, view, hint.rival.actions[0]))
    return lines(advice, switch, chances, small(hiding), small(close))
