"""One network in training: its gradient, its optimiser and its running average."""

from itertools import pairwise

import numpy as np

from bot.strategy.batch import Array
from bot.strategy.master import Layer

MOMENTUM = 0.9
DECAY = 0.02


class Learner:
    """Hidden weights move by Muon (Jordan and others, 2024); biases and the last layer by Adam."""

    def __init__(self, sample: Array, widths: tuple[int, ...], rng: np.random.Generator) -> None:
        self.centre = sample.mean(1, np.float32, keepdims=True)
        self.spread = np.maximum(sample.std(1, np.float32, keepdims=True), 0.4)
        self.values: list[Array] = []  # weights and biases in turn
        for inputs, outputs in pairwise((len(sample), *widths)):
            self.values.append(rng.standard_normal((outputs, inputs), np.float32) / inputs**0.5)
            self.values.append(np.zeros((outputs, 1), np.float32))
        self.values[-2] *= 0.1
        self.average = [value.copy() for value in self.values]
        self.momenta = [np.zeros_like(value) for value in self.values]
        self.squares = [np.full_like(value, 1e-3) for value in self.values]

    def arrays(self) -> list[Array]:
        """All that a checkpoint must hold."""
        return [self.centre, self.spread, *self.values, *self.average, *self.momenta, *self.squares]

    def network(self, *, averaged: bool = False) -> list[Layer]:
        """The layers, with the scaling of the inputs folded into the first."""
        values = self.average if averaged else self.values
        first = values[0] / self.spread.T
        return [(first, values[1] - first @ self.centre), *zip(values[2::2], values[3::2], strict=True)]

    def gradient(self, inputs: Array, weights: Array, targets: Array, counts: Array) -> list[Array]:
        """Of half the summed squared error between the targets and the weighted sums of the outputs.

        Each example counts as often as `counts` says.
        """
        signals = [(inputs - self.centre) / self.spread]
        for nth in range(0, len(self.values), 2):
            signal = self.values[nth] @ signals[-1]
            signal += self.values[nth + 1]
            signals.append(np.maximum(signal, 0, out=signal) if nth + 2 < len(self.values) else signal)
        blame = weights * (((signals.pop() * weights).sum(0) - targets) * counts)
        gradient: list[Array] = []
        for nth in range(len(self.values) - 2, -1, -2):
            signal = signals.pop()
            gradient[:0] = blame @ signal.T, blame.sum(1, keepdims=True)
            if nth:
                blame = self.values[nth].T @ blame
                blame *= signal > 0
        return gradient

    def step(self, gradient: list[Array], rate: float, averaging: float) -> None:
        for nth, (value, slope) in enumerate(zip(self.values, gradient, strict=True)):
            momentum, square = self.momenta[nth], self.squares[nth]
            momentum += (1 - MOMENTUM) * (slope - momentum)
            if nth % 2 == 0 and nth + 2 < len(self.values):
                value *= 1 - rate * DECAY
                value -= rate * _orthogonal(momentum + (1 - MOMENTUM) * (slope - momentum))
            else:
                square += 0.01 * (slope * slope - square)
                value -= 0.1 * rate * momentum / (np.sqrt(square) + 1e-8)
            self.average[nth] += averaging * (value - self.average[nth])
            momentum[np.abs(momentum) < 1e-15] = 0  # denormal numbers are very slow


def _orthogonal(matrix: Array) -> Array:
    """The matrix with its singular values brought near 1, by Newton-Schulz steps."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return np.asarray(matrix)
