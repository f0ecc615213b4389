"""What each kind of event must decide. The runner and the screens do the rest."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from bot.club.club import Change
from bot.model.errors import Refusal
from bot.model.event import Decided, Due, Entrant, Event, EventPlan, NextStep, Pairing, Placing, Stage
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
    has_tables = True  # else its games post nothing, and each entrant has a panel on which they arrive
    usual_minutes: int | None = None  # if it runs against the clock
    paces: tuple[Pace, ...] = TIMED_PACES
    to_sit_down: float | None = None  # seconds, if not the pace's own
    name_with_rubbers: str | None = None  # its name in the menu and the catalogue, if it can be played so

    # Keys in the catalogue
    leave_question = "event-question.leave"
    drop_cost = "drop-question.running"
    reminder = "scheduled.come-or-drop"

    def name(self, *, rubbers: bool) -> str:
        """Its key under `event-kind` and `event-pitch` in the catalogue."""
        return (self.name_with_rubbers if rubbers else None) or self.kind

    def check(self, plan: EventPlan) -> None:
        """Refuse the options of /event that mean nothing in this format."""
        if plan.rubbers or plan.places or plan.minutes:
            raise Refusal(f"{self.kind}-options")

    def begins_at_once(self, plan: EventPlan) -> bool:
        return False

    def check_joining(self, event: Event, entrant: Entrant | None) -> None:
        """Refuse Join, from an entrant or from anyone else, where it would change nothing."""
        if event.stage is Stage.RUNNING:
            raise Refusal("event-begun")
        if entrant and (entrant.present or not event.checking_in):
            raise Refusal("already-checked-in" if event.reminded else "already-entered")

    def starters(self, event: Event) -> list[Entrant]:
        """After a reminder, those who have not checked in are left out."""
        return [each for each in event.entrants if each.present or not event.reminded]

    def lapses(self, event: Event) -> bool:
        """Whether the event is off, now that its sign-up has closed."""
        return len(self.starters(event)) < self.min_entrants

    async def seed(self, change: Change, event: Event) -> list[Entrant]:
        """The entrants in the order in which they are numbered at the start."""
        return list(event.entrants)

    @abstractmethod
    def progress(self, event: Event) -> NextStep:
        """The games to call now, or how the event has ended. Asked at the start and after every game."""

    def pair_off(self, event: Event, busy: Container[int], now: float) -> tuple[list[Due], Event]:
        """Games that are due by the time and not by a result, and the event with its new times.

        The `busy` entrants are at a clock in some other game.
        """
        return [], event

    def after_game(self, entrant: Entrant, pairing: Pairing, *, absent: bool, now: float) -> Entrant:
        """A player of a game that has just been decided. `absent` says that they missed it or timed out."""
        return entrant

    def undone_by_void(self, event: Event, voided: Pairing) -> list[Pairing] | None:
        """The games to call off, so that a finished game can be played again.

        None if that is too late: the event is over, or one of its players' next games is dealt or decided.
        """
        later = [
            pairing
            for pairing in event.pairings[event.pairings.index(voided) + 1 :]
            if pairing.decision is not Decided.VOID and set(pairing.numbers) & set(voided.numbers)
        ]
        stands = event.stage is not Stage.RUNNING or any(each.decision or each.dealt for each in later)
        return None if stands else later

    def can_return(self, event: Event, number: int | None) -> bool:
        """Whether a running event can take back a member who was dropped. They may have no number."""
        forfeits = (
            each for each in event.pairings if each.decision in (Decided.WALKOVER, Decided.WITHDRAWAL)
        )
        return number is not None and not any(
            number in each.numbers and each.winner != number for each in forfeits
        )

    def are_rivals(self, event: Event, own: int, other: int) -> bool:
        """Whether holding back the other entrant of a running event could improve one's own place."""
        return own in self.still_in(event)

    def placings(self, event: Event) -> list[Placing]:
        """The standings, or the podium once it is over, by the games alone. Screens ask `placings_of`."""
        winner = self.progress(event).winner
        return [Placing(1, winner)] if winner else []

    def league_points(self, event: Event) -> dict[int, int]:
        """For the season's league, by entrants' numbers."""
        return {}

    def still_in(self, event: Event) -> set[int]:
        """The numbers of the entrants who are neither beaten nor withdrawn."""
        return {entrant.number for entrant in event.entrants} - event.withdrawn

    def score(self, event: Event) -> BySeat[int] | None:
        """For the poster's title, in an event between two."""
        return None

    def notes(self, event: Event) -> Iterator[Note]:
        """What the poster says below its games or standings while the event runs, such as the round."""
        return iter(())
