import random

import pytest

from bot.rules.shuffle import Shuffle
from bot.rules.views import seat_view
from bot.strategy.players import Level, choose, policy
from tests.positions import EVERY_RULE_SET, position, random_game


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=str)
def test_every_policy_is_legal_and_sums_to_one_wherever_random_play_leads(level, rules):
    for eager in (False, True):
        for game in list(random_game(3, rules, eager=eager))[:-1][:120:3]:
            view = seat_view(game, game.turn)
            chances = policy(view, level)
            assert set(chances) <= set(view.legal)
            assert min(chances.values()) > 0
            assert sum(chances.values()) == pytest.approx(1)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", [rules for rules in EVERY_RULE_SET if rules.target == 7], ids=str)
def test_every_level_beats_random_play(level, rules):
    rng, wins = random.Random(1), 0
    for number in range(16):
        shuffle = Shuffle(f"seed {number}", "1")
        game = shuffle.start(rules)
        while not game.outcome:
            view = seat_view(game, game.turn)
            game = shuffle.play(game, rng.choice(view.legal) if game.turn else choose(view, level, rng))
        wins += game.outcome.winner == 0
    assert wins >= 11


def test_a_player_out_of_turn_has_no_policy():
    game = position("KS QS JS AS TS", "KH QH JH AH TH", "7C")
    with pytest.raises(ValueError, match="not this seat's turn"):
        policy(seat_view(game, 1), Level.MASTER)
