"""/puzzle, and the result that a member can share."""

from datetime import UTC, datetime
from functools import partial

from bot.club.puzzles import Sitting, Verdict
from bot.rules.seats import other, with_seat
from bot.rules.views import SeatView
from bot.screens import prompts
from bot.screens.advice import action_name, chances_lines, explanation
from bot.screens.parts import Accent, Button, Screen, Style, click_id, lines, row, screen, small
from bot.screens.position import all_that_was_seen, standing
from bot.screens.voice import Voice, relative
from bot.store.terms import COMPUTER_ID, DAY, Player

_COMPUTER = Player(COMPUTER_ID, "")


def _title(voice: Voice, day: int) -> str:
    return voice("puzzle.title", date=datetime.fromtimestamp(day * DAY, UTC).date().isoformat())


def puzzle_screen(voice: Voice, solver: Player, sitting: Sitting) -> Screen:
    day, view, verdict = sitting
    position = (
        lines(f"### {_title(voice, day)}", standing(voice, view, _COMPUTER)),
        *all_that_was_seen(voice, with_seat((solver, solver), other(view.seat), _COMPUTER), view),
    )
    if verdict is None:
        return screen(
            *position,
            prompts.question(voice, view, _COMPUTER),
            *prompts.choices(voice, view, partial(click_id, "solve", day), click_id("solve", day)),
            small(voice("puzzle.rules")),
            accent=Accent.YOUR_TURN,
        )
    streaks = voice("puzzle.streak", count=verdict.streak, longest=verdict.longest)
    return screen(
        *position,
        _verdict(voice, view, verdict),
        lines(streaks, small(voice("puzzle.next", when=relative((day + 1) * DAY)))),
        row(Button(voice("puzzle.share"), click_id("share", day), Style.PRIMARY)),
        accent=Accent.FELT if verdict.streak else Accent.QUIET,
    )


def _verdict(voice: Voice, view: SeatView, verdict: Verdict) -> str:
    tried, best = (action_name(voice, view, action) for action in (verdict.action, verdict.answer.best))
    return lines(
        voice("puzzle.right", tried=tried)
        if verdict.streak
        else voice("puzzle.wrong", tried=tried, best=best),
        explanation(voice, view, verdict.answer),
        chances_lines(voice, view, verdict.answer.choices),
    )


def shared_result(voice: Voice, player: Player, day: int, streak: int) -> Screen:
    """It says nothing of the position or the answer."""
    result = (
        voice("puzzle.solved", name=player, count=streak) if streak else voice("puzzle.missed", name=player)
    )
    return screen(
        lines(f"**{_title(voice, day)}**", result),
        row(Button(voice("puzzle.try"), click_id("puzzle"), Style.GO)),
    )
