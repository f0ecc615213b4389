"""After the daily deals: a result with its mistakes, the standings, the day's post and a grid."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.club.coach.daily import TryView
from bot.club.coach.daily_standings import DailyStandings, Placed
from bot.model.terms import COMPUTER, Player
from bot.screens.buttons import share_button
from bot.screens.coach.daily import against_par, daily_button, day_name
from bot.screens.coach.exercise import At, Kind, Retry, neighbours
from bot.screens.game.advice import fine_percent
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer, relative
from bot.screens.parts import (
    Accent,
    Button,
    Screen,
    Separator,
    Style,
    click_id,
    dotted,
    lines,
    notification,
    row,
    screen,
    small,
)
from bot.strategy.coach.duplicate import PLAYER

MAX_PLACES, PODIUM, MAX_POSTED = 5, 3, 10
SQUARES = (0, 0.02, 0.05, 0.1, 0.2)  # a deal's row has a green one for each that its loss does not exceed
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def result_screen(
    localizer: Localizer, shown: TryView, standings: DailyStandings, asker_id: int, now: float
) -> Screen:
    mistakes, is_open = shown.mistakes, now < standings.ends_at
    first_mistake = Button(
        localizer("daily.mistakes", count=len(mistakes)),
        At(Kind.DAILY_MISTAKE, (shown.day, 0, 0)).show_id,
        Style.PRIMARY,
    )
    return screen(
        lines(
            f"### {_title(localizer, shown.day)}",
            _given_away(localizer, shown),
            against_par(localizer, *shown.deals),
        ),
        lines(_grid(localizer, shown), None if localizer.text_only else small(localizer("daily.key"))),
        row(
            first_mistake if mistakes else None,
            share_button(localizer, click_id("daily-share", shown.day), shared=shown.shared),
            Button(localizer("daily.puzzle"), click_id("puzzle")),
        ),
        Separator(),
        _day_table(localizer, standings, MAX_PLACES, asker_id),
        lines(
            _streak(localizer, standings),
            small(localizer("daily.next-day", when=relative(standings.ends_at))) if is_open else None,
        ),
        row(
            Button(localizer("button.refresh"), click_id("daily-result", shown.day))
            if is_open
            else daily_button(localizer, Style.GO),
            Button(localizer("daily.week-button"), click_id("daily-week", shown.day)),
        ),
    )


def _back(localizer: Localizer, day: int) -> Button:
    return Button(localizer("daily.result"), click_id("daily-result", day))


def daily_retry(localizer: Localizer, shown: TryView, place: int) -> Retry:
    number, view, decision = shown.mistakes[place]
    positions = [At(Kind.DAILY_MISTAKE, (shown.day, each, 0)) for each in range(len(shown.mistakes))]
    return Retry(
        Narrator(localizer, (COMPUTER, COMPUTER), PLAYER),
        localizer("daily.mistake", number=place + 1, count=len(positions), deal=number),
        view,
        decision,
        positions[place],
        neighbours(positions, place),
        _back(localizer, shown.day),
    )


def week_screen(localizer: Localizer, standings: DailyStandings, asker_id: int) -> Screen:
    table = _table(localizer, "week", standings.week, MAX_POSTED, asker_id, lambda points: str(round(points)))
    return screen(lines(table, small(localizer("daily.about"))), row(_back(localizer, standings.day)))


def day_post(localizer: Localizer, standings: DailyStandings) -> Screen:
    """The public post of a day's standings, which tells nothing of the cards."""
    return notification(
        lines(
            f"**{_title(localizer, standings.day)}**",
            _day_table(localizer, standings, MAX_POSTED),
            _streak(localizer, standings),
        ),
        row(Button(localizer("daily.play"), click_id("daily-play", standings.day), Style.GO)),
        accent=Accent.FELT,
    )


def _day_table(localizer: Localizer, standings: DailyStandings, most: int, asker_id: int = 0) -> str | None:
    return _table(localizer, "day", standings.places, most, asker_id, partial(fine_percent, localizer))


def _title(localizer: Localizer, day: int) -> str:
    return localizer("daily.title", date=day_name(localizer, day))


def _given_away(localizer: Localizer, shown: TryView) -> str:
    return localizer("daily.given-away", points=fine_percent(localizer, shown.given_away or 0))


def _grid(localizer: Localizer, shown: TryView) -> str:
    """A row of squares for each deal, which hides the deal's length, its result and its traps."""
    losses = [
        sum(each.decision.loss for each in shown.mistakes if each.deal == number)
        for number in range(1, len(shown.deals) + 1)
    ]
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
    localizer: Localizer,
    key: str,
    places: Sequence[Placed],
    most: int,
    asker_id: int,
    figure: Callable[[float], str],
) -> str | None:
    listed = [each for nth, each in enumerate(places) if nth < most or each.player.id == asker_id]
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


def on_the_clubhouse(localizer: Localizer, yesterday: DailyStandings) -> str | None:
    """The line names the date, since "yesterday" would be false until a redrawing after midnight."""
    placed = [each for each in yesterday.places if each.place <= PODIUM]
    podium = (
        f"{f'{each.place}.' if localizer.text_only else MEDALS[each.place]} {localizer.name(each.player)}"
        for each in placed[:MAX_PLACES]
    )
    more = localizer("arena.more", count=len(placed) - MAX_PLACES) if len(placed) > MAX_PLACES else None
    told = localizer("daily.podium", date=day_name(localizer, yesterday.day), names=dotted(*podium, more))
    return lines(small(told), small(_streak(localizer, yesterday))) if yesterday.places else None
