"""The three computer players. Each sees a `SeatView` and nothing else."""

import random
from enum import StrEnum

from bot.rules.actions import Action
from bot.rules.views import SeatView
from bot.strategy.book import book_choice
from bot.strategy.encoding import master_policy
from bot.strategy.master import shipped
from bot.strategy.novice import novice_policy


class Level(StrEnum):
    NOVICE = "novice"
    CLUB = "club"
    MASTER = "master"


def policy(view: SeatView, level: Level) -> dict[Action, float]:
    """The chance of each action that the player might take. The same view always gives the same policy."""
    if not view.legal:
        raise ValueError("it is not this seat's turn")
    if len(view.legal) == 1:
        return {view.legal[0]: 1.0}
    if level is Level.NOVICE:
        return novice_policy(view)
    if level is Level.CLUB:
        return {book_choice(view): 1.0}
    return master_policy(shipped(), view)


def choose(view: SeatView, level: Level, rng: random.Random) -> Action:
    chances = policy(view, level)
    return rng.choices(list(chances), list(chances.values()))[0]
