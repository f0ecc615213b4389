"""What tricks and games are worth."""

from bot.rules.ruleset import GAME_POINTS, Rules

TRICKS_FOR_THE_POINT = 3
VOLE = 5
SINGLE, DOUBLE, TREBLE = 1, 2, 3


def points_for_tricks(tricks_won: int, *, opponent_liable: bool) -> int:
    """Rules 10 and 11. The penalty never adds to the vole."""
    if tricks_won < TRICKS_FOR_THE_POINT:
        return 0
    return 2 if tricks_won == VOLE or opponent_liable else 1


def game_value(losers_score: int, rules: Rules) -> int:
    """Rule 12. A longer game always counts single."""
    if rules.target != GAME_POINTS or losers_score >= 3:
        return SINGLE
    return DOUBLE if losers_score else TREBLE
