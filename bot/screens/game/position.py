"""A position as its player sees it: for panels, lessons, puzzles, reviews and the daily deals."""

from functools import partial

from bot.model.terms import Player
from bot.rules.cards import Cards
from bot.rules.deal import HAND_SIZE, Phase
from bot.rules.seats import other
from bot.rules.views import SeatView
from bot.screens.art.emojis import BACK
from bot.screens.game import staging
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer
from bot.screens.parts import Part, dotted, inline_emoji, lines, small


def standing(localizer: Localizer, view: SeatView, opponent: Player) -> str:
    """The score, the trumps, and the tricks or the stock."""
    trumps = Narrator(localizer, (opponent, opponent)).trumps(view.public.deal)
    return lines(own_score(localizer, view, opponent), dotted(trumps, _tricks_or_stock(localizer, view)))


def own_score(localizer: Localizer, view: SeatView, opponent: Player) -> str:
    yours, theirs = view.public.score[view.seat], view.public.score[other(view.seat)]
    return localizer("position.score", yours=yours, theirs=theirs, name=localizer.name(opponent))


def _tricks_or_stock(localizer: Localizer, view: SeatView) -> str:
    deal = view.public.deal
    if deal.phase in (Phase.PLAYING, Phase.OVER):
        return localizer("tricks", yours=deal.tricks_won[view.seat], theirs=deal.tricks_won[other(view.seat)])
    return localizer("stock", count=deal.stock_size)


def own_picture(narrator: Narrator, view: SeatView, marked: Cards = ()) -> Part | None:
    """The picture, or else the hand in words."""
    scene = staging.seat_scene(narrator, view, marked)._replace(recap=None)
    return staging.picture(
        narrator.localizer,
        scene,
        lambda localizer: localizer("position.hand", cards=localizer.cards(view.hand)) if view.hand else "",
    )


def all_that_was_seen(narrator: Narrator, view: SeatView, marked: Cards = ()) -> tuple[Part | None, ...]:
    localizer, deal = narrator.localizer, view.public.deal
    thrown = [card for exchange in view.exchanges for card in exchange.discarded]
    story = (
        f"{narrator.tell('deals', deal.dealer)} {narrator.said(view.public.rules, deal)}".strip(),
        localizer("position.discarded", cards=localizer.cards(thrown)) if thrown else None,
        *narrator.tricks(deal),
    )
    return lines(*map(small, story)), own_picture(narrator, view, marked)


def table_picture(narrator: Narrator, view: SeatView, marked: Cards = (), order: Cards = ()) -> Part | None:
    """For a deal that is being played: the picture, or else all that it shows, in words."""
    scene = staging.seat_scene(narrator, view, marked)._replace(order=order)
    return staging.picture(narrator.localizer, scene, partial(_in_words, narrator, view))


def _in_words(narrator: Narrator, view: SeatView, localizer: Localizer) -> str:
    deal, opponent = view.public.deal, other(view.seat)
    # In the place of a picture that could not be sent. Otherwise the news has these tricks.
    recaps = narrator.localizer.pictures and len(view.public.deals) > 1 and not deal.has_acted(view.seat)
    narrator = narrator._replace(localizer=localizer)
    backs = inline_emoji(BACK, "🂠") * (HAND_SIZE - len(deal.played_by(opponent)))
    held = localizer.cards(view.hand)
    return lines(
        narrator.first_tricks(view.public.deals[-2]) if recaps else None,
        None if localizer.text_only else f"{localizer.name(narrator.players[opponent])} {backs}",
        narrator.trumps(deal),
        dotted(narrator.tell("dealer", deal.dealer), _tricks_or_stock(localizer, view)),
        small(localizer("tricks-so-far", tricks=narrator.briefly(deal.tricks))) if deal.tricks else None,
        localizer("your-hand", cards=held) if localizer.text_only else f"# {held}",
    )
