"""A member's private progress page, and its drill."""

import math
from collections.abc import Sequence
from dataclasses import replace

from bot.club.coach.progress import Drill
from bot.rules.cards import Cards
from bot.screens.art.plots import line_plot
from bot.screens.buttons import practice_button
from bot.screens.coach.exercise import At, Kind, question
from bot.screens.game.advice import decimal, percent, plotted_percent
from bot.screens.game.mistake import answer, as_it_was
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer
from bot.screens.parts import Accent, Button, Part, Screen, Style, click_id, lines, row, screen, small
from bot.strategy.coach.progress import Progress
from bot.strategy.coach.review import Grade

SMOOTHED_OVER = 5  # games, at most
BAR = 8  # blocks, for the kind of decision that cost most


def progress_button(localizer: Localizer) -> Button:
    return Button(localizer("progress.button"), click_id("progress"))


def progress_screen(localizer: Localizer, progress: Progress, to_drill: int) -> Screen:
    title, games = f"### {localizer('progress.title')}", len(progress.marks)
    if not games:
        practice = practice_button(localizer, Style.GO)
        why = localizer("progress.all-hinted" if progress.hinted else "progress.empty")
        return screen(lines(title, why), row(practice), accent=Accent.QUIET)
    habit = progress.habit
    drill = Button(localizer("drill.button", count=to_drill), click_id("drill"), Style.PRIMARY)
    return screen(
        lines(
            title,
            localizer(
                "progress.accuracy", accuracy=percent(localizer, _accuracy(progress.marks)), games=games
            ),
        ),
        _plot(localizer, progress.marks),
        lines(
            localizer("progress.habit", habit=localizer(f"habit.{habit.name}")),
            small(
                localizer(
                    "progress.habit-cost",
                    count=habit.times,
                    points=decimal(localizer, 100 * habit.lost / games),
                )
            ),
        )
        if habit
        else localizer("progress.flawless"),
        _losses(localizer, progress) if habit else None,
        row(drill if to_drill else None),
        small(localizer("progress.about")),
    )


def _accuracy(games: Sequence[Grade]) -> float:
    return sum(game.earned for game in games) / sum(game.decisions for game in games)


def _plot(localizer: Localizer, games: Sequence[Grade]) -> Part | None:
    if len(games) < 2:
        return None
    window = min(SMOOTHED_OVER, len(games) // 2)
    course = [_accuracy(games[end - window : end]) for end in range(window, len(games) + 1)]
    figures = {"first": course[0], "low": min(course), "last": course[-1]}
    told = localizer(
        "progress.course",
        count=window,
        **{key: percent(localizer, each) for key, each in figures.items()},
    )
    if not localizer.pictures:
        return small(told)
    low = min(math.floor(min(course) * 10), 9) / 10
    rulings = [(each, plotted_percent(localizer, each)) for each in (low, (low + 1) / 2, 1)]
    return replace(line_plot(course, rulings, told), stand_in=lambda: f"-# {told}")


def _losses(localizer: Localizer, progress: Progress) -> str:
    most, rows = max(progress.lost.values()), []
    for kind, lost in sorted(progress.lost.items(), key=lambda pair: -pair[1]):
        blocks = math.ceil(BAR * lost / most)
        bar = "" if localizer.text_only else f"`{'█' * blocks}{'░' * (BAR - blocks)}` "
        each_game = decimal(localizer, 100 * lost / len(progress.marks))
        rows.append(f"{bar}{localizer(f'decision-kind.{kind}')} **{each_game}**")
    return lines(localizer("progress.losses"), *rows)


def drill_screen(localizer: Localizer, drill: Drill | None, marked: Cards = ()) -> Screen:
    if drill is None:
        return screen(localizer("drill.done"), row(progress_button(localizer)), accent=Accent.QUIET)
    view, at = drill.view, At(Kind.DRILL, (drill.game_id, drill.decision.position, drill.tries))
    narrator = Narrator(localizer, (drill.opponent, drill.opponent), view.seat)
    position = as_it_was(narrator, view, localizer("drill.title", count=drill.left), marked)
    if drill.attempt is None:
        asking = question(narrator, view, at, marked)
        return screen(*position, *asking, small(localizer("drill.about")), accent=Accent.YOUR_TURN)
    onward = Button(localizer("button.next"), click_id("drill"), Style.PRIMARY)
    return screen(
        *position,
        lines(
            answer(narrator, view, drill.decision, drill.attempt),
            small(localizer("drill.origin", game=drill.game_id)),
        ),
        row(onward if drill.left else None, progress_button(localizer)),
        accent=Accent.FELT if drill.attempt.right else Accent.QUIET,
    )
