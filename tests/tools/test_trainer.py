import copy

import numpy as np
import pytest

from bot.strategy.features import Features
from bot.strategy.master import LEARNED, Master, shipped
from bot.strategy.playout import shuffled
from tools.strength.duplicate import match
from tools.strength.players import flawed, master_player
from tools.trainer.__main__ import main
from tools.trainer.learner import Learner
from tools.trainer.scores import Tally
from tools.trainer.selfplay import self_play
from tools.trainer.training import Training


def test_a_short_run_learns_to_beat_its_untrained_self():
    training = Training(seed=1, rounds=12, deals=200)
    untrained = copy.deepcopy(training.master())
    while training.done < training.rounds:
        training.play_round()
    assert match(master_player(training.master()), master_player(untrained), 300, seed=1).value > 0.6


def test_an_exploiter_starts_as_the_master_and_learns_to_propose_to_a_dealer_who_never_refuses():
    training = Training(1, 25, 1000, shipped(), [master_player(flawed(shipped()))])
    rng = np.random.default_rng(1)
    deals, _ = shuffled(Tally().draw(2000, rng), rng)
    before = shipped().judge(deals).merits[1]
    assert training.master().judge(deals).merits[1] == pytest.approx(before, abs=1e-4)
    while training.done < training.rounds:
        training.play_round()
    assert training.master().judge(deals).merits[1].mean() > before.mean() + 0.01


def test_a_resumed_run_writes_the_same_tables_as_an_unbroken_one(tmp_path, capsys):
    broken = Training(seed=3, rounds=3, deals=100)
    broken.play_round()
    broken.play_round()
    broken.save(tmp_path / "run")
    options = ["--seed", "3", "--rounds", "3", "--deals", "100"]
    assert main([str(tmp_path / "whole.npz"), *options]) == 0
    assert "Round 1 of 3" in capsys.readouterr().out
    assert main([str(tmp_path / "resumed.npz"), *options, "--checkpoint", str(tmp_path / "run")]) == 0
    assert "Round 1 of 3" not in capsys.readouterr().out
    with np.load(tmp_path / "whole.npz") as whole, np.load(tmp_path / "resumed.npz") as resumed:
        assert all(np.array_equal(whole[name], resumed[name]) for name in whole)
    with (tmp_path / "whole.npz").open("rb") as file:
        assert Master.read(file).public.shape == shipped().public.shape


@pytest.mark.parametrize("damaged", [False, True])
def test_a_checkpoint_of_another_run_or_a_damaged_one_is_refused_and_kept(tmp_path, capsys, damaged):
    run = tmp_path / "run"
    Training(seed=3, rounds=3, deals=100).save(run)
    kept = run.read_bytes()[: 1000 if damaged else None]
    run.write_bytes(kept)
    with pytest.raises(SystemExit):
        main([str(tmp_path / "tables.npz"), "--rounds", "3", "--deals", "100", "--checkpoint", str(run)])
    assert "cannot resume" in capsys.readouterr().err
    assert run.read_bytes() == kept


def test_the_trainer_builds_networks_of_the_shipped_shape():
    def shapes(master):
        return [[weights.shape for weights, _ in layers] for layers in master.networks.values()]

    assert shapes(Training(seed=1, rounds=1, deals=100).master()) == shapes(shipped())


def test_the_gradient_is_the_slope_of_the_error():
    rng = np.random.default_rng(1)
    inputs, weights, (targets, counts) = (
        rng.random((6, 20)),
        rng.random((3, 20)),
        rng.random((2, 20)),
    )
    learner = Learner(inputs, (5, 4, 3), rng)
    learner.values = [rng.standard_normal(value.shape) for value in learner.values]

    def error():
        signal = inputs
        for nth, (matrix, biases) in enumerate(learner.network()):
            signal = matrix @ (np.maximum(signal, 0) if nth else signal) + biases
        return (counts * ((signal * weights).sum(0) - targets) ** 2).sum() / 2

    for value, slope in zip(learner.values, learner.gradient(inputs, weights, targets, counts), strict=True):
        before = error()
        value[0, 0] += 1e-7
        assert (error() - before) / 1e-7 == pytest.approx(slope[0, 0], rel=1e-3, abs=1e-3)


@pytest.mark.quick
def test_the_merit_that_is_trained_is_the_merit_that_is_played_by():
    rng = np.random.default_rng(1)
    lessons, _ = self_play(shipped(), *shuffled(Tally().draw(200, rng), rng), rng)
    assert set(lessons) == set(LEARNED)
    for step, (deals, chosen, *_) in lessons.items():
        features = Features(deals)
        weights = features.weights(chosen)
        outputs = rng.standard_normal(weights.shape)
        masks, merits = features.choices(outputs)
        played_by = np.where((masks == chosen) & (merits > -np.inf), merits, 0).sum(0)
        assert (weights * outputs).sum(0) == pytest.approx(played_by, abs=1e-5), step


def test_when_every_deal_is_a_coin_toss_for_one_point_the_chances_are_pascals():
    chances = Tally().opening()
    assert (chances[5, 5], chances[1, 2], chances[2, 3]) == pytest.approx((1 / 2, 3 / 4, 11 / 16))
