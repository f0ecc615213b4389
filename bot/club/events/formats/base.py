"""What each kind of event must decide. The runner and the screens do the rest."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.club.club import Change
from bot.model.errors import Refusal
from bot.model.event import Due, Entrant, Event, NextStep, Pairing, Placing, Plan
from bot.model.terms import TIMED_PACES, Pace, Player
from bot.rules.seats import BySeat


class Note(NamedTuple):
    """A line for the poster."""

    key: str  # in the catalogue
    details: Mapping[str, Player | int]


class Format(ABC):
    kind: str  # stored, and its name in the catalogue
    min_entrants: int
    max_entrants: int
    has_sign_up = True  # else it starts from a challenge, and nobody organises it
    starts_when_full = False  # else it starts when the sign-up closes, or when its organiser says
    # The poster shows a bracket, or standings, or else lists the games.
    has_bracket = False
    has_standings = False  # `placings` then gives everyone's place and points, at any time
    in_league = False  # its points count toward the season's league
    has_tables = True  # else its games post nothing, and each arrives on its players' panels
    is_open = False  # to join, rest and come back while it runs, so it needs no sign-up
    usual_minutes: int | None = None  # if it runs against the clock
    paces: tuple[Pace, ...] = TIMED_PACES
    to_sit_down: float | None = None  # seconds, if not the pace's own
    name_with_rubbers: str | None = None  # its name in the menu and the catalogue, if it can be played so
    leave_question = "event-question.leave"

    def name(self, *, rubbers: bool) -> str:
        """Its key under `event-kind` and `event-pitch` in the catalogue."""
        return (self.name_with_rubbers if rubbers else None) or self.kind

    def check(self, plan: Plan) -> None:
        """Refuse the options of /event that mean nothing in this format."""
        if plan.rubbers or plan.places or plan.minutes:
            raise Refusal(f"{self.kind}-options")

    async def seed(self, change: Change, event: Event) -> list[Entrant]:
        """The entrants in the order in which they are numbered at the start."""
        return list(event.entrants)

    @abstractmethod
    def progress(self, event: Event) -> NextStep:
        """The games to call now, or how the event has ended. Asked at the start and after every game."""

    def pair_off(self, event: Event, now: float) -> tuple[list[Due], float | None]:
        """Games that are due by the time, and not by a result; and when to ask again."""
        return [], None

    def after_game(self, entrant: Entrant, pairing: Pairing, *, absent: bool, now: float) -> Entrant:
        """A player of a game that has just been decided. `absent` says that they missed it or timed out."""
        return entrant

    def placings(self, event: Event) -> list[Placing]:
        """The podium of an event that is over, or the standings."""
        return [Placing(1, event.winner)] if event.winner else []

    def still_in(self, event: Event) -> set[int]:
        """The numbers of the entrants who are neither beaten nor withdrawn."""
        return {entrant.number for entrant in event.entrants} - event.withdrawn

    def score(self, event: Event) -> BySeat[int] | None:
        """For the poster's title, in an event between two."""
        return None

    def notes(self, event: Event) -> Iterator[Note]:
        """What the poster says below its games or standings while the event runs, such as the round."""
        return iter(())
