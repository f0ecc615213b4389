from dataclasses import replace

import numpy as np
import pytest

from bot.rules.actions import Call
from bot.rules.cards import parse_cards
from bot.rules.deal import Phase
from bot.rules.tricks import count_tricks
from bot.rules.views import seat_view
from bot.strategy.batch import DecisionKind
from bot.strategy.encoding import action_mask, mask, read_seat
from bot.strategy.master import shipped
from bot.strategy.players import Level, policy
from bot.strategy.sampling import filled_in
from tests.positions import position, random_game
from tools.strength import ahead, card_response, open_cards
from tools.strength.__main__ import main
from tools.strength.common import Mean
from tools.strength.duplicate import match
from tools.strength.local_response import departure
from tools.strength.pimc import pimc_player
from tools.strength.players import CLUB_PLAYER, master_player

CARELESS = replace(shipped(), temperature=3)


def decisions(seeds):
    for seed in range(seeds):
        for game in list(random_game(seed))[:-1]:
            yield game, seat_view(game, game.turn)


@pytest.mark.parametrize(
    ("player", "level"), [(CLUB_PLAYER, Level.CLUB), (master_player(shipped()), Level.MASTER)]
)
def test_the_arenas_players_are_the_ones_that_members_meet(player, level):
    rng = np.random.default_rng(1)
    for game, view in decisions(2):
        deals, chances = read_seat(view), policy(view, level)
        if deals.step >= DecisionKind.LEADING:
            assert player.declares(deals)[0] == (Call.KING in chances)
        if Call.KING not in chances:
            actions = player.act(deals[np.zeros(200, int)], rng)
            shares = [(actions == action_mask(action, game.deal.trump)).mean() for action in chances]
            assert sum(shares) == pytest.approx(1)
            assert shares == pytest.approx(list(chances.values()), abs=0.15)


def test_duplicate_games_cancel_the_luck_of_the_cards():
    assert match(CLUB_PLAYER, CLUB_PLAYER, 100, seed=1) == Mean(0.5, 0, 100)


@pytest.mark.quick
def test_the_master_beats_the_club_player():
    wins = match(master_player(shipped()), CLUB_PLAYER, 600, seed=1)
    assert wins.value - wins.margin > 0.52


def endings(deal):
    """The leader's tricks by best open-card play, and every score that any play can give, by `bot.rules`."""
    if deal.phase is Phase.OVER:
        tricks = count_tricks(deal.tricks)[0]
        return tricks, {deal.points}
    results = [endings(deal.after(card)) for card in deal.legal() if card is not Call.KING]
    return (min if deal.turn else max)(tricks for tricks, _ in results), set().union(
        *(seen for _, seen in results)
    )


def test_the_open_card_solver_agrees_with_a_search_of_the_rules():
    foregone = 0
    for game, view in decisions(2):
        deal = game.deal
        if deal.phase is not Phase.PLAYING or not deal.tricks or max(game.score) >= 4:
            continue
        tricks, scores = endings(deal)
        own, theirs = (mask(deal.hands[seat], deal.trump) for seat in (game.turn, 1 - game.turn))
        if not deal.lead:
            found = open_cards.tricks(own, theirs, count_tricks(deal.tricks)[game.turn])
            assert found == [0, 2, 2, 3, 3, 5][5 - tricks if game.turn else tricks]
        deals = read_seat(view)
        deals.them.hand[0] = theirs
        assert open_cards.settle_early(deals)[0] == (len(scores) == 1)
        if len(scores) == 1:
            foregone += 1
            (points,) = scores
            needs = [
                5 - game.score[seat] - points[seat] + deal.points[seat]
                for seat in (1 - deal.dealer, deal.dealer)
            ]
            assert [column[0] for column in deals.needs_after()] == needs
    assert foregone > 10


def test_pimc_beats_a_careless_player():
    wins = match(pimc_player(shipped(), worlds=6), master_player(CARELESS), 30, seed=1)
    assert wins.value - wins.margin > 0.6


def test_the_best_response_must_choose_alike_in_worlds_that_it_cannot_tell_apart():
    view = seat_view(position("AS JH 9H QD TC", "7D 8D TD 7C 9C", "8S", "stand"), 0)
    rng = np.random.default_rng(1)
    unseen = np.array(
        [1 << bit for bit in range(32) if not mask([*view.hand, "8S"], "S") >> bit & 1], np.uint32
    )
    hands = rng.permuted(np.tile(unseen, (25, 1)), axis=1)[:, :5].sum(1)
    deals = filled_in(view, hands, hands * 0)
    blind, own = card_response.respond(shipped(), deals, np.ones(25), dealer=False)
    peeking = [
        card_response.respond(shipped(), deals[np.array([nth])], np.ones(1), dealer=False)[0][0]
        for nth in range(25)
    ]
    assert (peeking >= blind - 1e-5).all()
    assert own.mean() <= blind.mean() < np.mean(peeking)


def test_both_best_responses_gain_from_a_careless_player():
    rng = np.random.default_rng(1)
    view = seat_view(position("QS JS KH QH 8C", "7D 8D TD 7C 9C", "8S", "stand"), 0)
    careless, careful = (
        card_response.gain(each, view, 200, rng, exact=False) for each in (CARELESS, shipped())
    )
    assert careless.at_least > 0.05 > careful.at_least
    view = seat_view(position("KS 7D 8D 7C 8H", "QS JS AS KH QH", "7S", "propose, accept"), 0)
    action, gain = departure(CARELESS, view, 300, rng)
    assert "KS" not in action.cards
    assert gain > 0.02
    assert departure(shipped(), view, 300, rng) is None


def test_a_duplicate_deal_differs_only_by_the_habit_and_a_whole_order_leaves_no_card_to_choose():
    for seed in range(5):
        deal = ahead.DuplicateDeal(str(seed))
        assert deal.played(0, ahead.EACH_CARD) == deal.played(1, ahead.EACH_CARD)
        *asked, _ = deal.played(0, ahead.CLUB_ORDER)
        assert {game.turn for game in asked} == {1}
    assert ahead.club_order(parse_cards("8S 7H KD 9D QC"), "S") == parse_cards("KD QC 9D 8S 7H")


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("match master club --pairs 20", "in 20 pairs"),
        ("cards --deals 2 --worlds 50 --quick", "In all, in 2 deals"),
        ("local --games 1 --worlds 20", "by its gains in 1 games"),
        ("match flawed club --pairs 20 --rules parlour", "in 20 pairs"),
        ("local --games 1 --worlds 20 --rules parlour", "by its gains in 1 games"),
        ("ahead --deals 2", "points a deal (standard error"),
        ("cost --games 1", "A move: mean"),
        ("values --games 2 --every 20", "result less prediction"),
    ],
)
def test_each_measure_runs_from_the_command_line(command, said, capsys):
    assert main(command.split()) == 0
    assert said in capsys.readouterr().out
