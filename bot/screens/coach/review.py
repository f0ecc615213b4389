"""The review of a finished game, and each of its mistakes."""

from itertools import groupby

from bot.club.games.views import MatchView
from bot.rules.game import Game
from bot.rules.seats import SEATS, Seat, other
from bot.rules.views import SeatView, seat_view
from bot.screens import status
from bot.screens.art.plots import line_plot
from bot.screens.buttons import game_button
from bot.screens.coach.exercise import At, Kind, Retry, neighbours
from bot.screens.game.advice import decimal, percent, plotted_percent
from bot.screens.game.mistake import ahead_name, choice_name
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer, signed
from bot.screens.parts import (
    Accent,
    Button,
    Picture,
    Screen,
    Separator,
    Style,
    click_id,
    dotted,
    lines,
    row,
    screen,
    small,
)
from bot.strategy.coach.review import Decision, Review, history, moves_ahead

MAX_LISTED = 5


def pending_screen(localizer: Localizer, game_id: int, *, failed: bool = False) -> Screen:
    again = Button(
        localizer("review.retry" if failed else "review.refresh"), click_id("review-again", game_id)
    )
    text = localizer("review.failed" if failed else "review.pending", game=game_id)
    return screen(text, row(again), accent=Accent.WARNING if failed else Accent.QUIET)


def first_seat(match: MatchView, review: Review, asker_id: int) -> Seat:
    """Whose mistakes a review opens on: the asker's own, or for an onlooker whoever made the costliest."""
    seats = [seat for seat in SEATS if match.players[seat].id == asker_id] + [
        each.seat for each in review.costliest()
    ]
    return seats[0] if seats else SEATS[0]


def review_screen(
    localizer: Localizer, match: MatchView, game: Game, review: Review, seat: Seat, asker_id: int
) -> Screen:
    """One seat's mistakes are listed without their answers, so that the reader can try each again."""
    games = history(game)
    mistakes = review.mistakes(seat)
    narrator = _narrator(localizer, match, seat, asker_id)
    starts = sorted({len(each.deals): place for place, each in reversed(list(enumerate(games)))}.values())
    chances = [1 - chance if seat else chance for chance in review.chances]
    by_deal = " → ".join(percent(localizer, chances[place]) for place in (*starts, -1))
    course = localizer("review.course", name=match.players[seat], chances=by_deal)
    listed = [
        f"{place}. {mistake_line(localizer, seat_view(games[decision.position], seat), decision)}"
        for place, decision in enumerate(mistakes[:MAX_LISTED], 1)
    ]
    more = localizer("arena.more", count=len(mistakes) - MAX_LISTED) if len(mistakes) > MAX_LISTED else None
    again = (
        Button(localizer("review.again"), click_id("retry", match.id, mistakes[0].position), Style.PRIMARY)
        if mistakes
        else None
    )
    theirs = Button(
        localizer("review.of", name=localizer.label(match.players[other(seat)])),
        click_id("mistakes", match.id, other(seat)),
    )
    return screen(
        lines(
            f"### {localizer('review.title', game=match.id)}",
            status.score_line(localizer, match.players, game.score),
        ),
        _plot(
            localizer,
            chances,
            starts[1:],
            mistakes[:MAX_LISTED],
            localizer("review.plot-alt", chances=by_deal),
        ),
        small(course),
        lines(narrator.tell("mistakes", seat, count=len(mistakes)), *listed, more),
        row(again),
        _played_ahead(localizer, match, game, review, seat),
        Separator(),
        lines(*(_player(localizer, match, review, each) for each in (seat, other(seat)))),
        row(theirs, game_button(localizer, "replay", match.id)),
        small(localizer("review.method")),
    )


def _narrator(localizer: Localizer, match: MatchView, seat: Seat, asker_id: int) -> Narrator:
    """Only the player who made a mistake is told "you" of it."""
    return Narrator(localizer, match.players, seat if match.players[seat].id == asker_id else None)


def _played_ahead(
    localizer: Localizer, match: MatchView, game: Game, review: Review, seat: Seat
) -> str | None:
    """Every move that the bot made for this seat, deal by deal."""
    own = [move for move in moves_ahead(game, review) if move.view.seat == seat]
    deals = [
        localizer(
            "played-ahead.deal", deal=deal, played=dotted(*(ahead_name(localizer, each) for each in moves))
        )
        for deal, moves in groupby(own, key=lambda move: len(move.view.public.deals))
    ]
    heading = localizer("played-ahead.heading", name=match.players[seat])
    return lines(heading, *map(small, deals)) if own else None


def _plot(
    localizer: Localizer, chances: list[float], new_deals: list[int], mistakes: list[Decision], alt: str
) -> Picture | None:
    if not localizer.pictures:
        return None
    rulings = [(chance, plotted_percent(localizer, chance)) for chance in (0, 0.5, 1)]
    flags = [(decision.position, str(place)) for place, decision in enumerate(mistakes, 1)]
    return line_plot(chances, rulings, alt, new_deals, flags)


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


def mistake_line(localizer: Localizer, view: SeatView, decision: Decision) -> str:
    played, loss = choice_name(localizer, view, decision.played), decimal(localizer, 100 * decision.loss)
    return localizer("review.mistake", deal=len(view.public.deals), played=played, loss=loss)


def retry_of(
    localizer: Localizer, match: MatchView, review: Review, view: SeatView, decision: Decision, asker_id: int
) -> Retry:
    narrator, mistakes = _narrator(localizer, match, view.seat, asker_id), review.mistakes(view.seat)
    positions = [At(Kind.RETRY, (match.id, each.position, 0)) for each in mistakes]
    place = mistakes.index(decision)
    title = narrator.tell(
        "mistake-title", view.seat, number=place + 1, count=len(mistakes), deal=len(view.public.deals)
    )
    back = Button(localizer("review.back"), click_id("mistakes", match.id, view.seat))
    return Retry(narrator, title, view, decision, positions[place], neighbours(positions, place), back)
