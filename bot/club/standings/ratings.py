"""The rating model. tools/league.py chose its parameters; docs/ratings.md says how."""

from typing import NamedTuple

from openskill.models import PlackettLuce

GAMES_TO_ESTABLISH = 10
OPPONENTS_TO_ESTABLISH = 3


class Rating(NamedTuple):
    mu: float = 1500.0  # rounded, this is the number shown
    sigma: float = 150.0


# Luck rules one game of Écarté, so beta, the noise of a game, is several times a newcomer's sigma.
MODEL = PlackettLuce(mu=Rating().mu, sigma=Rating().sigma, beta=500.0, tau=5.0)


def rate(winner: Rating, loser: Rating, model: PlackettLuce = MODEL) -> tuple[Rating, Rating]:
    """Both ratings after a game. Only the win counts, not its value."""
    (first,), (second,) = model.rate([[model.rating(*winner)], [model.rating(*loser)]])
    return Rating(first.mu, first.sigma), Rating(second.mu, second.sigma)


def opponents_needed(players: int) -> int:
    """To establish a rating, in a server where so many have one: three, or else everyone else."""
    return min(max(players - 1, 1), OPPONENTS_TO_ESTABLISH)


def is_provisional(games: int, opponents: int, needed: int) -> bool:
    return games < GAMES_TO_ESTABLISH or opponents < needed
