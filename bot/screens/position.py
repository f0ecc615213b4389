"""A position outside any running game, as its player sees it: for lessons, puzzles and reviews."""

from bot.model.terms import Player
from bot.rules.deal import Phase
from bot.rules.seats import other
from bot.rules.views import SeatView
from bot.screens import narration, prompts
from bot.screens.localizer import Localizer
from bot.screens.narration import Players
from bot.screens.parts import Part, dotted, lines, small


def standing(localizer: Localizer, view: SeatView, opponent: Player) -> str:
    """The score, the trumps, and the tricks or the stock."""
    public, deal, (own, theirs) = view.public, view.public.deal, (view.seat, other(view.seat))
    if deal.phase in (Phase.PLAYING, Phase.OVER):
        progress = localizer("tricks", yours=deal.tricks_won[own], theirs=deal.tricks_won[theirs])
    else:
        progress = localizer("stock", count=deal.stock_size)
    return lines(
        localizer("position.score", yours=public.score[own], theirs=public.score[theirs], name=opponent),
        dotted(narration.trumps_line(localizer, deal), progress),
    )


def all_that_was_seen(localizer: Localizer, players: Players, view: SeatView) -> tuple[Part | None, ...]:
    deal = view.public.deal
    thrown = [card for exchange in view.exchanges for card in exchange.discarded]
    story = (
        " ".join(
            (
                localizer("position.dealt", name=players[deal.dealer]),
                narration.said_line(localizer, players, deal),
            )
        ),
        localizer("position.discarded", cards=localizer.cards(thrown)) if thrown else None,
        *narration.trick_lines(localizer, players, deal),
    )
    return (
        lines(*(small(line and line.strip()) for line in story)),
        prompts.own_picture(localizer, view),
        localizer("position.hand", cards=localizer.cards(view.hand)),
    )
