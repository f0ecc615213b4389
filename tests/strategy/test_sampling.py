import numpy as np
import pytest

from bot.rules.ruleset import CLUB, PARLOUR
from bot.rules.views import seat_view
from bot.strategy.batch import KING, TRUMPS, Deals, count
from bot.strategy.encoding import mask, read_seat
from bot.strategy.master import shipped
from bot.strategy.sampling import imagine
from tests.positions import position, random_game


def average(game, seat, measure, size=3000, **options):
    deals, weights = imagine(shipped(), seat_view(game, seat), size, np.random.default_rng(1), **options)
    return np.average(measure(deals.them if game.turn == seat else deals.me), weights=weights)


def trumps(side):
    return count(side.hand & TRUMPS)


def test_a_player_who_stands_is_credited_with_more_trumps_than_one_who_proposes():
    cards = "QS JS KC QC AC", "7S AH QD 7C 8C", "8S"
    at_random = 5 * 6 / 26
    assert average(position(*cards), 1, trumps) == pytest.approx(at_random, abs=0.06)
    assert average(position(*cards, "stand"), 1, trumps) > at_random + 0.25
    assert average(position(*cards, "propose"), 1, trumps) < at_random - 0.06


def test_a_player_who_draws_one_card_is_credited_with_more_than_one_who_draws_four():
    cards = "QS JS 9C 7H 8H", "7S AH QD 7C 8C", "8S"
    one, four = (position(*cards, f"propose, accept, discard {thrown}") for thrown in ("7H", "JS 9C 7H 8H"))
    assert average(one, 1, trumps) > average(four, 1, trumps) + 0.3


def test_silence_all_but_rules_out_the_king_unless_hiding_it_pays():
    def king(side):
        return (side.hand & KING) != 0

    cards = "QS JS KC QC AC", "KS AS AH QD 7C", "8S", "stand, KC, 7C"
    assert 0 < average(position(*cards), 0, king) < 0.02
    assert average(position(*cards, score=(4, 3)), 0, king) > 0.1


@pytest.mark.parametrize("rules", [CLUB, PARLOUR], ids=["club", "parlour"])
@pytest.mark.parametrize("eager", [False, True])
def test_every_imagined_hand_fits_what_was_seen_even_after_senseless_play(rules, eager):
    for game in list(random_game(5, rules, eager=eager))[: -1 : 7 if eager and rules.parlour else 2]:
        view = seat_view(game, game.turn)
        deals, weights = imagine(shipped(), view, 60, np.random.default_rng(0))
        me, them = deals[weights > 0].me, deals[weights > 0].them
        assert weights.sum() > 0
        assert (count(them.hand | them.played) == 5).all()
        assert game.deal.reshuffles or (count(them.discarded) == them.drawn).all()
        assert (
            count(deals[weights > 0].in_stock() & ~me.played & ~them.played) == len(game.deal.stock)
        ).all()
        assert not (them.hand & them.lacks & ~KING).any()
        assert not (
            (them.hand | them.discarded) & (me.hand | me.played | me.discarded | deals.turn_up[0])
        ).any()
        assert not (them.hand & them.discarded).any()


def test_inference_agrees_with_dealing_at_random_and_keeping_the_deals_that_went_the_same_way():
    actions = "propose, accept, discard 7D 8D 7H, discard 9C 8C 9H, stand, KD"
    game = position("KD 9S 7D 8D 7H", "7S KH 9C 8C 9H", "8S", actions, top="QD JS TC AH TH 7C")
    wanted, rng, size = read_seat(seat_view(game, 1)), np.random.default_rng(2), 60_000
    own = wanted.me.hand[0] | wanted.me.discarded[0]
    pack = np.array([1 << bit for bit in range(32) if not (own | wanted.turn_up[0]) >> bit & 1], np.uint32)
    packs = rng.permuted(np.tile(pack, (size, 1)), axis=1)
    dealer = np.full(size, mask(game.deal.layout.hands[1], "S"))
    deals = Deals.start((packs[:, :5].sum(1), dealer), wanted.turn_up.repeat(size), (5, 5))

    def step(deals, seen):
        actions = shipped().act(deals, rng)
        return deals[seen(actions)], actions[seen(actions)]

    deals, calls = step(deals, lambda calls: calls == 1)
    deals, thrown = step(deals.after(calls).after(calls), lambda thrown: count(thrown) == 3)
    deals = deals.after(thrown, packs[deals.tag, 5:8].sum(1, np.uint32))
    deals = deals.after(
        *(np.full(len(deals), mask(cards, "S"), np.uint32) for cards in seat_view(game, 1).exchanges[0])
    )
    deals, calls = step(deals, lambda calls: calls == 0)
    deals = deals.after(calls)
    deals, _ = step(deals[(deals.me.hand & KING) == 0], lambda cards: cards == mask(["KD"], "S"))
    assert len(deals) > 200
    margin = 3.5 * trumps(deals.me).std() / len(deals) ** 0.5
    assert average(game, 1, trumps, 20_000, slips=0) == pytest.approx(trumps(deals.me).mean(), abs=margin)
