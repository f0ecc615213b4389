"""The position of a mistake as its player saw it, and its answer."""

from bot.model.terms import Player
from bot.rules.actions import Action, Call
from bot.rules.cards import Card, Cards
from bot.rules.game import Game
from bot.rules.seats import BySeat, other
from bot.rules.views import SeatView
from bot.screens import status
from bot.screens.game.advice import action_name, decimal, fine_percent, reason_line
from bot.screens.game.narration import Narrator
from bot.screens.game.position import all_that_was_seen, own_score
from bot.screens.localizer import Localizer
from bot.screens.parts import Part, dotted, lines, small, spaced
from bot.strategy.coach.mistakes import Attempt
from bot.strategy.coach.reasons import reasons_for_mistake
from bot.strategy.coach.review import Decision, MoveAhead, Review, moves_ahead


def choice_name(localizer: Localizer, view: SeatView, action: Action) -> str:
    if Call.KING in view.legal and isinstance(action, Card):
        return localizer("choice.hiding", card=action)
    return action_name(localizer, view, action)


def ahead_name(localizer: Localizer, move: MoveAhead) -> str:
    """A move that was made ahead, with its cost if it would have been a mistake."""
    played = choice_name(localizer, move.view, move.action)
    if not move.loss:
        return played
    return localizer("played-ahead.costly", played=played, loss=decimal(localizer, 100 * move.loss))


def ahead_marks(
    localizer: Localizer, players: BySeat[Player], game: Game, review: Review | None, positions: range
) -> list[Part]:
    """For a step of a replay: the moves that were made ahead from these positions."""
    marks = [
        localizer("played-ahead.step", name=players[move.view.seat], played=ahead_name(localizer, move))
        for move in moves_ahead(game, review)
        if move.position in positions
    ]
    return [lines(*map(small, marks))] if marks else []


def as_it_was(narrator: Narrator, view: SeatView, title: str, marked: Cards = ()) -> tuple[Part | None, ...]:
    """The position as its player saw it, and no more."""
    localizer = narrator.localizer
    if narrator.viewer is None:
        score = status.score_line(localizer, narrator.players, view.public.score)
    else:
        score = own_score(localizer, view, narrator.players[other(view.seat)])
    heading = lines(f"### {title}", score, narrator.trumps(view.public.deal))
    return heading, *all_that_was_seen(narrator, view, marked)


def answer(narrator: Narrator, view: SeatView, decision: Decision, attempt: Attempt | None) -> str:
    localizer = narrator.localizer
    best, played = (choice_name(localizer, view, action) for action in (decision.best, decision.played))
    figures = {best: decision.chance, played: max(decision.chance - decision.loss, 0)}
    verdict = tried = None
    if attempt:
        tried = choice_name(localizer, view, attempt.action)
        figures.setdefault(tried, attempt.chance)
        verdict = localizer("review.right" if attempt.right else "review.wrong", tried=tried)
    listed = dotted(*(f"{name} **{fine_percent(localizer, chance)}**" for name, chance in figures.items()))
    reason, against = (
        reason_line(localizer, each, narrator.players[other(view.seat)])
        for each in reasons_for_mistake(view, decision.played, decision.best)
    )
    # A right try may be worth a shade more than the advice, which is then not called the best.
    naming = "hint.advised" if attempt and attempt.right else "hint.best"
    return lines(
        verdict,
        reason if tried == best else spaced(localizer(naming, choice=best), reason),
        spaced(narrator.tell("chose", view.seat, choice=played), against),
        small(localizer("hint.chances", choices=listed)),
    )
