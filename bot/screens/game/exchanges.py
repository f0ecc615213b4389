"""What each player threw and drew in a deal whose cards are open."""

from bot.club.games.views import MatchView
from bot.rules.actions import Discard
from bot.rules.deal import Deal
from bot.screens.localizer import Localizer
from bot.screens.parts import Accent, Button, Part, Screen, Section, click_id, lines, row, screen, small

MAX_INLINE, PER_PAGE = 6, 8  # discards; parlour rules allow forty
MAX_SAID = 2 * MAX_INLINE + 4  # the calls and exchanges of a deal with `MAX_INLINE` discards


def _discards(localizer: Localizer, match: MatchView, deal: Deal) -> list[str]:
    """After a reshuffle a card can come twice, and is then listed twice."""
    return [
        localizer(
            "swapped",
            name=match.players[seat],
            out=localizer.cards(action.cards),
            drawn=localizer.cards(drawn),
        )
        if action.cards
        else localizer("said.took", name=match.players[seat], count=0)
        for seat, action, drawn in deal.moves
        if isinstance(action, Discard)
    ]


def exchanges_part(localizer: Localizer, match: MatchView, number: int, deal: Deal) -> Part:
    """The deal's exchanges; or, if there are too many, a button that lists them."""
    discards = _discards(localizer, match, deal)
    if len(discards) <= MAX_INLINE:
        return lines(*map(small, discards))
    reading = Button(localizer("exchanges.button"), click_id("exchanges", match.id, number))
    return Section(localizer("exchanges.many", count=len(discards)), reading)


def exchanges_screen(localizer: Localizer, match: MatchView, number: int, deal: Deal, page: int) -> Screen:
    discards = [f"`{nth:>2}` {each}" for nth, each in enumerate(_discards(localizer, match, deal), 1)]
    turns = (
        Button(localizer(f"button.{label}"), click_id("exchanges-turn", match.id, number, to))
        for label, to in (("previous", page - 1), ("next", page + 1))
        if 0 <= to * PER_PAGE < len(discards)
    )
    return screen(
        lines(
            f"### {localizer('exchanges.title', game=match.id, number=number, count=len(discards))}",
            *discards[page * PER_PAGE : (page + 1) * PER_PAGE],
        ),
        row(*turns),
        accent=Accent.QUIET,
    )
