"""The review of a finished game, and each of its costliest decisions."""

from bot.club.sheets import Sheet
from bot.rules.actions import Call
from bot.rules.cards import Card
from bot.rules.game import Game
from bot.rules.seats import SEATS, Seat
from bot.rules.views import SeatView, seat_view
from bot.screens import narration
from bot.screens.advice import action_name, decimal, fine_percent, percent, reason_line
from bot.screens.art.plots import line_plot
from bot.screens.buttons import game_button
from bot.screens.parts import (
    Accent,
    Button,
    Picture,
    Screen,
    click_id,
    dotted,
    lines,
    row,
    screen,
    small,
)
from bot.screens.position import all_that_was_seen
from bot.screens.voice import Voice, signed
from bot.strategy.coach.reasons import reason_for
from bot.strategy.coach.review import Decision, Review, history


def pending_screen(voice: Voice, game_id: int, *, failed: bool = False) -> Screen:
    again = Button(voice("review.retry" if failed else "review.refresh"), click_id("review-again", game_id))
    text = voice("review.failed" if failed else "review.pending", game=game_id)
    return screen(text, row(again), accent=Accent.WARNING if failed else Accent.QUIET)


def review_screen(voice: Voice, sheet: Sheet, game: Game, review: Review) -> Screen:
    games, costliest = history(game), review.costliest()
    starts = {len(each.deals): place for place, each in reversed(list(enumerate(games)))}
    by_deal = [review.chances[place] for place in sorted(starts.values())] + [review.chances[-1]]
    course = voice(
        "review.course", name=sheet.players[0], chances=" → ".join(percent(voice, each) for each in by_deal)
    )
    mistakes = [
        f"{place}. {_mistake(voice, sheet, _view_at(games, decision), decision)}"
        for place, decision in enumerate(costliest, 1)
    ]
    return screen(
        lines(
            f"### {voice('review.title', game=sheet.id)}",
            narration.score_line(voice, sheet.players, game.score),
        ),
        _plot(
            voice, review, sorted(starts.values())[1:], " → ".join(percent(voice, each) for each in by_deal)
        ),
        small(course),
        lines(*(_player(voice, sheet, review, seat) for seat in SEATS)),
        lines(f"**{voice('review.costliest')}**", *mistakes) if mistakes else voice("review.flawless"),
        row(*_to_mistakes(voice, sheet, review, None), game_button(voice, "replay", sheet.id)),
        small(voice("review.method")),
    )


def _plot(voice: Voice, review: Review, new_deals: list[int], course: str) -> Picture | None:
    if voice.text_only:
        return None
    rulings = [(chance, percent(voice, chance).replace("\u00a0", " ")) for chance in (0, 0.5, 1)]
    flags = [(decision.position, str(place)) for place, decision in enumerate(review.costliest(), 1)]
    return line_plot(review.chances, rulings, voice("review.plot-alt", chances=course), new_deals, flags)


def _player(voice: Voice, sheet: Sheet, review: Review, seat: Seat) -> str:
    marks, luck = review.marks(seat), voice("review.luck", points=signed(100 * review.luck[seat]))
    if marks.accuracy is None:
        return lines(voice("review.undecided", name=sheet.players[seat]), small(luck))
    accuracy = voice("percent", number=decimal(voice, marks.accuracy))
    mistakes = voice("review.mistakes", count=len(review.mistakes(seat)), decisions=marks.decisions)
    return lines(
        voice("review.accuracy", name=sheet.players[seat], accuracy=accuracy), small(dotted(mistakes, luck))
    )


def _view_at(games: list[Game], decision: Decision) -> SeatView:
    return seat_view(games[decision.position], decision.seat)


def _mistake(voice: Voice, sheet: Sheet, view: SeatView, decision: Decision) -> str:
    played, best = (action_name(voice, view, action) for action in (decision.played, decision.best))
    if Call.KING in view.legal and isinstance(decision.played, Card):
        played = voice("choice.hiding", card=decision.played)
    return voice(
        "review.mistake",
        deal=len(view.public.deals),
        name=sheet.players[decision.seat],
        played=played,
        best=best,
        loss=decimal(voice, 100 * decision.loss),
    )


def _to_mistakes(voice: Voice, sheet: Sheet, review: Review, shown: int | None) -> list[Button]:
    return [
        Button(
            voice("review.see", number=place), click_id("mistake", sheet.id, place), disabled=place == shown
        )
        for place in range(1, len(review.costliest()) + 1)
    ]


def mistake_screen(voice: Voice, sheet: Sheet, game: Game, review: Review, place: int) -> Screen:
    """The position as its player saw it, and no more."""
    decision = review.costliest()[place - 1]
    view = _view_at(history(game), decision)
    chances = {
        "best": fine_percent(voice, decision.chance),
        "played": fine_percent(voice, max(decision.chance - decision.loss, 0)),
    }
    return screen(
        lines(
            f"### {voice('review.as-seen', name=sheet.players[decision.seat])}",
            narration.score_line(voice, sheet.players, view.public.score),
            narration.trumps_line(voice, view.public.deal),
        ),
        *all_that_was_seen(voice, sheet.players, view),
        lines(
            _mistake(voice, sheet, view, decision),
            reason_line(voice, reason_for(view, decision.best)),
            small(voice("review.chances", **chances)),
        ),
        row(
            *_to_mistakes(voice, sheet, review, place),
            Button(voice("review.back"), click_id("review-again", sheet.id)),
        ),
    )
