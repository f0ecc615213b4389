"""The panel on which the daily deals are played."""

from babel.dates import format_date

from bot.club.coach.daily import DealView, TryView
from bot.club.days import date_of
from bot.model.errors import AlreadyPlayed, Stale
from bot.model.terms import COMPUTER
from bot.rules.actions import Call
from bot.rules.cards import Cards
from bot.rules.deal import Phase
from bot.screens.coach.exercise import At, Kind, controls
from bot.screens.game import prompts
from bot.screens.game.narration import Narrator
from bot.screens.game.position import own_picture, table_picture
from bot.screens.localizer import Localizer, signed
from bot.screens.parts import Accent, Button, Screen, Separator, Style, click_id, lines, row, screen, small
from bot.strategy.coach.duplicate import DEALS, MASTER, PLAYER, points_made


def day_name(localizer: Localizer, day: int) -> str:
    date = date_of(day)
    return localizer("day-name", day=date.day, month=format_date(date, "MMMM", locale=localizer.language))


def daily_button(localizer: Localizer, style: Style = Style.PLAIN) -> Button:
    return Button(localizer("daily.button"), click_id("daily"), style)


def position_of(shown: TryView, *, hides_king: bool = False) -> At:
    move_number = shown.deals[-1].view.public.move_number
    return At(Kind.DAILY, (shown.day, len(shown.deals), move_number, int(hides_king)))


def deal_screen(
    localizer: Localizer,
    shown: TryView,
    marked: Cards = (),
    *,
    hides_king: bool = False,
    stale: Stale | None = None,
) -> Screen:
    """The latest deal of a try. What changes in height is above the picture, as on a game's panel."""
    number, deal = len(shown.deals), shown.deals[-1]
    view, narrator = deal.view, Narrator(localizer, (COMPUTER, COMPUTER), PLAYER)
    score = {"yours": view.public.score[PLAYER], "theirs": view.public.score[MASTER]}
    heading = lines(
        localizer("daily.heading", number=number, deals=DEALS, name=localizer.name(COMPUTER), **score),
        small(localizer("daily.rules")) if number == 1 and not view.public.deal.has_acted(PLAYER) else None,
        narrator.news(view.public),
        small(localizer("stale-click")) if stale and not isinstance(stale, AlreadyPlayed) else None,
    )
    if view.public.turn is None:
        if number == DEALS:
            onward = Button(localizer("daily.result"), click_id("daily-result", shown.day), Style.GO)
        else:
            onward = Button(localizer("daily.next"), click_id("daily-deal", shown.day, number + 1), Style.GO)
        return screen(heading, own_picture(narrator, view), against_par(localizer, deal), row(onward))
    cards, calls = controls(localizer, view, position_of(shown, hides_king=hides_king), marked)
    king = switch = None
    if Call.KING in view.legal and view.public.deal.phase is Phase.PLAYING:
        king = localizer("king-hidden" if hides_king else "king-declared")
        label = localizer("button.unhide-king" if hides_king else "button.hide-king")
        switch = Button(label, position_of(shown, hides_king=not hides_king).show_id)
    return screen(
        heading,
        lines(prompts.question(localizer, view, COMPUTER, marked), small(king)),
        None if localizer.pictures else Separator(),
        table_picture(narrator, view, marked),
        cards,
        row(*calls, Button(localizer("daily.help"), click_id("help"))),
        row(switch),  # in a row of its own, so that it does not lie under the tap that stood
        accent=Accent.YOUR_TURN,
    )


def against_par(localizer: Localizer, *deals: DealView) -> str:
    made = sum(points_made(deal.view.public.deal.points) for deal in deals)
    return localizer("daily.points", made=signed(made), par=signed(sum(deal.par or 0 for deal in deals)))
