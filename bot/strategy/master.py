"""The master, on a batch of deals: a small network for each step gives every choice its merit.

A merit is in points: one point of merit is the winning chance that one point is worth at that score.
Only the differences between the merits of one position mean anything.
"""

from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import IO, NamedTuple

import numpy as np

from bot.strategy.batch import MASK, Array, Deals, DecisionKind, count
from bot.strategy.features import PLACES, Features
from bot.strategy.playout import Piles, play_out

TEMPERATURE = 0.004  # choices within about this many points of the best are mixed
RARE = 0.1  # a choice less likely than this, against the best, is dropped
SLIP_TEMPERATURE = 0.3  # how a player chooses when they slip
NEEDLESS = 0.1  # points taken off an exchange when the king wins anyway, so that it does not dawdle
PUBLIC_SCALE = 255  # what certainty is in `Master.public`
_LEAST_EXPONENT = -60  # below it come denormal numbers, which are very slow
_AT_ONCE = 768  # columns that a layer can take without leaving the processor's cache

Layer = tuple[Array, Array]  # weights (outputs, inputs) and biases (outputs, 1), float32
LEARNED: tuple[DecisionKind, ...] = tuple(step for step in DecisionKind if step is not DecisionKind.DECLARING)
"""The steps that have a network. The king is declared by rule."""


class Choices(NamedTuple):
    """In card play a choice is a run of equal cards."""

    masks: Array  # (choices, deals), uint32
    merits: Array  # (choices, deals), float32; minus infinity where the choice is not on offer

    def softmax(self, temperature: float, rare: float = 0) -> Array:
        """(choices, deals): the chance of each, leaving out those less than `rare` times the likeliest."""
        odds = np.exp(np.maximum((self.merits - self.merits.max(0)) / temperature, _LEAST_EXPONENT))
        odds *= (odds >= rare) & (self.merits > -np.inf)
        return np.asarray(odds / odds.sum(0))

    def among(self, columns: Array) -> "Choices":
        return Choices(self.masks.take(columns, axis=1), self.merits.take(columns, axis=1))

    def at(self, rows: Array) -> Array:
        return self.masks[rows, np.arange(len(rows))]


@dataclass(frozen=True)
class Master:
    networks: dict[DecisionKind, list[Layer]]
    opening: Array  # (6, 6): the non-dealer's winning chance before a deal, by what they and the dealer need
    public: Array  # (situations,), uint8: the non-dealer's winning chance; see `situations`
    temperature: float = TEMPERATURE

    @staticmethod
    def read(file: IO[bytes]) -> "Master":
        with np.load(file, allow_pickle=False) as stored:
            networks = {
                step: [
                    (stored[f"{step.name}.{nth}.weights"], stored[f"{step.name}.{nth}.biases"])
                    for nth in range(sum(name.startswith(step.name) for name in stored) // 2)
                ]
                for step in LEARNED
            }
            return Master(networks, stored["opening"], stored["public"])

    def write(self, file: IO[bytes]) -> None:
        arrays = {"opening": self.opening, "public": self.public}
        for step in LEARNED:
            for nth, (weights, biases) in enumerate(self.networks[step]):
                arrays |= {f"{step.name}.{nth}.weights": weights, f"{step.name}.{nth}.biases": biases}
        np.savez_compressed(file, allow_pickle=False, **arrays)

    def judge(self, deals: Deals) -> Choices:
        """The choices short of declaring the king."""
        if deals.step is DecisionKind.DECLARING:
            return Choices(np.zeros((1, len(deals)), MASK), np.zeros((1, len(deals)), np.float32))
        if deals.step >= DecisionKind.LEADING:
            playable = deals.playable()
            free = np.flatnonzero(count(playable) > 1)
            if len(free) < len(deals):  # a forced card needs no network
                masks = np.zeros((PLACES, len(deals)), MASK)
                merits = np.full(masks.shape, -np.inf, np.float32)
                masks[0], merits[0] = playable, 0
                if len(free):
                    masks[:, free], merits[:, free] = self.judge(deals[free])
                return Choices(masks, merits)
        features = Features(deals)
        outputs = _outputs(self.networks[deals.step], features.inputs())
        if deals.step <= DecisionKind.ANSWERING:
            outputs[:, deals.king_wins()] = -NEEDLESS
        return Choices(*features.choices(outputs))

    def chances(self, choices: Choices, slips: float = 0) -> Array:
        """(choices, deals): the chance of each choice, for a player who slips this often."""
        chances = choices.softmax(self.temperature, RARE)
        return (1 - slips) * chances + slips * choices.softmax(SLIP_TEMPERATURE) if slips else chances

    def act(self, deals: Deals, rng: np.random.Generator) -> Array:
        choices = self.judge(deals)
        return action_from(deals, choices.at(draw_rows(self.chances(choices), rng)), rng)

    def play_out(self, deals: Deals, piles: Piles, rng: np.random.Generator) -> Deals:
        """These deals, played on by the master for both sides."""
        return play_out(deals, piles, lambda batch: (batch, self.act(batch, rng)))

    def final_chance(self, settled: Deals) -> Array:
        """The winning chance of these deals' non-dealer, who deals next."""
        non_dealer, dealer = settled.needs_after()
        return np.asarray(1 - self.opening[dealer, non_dealer])

    def point_worth(self, deals: Deals) -> Array:
        """Half the winning chance between the mover's taking the point and their losing it."""
        non_dealer, dealer = (np.maximum(side.needs, 1) for side in deals.by_role())
        return np.asarray((self.opening[dealer - 1, non_dealer] - self.opening[dealer, non_dealer - 1]) / 2)


@cache
def shipped() -> Master:
    with resources.files("bot.strategy").joinpath("master.npz").open("rb") as file:
        return Master.read(file)


def draw_rows(odds: Array, rng: np.random.Generator) -> Array:
    """A row for each column of `odds`, (choices, deals), in proportion: inverse transform sampling."""
    sums = odds.copy()
    for row in range(1, len(sums)):  # several times faster than cumsum down the columns
        sums[row] += sums[row - 1]
    marks = sums[-1] * (1 - rng.random(odds.shape[1], np.float32))
    return np.asarray((sums < marks).sum(0, np.uint8))


def action_from(deals: Deals, choices: Array, rng: np.random.Generator) -> Array:
    """The action for each choice. Any card of a run is as likely, so that it tells the least."""
    if deals.step < DecisionKind.LEADING:
        return choices
    skipped = (rng.random(len(choices), np.float32) * count(choices)).astype(np.uint8)
    for nth in range(skipped.max()):
        choices = choices & (choices - (skipped > nth))
    return np.asarray(choices & -choices)


def _outputs(network: list[Layer], inputs: Array) -> Array:
    """A multilayer perceptron with ReLU: from (inputs, deals) to (outputs, deals).

    As max(x + b, 0) is max(x, -b) + b, each bias is left for the next layer to add, which saves a pass.
    """
    floors = [-network[0][1]]
    for weights, biases in network[1:]:
        floors.append(weights @ floors[-1] - biases)
    parts = []
    for start in range(0, inputs.shape[1], _AT_ONCE):
        signal = inputs[:, start : start + _AT_ONCE].astype(np.float32)
        for (weights, _), floor in zip(network[:-1], floors, strict=False):
            signal = weights @ signal
            np.maximum(signal, floor, out=signal)
        parts.append(network[-1][0] @ signal - floors[-1])
    return np.concatenate(parts, axis=1)
