"""A training run: its state, one round of it, and its checkpoint."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.strategy.batch import Array, Deals, DecisionKind
from bot.strategy.features import PLACES, SIZES, Features
from bot.strategy.master import LEARNED, Master
from bot.strategy.playout import play_out, shuffled
from tools.strength.players import Player
from tools.trainer.learner import Learner
from tools.trainer.scores import Tally, counted
from tools.trainer.selfplay import self_play

WIDTHS = {
    DecisionKind.PROPOSING: (128, 64, 1),
    DecisionKind.ANSWERING: (128, 64, 1),
    DecisionKind.DISCARDING: (128, 96, PLACES + len(SIZES)),
    DecisionKind.LEADING: (192, 144, 80, PLACES),
    DecisionKind.REPLYING: (128, 80, PLACES),
}
DEALS_A_ROUND = 6144
SHARES = 2  # of a round, one for each core
TIES_KEPT = 0.25  # most forks end alike; a few of those, counted more, teach as much as all
RATE = 0.02
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.05, 0.01
WARM_START = 0.15  # a run from trained tables has this share of a new run's warmth
WARM_UP_ROUNDS = 20
AVERAGED = 20  # the tables written are a running average of about the last twentieth of the run
TALLY_KEPT = 0.998  # from one round to the next
SAMPLE_DEALS = 2000


class _Share(NamedTuple):
    counts: Array  # for the tally
    gradients: dict[DecisionKind, list[Array]]


class Training:
    def __init__(
        self,
        seed: int,
        rounds: int,
        deals: int = DEALS_A_ROUND,
        start: Master | None = None,
        opponents: Sequence[Player | None] = (None,),
    ) -> None:
        """The opponents take turns, and None among them is self-play."""
        self.seed, self.rounds, self.deals, self.opponents = seed, rounds, deals, opponents
        self._peak_warmth = WARM_START if start else 1
        self.done = 0
        self.tally = Tally()
        rng = np.random.default_rng([seed, 0])
        samples = _sample_inputs(self.tally, rng)
        self.learners = {step: Learner(samples[step], WIDTHS[step], rng) for step in LEARNED}
        for step, layers in start.networks.items() if start else ():
            self.learners[step].start_from(layers)

    def master(self, *, averaged: bool = True) -> Master:
        networks = {step: learner.network(averaged=averaged) for step, learner in self.learners.items()}
        return Master(networks, self.tally.opening(), np.zeros(0))

    def play_round(self, pool: Executor | None = None) -> None:
        """A pool plays the shares side by side, with the same result."""
        shares = list((pool.map if pool else map)(self._play_share, range(SHARES)))
        self.tally.counts *= TALLY_KEPT
        self.tally.counts += sum(share.counts for share in shares)
        rate = RATE * self._warmth() * min(1, (self.done + 1) / WARM_UP_ROUNDS)
        for step, learner in self.learners.items():
            if gradients := [share.gradients[step] for share in shares if step in share.gradients]:
                total = [np.sum(slopes, axis=0) for slopes in zip(*gradients, strict=True)]
                learner.step(total, rate, averaging=min(1, AVERAGED / (self.done + 1)))
        self.done += 1

    def _warmth(self) -> float:
        """From its peak to 0: it cools slowly, then fast for the last eleventh."""
        progress = self.done / self.rounds
        return self._peak_warmth * min(1 - 0.7 * progress, 4 * (1 - progress))

    def _play_share(self, nth: int) -> _Share:
        rng = np.random.default_rng([self.seed, 1, self.done, nth])
        temperature = LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * self._warmth() ** 2
        master = replace(self.master(averaged=False), temperature=temperature)
        needs = self.tally.draw(self.deals // SHARES, rng)
        opponent = self.opponents[(self.done * SHARES + nth) % len(self.opponents)]
        lessons, ended = self_play(master, *shuffled(needs, rng), rng, opponent)
        gradients = {}
        for step, (deals, chosen, rival, lead) in lessons.items():
            kept = (lead != 0) | (rng.random(len(lead)) < TIES_KEPT)
            if kept.any():
                features = Features(deals[kept])
                weights = features.weights(chosen[kept]) - features.weights(rival[kept])
                counts = np.where(lead[kept] == 0, np.float32(1 / TIES_KEPT), np.float32(1))
                gradients[step] = self.learners[step].gradient(features.inputs(), weights, lead[kept], counts)
        return _Share(counted(needs, ended), gradients)

    def _arrays(self) -> list[Array]:
        return [
            self.tally.counts,
            *(array for learner in self.learners.values() for array in learner.arrays()),
        ]

    def save(self, path: Path) -> None:
        draft = path.with_name(path.name + ".part")
        with draft.open("wb") as file:
            np.savez(file, *self._arrays(), run=[self.seed, self.rounds, self.deals, self.done])
        draft.replace(path)

    def resume(self, path: Path) -> None:
        with np.load(path, allow_pickle=False) as stored:
            *run, done = stored["run"].tolist()
            if run != [self.seed, self.rounds, self.deals]:
                raise ValueError("it is of another run: seed {}, {} rounds of {} deals".format(*run))
            for nth, array in enumerate(self._arrays()):
                array[:] = stored[f"arr_{nth}"]
        self.done = done


def _sample_inputs(tally: Tally, rng: np.random.Generator) -> dict[DecisionKind, Array]:
    """The inputs met in aimless play, from which to take their scale."""
    seen: dict[DecisionKind, list[Array]] = {step: [] for step in LEARNED}

    def decide(deals: Deals) -> tuple[Deals, Array]:
        features = Features(deals)
        seen[deals.step].append(features.inputs())
        masks, merits = features.choices(rng.random((WIDTHS[deals.step][-1], len(deals))) - 0.3)
        masks = masks[merits.argmax(0), np.arange(len(deals))]
        return deals, masks & -masks if deals.step >= DecisionKind.LEADING else masks

    play_out(*shuffled(tally.draw(SAMPLE_DEALS, rng), rng), decide)
    return {step: np.concatenate(parts, axis=1) for step, parts in seen.items()}
