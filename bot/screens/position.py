"""A position outside any running game, as its player sees it: for lessons, puzzles and reviews."""

from bot.rules.deal import Phase
from bot.rules.seats import other
from bot.rules.views import SeatView
from bot.screens import narration, prompts
from bot.screens.narration import Players
from bot.screens.parts import Part, dotted, lines, small
from bot.screens.voice import Voice
from bot.store.terms import Player


def standing(voice: Voice, view: SeatView, opponent: Player) -> str:
    """The score, the trumps, and the tricks or the stock."""
    public, deal, (own, theirs) = view.public, view.public.deal, (view.seat, other(view.seat))
    if deal.phase in (Phase.PLAYING, Phase.OVER):
        progress = voice("tricks", yours=deal.tricks_won[own], theirs=deal.tricks_won[theirs])
    else:
        progress = voice("stock", count=deal.stock_size)
    return lines(
        voice("position.score", yours=public.score[own], theirs=public.score[theirs], name=opponent),
        dotted(narration.trumps_line(voice, deal), progress),
    )


def all_that_was_seen(voice: Voice, players: Players, view: SeatView) -> tuple[Part | None, ...]:
    deal = view.public.deal
    thrown = [card for exchange in view.exchanges for card in exchange.discarded]
    story = (
        " ".join(
            (voice("position.dealt", name=players[deal.dealer]), narration.said_line(voice, players, deal))
        ),
        voice("position.discarded", cards=voice.cards(thrown)) if thrown else None,
        *narration.trick_lines(voice, players, deal),
    )
    return (
        lines(*(small(line and line.strip()) for line in story)),
        prompts.own_picture(voice, view),
        voice("position.hand", cards=voice.cards(view.hand)),
    )
