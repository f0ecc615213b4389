"""The fast rules against `bot.rules`."""

from itertools import pairwise

import numpy as np
import pytest

from bot.rules.actions import Call, Discard
from bot.rules.deal import Phase
from bot.rules.seats import other
from bot.rules.views import seat_view
from bot.strategy.batch import MASK, STOCK, Deals, DecisionKind, count, play_out, shuffled
from bot.strategy.encoding import action_mask, mask, read_seat
from bot.strategy.features import Features
from bot.strategy.master import shipped
from tests.positions import random_game


def whole(game):
    """The batch of one that holds both hands of a game."""
    deals = read_seat(seat_view(game, game.turn))
    theirs = read_seat(seat_view(game, other(game.turn))).them
    deals.them.hand[:], deals.them.discarded[:] = theirs.hand, theirs.discarded
    return deals


def moved(deals, move, trump):
    if move.action is Call.KING:
        deals.declare(np.array([True]))
        return deals
    return deals.after(
        *(np.array([cards], MASK) for cards in (action_mask(move.action, trump), mask(move.drawn, trump)))
    )


@pytest.mark.parametrize("eager", [False, True])
def test_the_fast_rules_agree_with_the_rules_after_every_move(eager):
    for seed in range(6 if eager else 30):
        games = list(random_game(seed, eager=eager))
        for before, after in pairwise(games):
            deal, number = before.deal, len(before.deals) - 1
            deals, now = whole(before), after.deals[number]
            if deal.phase is Phase.PLAYING:
                assert deals.playable()[0] == mask(set(before.legal()) - {Call.KING}, deal.trump)
            deals = moved(deals, now.moves[-1], deal.trump)
            score = [before.score[seat] + now.points[seat] - deal.points[seat] for seat in (0, 1)]
            if now.phase is Phase.OVER or max(score) >= 5:
                assert deals.settled()[0]
                needs = [max(5 - score[seat], 0) for seat in (other(deal.dealer), deal.dealer)]
                assert [column[0] for column in deals.needs_after()] == needs
            else:
                assert deals.columns.tolist() == whole(after).columns.tolist()


def test_a_deal_is_settled_only_when_the_cards_left_cannot_change_the_score():
    early = 0
    for seed in range(40):
        *games, last = random_game(seed)
        for game in games:
            if (deals := whole(game)).settled()[0]:
                early += 1
                points, dealer = last.deals[len(game.deals) - 1].points, game.deal.dealer
                score = [
                    game.score[seat] + points[seat] - game.deal.points[seat]
                    for seat in (other(dealer), dealer)
                ]
                assert [column[0] for column in deals.needs_after()] == [max(5 - each, 0) for each in score]
    assert early > 100


def test_the_choices_offered_are_the_legal_ones_less_discards_that_keep_a_lower_card():
    for seed in range(8):
        for game in list(random_game(seed, eager=True))[:-1]:
            deals, trump, hand = whole(game), game.deal.trump, game.deal.hands[game.turn]
            masks, merits = shipped().judge(deals)
            offered = masks[merits > -np.inf].tolist()
            if deals.step >= DecisionKind.LEADING:
                assert sum(offered) == deals.playable()[0]
                continue
            sensible = [
                action_mask(action, trump)
                for action in game.legal()
                if not isinstance(action, Discard)
                or not any(
                    thrown.suit == kept.suit and thrown.strength > kept.strength
                    for thrown in action.cards
                    for kept in set(hand) - set(action.cards)
                )
            ]
            assert sorted(offered) == sorted(sensible)


def test_no_card_is_lost_or_drawn_twice_however_long_the_exchanges_last():
    rng = np.random.default_rng(1)

    def decide(deals):
        if deals.step is DecisionKind.DISCARDING:
            me, them = deals.me, deals.them
            seen = me.hand | me.discarded | them.hand | them.discarded | deals.turn_up
            assert (count(seen) + deals.stock == 32).all()
        return deals, np.ones(len(deals), MASK) if deals.step <= DecisionKind.ANSWERING else shipped().act(
            deals, rng
        )

    ended = play_out(*shuffled([np.full(300, 5)] * 2, rng), decide)
    assert ended.tag.tolist() == list(range(300))
    assert (ended.me.drawn + ended.them.drawn == STOCK).all()
    assert (count(ended.me.hand | ended.me.played) == 5).all()


def test_the_networks_inputs_do_not_depend_on_the_opponents_cards():
    for game in list(random_game(1, eager=True))[:-1]:
        assert np.array_equal(
            Features(whole(game)).inputs(), Features(read_seat(seat_view(game, game.turn))).inputs()
        )


def test_a_deal_is_judged_in_a_batch_as_it_is_alone():
    deals = [whole(game) for seed in range(4) for game in list(random_game(seed))[:-1]]
    for step in DecisionKind:
        alike = [each for each in deals if each.step is step]
        masks, merits = shipped().judge(Deals.join(alike))
        for column, each in enumerate(alike):
            alone = shipped().judge(each)
            assert masks[:, column].tolist() == alone.masks[:, 0].tolist()
            assert merits[:, column] == pytest.approx(alone.merits[:, 0], abs=1e-4)
