"""A position outside any running game, as its player sees it: for lessons, puzzles and reviews."""

from bot.model.terms import Player
from bot.rules.deal import Phase
from bot.rules.seats import other
from bot.rules.views import SeatView
from bot.screens import staging
from bot.screens.localizer import Localizer
from bot.screens.narration import Narrator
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
        dotted(Narrator(localizer, (opponent, opponent)).trumps(deal), progress),
    )


def own_picture(narrator: Narrator, view: SeatView) -> Part | None:
    """The picture, or else the hand in words."""
    scene = staging.seat_scene(narrator, view)._replace(recap=None)
    return staging.picture(
        narrator.localizer,
        scene,
        lambda localizer: localizer("position.hand", cards=localizer.cards(view.hand)) if view.hand else "",
    )


def all_that_was_seen(narrator: Narrator, view: SeatView) -> tuple[Part | None, ...]:
    localizer, deal = narrator.localizer, view.public.deal
    thrown = [card for exchange in view.exchanges for card in exchange.discarded]
    story = (
        f"{narrator.tell('deals', deal.dealer)} {narrator.said(view.public.rules, deal)}".strip(),
        localizer("position.discarded", cards=localizer.cards(thrown)) if thrown else None,
        *narrator.tricks(deal),
    )
    return lines(*map(small, story)), own_picture(narrator, view)
