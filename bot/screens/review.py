"""The review of a finished game, and each of its costliest decisions."""

from bot.club.games.views import MatchView
from bot.rules.actions import Call
from bot.rules.cards import Card
from bot.rules.game import Game
from bot.rules.seats import SEATS, Seat
from bot.rules.views import SeatView, seat_view
from bot.screens import status
from bot.screens.advice import action_name, decimal, fine_percent, percent, reason_line
from bot.screens.art.plots import line_plot
from bot.screens.buttons import game_button
from bot.screens.localizer import Localizer, signed
from bot.screens.narration import Narrator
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
from bot.strategy.coach.reasons import reason_for
from bot.strategy.coach.review import Decision, Review, history


def pending_screen(localizer: Localizer, game_id: int, *, failed: bool = False) -> Screen:
    again = Button(
        localizer("review.retry" if failed else "review.refresh"), click_id("review-again", game_id)
    )
    text = localizer("review.failed" if failed else "review.pending", game=game_id)
    return screen(text, row(again), accent=Accent.WARNING if failed else Accent.QUIET)


def review_screen(localizer: Localizer, match: MatchView, game: Game, review: Review) -> Screen:
    games, costliest = history(game), review.costliest()
    starts = {len(each.deals): place for place, each in reversed(list(enumerate(games)))}
    by_deal = [review.chances[place] for place in sorted(starts.values())] + [review.chances[-1]]
    course = localizer(
        "review.course",
        name=match.players[0],
        chances=" → ".join(percent(localizer, each) for each in by_deal),
    )
    mistakes = [
        f"{place}. {_mistake(localizer, match, _view_at(games, decision), decision)}"
        for place, decision in enumerate(costliest, 1)
    ]
    return screen(
        lines(
            f"### {localizer('review.title', game=match.id)}",
            status.score_line(localizer, match.players, game.score),
        ),
        _plot(
            localizer,
            review,
            sorted(starts.values())[1:],
            " → ".join(percent(localizer, each) for each in by_deal),
        ),
        small(course),
        lines(*(_player(localizer, match, review, seat) for seat in SEATS)),
        lines(f"**{localizer('review.costliest')}**", *mistakes)
        if mistakes
        else localizer("review.flawless"),
        row(*_to_mistakes(localizer, match, review, None), game_button(localizer, "replay", match.id)),
        small(localizer("review.method")),
    )


def _plot(localizer: Localizer, review: Review, new_deals: list[int], course: str) -> Picture | None:
    if not localizer.pictures:
        return None
    rulings = [(chance, percent(localizer, chance).replace("\u00a0", " ")) for chance in (0, 0.5, 1)]
    flags = [(decision.position, str(place)) for place, decision in enumerate(review.costliest(), 1)]
    return line_plot(review.chances, rulings, localizer("review.plot-alt", chances=course), new_deals, flags)


def _player(localizer: Localizer, match: MatchView, review: Review, seat: Seat) -> str:
    marks, luck = review.marks(seat), localizer("review.luck", points=signed(100 * review.luck[seat]))
    if marks.accuracy is None:
        return lines(localizer("review.undecided", name=match.players[seat]), small(luck))
    accuracy = localizer("percent", number=decimal(localizer, marks.accuracy))
    mistakes = localizer("review.mistakes", count=len(review.mistakes(seat)), decisions=marks.decisions)
    return lines(
        localizer("review.accuracy", name=match.players[seat], accuracy=accuracy),
        small(dotted(mistakes, luck)),
    )


def _view_at(games: list[Game], decision: Decision) -> SeatView:
    return seat_view(games[decision.position], decision.seat)


def _mistake(localizer: Localizer, match: MatchView, view: SeatView, decision: Decision) -> str:
    played, best = (action_name(localizer, view, action) for action in (decision.played, decision.best))
    if Call.KING in view.legal and isinstance(decision.played, Card):
        played = localizer("choice.hiding", card=decision.played)
    return localizer(
        "review.mistake",
        deal=len(view.public.deals),
        name=match.players[decision.seat],
        played=played,
        best=best,
        loss=decimal(localizer, 100 * decision.loss),
    )


def _to_mistakes(localizer: Localizer, match: MatchView, review: Review, shown: int | None) -> list[Button]:
    return [
        Button(
            localizer("review.see", number=place),
            click_id("mistake", match.id, place),
            disabled=place == shown,
        )
        for place in range(1, len(review.costliest()) + 1)
    ]


def mistake_screen(localizer: Localizer, match: MatchView, game: Game, review: Review, place: int) -> Screen:
    """The position as its player saw it, and no more."""
    decision = review.costliest()[place - 1]
    view, narrator = _view_at(history(game), decision), Narrator(localizer, match.players)
    chances = {
        "best": fine_percent(localizer, decision.chance),
        "played": fine_percent(localizer, max(decision.chance - decision.loss, 0)),
    }
    return screen(
        lines(
            f"### {localizer('review.as-seen', name=match.players[decision.seat])}",
            status.score_line(localizer, match.players, view.public.score),
            narrator.trumps(view.public.deal),
        ),
        *all_that_was_seen(narrator, view),
        lines(
            _mistake(localizer, match, view, decision),
            reason_line(localizer, reason_for(view, decision.best)),
            small(localizer("review.chances", **chances)),
        ),
        row(
            *_to_mistakes(localizer, match, review, place),
            Button(localizer("review.back"), click_id("review-again", match.id)),
        ),
    )
