"""The fast rules against `bot.rules`."""

from itertools import pairwise

import numpy as np
import pytest

from bot.rules.actions import Call, Discard
from bot.rules.deal import MAX_EXCHANGES, Phase
from bot.rules.ruleset import CLUB, PARLOUR
from bot.rules.seats import other
from bot.rules.views import seat_view
from bot.strategy.batch import MASK, STOCK, Deals, DecisionKind, count
from bot.strategy.encoding import action_mask, mask, read_seat
from bot.strategy.features import Features
from bot.strategy.master import LEARNED, shipped
from bot.strategy.playout import play_out, shuffled
from tests.positions import random_game


def whole(game):
    """The batch of one that holds both hands of a game."""
    deals = read_seat(seat_view(game, game.turn))
    theirs = read_seat(seat_view(game, other(game.turn))).them
    deals.them.hand[:], deals.them.discarded[:] = theirs.hand, theirs.discarded
    deals.them.last_discarded[:] = theirs.last_discarded
    return deals


def moved(deals, move, trump):
    if move.action is Call.KING:
        deals.declare(np.array([True]))
        if deals.step is not DecisionKind.DECLARING:
            return deals
    return deals.after(
        *(np.array([cards], MASK) for cards in (action_mask(move.action, trump), mask(move.drawn, trump)))
    )


BOTH_RULE_SETS = pytest.mark.parametrize("rules", [CLUB, PARLOUR], ids=["club", "parlour"])


@BOTH_RULE_SETS
@pytest.mark.parametrize("eager", [False, True])
def test_the_fast_rules_agree_with_the_rules_after_every_move(rules, eager):
    for seed in range((2 if rules.parlour else 6) if eager else 30):
        games = list(random_game(seed, rules, eager=eager))
        assert any(game.deal.reshuffles for game in games) >= (eager and rules.parlour)
        for before, after in pairwise(games):
            deal, number = before.deal, len(before.deals) - 1
            deals, now = whole(before), after.deals[number]
            if deal.phase is Phase.PLAYING:
                assert deals.playable()[0] == mask(set(before.legal()) - {Call.KING}, deal.trump)
            if deal.phase in (Phase.DECLARING, Phase.PLAYING):
                assert deals.may_declare()[0] == (Call.KING in before.legal())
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


@BOTH_RULE_SETS
def test_the_choices_offered_are_the_legal_ones_less_discards_that_keep_a_lower_card(rules):
    for seed in range(1 if rules.parlour else 8):
        for game in list(random_game(seed, rules, eager=True))[:-1]:
            deals, trump, hand = whole(game), game.deal.trump, game.deal.hands[game.turn]
            masks, merits = shipped().judge(deals)
            offered = masks[merits > -np.inf].tolist()
            if deals.step >= DecisionKind.LEADING:
                assert sum(offered) == deals.playable()[0]
                continue
            sensible = [
                action_mask(action, trump)
                for action in set(game.legal()) - {Call.KING}
                if not isinstance(action, Discard)
                or not any(
                    thrown.suit == kept.suit and thrown.strength > kept.strength
                    for thrown in action.cards
                    for kept in set(hand) - set(action.cards)
                )
            ]
            assert sorted(offered) == sorted(sensible)


@BOTH_RULE_SETS
def test_no_card_is_lost_or_drawn_twice_however_long_the_exchanges_last(rules):
    rng = np.random.default_rng(1)

    def decide(deals):
        if deals.step is DecisionKind.DISCARDING:
            me, them = deals.me, deals.them
            seen = me.hand | me.discarded | them.hand | them.discarded | deals.turn_up
            assert (count(seen) + deals.stock == 32).all()
        return deals, np.ones(len(deals), MASK) if deals.step <= DecisionKind.ANSWERING else shipped().act(
            deals, rng
        )

    ended = play_out(*shuffled([np.full(300, 5)] * 2, rng, parlour=rules.parlour), decide)
    assert ended.tag.tolist() == list(range(300))
    assert (
        ended.exchanges == MAX_EXCHANGES if rules.parlour else ended.me.drawn + ended.them.drawn == STOCK
    ).all()
    assert (count(ended.me.hand | ended.me.played) == 5).all()


def test_the_networks_inputs_do_not_depend_on_the_opponents_cards():
    for game in list(random_game(1, eager=True))[:-1]:
        assert np.array_equal(
            Features(whole(game)).inputs(), Features(read_seat(seat_view(game, game.turn))).inputs()
        )


def test_a_deal_is_judged_in_a_batch_as_it_is_alone():
    deals = [whole(game) for seed in range(4) for game in list(random_game(seed))[:-1]]
    for step in LEARNED:
        alike = [each for each in deals if each.step is step]
        masks, merits = shipped().judge(Deals.join(alike))
        for column, each in enumerate(alike):
            alone = shipped().judge(each)
            assert masks[:, column].tolist() == alone.masks[:, 0].tolist()
            assert merits[:, column] == pytest.approx(alone.merits[:, 0], abs=1e-4)
