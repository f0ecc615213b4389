"""The rule sets and house options, as configuration."""

from dataclasses import dataclass
from enum import StrEnum

GAME_POINTS = 5
TARGETS = (GAME_POINTS, 7, 11)


class Code(StrEnum):
    CLUB = "club"
    PARLOUR = "parlour"


@dataclass(frozen=True, slots=True)
class Rules:
    code: Code = Code.CLUB
    trumping_optional: bool = False
    target: int = GAME_POINTS

    @property
    def parlour(self) -> bool:
        return self.code is Code.PARLOUR

    @property
    def has_house_options(self) -> bool:
        return self.trumping_optional or self.target != GAME_POINTS


CLUB = Rules()
PARLOUR = Rules(Code.PARLOUR)
