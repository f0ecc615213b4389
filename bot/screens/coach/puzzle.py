"""/puzzle, and the result that a member can share."""

from bot.club.coach.puzzles import Feedback, PuzzleView
from bot.model.terms import COMPUTER, Player
from bot.rules.views import SeatView
from bot.screens.buttons import share_button
from bot.screens.coach.daily import day_name
from bot.screens.coach.exercise import At, Kind, one_move
from bot.screens.game import prompts
from bot.screens.game.advice import action_name, chances_lines, explanation
from bot.screens.game.narration import Narrator
from bot.screens.game.position import all_that_was_seen, standing
from bot.screens.localizer import Localizer, relative
from bot.screens.parts import Accent, Button, Screen, Style, click_id, lines, row, screen, small


def _title(localizer: Localizer, day: int) -> str:
    return localizer("puzzle.title", date=day_name(localizer, day))


def puzzle_screen(localizer: Localizer, shown: PuzzleView) -> Screen:
    day, view, feedback, ends_at = shown
    position = (
        lines(f"### {_title(localizer, day)}", standing(localizer, view, COMPUTER)),
        *all_that_was_seen(Narrator(localizer, (COMPUTER, COMPUTER), view.seat), view),
    )
    if feedback is None:
        return screen(
            *position,
            prompts.question(localizer, view, COMPUTER),
            *one_move(localizer, view, At(Kind.PUZZLE, (day,))),
            small(localizer("puzzle.rules")),
            accent=Accent.YOUR_TURN,
        )
    streaks = localizer("puzzle.streak", count=feedback.streak, longest=feedback.longest)
    return screen(
        *position,
        _verdict(localizer, view, feedback),
        lines(streaks, small(localizer("puzzle.next", when=relative(ends_at))) if ends_at else None),
        row(
            share_button(localizer, click_id("share", day), shared=feedback.shared),
            None if ends_at else _todays(localizer),
        ),
        accent=Accent.FELT if feedback.streak else Accent.QUIET,
    )


def _verdict(localizer: Localizer, view: SeatView, feedback: Feedback) -> str:
    tried, best = (action_name(localizer, view, action) for action in (feedback.action, feedback.answer.best))
    return lines(
        localizer("puzzle.right", tried=tried)
        if feedback.streak
        else localizer("puzzle.wrong", tried=tried, best=best),
        explanation(localizer, view, feedback.answer, COMPUTER),
        chances_lines(localizer, view, feedback.answer.choices),
    )


def shared_result(localizer: Localizer, player: Player, day: int, streak: int) -> Screen:
    """A public result, which says nothing of the position or the answer."""
    result = (
        localizer("puzzle.solved", name=player, count=streak)
        if streak
        else localizer("puzzle.missed", name=player)
    )
    return screen(
        lines(f"**{_title(localizer, day)}**", result),
        row(_todays(localizer)),
    )


def _todays(localizer: Localizer) -> Button:
    return Button(localizer("puzzle.try"), click_id("puzzle"), Style.GO)
