"""/daily: its panel, its result with the standings, and the grid that a member can share."""

from collections.abc import Callable, Sequence
from functools import partial

from babel.dates import format_date

from bot.club.coach.daily import DealView, TryView
from bot.club.standings.daily import DailyStandings, Placed, date_of
from bot.model.terms import COMPUTER, Player
from bot.rules.actions import Call
from bot.rules.cards import Cards
from bot.rules.deal import Phase
from bot.screens.buttons import share_button
from bot.screens.game import prompts
from bot.screens.game.advice import decimal
from bot.screens.game.mistake import choice_name
from bot.screens.game.narration import Narrator
from bot.screens.game.position import own_picture, table_picture
from bot.screens.localizer import Localizer, relative, signed
from bot.screens.parts import (
    Accent,
    Button,
    Part,
    Screen,
    Separator,
    Style,
    beside,
    click_id,
    dotted,
    lines,
    row,
    screen,
    small,
)
from bot.strategy.coach.duplicate import DEALS, MASTER, PLAYER, points_made

MAX_PLACES, PODIUM, MAX_MISTAKES = 5, 3, 5
SQUARES = (0, 0.02, 0.05, 0.1, 0.2)  # a deal's row has a green one for each that its loss does not exceed
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def day_name(localizer: Localizer, day: int) -> str:
    date = date_of(day)
    return localizer("day-name", day=date.day, month=format_date(date, "MMMM", locale=localizer.language))


def daily_button(localizer: Localizer, style: Style = Style.PLAIN) -> Button:
    return Button(localizer("daily.button"), click_id("daily"), style)


def discard_id(shown: TryView) -> str:
    return click_id("daily-discard", shown.day, len(shown.deals), shown.deals[-1].view.public.move_number)


def deal_screen(
    localizer: Localizer, shown: TryView, marked: Cards = (), *, hides_king: bool = False, stale: bool = False
) -> Screen:
    """The latest deal of a try. What changes in height is above the picture, as on a game's panel."""
    number, deal = len(shown.deals), shown.deals[-1]
    view, narrator = deal.view, Narrator(localizer, (COMPUTER, COMPUTER), PLAYER)
    score = {"yours": view.public.score[PLAYER], "theirs": view.public.score[MASTER]}
    heading = lines(
        localizer("daily.heading", number=number, deals=DEALS, name=localizer.name(COMPUTER), **score),
        small(localizer("daily.rules")) if number == 1 and not view.public.deal.has_acted(PLAYER) else None,
        narrator.news(view.public),
        small(localizer("stale-click")) if stale else None,
    )
    if view.public.turn is None:
        label, target = (
            ("result", click_id("daily-result", shown.day))
            if number == DEALS
            else ("next", click_id("daily-deal", shown.day, number + 1))
        )
        onward = Button(localizer(f"daily.{label}"), target, Style.GO)
        return screen(heading, own_picture(narrator, view), _against_par(localizer, deal), row(onward))
    at = shown.day, number, view.public.move_number
    cards, calls = prompts.controls(
        localizer, view, partial(click_id, "daily-move", *at, int(hides_king)), discard_id(shown), marked
    )
    king = None
    if Call.KING in view.legal and view.public.deal.phase is Phase.PLAYING:
        king = localizer("king-hidden" if hides_king else "king-declared")
        label = localizer("button.unhide-king" if hides_king else "button.hide-king")
        calls = (Button(label, click_id("daily-king", shown.day, int(not hides_king))),)
    return screen(
        heading,
        lines(prompts.question(localizer, view, COMPUTER, marked), small(king)),
        None if localizer.pictures else Separator(),
        table_picture(narrator, view, marked),
        cards,
        row(*calls, Button(localizer("daily.help"), click_id("help"))),
        accent=Accent.YOUR_TURN,
    )


def _against_par(localizer: Localizer, *deals: DealView) -> str:
    made = sum(points_made(deal.view.public.deal.points) for deal in deals)
    return localizer("daily.points", made=signed(made), par=signed(sum(deal.par or 0 for deal in deals)))


def result_screen(
    localizer: Localizer, shown: TryView, standings: DailyStandings, asker_id: int, now: float
) -> Screen:
    mistakes = sorted(
        ((number, *mistake) for number, deal in enumerate(shown.deals, 1) for mistake in deal.mistakes),
        key=lambda each: -each[2].loss,
    )
    told = [
        localizer(
            "daily.mistake",
            deal=number,
            played=choice_name(localizer, view, decision.played),
            best=choice_name(localizer, view, decision.best),
            loss=decimal(localizer, 100 * decision.loss),
        )
        for number, view, decision in mistakes[:MAX_MISTAKES]
    ]
    more = (
        localizer("arena.more", count=len(mistakes) - MAX_MISTAKES) if len(mistakes) > MAX_MISTAKES else None
    )
    return screen(
        lines(
            f"### {_title(localizer, shown.day)}",
            _given_away(localizer, shown),
            _against_par(localizer, *shown.deals),
        ),
        lines(_grid(localizer, shown), *map(small, (*told, more))),
        Separator(),
        _table(localizer, "day", standings.places, asker_id, lambda lost: decimal(localizer, 100 * lost)),
        _table(localizer, "week", standings.week, asker_id, lambda points: str(round(points))),
        lines(
            _streak(localizer, standings),
            small(localizer("daily.next-day", when=relative(standings.ends_at)))
            if now < standings.ends_at
            else None,
            small(localizer("daily.about")),
        ),
        row(
            share_button(localizer, click_id("daily-share", shown.day), shared=shown.shared),
            Button(localizer("button.refresh"), click_id("daily-result", shown.day))
            if now < standings.ends_at
            else daily_button(localizer, Style.GO),
        ),
    )


def _title(localizer: Localizer, day: int) -> str:
    return localizer("daily.title", date=day_name(localizer, day))


def _given_away(localizer: Localizer, shown: TryView) -> str:
    return localizer("daily.given-away", points=decimal(localizer, 100 * (shown.given_away or 0)))


def _grid(localizer: Localizer, shown: TryView) -> str:
    """It tells neither how long a deal was, nor how it went, nor where its traps lie."""
    losses = [sum(decision.loss for _, decision in deal.mistakes) for deal in shown.deals]
    greens = [sum(lost <= most for most in SQUARES) for lost in losses]
    if localizer.text_only:
        return lines(
            *(
                localizer("daily.marks", deal=nth, count=each, most=len(SQUARES))
                for nth, each in enumerate(greens, 1)
            )
        )
    return lines(*("🟩" * each + "⬜" * (len(SQUARES) - each) for each in greens))


def _table(
    localizer: Localizer, key: str, places: Sequence[Placed], asker_id: int, figure: Callable[[float], str]
) -> str | None:
    listed = [each for nth, each in enumerate(places) if nth < MAX_PLACES or each.player.id == asker_id]
    rows = (
        dotted(f"`{each.place:>2}` {localizer.name(each.player)}", f"**{figure(each.figure)}**")
        for each in listed
    )
    return lines(localizer(f"daily.{key}", count=len(places)), *rows) if places else None


def _streak(localizer: Localizer, standings: DailyStandings) -> str | None:
    return localizer("daily.streak", count=standings.streak) if standings.streak > 1 else None


def shared_grid(localizer: Localizer, player: Player, shown: TryView) -> Screen:
    return screen(
        lines(
            dotted(f"**{_title(localizer, shown.day)}**", localizer.name(player)),
            _grid(localizer, shown),
            _given_away(localizer, shown),
        ),
        row(daily_button(localizer, Style.GO)),
    )


def on_the_clubhouse(localizer: Localizer, yesterday: DailyStandings) -> Part | None:
    """It names the date, which stays true in the time that the clubhouse takes to notice midnight."""
    podium = (
        f"{f'{each.place}.' if localizer.text_only else MEDALS[each.place]} {localizer.name(each.player)}"
        for each in yesterday.places[:PODIUM]
    )
    told = (
        localizer("daily.podium", date=day_name(localizer, yesterday.day), names=dotted(*podium))
        if yesterday.places
        else small(localizer("daily.pitch"))
    )
    return beside(
        lines(f"**{localizer('daily.name')}**", told, _streak(localizer, yesterday)), daily_button(localizer)
    )
