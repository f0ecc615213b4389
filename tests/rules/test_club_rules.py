"""Each numbered rule of docs/rules.md."""

import pytest

from bot.rules.actions import Breach, Call, Discard, IllegalAction
from bot.rules.cards import PACK, Card
from bot.rules.deal import Phase
from bot.rules.game import Ending
from bot.rules.ruleset import CLUB, Rules
from bot.rules.shuffle import Shuffle
from tests.positions import layout, play, position, published_deals

HANDS = ("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H")
# Seat 0 takes two tricks with these, and seat 1 three.
TRICKS = "KS, 8S, QS, JS, 7S, 8H, KH, 9H, 9C, 8D"
STRONG, WEAK = "KS QS JS AS TS", "7D 8D 9D 7C 8C"


def breach(game, action):
    with pytest.raises(IllegalAction) as raised:
        play(game, action)
    return raised.value.breach


def legal(game):
    return " ".join(map(str, game.legal()))


def test_rule_1_the_ace_ranks_between_the_jack_and_the_ten_and_suits_have_no_rank():
    assert len(set(PACK)) == 32
    spades = sorted((card for card in PACK if card.suit == "S"), key=lambda card: -card.strength)
    assert "".join(card.rank for card in spades) == "KQJAT987"
    assert not Card("KS").beats(Card("7C"), "H")
    assert not Card("KC").beats(Card("7S"), "H")


def test_rule_2_the_higher_cut_deals_and_a_tie_is_cut_again():
    cuts = [Shuffle(str(seed), "1").cut() for seed in range(100)]
    for cut in cuts:
        *ties, last = cut.cards
        assert all(first.rank == second.rank for first, second in ties)
        assert last[cut.dealer].strength > last[1 - cut.dealer].strength
    assert any(len(cut.cards) > 1 for cut in cuts)


def test_rule_2_the_deal_alternates():
    game = position(*HANDS, "stand, " + TRICKS).next_deal(layout(*HANDS))
    assert [deal.dealer for deal in game.deals] == [1, 0]
    assert game.turn == 1


def test_rule_3_cards_come_in_the_same_packets_all_game_non_dealer_first():
    places = {3: ((0, 1, 2, 6, 7), (3, 4, 5, 8, 9)), 2: ((0, 1, 4, 5, 6), (2, 3, 7, 8, 9))}
    shuffles = [Shuffle(str(seed), "1") for seed in range(8)]
    assert {shuffle.cut().first_packet for shuffle in shuffles} == {2, 3}
    for shuffle in shuffles:
        for number, dealer in ((1, 0), (2, 1)):
            pack, dealt = shuffle.order(PACK, f"deal {number}"), shuffle.layout(number, dealer)
            expected = [tuple(pack[place] for place in hand) for hand in places[shuffle.cut().first_packet]]
            assert [dealt.hands[1 - dealer], dealt.hands[dealer]] == expected
            assert (dealt.turn_up, dealt.stock) == (pack[10], pack[11:])


def test_rule_4_a_king_turned_up_scores_the_dealer_one_at_once():
    assert position(STRONG, WEAK, "KH").score == (0, 1)
    assert position(STRONG, WEAK, "QH").score == (0, 0)


def test_rule_5_the_non_dealer_stands_or_proposes_and_the_dealer_accepts_or_refuses():
    game = position(*HANDS)
    assert (game.turn, legal(game), breach(game, "KS")) == (0, "stand propose", Breach.STAND_OR_PROPOSE)
    game = play(game, "propose")
    assert (game.turn, legal(game), breach(game, "stand")) == (1, "accept refuse", Breach.ACCEPT_OR_REFUSE)


def test_rule_6_the_non_dealer_discards_one_to_five_and_the_dealer_none_to_five():
    game = position(*HANDS, "propose, accept", top="AH TH QH")
    assert (len(game.legal()), breach(game, "discard")) == (31, Breach.TOO_FEW)
    assert breach(game, "discard KH") is Breach.NOT_HELD_TO_DISCARD
    assert breach(game, "discard 7S 7S") is Breach.TWICE
    game = play(game, "discard 8D 7S")
    assert len(game.legal()) == 32
    assert play(game, "discard 9C").deal.hands == (
        ("KS", "QS", "9H", "AH", "TH"),
        ("KH", "8H", "JS", "8S", "QH"),
    )


def exchanged(*counts, rules=CLUB):
    game = position(*HANDS, rules=rules)
    for count in counts:
        game = play(game, "propose, accept") if game.deal.phase is Phase.PROPOSING else game
        game = play(game, str(Discard(game.deal.hands[game.turn][:count])))
    return game


def test_rule_6_nobody_discards_more_than_the_stock_holds():
    game = play(exchanged(5, 5, 5, 4), "propose, accept")
    assert max(len(discard.cards) for discard in game.legal()) == 2
    assert breach(game, str(Discard(game.deal.hands[0][:3]))) is Breach.TOO_MANY


@pytest.mark.parametrize("counts", [(5, 5, 5, 5, 1), (5, 5, 5, 4, 1, 1)], ids=["non-dealer", "dealer"])
def test_rule_7_play_starts_when_either_player_empties_the_stock(counts):
    game = exchanged(*counts)
    assert (game.deal.stock, game.deal.phase, game.turn, game.deal.liable) == ((), Phase.PLAYING, 0, None)


def test_rule_8_the_king_may_be_declared_only_just_before_the_holders_first_card():
    assert breach(position(*HANDS, "propose"), "king") is Breach.ACCEPT_OR_REFUSE
    assert breach(position(*HANDS, "stand"), "king") is Breach.NO_KING
    game = position(*HANDS, "stand, 7S")
    assert (game.score, legal(game)) == ((0, 0), "king JS 8S")
    assert (play(game, "king").score, play(game, "king").turn) == ((0, 1), 1)
    assert breach(play(game, "king"), "king") is Breach.KING_TOO_LATE
    assert breach(play(game, "JS"), "king") is Breach.KING_TOO_LATE


def test_rule_8_a_drawn_king_scores_like_a_dealt_one():
    assert position(
        STRONG, WEAK, "7H", "propose, accept, discard TS, discard, stand, king", top="KH"
    ).score == (1, 0)


@pytest.mark.parametrize(
    ("hand", "allowed", "wrong", "broken"),
    [
        ("KS QS 7S 8H 7D", "KS QS", "7S", Breach.MUST_WIN),
        ("KS QS 7S 8H 7D", "KS QS", "8H", Breach.MUST_FOLLOW),
        ("8S 7S 9H 8H 7D", "8S 7S", "9H", Breach.MUST_FOLLOW),
        ("9H 8H 7D 8D 7C", "9H 8H", "7D", Breach.MUST_TRUMP),
        ("9D 8D 7D 8C 7C", "9D 8D 7D 8C 7C", "KC", Breach.NOT_HELD),
    ],
)
def test_rule_9_the_second_player_follows_suit_and_wins_if_they_can(hand, allowed, wrong, broken):
    game = position("JS AC TC 9C QD", hand, "7H", "stand, JS")
    assert (legal(game), breach(game, wrong)) == (allowed, broken)


def test_rule_9_the_winner_of_a_trick_leads_to_the_next():
    assert [position(*HANDS, actions).turn for actions in ("stand", "stand, KS, 8S", "stand, 7S, 8S")] == [
        0,
        0,
        1,
    ]


def test_rule_10_three_tricks_score_one_and_all_five_two():
    assert position(*HANDS, "propose, refuse, " + TRICKS).score == (0, 1)
    assert position(STRONG, WEAK, "7H", "stand, KS, 7D, QS, 8D, JS, 9D, AS, 7C, TS, 8C").score == (2, 0)


def test_rule_11_whoever_stood_or_refused_and_failed_gives_two():
    assert position(*HANDS, "stand, " + TRICKS).score == (0, 2)
    four_tricks = "KS, 7D, QS, 8D, JS, 9D, AS, 7C, 9C, TC"
    assert position("KS QS JS AS 9C", "7D 8D 9D 7C TC", "7H", "propose, refuse, " + four_tricks).score == (
        2,
        0,
    )


def test_rule_11_the_penalty_never_adds_to_the_vole_so_a_deal_is_worth_three_at_most():
    vole = "propose, refuse, king, KS, 7D, QS, 8D, JS, 9D, AS, 7C, TS, 8C"
    assert position(STRONG, WEAK, "7S", vole).score == (3, 0)


def test_rule_11_standing_or_refusing_after_an_exchange_carries_no_penalty():
    swap = "propose, accept, discard 7C, discard, "
    assert position("KS QS 7S 9H 7C", *HANDS[1:], swap + "stand, " + TRICKS, top="8D").score == (0, 1)
    four_tricks = "propose, refuse, KS, 7D, QS, 8D, JS, 9D, AS, 8C, 9C, TC"
    assert position("KS QS JS AS 7C", "7D 8D 9D 8C TC", "7H", swap + four_tricks, top="9C").score == (1, 0)


def test_rule_12_the_king_wins_at_once_with_the_tricks_unplayed():
    game = position(*HANDS, "stand, 7S, king", score=(4, 4))
    assert (game.outcome, game.turn, game.legal()) == ((1, 1, Ending.POINTS), None, ())
    assert breach(game, "JS") is Breach.GAME_OVER
    assert position(STRONG, WEAK, "KH", score=(0, 4)).outcome == (1, 3, Ending.POINTS)


@pytest.mark.parametrize(("losers_score", "value"), [(0, 3), (1, 2), (2, 2), (3, 1), (4, 1)])
def test_rule_12_a_game_counts_by_the_losers_score_however_it_ends(losers_score, value):
    game = position(*HANDS, score=(losers_score, 4))
    assert play(game, "stand, " + TRICKS).outcome.value == value
    assert game.forfeited(0, Ending.RESIGNATION).outcome == (1, value, Ending.RESIGNATION)


@pytest.mark.parametrize("name", published_deals())
def test_each_published_deal_gives_its_score(name):
    game, score = published_deals()[name]
    assert (game.score, game.deal.phase) == (score, Phase.OVER)


def test_the_hidden_king_wins_a_game_without_being_scored():
    game, _ = published_deals()["the hidden king 1"]
    assert "KS" in game.deal.layout.hands[1]
    assert (game.deal.king, game.outcome.winner) == (None, 1)


def test_with_trumping_optional_any_card_answers_a_suit_not_held_but_the_duty_to_win_stays():
    rules = Rules(trumping_optional=True)
    assert position(*HANDS, "stand, 8D", rules=rules).legal() == (Call.KING, "KH", "8H", "JS", "8S", "9C")
    assert breach(position(*HANDS, "stand, 9H", rules=rules), "8H") is Breach.MUST_WIN


@pytest.mark.parametrize("target", [7, 11])
def test_a_longer_game_goes_past_five_and_counts_single(target):
    rules = Rules(target=target)
    assert position(STRONG, WEAK, "KH", score=(0, 4), rules=rules).outcome is None
    assert position(STRONG, WEAK, "KH", score=(0, target - 1), rules=rules).outcome.value == 1
