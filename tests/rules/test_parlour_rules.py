from bot.rules.actions import Breach
from bot.rules.deal import Phase
from bot.rules.ruleset import PARLOUR
from tests.positions import play, position
from tests.rules.test_club_rules import HANDS, STRONG, WEAK, breach, exchanged, legal


def test_the_dealer_too_must_discard():
    assert breach(exchanged(1, rules=PARLOUR), "discard") is Breach.TOO_FEW


def test_a_draw_that_empties_the_stock_goes_on_from_the_discards_of_earlier_exchanges():
    before = exchanged(5, 5, 5, 4, 1, rules=PARLOUR).deal
    after = exchanged(5, 5, 5, 4, 1, 3, rules=PARLOUR).deal
    (fresh,) = after.reshuffles
    discards = [move.action.cards for move in after.moves if move.drawn]
    assert sorted(fresh) == sorted(sum(discards[:4], ()))
    assert after.moves[-1].drawn == (*before.stock, *fresh[:2])
    assert after.phase is Phase.PROPOSING


def test_an_empty_stock_does_not_end_the_exchanging():
    game = exchanged(5, 5, 5, 5, 1, rules=PARLOUR)
    assert (game.deal.stock, game.turn, len(game.legal())) == ((), 1, 31)


def test_play_starts_after_twenty_exchanges():
    assert exchanged(*[1] * 38, rules=PARLOUR).deal.phase is Phase.PROPOSING
    assert exchanged(*[1] * 40, rules=PARLOUR).deal.phase is Phase.DECLARING


def test_the_dealer_is_always_asked_about_the_king_before_the_lead():
    holding, without = (position(*hands, "stand", rules=PARLOUR) for hands in (HANDS, (STRONG, WEAK, "7H")))
    assert [(game.turn, legal(game)) for game in (holding, without)] == [(1, "king ready"), (1, "ready")]
    assert (play(holding, "king").score, play(holding, "king").turn) == ((0, 1), 0)
    assert breach(play(holding, "ready, 7S"), "king") is Breach.KING_BEFORE_LEAD


def test_the_non_dealer_still_declares_with_their_lead():
    assert position(STRONG, WEAK, "7S", "stand, ready, king", rules=PARLOUR).score == (1, 0)


def test_nobody_is_asked_when_the_king_is_turned_up():
    assert position(STRONG, WEAK, "KH", "stand", rules=PARLOUR).deal.phase is Phase.PLAYING
