"""The tutorial's last deal, which the bot plays for the learner just as it would in a game by turns."""

from dataclasses import replace
from itertools import permutations

from bot.club.games.ahead import played_on, with_action
from bot.model.match import Match
from bot.model.plan import Plan
from bot.model.terms import COMPUTER, Place, Terms
from bot.rules.actions import Call
from bot.rules.cards import Cards
from bot.rules.game import Game
from bot.rules.seats import other, with_seat
from bot.rules.views import seat_view
from bot.strategy.book import book_choice
from bot.strategy.coach.lessons import LEARNER, Lesson, dealt

# The opponent has stood. Their first lead must be trumped, and the learner has two trumps to choose from.
_LESSON = Lesson("order", LEARNER, (0, 0), ("QH JH KS QS 8D", "AH 9H KC QC 7S"), "7H", "", "")
WAITING = dealt(_LESSON).after(Call.STAND)
ORDERS = tuple(permutations(WAITING.deal.hands[LEARNER]))


def played_out(order: Cards) -> Game:
    """The finished deal, for a learner who gave this order for all five cards and went away."""
    match = Match(
        place=Place(0, 0, "en"), host=COMPUTER, guest=COMPUTER, terms=Terms(), created_at=0, click="0"
    )
    match = replace(match, plans=with_seat(match.plans, LEARNER, Plan(order=order)))
    game = WAITING
    while len(game.deals) == 1:
        match = with_action(replace(match, game=game), book_choice(seat_view(game, other(LEARNER))))
        match = played_on(match, with_seat((False, False), LEARNER, True))
        assert match.game is not None
        game = match.game
    # The next deal is no part of the lesson, and neither is a king that it turns up.
    return replace(game, deals=game.deals[:1], score=game.deals[0].points)
