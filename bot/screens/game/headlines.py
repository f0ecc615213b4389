"""One line for how a deal ended, and where that leaves the game."""

from bot.rules.scoring import VOLE
from bot.rules.seats import SEATS, BySeat, other
from bot.rules.views import PublicDeal
from bot.screens.game.narration import Narrator


def deal_headline(narrator: Narrator, deal: PublicDeal, score: BySeat[int]) -> str:
    """Such as "Max takes all five, and leads 4–2". `deal` is over, and `score` is the game's now."""
    taker = max(SEATS, key=deal.tricks_won.__getitem__)
    own, theirs = score[taker], score[other(taker)]
    took = narrator.localizer(
        "took.all" if deal.tricks_won[taker] == VOLE else "took.some", count=deal.tricks_won[taker]
    )
    standing = "leads" if own > theirs else "trails" if own < theirs else "level"
    return narrator.tell(f"headline.{standing}", taker, took=took, own=own, theirs=theirs)
