"""What is behind More: a game's small print, and its rarer tools."""

from bot.club.games.views import MatchView
from bot.model.terms import Status
from bot.rules.cards import Card
from bot.rules.seats import BySeat, Seat
from bot.screens import status
from bot.screens.buttons import game_button, help_button, its_event_button, last_deal_button, table_url
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer
from bot.screens.parts import (
    Accent,
    Button,
    Link,
    Row,
    Screen,
    Separator,
    Style,
    beside,
    click_id,
    lines,
    row,
    screen,
    small,
)

MAX_HISTORY = 1800  # characters; a game to 11 can run to 21 deals


def details_screen(
    localizer: Localizer, match: MatchView, seat: Seat | None, cut: BySeat[Card] | None
) -> Screen:
    """`seat` is the reader's, if they are playing."""
    cut_line = None
    if cut:
        first, second = match.players
        cut_line = localizer("cut", first=first, second=second, first_card=cut[0], second_card=cut[1])
    over = match.view is not None and not match.status.live
    shuffle = lines(
        localizer("seed-hash", hash=match.seed_hash),
        small(localizer("seed-about.published" if over else "seed-about.secret")),
    )
    history = beside(_history(localizer, match, seat), last_deal_button(localizer, match))
    return screen(
        lines(
            status.terms_line(localizer, match, usual=True),
            small(localizer("card-order")),
            small(localizer("goal", target=match.terms.rules.target)),
            small(cut_line),
        ),
        history,
        Separator(),
        beside(shuffle, game_button(localizer, "record", match.id) if over else None),
        Separator(),
        _players_tools(localizer, match, seat) if seat is not None and match.status.live else None,
        row(
            help_button(localizer),
            its_event_button(localizer, match) if match.event_id and match.view else None,
            None
            if match.private or match.tableless
            else Link(localizer("button.go-to-table"), table_url(match)),
        ),
        accent=Accent.QUIET,
    )


def _history(localizer: Localizer, match: MatchView, seat: Seat | None) -> str | None:
    """A line for each deal that has brought points; only the points, if the reasons would not fit."""
    if match.view is None:
        return None
    deals = [deal for deal in match.view.deals if any(deal.points)]  # a king scores before its deal is over
    narrator = Narrator(localizer, match.players, seat)
    told = [narrator.scoring(deal).replace("\n", " ") for deal in deals]
    if sum(map(len, told)) > MAX_HISTORY:
        told = [status.score_line(localizer, match.players, deal.points) for deal in deals]
    return lines(
        *(localizer("deal-scored", number=number, scoring=text) for number, text in enumerate(told, 1))
    )


def _players_tools(localizer: Localizer, match: MatchView, seat: Seat) -> Row | None:
    if match.status is Status.OFFERED:
        return None
    show = None
    if match.view and match.unrated and not match.is_practice:
        shown = match.shows_hand[seat]
        show = Button(
            localizer("button.unshow" if shown else "button.show"), click_id("show", match.id, int(not shown))
        )
    return row(
        None if match.private or match.tableless else game_button(localizer, "table", match.id),
        show,
        game_button(localizer, "resign", match.id, Style.DANGER),
    )
