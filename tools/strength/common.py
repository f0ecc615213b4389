"""What the measurements share: a mean with its interval, and real games played by the master."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from bot.rules.actions import Action
from bot.rules.game import Game
from bot.rules.ruleset import CLUB, Rules
from bot.rules.shuffle import Shuffle
from bot.rules.views import SeatView, seat_view
from bot.strategy.encoding import master_policy
from bot.strategy.master import Master

ERRORS_IN_A_MARGIN = 1.96


class Mean(NamedTuple):
    value: float
    margin: float  # half of the 95% interval
    samples: int

    @staticmethod
    def of(samples: ArrayLike) -> "Mean":
        array = np.asarray(samples, float)
        margin = ERRORS_IN_A_MARGIN * array.std(ddof=1) / len(array) ** 0.5 if len(array) > 1 else np.inf
        return Mean(float(array.mean()) if len(array) else np.nan, float(margin), len(array))

    @property
    def error(self) -> float:
        """The standard error."""
        return self.margin / ERRORS_IN_A_MARGIN

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ± {self.margin:{spec}}"


def self_played(
    master: Master, seed: str, stray: Callable[[SeatView], Action | None] | None = None, rules: Rules = CLUB
) -> Iterator[Game]:
    """Every position of one game under `bot.rules`. The master moves wherever `stray` gives no action."""
    shuffle, rng = Shuffle(seed, "arena"), random.Random(seed)
    game = shuffle.start(rules)
    yield game
    while game.turn is not None:
        view = seat_view(game, game.turn)
        action = stray(view) if stray else None
        if action is None:
            chances = master_policy(master, view)
            action = rng.choices(list(chances), list(chances.values()))[0]
        game = shuffle.play(game, action)
        yield game
