"""Every screen of the coach fits Discord, in each language and with the longest names."""

import pytest

from bot.club.coach.order_lesson import ORDERS
from bot.club.coach.progress import Drill
from bot.club.coach.puzzles import Feedback, PuzzleView
from bot.club.games.views import hand_of, match_view
from bot.model import transitions
from bot.model.happenings import Moved
from bot.model.match import Match
from bot.model.terms import Place, Terms, Unrated
from bot.rules.actions import Call
from bot.rules.cards import Card, parse_card, parse_cards
from bot.rules.game import Ending
from bot.rules.views import seat_view
from bot.screens.coach.exercise import answer_screen, retry_screen
from bot.screens.coach.odds import odds_screen
from bot.screens.coach.progress import drill_screen, progress_screen
from bot.screens.coach.puzzle import puzzle_screen, shared_result
from bot.screens.coach.review import pending_screen, retry_of, review_screen
from bot.screens.coach.tutorial import order_screen, played_out_screen, step_screen
from bot.screens.game.panel import panel_screen
from bot.screens.game.panel_parts import Extras
from bot.screens.game.replay import replay_screen
from bot.screens.game.spectator import Sight, spectator_screen
from bot.strategy.coach.hints import hint
from bot.strategy.coach.lessons import steps
from bot.strategy.coach.mistakes import Attempt
from bot.strategy.coach.odds import odds
from bot.strategy.coach.progress import judged, progress_of
from bot.strategy.coach.review import Decision, Review, history, moves_of
from tests.positions import position, random_game
from tests.screens.limits import EVERY_LOCALIZER, LONGEST_PLAYERS, check_limits


def match_of(game, **facts):
    host, guest = LONGEST_PLAYERS
    match = Match(
        id=10**9, place=Place(1, 1, "en"), terms=Terms(), created_at=0, click="1", game=game,
        host=host, guest=guest, **facts,
    )  # fmt: skip
    return transitions.after(match, Moved(game), 0)


@pytest.mark.parametrize("localizer", EVERY_LOCALIZER)
def test_every_step_of_the_tutorial_fits_with_any_wrong_move(localizer):
    for index, step in enumerate(steps()):
        check_limits(step_screen(localizer, index))
        for tried in (*step.view.legal[:3], *list(step.breaches)[:1]):
            assert "☝️" in check_limits(step_screen(localizer, index, tried))
    check_limits(order_screen(localizer, ORDERS[-1]))
    check_limits(played_out_screen(localizer, ORDERS[-1]))


def test_hints_puzzles_and_spectators_chances_fit():
    king = position("KS QS AS KH 7H", "7D 8D 9D 7C 8C", "7S", "stand")
    for game in (king, *list(random_game(3, eager=True))[:-1:11]):
        view, match = seat_view(game, game.turn), match_of(game, level="master", unrated=Unrated.PRACTICE)
        advice, shown = hint(view, 0.02), match_view(match)
        for localizer in EVERY_LOCALIZER:
            hand = hand_of(match, game.turn)
            assert "💡" in check_limits(
                panel_screen(localizer, shown, game.turn, hand, Extras(hint=advice, newcomer=True))
            )
            assert "%" in check_limits(
                spectator_screen(localizer.with_emojis, shown, Sight(True, 9, game.deal.hands, 0.5))
            )
            for feedback in (
                None,
                Feedback(view.legal[0], advice, 0, 9),
                Feedback(advice.best, advice, 400, 400),
            ):
                check_limits(puzzle_screen(localizer, PuzzleView(20000, view, feedback)))


@pytest.mark.parametrize("localizer", EVERY_LOCALIZER)
def test_the_review_of_a_long_game_fits(localizer):
    *_, game = random_game(3, eager=True)
    games = history(game)
    wordiest = sorted(moves_of(games), key=lambda move: -len(str(move[2])))[:2] + list(moves_of(games))[-4:-3]
    decisions = [
        Decision(place, view.seat, action, view.legal[-1], 0.5, 0.1) for place, view, action in wordiest
    ]
    review = Review(tuple(decisions), (0.5, -0.5), tuple(place % 2 for place in range(len(games))))
    shown = match_view(match_of(game))
    for seat, asker in ((0, 0), (1, LONGEST_PLAYERS[1].id)):
        check_limits(review_screen(localizer, shown, game, review, seat, asker))
    for decision in decisions:
        view = seat_view(games[decision.position], decision.seat)
        asked, attempt = (
            retry_of(localizer, shown, review, view, decision, LONGEST_PLAYERS[0].id),
            Attempt(view.legal[0], False, 0.3),
        )
        check_limits(retry_screen(asked, view.hand))
        check_limits(answer_screen(asked, attempt))
        for tried in (None, attempt):
            check_limits(
                drill_screen(localizer, Drill(10**9, LONGEST_PLAYERS[1], 99, view, decision, 999, tried))
            )
    every = Review(
        tuple(
            Decision(place, view.seat, action, action, 0.5, 0.1) for place, view, action in moves_of(games)
        ),
        (0, 0),
        review.chances,
    )
    assert "❌" in check_limits(replay_screen(localizer, shown, game, 1, every))
    assert "5." in check_limits(review_screen(localizer, shown, game, every, 0, 0))
    cards = (number for number, move in enumerate(game.moves) if isinstance(move.action, Card))
    all_ahead, costly = game.made_ahead(*cards), every._replace(ahead=every.decisions)
    check_limits(review_screen(localizer, shown, all_ahead, costly, 0, 0))
    assert "⏩" in check_limits(replay_screen(localizer, shown, all_ahead, 2, costly))
    habits = progress_of([judged(game, every.decisions_by(0))] * 3)
    assert "%" in check_limits(progress_screen(localizer, habits, 999))


def test_the_short_screens_fit():
    found = odds(parse_cards("7H KC QC JC 7S"), parse_card("TH"))
    unplayed = next(random_game(0)).forfeited(0, Ending.TIMEOUT)
    for localizer in EVERY_LOCALIZER:
        for advice in (Call.STAND, Call.PROPOSE):
            assert "724" in check_limits(odds_screen(localizer, found._replace(advice=advice, close=True)))
        for streak in (0, 1, 400):
            check_limits(shared_result(localizer, LONGEST_PLAYERS[0], 20000, streak))
            check_limits(pending_screen(localizer, 10**9, failed=not streak))
        check_limits(
            review_screen(
                localizer, match_view(match_of(unplayed)), unplayed, Review((), (0, 0), (0.5, 0)), 0, 0
            )
        )
