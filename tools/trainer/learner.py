"""One network in training: its gradient, its optimiser and its running average."""

from itertools import pairwise

import numpy as np

from bot.strategy.batch import Array
from bot.strategy.master import Layer

MOMENTUM = 0.9
DECAY = 0.02  # of the hidden weights
LEAST_SPREAD = 0.4  # an input that is seldom set is scaled up no further than by this
LAST_LAYER_SCALE = 0.1  # at first, so that play starts out aimless
ADAM_RATE_SHARE, ADAM_SQUARE_RATE, ADAM_FIRST_SQUARE, EPSILON = 0.1, 0.01, 1e-3, 1e-8
DENORMAL = 1e-15  # smaller momenta would decay into denormal numbers, which are very slow
NEWTON_SCHULZ, NEWTON_SCHULZ_STEPS = (3.4445, -4.775, 2.0315), 4  # Muon's published coefficients


class Learner:
    """Hidden weights move by Muon (Jordan and others, 2024); biases and the last layer by Adam."""

    def __init__(self, sample: Array, widths: tuple[int, ...], rng: np.random.Generator) -> None:
        """`sample` is (inputs, examples), and gives the inputs' scale."""
        self.centre = sample.mean(1, np.float32, keepdims=True)
        self.spread = np.maximum(sample.std(1, np.float32, keepdims=True), LEAST_SPREAD)
        self.values: list[Array] = []  # weights and biases in turn
        for inputs, outputs in pairwise((len(sample), *widths)):
            self.values.append(rng.standard_normal((outputs, inputs), np.float32) / inputs**0.5)
            self.values.append(np.zeros((outputs, 1), np.float32))
        self.values[-2] *= LAST_LAYER_SCALE
        self.average = [value.copy() for value in self.values]
        self.momenta = [np.zeros_like(value) for value in self.values]
        self.squares = [np.full_like(value, ADAM_FIRST_SQUARE) for value in self.values]

    def start_from(self, layers: list[Layer]) -> None:
        """Take over a trained network of the same shape."""
        (weights, biases), *rest = layers
        first = weights * self.spread.T, biases + weights @ self.centre
        self.values = [value.copy() for layer in (first, *rest) for value in layer]
        self.average = [value.copy() for value in self.values]

    def arrays(self) -> list[Array]:
        """All that a checkpoint must hold."""
        return [self.centre, self.spread, *self.values, *self.average, *self.momenta, *self.squares]

    def network(self, *, averaged: bool = False) -> list[Layer]:
        """The layers, with the scaling of the inputs folded into the first."""
        values = self.average if averaged else self.values
        first = values[0] / self.spread.T
        return [(first, values[1] - first @ self.centre), *zip(values[2::2], values[3::2], strict=True)]

    def gradient(self, inputs: Array, weights: Array, targets: Array, counts: Array) -> list[Array]:
        """By backpropagation, of half the squared error between the targets and the outputs' weighted sums.

        `inputs` is (inputs, examples) and `weights` is (outputs, examples). `targets` and `counts` are
        (examples,), and each example counts as often as `counts` says.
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
                square += ADAM_SQUARE_RATE * (slope * slope - square)
                value -= ADAM_RATE_SHARE * rate * momentum / (np.sqrt(square) + EPSILON)
            self.average[nth] += averaging * (value - self.average[nth])
            momentum[np.abs(momentum) < DENORMAL] = 0


def _orthogonal(matrix: Array) -> Array:
    """The matrix with its singular values brought near 1, by Newton-Schulz steps."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (np.linalg.norm(matrix) + EPSILON)
    linear, cubic, quintic = NEWTON_SCHULZ
    for _ in range(NEWTON_SCHULZ_STEPS):
        gram = matrix @ matrix.T
        matrix = linear * matrix + (quintic * gram @ gram + cubic * gram) @ matrix
    return np.asarray(matrix)
