"""The deal that ended last, as anyone may see it: its headline, and both hands."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from bot.club.games.views import MatchView
from bot.rules.cards import arranged
from bot.rules.deal import Deal
from bot.rules.scoring import VOLE
from bot.rules.seats import SEATS, Seat
from bot.rules.views import PublicDeal, PublicView
from bot.screens.art.scene import Scene
from bot.screens.game import staging
from bot.screens.game.headlines import as_it_stood, numbered_headline
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer
from bot.screens.parts import lines, small

MAX_THROWN = 8  # cards that are listed for one player; parlour rules allow a hundred


class LastDeal(NamedTuple):
    headline: str
    heading: str  # the headline, large, with any points that it does not explain
    scene: Scene
    in_words: Callable[[Localizer], str]  # all that the scene shows
    also_thrown: str  # the cards that were drawn and thrown again, which the picture lacks
    hands: str  # for when the picture has gone on to the next deal


def last_deal_of(narrator: Narrator, match: MatchView) -> LastDeal | None:
    if match.view is None or match.last_scored is None:
        return None
    return _told(narrator, as_it_stood(match.view, match.view.scored_deals), match.last_scored)


@lru_cache(maxsize=1024)  # a table shows the same one at every move of the next deal
def _told(narrator: Narrator, then: PublicView, deal: Deal) -> LastDeal:
    headline = numbered_headline(narrator, len(then.deals), then.deal, then.score)
    return LastDeal(
        headline,
        lines(f"### {headline}", small(_other_points(narrator, then.deal))),
        staging.opened_scene(narrator, then, deal),
        partial(_in_words, narrator, then.deal, deal),
        lines(*(_also_thrown(narrator, deal, seat) for seat in SEATS if narrator.localizer.pictures)),
        _hands(narrator, then.deal, deal),
    )


def _other_points(narrator: Narrator, deal: PublicDeal) -> str:
    """The points that the number of tricks does not explain: a penalty, and the king."""
    taker = deal.taker
    for_tricks, *for_the_king = narrator.scoring(deal).split("\n")
    is_penalty = deal.liable not in (None, taker) and deal.tricks_won[taker] < VOLE
    return " ".join([for_tricks, *for_the_king] if is_penalty else for_the_king)


def _also_thrown(narrator: Narrator, deal: Deal, seat: Seat) -> str | None:
    localizer, name = narrator.localizer, narrator.players[seat]
    drawn = [card for card in staging.thrown_by(deal, seat) if card not in deal.layout.hands[seat]]
    if len(drawn) > MAX_THROWN:
        return small(localizer("last-deal.also-threw-many", name=name, count=len(drawn)))
    return (
        small(localizer("last-deal.also-threw", name=name, cards=localizer.cards(drawn))) if drawn else None
    )


def _in_words(narrator: Narrator, public: PublicDeal, deal: Deal, localizer: Localizer) -> str:
    narrator = narrator._replace(localizer=localizer)
    return lines(
        small(narrator.trumps(public)), _hands(narrator, public, deal), small(narrator.briefly(public.tricks))
    )


def _hands(narrator: Narrator, public: PublicDeal, deal: Deal) -> str:
    """The five cards that each played, and those that they threw to get them."""
    localizer = narrator.localizer

    def hand(seat: Seat) -> str:
        held = localizer.cards(arranged(public.played_by(seat), deal.trump))
        name, thrown = narrator.players[seat], staging.thrown_by(deal, seat)
        if len(thrown) > MAX_THROWN:
            return localizer("last-deal.threw-many", name=name, cards=held, count=len(thrown))
        key = "last-deal.threw" if thrown else "last-deal.held"
        return localizer(key, name=name, cards=held, thrown=localizer.cards(thrown))

    return lines(*(small(hand(seat)) for seat in SEATS))
