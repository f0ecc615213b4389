"""One line for how a deal ended and where that leaves the game, and one for a game's story."""

from bot.club.games.views import MatchView
from bot.rules.scoring import VOLE
from bot.rules.seats import BySeat, other
from bot.rules.views import PublicDeal, PublicView
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer


def deal_headline(narrator: Narrator, deal: PublicDeal, score: BySeat[int]) -> str:
    """Such as "Max takes all five, and leads 4–2". `deal` is over, and `score` is the game's now."""
    taker = deal.taker
    own, theirs = score[taker], score[other(taker)]
    took = narrator.localizer(
        "took.all" if deal.tricks_won[taker] == VOLE else "took.some", count=deal.tricks_won[taker]
    )
    standing = "leads" if own > theirs else "trails" if own < theirs else "level"
    return narrator.tell(f"headline.{standing}", taker, took=took, own=own, theirs=theirs)


def numbered_headline(narrator: Narrator, number: int, deal: PublicDeal, score: BySeat[int]) -> str:
    """It stays true when the game has gone on. `score` is the one after that deal."""
    return narrator.localizer(
        "last-deal.headline", number=number, headline=deal_headline(narrator, deal, score)
    )


def as_it_stood(view: PublicView, number: int) -> PublicView:
    """The game when that deal, counting from 1, had been scored."""
    if number == len(view.deals):
        return view
    first, second = view.score
    for later in view.deals[number:]:
        first, second = first - later.points[0], second - later.points[1]
    return PublicView(view.rules, (first, second), view.deals[:number], None, 0, None)


def story_line(localizer: Localizer, match: MatchView) -> str | None:
    if match.story is None:
        return None
    tale, seat, figure = match.story
    return localizer(
        f"story.{tale}", name=match.players[seat], other=match.players[other(seat)], count=figure
    )
