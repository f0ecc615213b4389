"""What a player has settled ahead for the deal in play. Nobody else may learn that any of it exists."""

from typing import NamedTuple

from bot.rules.cards import Cards


class Plan(NamedTuple):
    marked: Cards = ()  # for their next discard
    confirmed: bool = False  # so the marked cards go if the proposal is accepted
    order: Cards = ()  # in which their cards are to be led
    hides_king: bool = False
