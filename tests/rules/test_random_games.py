"""What holds in every game, under every rule set."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.actions import Call, parse_action
from bot.rules.cards import PACK
from bot.rules.game import Ending
from bot.rules.record import read_record, verify_record, write_record
from bot.rules.shuffle import Shuffle, seed_hash
from bot.rules.views import StillHidden, open_view
from tests.positions import EVERY_RULE_SET, random_game


@pytest.mark.parametrize(
    "rules", EVERY_RULE_SET, ids=lambda rules: f"{rules.code}-{rules.trumping_optional}-{rules.target}"
)
@settings(max_examples=8)
@given(seed=st.integers(0, 10**6), eager=st.booleans())
def test_a_game_ends_conserves_the_pack_and_round_trips(rules, seed, eager):
    for count, game in enumerate(random_game(seed, rules, eager=eager)):
        deal = game.deal
        played = [card for trick in deal.tricks for card in (trick.lead, trick.reply)] + [deal.lead] * bool(
            deal.lead
        )
        everywhere = [
            *deal.hands[0],
            *deal.hands[1],
            *deal.stock,
            *deal.old_discards,
            *deal.new_discards,
            *played,
        ]
        assert sorted([*everywhere, deal.layout.turn_up]) == sorted(PACK)
        assert game.score == tuple(sum(each.points[seat] for each in game.deals) for seat in (0, 1))
        assert max(deal.points) <= 3
        assert count < 2500

    assert game.score[game.outcome.winner] >= rules.target > game.score[1 - game.outcome.winner]
    record = json.loads(json.dumps(write_record(game, Shuffle(f"seed {seed}", "1"))))
    assert read_record(record) == game
    assert verify_record(record) == seed_hash(f"seed {seed}")


def test_legal_lists_exactly_what_is_allowed_and_every_position_round_trips():
    for rules in EVERY_RULE_SET[::3]:
        for game in random_game(5, rules):
            assert read_record(write_record(game)) == game
            assert all(parse_action(str(action)) == action for action in game.legal())
            if game.turn is not None:
                assert game.legal()
                assert all(
                    (action in game.legal()) == (game.deal.breach(action) is None)
                    for action in (*Call, *PACK)
                )
                assert read_record(write_record(game.forfeited(1, Ending.TIMEOUT))).outcome.winner == 0


def test_all_cards_are_open_only_at_the_end_or_by_both_players_consent():
    first, *_, last = random_game(0)
    with pytest.raises(StillHidden):
        open_view(first, agreed=(True, False))
    assert open_view(first, agreed=(True, True)).game is None, "consent shows the hands, never the stock"
    assert open_view(last).game == last
